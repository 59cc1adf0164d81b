#!/usr/bin/env bash
# Remakes docs/images from the real window.
set -eu
. "$(dirname "$0")/desktop.sh"

# shoot NAME THEME KEYS ARGUMENT... starts the program afresh, presses the keys and saves a picture.
shoot() {
  local name=$1 theme=$2 keys=$3 window
  shift 3
  xdotool mousemove 0 0
  rm -rf "$XDG_CONFIG_HOME"
  FYNE_THEME=$theme .build/puzzlebench "$@" &
  window=$(xdotool search --sync --all --onlyvisible --pid $! --name '.Puzzlebench$')
  xdotool sleep 1.5 key --delay 120 $keys sleep 1
  import -silent -window "$window" -strip "png24:docs/images/$name.png"
  kill $!
  wait $! || true
}

times() { for _ in $(seq "$1"); do printf '%s ' "$2"; done; }

shoot rectangula light "$(times 55 F2)" "$(.build/puzzlebench generate rectangula --rows 10 --cols 12 --difficulty hard --seed 3)"
shoot deck dark "F4 F4 4 2 1" --tab card
shoot freddy light "Up Up Up" --tab drawings
shoot abc dark "F8 $(times 14 Right)" --tab abc
shoot workbench light bracketright --tab workbench
