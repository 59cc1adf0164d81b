#!/bin/sh
# Checks all the code, tests included, with gofmt, golangci-lint and go vet, and that the licence notices are current.
# Then it checks the Python.
set -eu
cd "$(dirname "$0")/.."
tools=$PWD/.build/tools

unformatted=$(gofmt -l main.go ui canvas solvers scripts)
if [ -n "$unformatted" ]; then
  printf 'gofmt would change:\n%s\n' "$unformatted" >&2
  exit 1
fi

go run ./scripts/notices -check

GOBIN=$tools go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
"$tools/golangci-lint" run ./...
go vet ./...

scripts/lint-python.sh
