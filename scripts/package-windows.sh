#!/bin/sh
# Cross-builds .build/dist/puzzlebench.exe with mingw-w64, and zips it with its notices.
set -eu
. "$(dirname "$0")/package-common.sh"

CC=x86_64-w64-mingw32-gcc CGO_ENABLED=1 GOARCH=amd64 "$fyne" package --os windows
if x86_64-w64-mingw32-objdump -p ./*.exe | grep -i 'DLL Name: lib'; then
  echo "The .exe needs a DLL that Windows does not have." >&2
  exit 1
fi
mv ./*.exe "$dist/puzzlebench.exe"

# The compiler links its own start-up code into the .exe, so its notices come from the system that builds.
runtime=${MINGW_NOTICES:-/usr/share/doc/mingw-w64-common/copyright}
if [ ! -f "$runtime" ]; then
  echo "There is no $runtime. Set MINGW_NOTICES to the licence file of the mingw-w64 runtime." >&2
  exit 1
fi
cp "$runtime" notices-mingw-w64.txt
archive=$dist/puzzlebench-$version-windows-amd64.zip
rm -f "$archive"
zip -qjX "$archive" "$dist/puzzlebench.exe" "$notices" notices-mingw-w64.txt
echo "Made $archive"
