package notation

// This file notices grids that stand side by side, which would otherwise be read as one wrong board.

import (
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/rectangula/internal/board"
)

// checkOneGrid returns an error if g, which was read from the sheet, is several grids side by side.
// Each must be at least two columns wide.
func (s sheet) checkOneGrid(g board.Grid) error {
	if len(s.lines) < 2 || g.Cols < 4 || s.above.size.fits(g) {
		return nil
	}
	first := s.lines[0].Text
	isTable := strings.ContainsAny(first, ",;|") || strings.Count(first, "\t") >= g.Cols-1
	findGap := s.wideGap
	if isTable {
		findGap = emptyColumnBetweenGrids
	}
	col := findGap(g)
	if col == 0 {
		return nil
	}
	return fmt.Errorf("this looks like grids side by side, with a gap after column %d: put one under the other", col)
}

// emptyColumnBetweenGrids returns the width of a spreadsheet's first grid, if an empty column follows that grid
// and another grid ends the sheet. Otherwise it returns 0.
func emptyColumnBetweenGrids(g board.Grid) int {
	firstWidth := 0
	for col := 2; col < g.Cols-2; col++ {
		if len(cluesInColumns(g, col, col+1)) > 0 {
			continue
		}
		if firstWidth == 0 && holdsGrid(g, 0, col) {
			firstWidth = col
		}
		if firstWidth > 0 && holdsGrid(g, col+1, g.Cols) && !g.AddsUp() {
			return firstWidth
		}
	}
	return 0
}

// wideGap returns the first column after which every line has a wider gap than on both sides of it, or else 0.
// A gap of two spaces could be a help to the eye, so it counts only after columns that hold a grid.
func (s sheet) wideGap(g board.Grid) int {
	const sureGap = 3
	var gaps [][]string
	for _, line := range s.lines {
		text := strings.ReplaceAll(strings.TrimSpace(line.Text), "\t", "        ")
		gaps = append(gaps, strings.FieldsFunc(text, func(r rune) bool { return r != ' ' }))
	}

	for col := 2; col <= g.Cols-2; col++ {
		isOrdinary := func(line []string) bool {
			return len(line) != g.Cols-1 || len(line[col-1]) <= max(len(line[col-2]), len(line[col]))
		}
		isNarrow := func(line []string) bool { return len(line[col-1]) < sureGap }
		if !slices.ContainsFunc(gaps, isOrdinary) && (!slices.ContainsFunc(gaps, isNarrow) || holdsGrid(g, 0, col)) {
			return col
		}
	}
	return 0
}

func cluesInColumns(g board.Grid, from, to int) triples {
	return slices.Collect(g.CluesIn(board.Rect{Col: from, Width: to - from, Height: g.Rows}))
}

// holdsGrid reports whether the clues in some columns of g fill those columns, down to the last clue or further.
func holdsGrid(g board.Grid, from, to int) bool {
	total, usedRows := 0, 0
	for _, clue := range cluesInColumns(g, from, to) {
		total = min(total+clue.Area, tooLarge)
		usedRows = clue.Row + 1
	}
	cols := to - from
	fills := total > 0 && total%cols == 0 && usedRows <= total/cols && total/cols <= g.Rows
	return fills || cols == abcSide && total == abcTotal
}
