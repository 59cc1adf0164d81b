#!/bin/sh
# Makes Fyne's tar.xz in .build/dist. It works in a copy, because fyne package rewrites FyneApp.toml.
set -eu
cd "$(dirname "$0")/.."
root=$PWD
GOBIN="$root/.build/tools" go install fyne.io/tools/cmd/fyne@v1.7.4
rm -rf .build/source
mkdir -p .build/source .build/dist
cp -R go.mod go.sum main.go ui canvas solvers FyneApp.toml Icon.png .build/source
(cd .build/source && "$root/.build/tools/fyne" package --os linux && mv ./*.tar.xz "$root/.build/dist")
ls .build/dist
