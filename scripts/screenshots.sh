#!/usr/bin/env bash
# Remakes docs/images from the real window.
set -eu
. "$(dirname "$0")/desktop.sh"

# screenshot NAME THEME KEYS ARGUMENT... starts the program afresh, presses the keys and saves a picture.
screenshot() {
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

# repeat_key COUNT KEY prints a key's name that many times.
repeat_key() {
  for _ in $(seq "$1"); do
    printf '%s ' "$2"
  done
}

puzzle=$(.build/puzzlebench generate rectangula --rows 10 --cols 12 --difficulty hard --seed 3)
screenshot rectangula light "$(repeat_key 55 F2)" "$puzzle"
screenshot deck dark "F4 F4 4 2 1" --tab card
screenshot codebreaker dark "F9 $(repeat_key 4 F2)" --tab card
screenshot freddy light Up --tab drawings
screenshot abc dark "F8 $(repeat_key 14 Right)" --tab abc
screenshot workbench light bracketright --tab workbench
