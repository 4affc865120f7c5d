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

# Python and its tools go in .tools/python: from conda-forge if there is a micromamba, and otherwise by pip.
PYTHON_PACKAGES := numpy==2.2.6 gymnasium==1.3.0 pytest==9.1.1 ruff==0.16.9 mypy==1.20.0 setuptools pip
PYTHON := $(CURDIR)/.tools/python/bin/python
PYTHON_READY := .tools/python/ready

.PHONY: test test-slow lint test-go test-python test-browser client dist
.NOTPARALLEL:

test: client lint test-go test-python test-browser

lint: $(MODULES) $(GOLANGCI) $(PYTHON_READY)
	$(GOLANGCI) run
	cd web && npm run --silent lint && npm run --silent types
	$(PYTHON) -m ruff check && $(PYTHON) -m ruff format --check
	cd python && $(PYTHON) -m mypy

test-go:
	go test ./...

test-python: $(PYTHON_READY)
	cd python && $(PYTHON) -m pytest -q -m 'not slow'

test-browser: client
	cd web && npm test -- --grep-invert @slow

# Checks that take too long for every change. CI runs them after `test`.
test-slow: client $(PYTHON_READY)
	CGO_ENABLED=1 go test -race $(CONCURRENT)
	cd python && $(PYTHON) -m pytest -q -m slow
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

$(PYTHON_READY):
	if command -v micromamba >/dev/null; then micromamba create -y -q -p $(CURDIR)/$(@D) -c conda-forge $(PYTHON_PACKAGES); \
	else python3 -m venv $(@D) && $(PYTHON) -m pip install -q $(PYTHON_PACKAGES); fi
	touch $@

.tools/%/golangci-lint:
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$*
