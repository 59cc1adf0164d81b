#!/usr/bin/env bash
# Compares start-up time, memory and idle CPU with those of an empty Fyne window. See docs/performance.md.
set -eu
"$(dirname "$0")/packages.sh" build test
. "$(dirname "$0")/desktop.sh"
go build -o .build/emptywindow ./scripts/emptywindow

# measure PROGRAM BLUE prints milliseconds to the first paint, resident kB, and idle milliseconds of CPU a second.
# It watches one pixel of Xvfb's own buffer for the blue value BLUE: that of the empty
# window's white, or of the punch card, so that a frame without content does not count.
measure() {
  local start painted ticks
  start=$(date +%s%N)
  FYNE_THEME=light "$1" 2>/dev/null &
  until [ "$(od -An -tu1 -N1 -j $((1400 * 4 * 400 + 600 * 4 + 3232)) "$scratch/Xvfb_screen0")" -eq "$2" ]; do sleep 0.005; done
  painted=$((($(date +%s%N) - start) / 1000000))
  sleep 1
  ticks=$(awk '{print $14 + $15}' /proc/$!/stat)
  sleep 3
  echo "$painted $(awk '/VmRSS/ {print $2}' /proc/$!/status) $(awk -v t="$ticks" '{printf "%.0f", ($14 + $15 - t) * 10 / 3}' /proc/$!/stat)"
  kill $!
  wait $! || true
  sleep 0.3 # for the screen to go black again
}

for _ in 1 2 3 4 5; do
  measure .build/emptywindow 255 >> "$scratch/empty"
  measure .build/puzzlebench 148 >> "$scratch/ours"
done
median() { cut -d' ' -f"$2" "$scratch/$1" | sort -n | sed -n 3p; }
column=0
for what in "First paint, ms" "Resident memory, kB" "Idle CPU, ms a second"; do
  column=$((column + 1))
  awk -v w="$what" -v e="$(median empty $column)" -v o="$(median ours $column)" 'BEGIN {printf "| %s | %s | %s | %.2f× |\n", w, e, o, e ? o / e : 0}'
done
