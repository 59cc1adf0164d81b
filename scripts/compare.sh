#!/bin/sh
# Times Puzzlebench against its peers in one run, on Linux, and prints a table. See docs/performance.md.
#
# Usage: scripts/compare.sh DATA [--rounds N] [--only published|stress|generating|drawing|largest_file ...]
#
# DATA is a folder with shikaku-published.tsv and rectangula-stress.tsv. The program is built, unless
# PUZZLEBENCH gives the full path of one. A peer that cannot be installed is skipped, with a message.
set -eu
data=$(cd "${1:?name the folder with the two puzzle tables}" && pwd)
shift
cd "$(dirname "$0")/.."
peers=$PWD/.build/peers

# from_conda_forge NAME PACKAGE installs a package in a folder of its own, since each needs a different Python.
from_conda_forge() {
  if [ -x "$peers/$1/bin/python" ]; then
    return
  fi
  echo "Installing $2 from conda-forge with micromamba" >&2
  micromamba create -y -q -p "$peers/$1" -c conda-forge "$2" >&2 || echo "$2 could not be installed." >&2
}

# Node looks for a library beside the script that imports it, so the script is copied there.
install_dancing_links() {
  folder=$peers/dancing-links
  if [ ! -d "$folder/node_modules/dancing-links" ]; then
    echo "Installing dancing-links with npm" >&2
    if ! npm install --silent --ignore-scripts --prefix "$folder" dancing-links@4.3.10 >&2; then
      echo "dancing-links could not be installed. It needs npm and Node 20." >&2
      return
    fi
  fi
  cp scripts/compare/dancing_links.mjs "$folder"
}

scripts/packages.sh compare >&2
from_conda_forge clingo clingo=5.8.2
from_conda_forge ortools ortools-python=9.6
install_dancing_links

if [ -z "${PUZZLEBENCH:-}" ]; then
  scripts/packages.sh build >&2
  PUZZLEBENCH=$PWD/.build/puzzlebench
  go build -o "$PUZZLEBENCH" .
fi

PATH=$PATH:/usr/games # where Debian puts sgt-rect
exec python3 -B scripts/compare/compare.py --ours "$PUZZLEBENCH" --peers "$peers" --data "$data" "$@"
