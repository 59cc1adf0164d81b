#!/bin/sh
# Checks all the code, tests included, with gofmt, golangci-lint, go vet and scripts/stylecheck,
# that the licence notices are current, and the public API against the release. Then it checks the Python.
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

go build -o "$tools/stylecheck" ./scripts/stylecheck
go vet -vettool="$tools/stylecheck" ./...

scripts/apidiff.sh
scripts/lint-python.sh
