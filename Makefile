VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)

# As in a release, so that every step shares one set of compiled packages.
export CGO_ENABLED := 0
export GOFLAGS := $(shell go env GOFLAGS) -trimpath

# One on the PATH is used as it is; otherwise this version is built into .tools.
GOLANGCI_VERSION := v2.12.2
GOLANGCI ?= $(or $(shell command -v golangci-lint),.tools/$(GOLANGCI_VERSION)/golangci-lint)
# A shared cache would report another checkout's paths, which the exclusions do not match.
export GOLANGCI_LINT_CACHE := $(CURDIR)/.tools/lint-cache

# The packages in which goroutines meet. The race detector alone needs a C compiler.
CONCURRENT := ./internal/analysis/arena/... ./internal/analysis/lab/... ./internal/online/... ./internal/server/...
MODULES := web/node_modules/.package-lock.json

.PHONY: test test-slow lint test-go test-browser client dist
.NOTPARALLEL:

test: client lint test-go test-browser

lint: $(MODULES) $(GOLANGCI)
	$(GOLANGCI) run
	cd web && npm run --silent lint && npm run --silent types

test-go:
	go test $$(go list ./... | grep -vxF "$$(go list $(CONCURRENT))")
	CGO_ENABLED=1 go test -race $(CONCURRENT)

test-browser: client
	cd web && npm test -- --grep-invert @slow

# Checks that take too long for every change. CI runs them after `test`.
test-slow: client
	cd web && npm test -- --grep @slow
	go run ./cmd/baize-load club
	go run ./cmd/baize-load club --postgres
	.ci/api

# The built client is committed, so that Go alone builds the product.
client: $(MODULES)
	cd web && npm run --silent build
	@test -z "$$CI" || test -z "$$(git status --porcelain web/dist)" || \
		{ echo 'web/dist is stale: run "make client" and commit it.' >&2; exit 1; }

dist: client
	go run ./cmd/baize-dist $(VERSION) dist

$(MODULES): web/package-lock.json
	@command -v npm >/dev/null || { echo 'This needs Node.js 20 or later, with npm.' >&2; exit 1; }
	cd web && npm ci --no-audit --no-fund

.tools/%/golangci-lint:
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$*
