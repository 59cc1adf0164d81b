package generate

// The board is tiled by the skyline method. It fills from the top, and each tile goes at the left
// end of the first gap: the first run of free cells in the highest row that has any.
//
// For an easy puzzle, each clue goes where it has only one placement among the tiles laid so far.
// The puzzle can then be solved by that deduction alone, in the reverse order. Where no tile will
// do, the tiles around the gap are removed again.

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/engine"
)

// A tiler lays the first tiles of a draft.
type tiler struct {
	rows, cols int
	shapes     shapes
	easy       bool
	rng        *rand.Rand

	skyline     []int             // by column: how many rows are filled
	stacks      [][]tile          // by column: the tiles that fill them, from the top down
	obstacles   *engine.Obstacles // the clues so far, and every cell that has no tile yet
	tallSurplus int               // how many more tall tiles have been laid than wide ones
}

// newTiler needs a blank grid of at least 2×2.
func newTiler(blank board.Grid, shapes shapes, easy bool, rng *rand.Rand) *tiler {
	obstacles := engine.NewObstacles(blank)
	obstacles.Block(blank.Bounds())
	return &tiler{
		rows:      blank.Rows,
		cols:      blank.Cols,
		shapes:    shapes,
		easy:      easy,
		rng:       rng,
		skyline:   make([]int, blank.Cols),
		stacks:    make([][]tile, blank.Cols),
		obstacles: obstacles,
	}
}

// run fills the board, and returns the tiles ordered by their left columns. It fails only if ctx ends.
func (t *tiler) run(ctx context.Context) ([]tile, error) {
	const triesBeforeRemoving = 6
	failures := 0
	for slices.Min(t.skyline) < t.rows {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		r := t.pickRect(t.firstGap())
		if next, ok := t.placeClue(r); ok {
			t.addTile(next)
			failures = 0
			continue
		}

		failures++
		if failures%triesBeforeRemoving == 0 {
			t.removeNear(r)
		}
	}

	var tiles []tile
	for col, stack := range t.stacks {
		for _, laid := range stack {
			if laid.Col == col {
				tiles = append(tiles, laid)
			}
		}
	}
	return tiles, nil
}

// firstGap returns the first gap, extended to the bottom of the board.
func (t *tiler) firstGap() board.Rect {
	row := slices.Min(t.skyline)
	gap := board.Rect{Row: row, Col: slices.Index(t.skyline, row), Width: 1, Height: t.rows - row}
	for gap.EndCol() < t.cols && t.skyline[gap.EndCol()] == row {
		gap.Width++
	}
	return gap
}

// pickRect picks a rectangle for the top-left corner of a gap, by weighted reservoir sampling.
// If no shape suits, it takes the whole top row of the gap.
func (t *tiler) pickRect(gap board.Rect) board.Rect {
	picked := board.Rect{Row: gap.Row, Col: gap.Col, Width: gap.Width, Height: 1}
	total := 0
	for height := 1; height <= min(gap.Height, t.shapes.maxArea); height++ {
		for width := 1; width <= gap.Width && width*height <= t.shapes.maxArea; width++ {
			r := board.Rect{Row: gap.Row, Col: gap.Col, Width: width, Height: height}
			weight := t.weightInGap(r, gap)
			total += weight
			if weight > 0 && t.rng.IntN(total) < weight {
				picked = r
			}
		}
	}
	return picked
}

// weightInGap is the weight of r's shape, adjusted for what it would leave for the next tiles.
func (t *tiler) weightInGap(r, gap board.Rect) int {
	leavesOneRow := gap.Height-r.Height == 1
	leavesOneCol := gap.Width-r.Width == 1
	if leavesOneRow && r.Width == 1 || leavesOneCol && gap.Height == 1 {
		return 0 // one cell alone in the last row could only become a 1
	}

	weight := t.shapes.weight(r)
	if leavesOneRow || leavesOneCol {
		weight = (weight + 3) / 4 // only a thin rectangle fits what is left
	}

	// A ragged skyline has narrow gaps, and those make for more tall tiles than wide ones. So a tile
	// that ends level with its neighbour is favoured, and so is a wide one while those are behind.
	if r.Col > 0 && t.skyline[r.Col-1] == r.EndRow() {
		weight *= 3
	}
	const (
		largeSurplus = 20 // past this even small wide tiles are favoured
		maxBoost     = 200
	)
	if r.Width > r.Height && (r.Area() > maxSmallArea || t.tallSurplus > largeSurplus) {
		weight *= min(max(t.tallSurplus, 1), maxBoost)
	}
	return weight
}

// placeClue gives r a clue. It fails if the puzzle is to be easy, and no cell leaves the clue just one placement.
func (t *tiler) placeClue(r board.Rect) (tile, bool) {
	// An easy puzzle has no use for this, but skipping the random number would change what every seed gives.
	random := withRandomClue(r, t.rng)
	if !t.easy {
		return random, true
	}

	best, placements := withBestClue(r, t.obstacles, fewestPlacements, t.rng)
	if placements > 1 {
		t.obstacles.Block(r)
		return tile{}, false
	}
	return best, true
}

func (t *tiler) addTile(next tile) {
	for col := next.Col; col < next.EndCol(); col++ {
		t.skyline[col] = next.EndRow()
		t.stacks[col] = append(t.stacks[col], next)
	}
	next.blockClueOnly(t.obstacles)
	t.tallSurplus += cmp.Compare(next.Height, next.Width)
}

// removeNear picks one of the columns of r or the two beside it, and removes its lowest tile if it has one.
func (t *tiler) removeNear(r board.Rect) {
	col := r.Col - 1 + t.rng.IntN(r.Width+2)
	if 0 <= col && col < t.cols && t.skyline[col] > 0 {
		t.removeLowest(col)
	}
}

// removeLowest removes the lowest tile of a column, after any tiles that lie below that one in other columns.
func (t *tiler) removeLowest(column int) {
	stack := t.stacks[column]
	lowest := stack[len(stack)-1]
	for col := lowest.Col; col < lowest.EndCol(); col++ {
		for t.skyline[col] > lowest.EndRow() {
			t.removeLowest(col)
		}
	}

	for col := lowest.Col; col < lowest.EndCol(); col++ {
		t.skyline[col] = lowest.Row
		t.stacks[col] = t.stacks[col][:len(t.stacks[col])-1]
	}
	t.obstacles.Block(lowest.Rect)
	t.tallSurplus -= cmp.Compare(lowest.Height, lowest.Width)
}
