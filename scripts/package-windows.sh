#!/bin/sh
# Cross-builds .build/dist/puzzlebench.exe with mingw-w64.
set -eu
. "$(dirname "$0")/package-common.sh"

CC=x86_64-w64-mingw32-gcc CGO_ENABLED=1 GOARCH=amd64 "$fyne" package --os windows
if x86_64-w64-mingw32-objdump -p ./*.exe | grep -i 'DLL Name: lib'; then
  echo "The .exe needs a DLL that Windows does not have." >&2
  exit 1
fi
mv ./*.exe "$dist/puzzlebench.exe"
echo "Made $dist/puzzlebench.exe, version $version"
