#!/bin/sh
# Times Puzzlebench against its peers in one run, and prints a table. See docs/performance.md.
# Usage: scripts/compare.sh DATA, a folder with shikaku-published.tsv and rectangula-stress.tsv.
set -eu
data=$(cd "${1:?name the folder with the two puzzle tables}" && pwd)
cd "$(dirname "$0")/.."
scripts/packages.sh build compare

ortools=${ORTOOLS:-$PWD/.build/ortools}
if [ ! -x "$ortools/bin/python" ]; then
  command -v micromamba >/dev/null || { echo "OR-Tools is installed with micromamba, which is missing." >&2; exit 1; }
  echo "Installing ortools-python from conda-forge into $ortools"
  micromamba create -y -q -p "$ortools" -c conda-forge ortools-python
fi
go build -o .build/puzzlebench .
PATH="$PATH:/usr/games" "$ortools/bin/python" scripts/compare.py .build/puzzlebench "$data"
