#!/usr/bin/env bash
# Compares start-up time, memory and idle CPU with those of an empty Fyne window. See docs/performance.md.
set -eu
"$(dirname "$0")/packages.sh" build test
. "$(dirname "$0")/desktop.sh"
go build -o .build/ ./scripts/emptywindow ./scripts/footprint
.build/footprint -screen "$scratch/Xvfb_screen0" "$@" .build/emptywindow .build/puzzlebench
