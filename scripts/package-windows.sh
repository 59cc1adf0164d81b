#!/bin/sh
# Cross-builds .build/dist/puzzlebench.exe and puzzlebench.com with mingw-w64, and zips them with their notices.
set -eu
. "$(dirname "$0")/package-common.sh"

export CC=x86_64-w64-mingw32-gcc CGO_ENABLED=1 GOARCH=amd64
"$fyne" package --os windows
mv ./*.exe "$dist/puzzlebench.exe"

# The same program for the console. Given the name alone, Windows runs a .com before an .exe.
GOOS=windows go build -ldflags '-s -w' -o "$dist/puzzlebench.com" .

check() {
  headers=$(x86_64-w64-mingw32-objdump -p "$dist/$1")
  if echo "$headers" | grep -i 'DLL Name: lib'; then
    echo "$1 needs a DLL that Windows does not have." >&2
    exit 1
  fi
  echo "$headers" | grep -q "^Subsystem.*(Windows $2)" || { echo "$1 is not a $2 program." >&2; exit 1; }
}
check puzzlebench.exe GUI
check puzzlebench.com CUI

# The compiler links its own start-up code into the programs, so its notices come from the system that builds.
runtime=${MINGW_NOTICES:-/usr/share/doc/mingw-w64-common/copyright}
if [ ! -f "$runtime" ]; then
  echo "There is no $runtime. Set MINGW_NOTICES to the licence file of the mingw-w64 runtime." >&2
  exit 1
fi
cp "$runtime" notices-mingw-w64.txt
archive=$dist/puzzlebench-$version-windows-amd64.zip
rm -f "$archive"
zip -qjX "$archive" "$dist/puzzlebench.exe" "$dist/puzzlebench.com" "$notices" notices-mingw-w64.txt
echo "Made $archive"
