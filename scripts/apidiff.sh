#!/bin/sh
# Fails if a public package has changed so that a program written against the release would not compile.
set -eu
cd "$(dirname "$0")/.."

release=68efc5c
apidiff_version=v0.0.0-20261211212107-2c960c75c82f

# apidiff tells the types of other packages apart by import path, so it reports the move of an internal package.
# No other module can name that type. TestAnotherModuleCanReadTheInput, in ui/cli, checks what they can do with it.
allowed='- ./ui/cli.WindowRequest.Input: changed from *puzzlebench/ui/internal/input.Source'
allowed="$allowed to *puzzlebench/ui/internal/app/input.Source"
# The changelog says what to do without this one.
allowed="$allowed
- ./ui/cli.AttachConsole: removed"

if ! git cat-file -e "$release^{commit}" 2>/dev/null; then
  echo "The API is compared with the released commit, $release, which is not in this copy of the source." >&2
  echo "In a shallow clone, run: git fetch --unshallow. Otherwise, clone the repository with its history." >&2
  exit 1
fi

apidiff=$PWD/.build/tools/apidiff
GOBIN=$PWD/.build/tools go install "golang.org/x/exp/cmd/apidiff@$apidiff_version"

work=$PWD/.build/apidiff
rm -rf "$work"
mkdir -p "$work/release"
git archive -o "$work/release.tar" "$release" go.mod go.sum canvas solvers ui
tar -xf "$work/release.tar" -C "$work/release"

# run_apidiff shows apidiff's standard error only if it fails, because it lists every internal package there.
run_apidiff() {
  if ! "$apidiff" -m "$@" 2>"$work/log"; then
    cat "$work/log" >&2
    exit 1
  fi
}
(cd "$work/release" && run_apidiff -w "$work/release.api" puzzlebench)
run_apidiff -incompatible "$work/release.api" puzzlebench >"$work/changes"

if grep -v -x -F -e "$allowed" "$work/changes" >&2; then
  echo "These changes to the public API would break programs written against the release, $release." >&2
  exit 1
fi
