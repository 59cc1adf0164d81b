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
  mkdir -p "$XDG_CONFIG_HOME/puzzlebench"
  echo "$answers" > "$XDG_CONFIG_HOME/puzzlebench/my-code.txt"
  FYNE_THEME=$theme .build/puzzlebench "$@" &
  window=$(xdotool search --sync --all --onlyvisible --pid $! --name '.Puzzlebench$')
  xdotool sleep 1.5 key --delay 120 $keys sleep 2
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

# The first lesson's two blocks of Python take the place of the viewer's two placeholders.
.build/puzzlebench start "$scratch/lesson" >/dev/null
answers=$scratch/lesson/answers.py
awk 'NR == FNR { if (/^```/) inside = !inside && ++blocks; else if (inside) block[blocks] = block[blocks] $0 "\n"; next }
  /def teddyFace/ { wanted = 1 } /def fractalTeddy/ { wanted = 2 }
  wanted && /return 42/ { printf "%s", block[wanted]; wanted = 0; next } 1' docs/first-lesson.md "$answers" > "$scratch/filled"
mv "$scratch/filled" "$answers"

puzzle=$(.build/puzzlebench generate rectangula --rows 10 --cols 12 --difficulty hard --seed 3)
screenshot rectangula light "$(repeat_key 55 F2)" "$puzzle"
screenshot puzzles light ctrl+l --tab rectangula
screenshot deck dark "F4 F4 4 2 1" --tab card
screenshot codebreaker dark "F9 $(repeat_key 4 F2)" --tab card
screenshot freddy light Up --tab drawings
screenshot abc dark "F8 $(repeat_key 14 Right)" --tab abc
screenshot workbench light bracketright --tab workbench
screenshot lesson-wrong light "ctrl+k Return" --tab workbench
screenshot lesson-step light "ctrl+k Return $(repeat_key 15 shift) F5" --tab workbench
sed -i 's|xc + r, yc - r / 2, r / 2|xc + r, yc - r, r / 2|' "$answers"
screenshot lesson-mine light F3 --tab drawings
