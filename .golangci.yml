version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable: [errorlint, misspell, nolintlint, revive, unconvert]
  settings:
    misspell:
      ignore-rules: [colour]
  exclusions:
    presets: [std-error-handling]
    rules:
      # A card is a byte with a String method, so a slice of cards is not text.
      - { path: ^deck/, linters: [staticcheck], text: QF1010 }
formatters:
  enable: [gofmt]
