package notation

// This file notices grids that stand side by side, which would otherwise be read as one wrong board.

import (
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/rectangula/internal/board"
)

// minBesideCols is the width of the narrowest grid that is looked for beside another.
const minBesideCols = 2

// checkOneGrid returns an error if g, which was read from the lines, is several grids side by side.
func checkOneGrid(g board.Grid, lines []source.Line) error {
	col := 0
	switch {
	case len(lines) < 2:
	case strings.ContainsAny(lines[0].Text, ",;|") || strings.Count(lines[0].Text, "\t") >= g.Cols-1:
		col = emptyColumnBetweenGrids(g)
	default:
		col = wideGapBetweenGrids(g, lines)
	}
	if col == 0 {
		return nil
	}
	return fmt.Errorf("this looks like grids side by side, with a gap after column %d: put one under the other", col)
}

// emptyColumnBetweenGrids returns the width of the first grid of a spreadsheet that has a grid at each side
// and an empty column next to each of the two, or else 0.
func emptyColumnBetweenGrids(g board.Grid) int {
	if g.AddsUp() {
		return 0
	}
	hasClue := make([]bool, g.Cols)
	for clue := range g.Clues() {
		hasClue[clue.Col] = true
	}

	firstWidth := 0
	for col := minBesideCols; col < g.Cols-minBesideCols; col++ {
		if hasClue[col] {
			continue
		}
		if firstWidth == 0 && holdsGrid(g, 0, col) {
			firstWidth = col
		}
		if firstWidth > 0 && holdsGrid(g, col+1, g.Cols) {
			return firstWidth
		}
	}
	return 0
}

// holdsGrid reports whether the clues in some columns of g fill those columns, down to the last clue or further.
func holdsGrid(g board.Grid, from, to int) bool {
	total, usedRows := 0, 0
	for clue := range g.Clues() {
		if from <= clue.Col && clue.Col < to {
			total = min(total+clue.Area, tooLarge)
			usedRows = clue.Row + 1
		}
	}
	width := to - from
	height := total / width
	fills := total > 0 && total%width == 0 && usedRows <= height && height <= g.Rows
	return fills || width == abcSide && total == abcTotal
}

// wideGapBetweenGrids returns the first column after which every line has a wider gap than after the columns
// on both sides of it, or else 0. A gap of two spaces could be a help to the eye, and needs a grid before it.
func wideGapBetweenGrids(g board.Grid, lines []source.Line) int {
	const sureGap = 3
	var gaps [][]int
	for _, line := range lines {
		gaps = append(gaps, gapsIn(line.Text))
	}

	for col := minBesideCols; col <= g.Cols-minBesideCols; col++ {
		isOrdinary := func(line []int) bool {
			return len(line) != g.Cols-1 || line[col-1] <= max(line[col-2], line[col])
		}
		isNarrow := func(line []int) bool { return line[col-1] < sureGap }
		if !slices.ContainsFunc(gaps, isOrdinary) && (!slices.ContainsFunc(gaps, isNarrow) || holdsGrid(g, 0, col)) {
			return col
		}
	}
	return 0
}

// gapsIn returns the widths of the gaps between the words of a line.
func gapsIn(line string) []int {
	const tab = "        "
	var gaps []int
	for gap := range strings.FieldsFuncSeq(strings.TrimSpace(line), func(r rune) bool { return r != ' ' && r != '\t' }) {
		gaps = append(gaps, len(strings.ReplaceAll(gap, "\t", tab)))
	}
	return gaps
}
