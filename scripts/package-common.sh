# Sourced by the packaging scripts. It leaves them in a fresh copy of the source,
# because fyne package rewrites FyneApp.toml and drops files beside it.
cd "$(dirname "$0")/.." || exit
root=$PWD
dist=$root/.build/dist
fyne=$root/.build/tools/fyne
version=$(sed -n 's/^ *Version = "\(.*\)"/\1/p' FyneApp.toml)
id=$(sed -n 's/^ *ID = "\(.*\)"/\1/p' FyneApp.toml)
notices=$root/ui/internal/core/notices/notices.txt

go run ./scripts/notices -check
GOBIN="$root/.build/tools" go install fyne.io/tools/cmd/fyne@v1.7.4
copy=$root/.build/$(basename "$0" .sh)
rm -rf "$copy"
mkdir -p "$copy" "$dist"
cp -R go.mod go.sum main.go ui canvas solvers FyneApp.toml Icon.png "$copy"
cd "$copy" || exit
