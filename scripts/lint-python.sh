#!/bin/sh
# Checks the Python that has type annotations with ruff and mypy. It installs those two from conda-forge
# if they are missing, which takes micromamba.
set -eu
cd "$(dirname "$0")/.."
tools=$PWD/.build/tools/python
PATH=$tools/bin:$PATH

if ! command -v ruff >/dev/null || ! command -v mypy >/dev/null; then
  command -v micromamba >/dev/null || { echo "Linting the Python needs ruff and mypy, or micromamba to install them." >&2; exit 1; }
  micromamba create --yes --quiet --prefix "$tools" --channel conda-forge ruff=0.16 mypy=2.3
fi

harness=ui/internal/model/check/puzzlebench_harness
set -- docs/example/*.py $harness/supplied/*.py
for module in alarm definitions landlock method recording reprs sandbox tracer; do
  set -- "$@" $harness/$module.py
done
ruff check --no-cache --line-length 120 --target-version py38 --select E,F,W,I,B,UP "$@"
ruff format --no-cache --line-length 120 --check "$@"
mypy --strict --cache-dir .build/mypy "$@"
