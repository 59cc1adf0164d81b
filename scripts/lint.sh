#!/bin/sh
# Checks all the code, tests included, with gofmt, golangci-lint and go vet.
set -eu
cd "$(dirname "$0")/.."

unformatted=$(gofmt -l main.go ui canvas solvers scripts)
if [ -n "$unformatted" ]; then
  printf 'gofmt would change:\n%s\n' "$unformatted" >&2
  exit 1
fi
GOBIN="$PWD/.build/tools" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
.build/tools/golangci-lint run ./...
go vet ./...
