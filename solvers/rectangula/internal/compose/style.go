package compose

// This file holds what makes a puzzle look hand-set: which shapes it uses, and where its clues lie.
// The figures are tuned against published puzzles; docs/generating.md compares the two.

import (
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A style says which tiles suit a puzzle, and how well.
type style struct {
	areas    []int // those allowed, ascending; if nil, maxArea decides
	maxArea  int   // areas from 2 to this are allowed; 0 allows any
	meanArea int   // the mean area to aim at, if the clues may move
}

// randomStyle returns a style for one puzzle. Like setters, some styles use many small tiles
// and some a few large ones.
func randomStyle(options Options, rng *rand.Rand) style {
	cells := options.Rows * options.Cols
	means := []int{4, 5, 5, 5, 5, 6, 6, 7, 8}
	if isLarge(cells) {
		means = means[1:] // a whole large board of the smallest tiles is tedious
	}
	mean := means[rng.IntN(len(means))]
	if options.Areas == nil {
		return style{maxArea: min(max(cells/3, 6), 4*mean), meanArea: min(mean, 3+cells/16)}
	}

	// Tiles of the least or the greatest area alone would leave the search no choice.
	least := options.Areas[0]
	most := min(options.Areas[len(options.Areas)-1], 3*least+12)
	margin := min((most-least+rng.IntN(3))/3, (most-least)/2)
	return style{areas: options.Areas, meanArea: min(max(mean, least+margin), most-margin)}
}

// faultCost is what each unit of a fault adds to the cost of a tile.
const faultCost = 12

// cost returns how poorly a tile of some size suits the puzzle.
func (s *style) cost(width, height int) int {
	return shapeCost(width, height) + faultCost*s.fault(width*height)
}

// fault returns 0 for an area that is allowed. For another it grows with the distance to an allowed one.
func (s *style) fault(area int) int {
	if s.areas == nil {
		switch {
		case s.maxArea == 0:
			return 0
		case area == 1:
			return 2
		}
		return max(area-s.maxArea, 0)
	}

	above, allowed := slices.BinarySearch(s.areas, area)
	if allowed {
		return 0
	}
	below := max(above-1, 0)
	above = min(above, len(s.areas)-1)
	return 1 + min(abs(area-s.areas[below]), abs(area-s.areas[above]))
}

// areaCosts says how seldom setters use each small area. They favour those with several shapes.
var areaCosts = [...]int{1: 30, 2: 3, 3: 2, 4: 1, 5: 3, 6: 1, 7: 6, 8: 1, 9: 2, 10: 2, 11: 14, 12: 2, 13: 16, 14: 7}

// shapeCost returns how seldom setters use the shape of r.
func shapeCost(width, height int) int {
	area := width * height
	long, short := max(width, height), min(width, height)
	thinness := max(long-4*short-2, 0)
	switch {
	case area >= len(areaCosts):
		return area/4 + 3*thinness
	case short > 1:
		return areaCosts[area] + 1 // setters use more strips than blocks
	}
	return areaCosts[area] + thinness
}

// strides are the steps between clues that look as if they were in a line.
var strides = [...]grid.Cell{{Row: 1, Col: 1}, {Row: 1, Col: -1}, {Row: 2}, {Col: 2}, {Row: 3}, {Col: 3}}

// neatness scores the place of a clue. Being in line with other clues is good, and touching one is bad.
func neatness(g board.Grid, clue grid.Cell) int {
	score := 0
	for _, step := range strides {
		if hasClueEitherWay(g, clue, step) {
			score++
		}
	}
	if touchesClue(g, clue) {
		score -= 3
	}
	return score
}

func touchesClue(g board.Grid, cell grid.Cell) bool {
	return hasClueEitherWay(g, cell, grid.Cell{Row: 1}) || hasClueEitherWay(g, cell, grid.Cell{Col: 1})
}

func hasClueEitherWay(g board.Grid, cell, step grid.Cell) bool {
	return g.At(cell.Add(step)) != 0 || g.At(cell.Add(grid.Cell{Row: -step.Row, Col: -step.Col})) != 0
}

// scatter returns a symmetric pattern of at least two "?" clues, about one for each meanArea cells.
// It lays them in short lines, with only a few different strides, as a setter repeats a motif.
func scatter(options Options, meanArea int, rng *rand.Rand) board.Grid {
	g := board.Grid{Rows: options.Rows, Cols: options.Cols, Cells: make([]int32, options.Rows*options.Cols)}
	if meanArea == 1 {
		g.Cells = slices.Repeat([]int32{board.AnyArea}, len(g.Cells))
		return g
	}

	motifs := []grid.Cell{strides[rng.IntN(len(strides))], strides[rng.IntN(len(strides))]}
	mayTouch := rng.IntN(4) == 0
	if mayTouch {
		motifs[0] = []grid.Cell{{Row: 1}, {Col: 1}}[rng.IntN(2)]
	}
	if isLarge(len(g.Cells)) {
		// Over a large board, lines that all run one way give the solution a grain.
		for _, step := range motifs {
			motifs = append(motifs, grid.Cell{Row: step.Col, Col: -step.Row})
		}
	}

	missing := max((len(g.Cells)+rng.IntN(meanArea))/meanArea, 2)
	for missing > 0 {
		cell := roomyCell(g, rng)
		step := motifs[rng.IntN(len(motifs))]
		for range 2 + rng.IntN(3) {
			if missing <= 0 || !cell.In(g.Rows, g.Cols) || g.At(cell) != 0 {
				break
			}
			if !mayTouch && touchesClue(g, cell) && rng.IntN(8) > 0 {
				break
			}
			for _, member := range append(options.Partners(cell), cell) {
				g.Cells[g.Index(member)] = board.AnyArea
				missing--
			}
			cell = cell.Add(step)
		}
	}
	return g
}

// roomyCell returns the one of a few random cells that has the fewest clues around it.
func roomyCell(g board.Grid, rng *rand.Rand) grid.Cell {
	var best grid.Cell
	fewest := len(g.Cells) + 1
	for range 3 {
		cell := g.Cell(rng.IntN(len(g.Cells)))
		count := 0
		for range g.CluesIn(board.Rect{Row: cell.Row - 2, Col: cell.Col - 2, Width: 5, Height: 5}) {
			count++
		}
		if count < fewest {
			best = cell
			fewest = count
		}
	}
	return best
}
