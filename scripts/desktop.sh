# Sourced by scripts that need a window. It builds .build/puzzlebench, and starts a display that ends with the script.
cd "$(dirname "$0")/.." || exit
go build -o .build/puzzlebench .
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$scratch"' EXIT
mkfifo "$scratch/display" "$scratch/ready"
Xvfb -displayfd 3 -nolisten tcp -noreset -fbdir "$scratch" -screen 0 1400x1000x24 3>"$scratch/display" 2>/dev/null &
read -r number < "$scratch/display"
export DISPLAY=:$number XDG_CONFIG_HOME=$scratch/config FYNE_SCALE=1
export DBUS_SESSION_BUS_ADDRESS=unix:path=$scratch/no-bus
openbox --startup "sh -c 'echo > $scratch/ready'" >/dev/null 2>&1 &
read -r < "$scratch/ready"
