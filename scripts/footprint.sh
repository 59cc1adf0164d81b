#!/usr/bin/env bash
# Compares start-up time, memory and idle CPU with those of an empty Fyne window. See docs/performance.md.
set -eu
"$(dirname "$0")/packages.sh" build test compare
. "$(dirname "$0")/desktop.sh"
go build -o .build/emptywindow ./scripts/emptywindow

# measure PROGRAM prints milliseconds to the first paint, resident kB, and idle milliseconds of CPU a second.
# The screen is black until a frame is shown, and the light theme is not.
measure() {
  local start painted ticks
  start=$(date +%s%N)
  FYNE_THEME=light "$1" 2>/dev/null &
  until xwd -root -silent | tail -c +$((1400 * 4 * 500 + 700 * 4 + 4000)) | head -c 3 | tr -d '\0' | grep -qa ''; do :; done
  painted=$((($(date +%s%N) - start) / 1000000))
  sleep 2
  ticks=$(awk '{print $14 + $15}' /proc/$!/stat)
  sleep 4
  echo "$painted $(awk '/VmRSS/ {print $2}' /proc/$!/status) $(awk -v t="$ticks" '{print ($14 + $15 - t) * 10 / 4}' /proc/$!/stat)"
  kill $!
  wait $! || true
}

for _ in 1 2 3 4 5; do
  measure .build/emptywindow >> "$scratch/empty"
  measure .build/puzzlebench >> "$scratch/ours"
done
median() { cut -d' ' -f"$2" "$scratch/$1" | sort -n | sed -n 3p; }
column=0
for what in "First paint, ms" "Resident memory, kB" "Idle CPU, ms a second"; do
  column=$((column + 1))
  awk -v w="$what" -v e="$(median empty $column)" -v o="$(median ours $column)" 'BEGIN {printf "| %s | %s | %s | %.2f× |\n", w, e, o, e ? o / e : 0}'
done
