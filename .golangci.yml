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
formatters:
  enable: [gofmt]
