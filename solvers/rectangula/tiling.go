package rectangula

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"puzzlebench/solvers/grid"
)

// A draft is a puzzle being made: rectangles that cover the board, each with its clue somewhere in it.
type draft struct {
	board   Board // changed in place, so it is cloned before anyone else sees it
	tiles   []tile
	owners  []int32 // for each cell, its tile
	largest int     // the largest area that suits the board
	lean    int     // how many more tall tiles have been laid than wide ones
	rng     *rand.Rand
}

type tile struct {
	Rect
	clue grid.Cell
}

// newDraft tiles a blank board of at least 2×2 at random, without a rectangle of one cell.
func newDraft(b Board, easy bool, rng *rand.Rand) *draft {
	d := &draft{board: b, owners: make([]int32, len(b.cells)), largest: min(max(len(b.cells)/8+4, 6), 16+len(b.cells)/60, 30), rng: rng}
	d.tiles = d.layTiles(easy)
	// Filling from one corner leaves the odd shapes in the opposite one, which should not always be the same.
	mirror, flip := rng.IntN(2) == 0, rng.IntN(2) == 0
	for index, t := range d.tiles {
		if mirror {
			t.Col, t.clue.Col = b.cols-t.Col-t.Width, b.cols-1-t.clue.Col
		}
		if flip {
			t.Row, t.clue.Row = b.rows-t.Row-t.Height, b.rows-1-t.clue.Row
		}
		d.put(index, t)
	}
	return d
}

// layTiles fills the board from the top, always at the first gap.
//
// For an easy puzzle, each clue goes where it has only one placement among the
// tiles laid so far, so the puzzle can be solved by that deduction alone in
// the reverse order. Where no tile will do, those beside the gap are taken up again.
func (d *draft) layTiles(easy bool) []tile {
	b := d.board
	laid := newSurveyor(b)
	laid.fill(Rect{Width: b.cols, Height: b.rows}, wall)
	depths, lowest := make([]int, b.cols), make([][]tile, b.cols) // by column: how far it is filled, and with what
	var takeUp func(col int)
	takeUp = func(col int) {
		t := lowest[col][len(lowest[col])-1]
		for c := t.Col; c < t.Col+t.Width; c++ {
			for depths[c] > t.Row+t.Height {
				takeUp(c)
			}
		}
		for c := t.Col; c < t.Col+t.Width; c++ {
			depths[c] = pop(&lowest[c]).Row
		}
		laid.fill(t.Rect, wall)
		d.lean -= cmp.Compare(t.Height, t.Width)
	}
	const triesAtOneGap = 6
	for row, failures := 0, 0; row < b.rows; row = slices.Min(depths) {
		t, placements := d.withClue(d.nextTile(depths, row)), 1
		if easy {
			t, placements = d.bestClue(t.Rect, laid, fewest)
		}
		if placements > 1 {
			laid.fill(t.Rect, wall)
			if failures++; failures%triesAtOneGap == 0 {
				if col := t.Col - 1 + d.rng.IntN(t.Width+2); col >= 0 && col < b.cols && depths[col] > 0 {
					takeUp(col)
				}
			}
			continue
		}
		laid.mark(t)
		d.lean += cmp.Compare(t.Height, t.Width)
		for c := t.Col; c < t.Col+t.Width; c++ {
			depths[c], lowest[c] = depths[c]+t.Height, append(lowest[c], t)
		}
		failures = 0
	}
	var tiles []tile
	for col, stack := range lowest {
		tiles = append(tiles, slices.DeleteFunc(stack, func(t tile) bool { return t.Col != col })...)
	}
	return tiles
}

// An aim is whether a clue should have few placements or many.
type aim int

const fewest, most aim = -1, 1

// bestClue returns r with its clue in the cell that best meets an aim among a surveyor's
// walls, and how many placements it has there. It leaves r vacant.
func (d *draft) bestClue(r Rect, s *surveyor, aim aim) (best tile, placements int) {
	s.fill(r, vacant)
	ties := 0
	var found []placement
	for i := range r.Area() {
		t := tile{r, r.cell(i)}
		found = s.survey(found[:0], 0, t.clue.Row, t.clue.Col, exactly(r.Area()))
		if ties == 0 || int(aim)*(len(found)-placements) > 0 {
			placements, ties = len(found), 0
		}
		if len(found) == placements {
			if ties++; d.rng.IntN(ties) == 0 {
				best = t
			}
		}
	}
	return best, placements
}

// mark leaves a tile's clue as its only wall.
func (s *surveyor) mark(t tile) {
	s.fill(t.Rect, vacant)
	s.fill(Span(t.clue, t.clue), wall)
}

// nextTile picks a rectangle for the first gap in a row.
func (d *draft) nextTile(depths []int, row int) Rect {
	col, gap, below := slices.Index(depths, row), 1, d.board.rows-row
	for col+gap < len(depths) && depths[col+gap] == row {
		gap++
	}
	const farBehind, mostRedress = 20, 200
	chosen, total := Rect{row, col, gap, 1}, 0
	for height := 1; height <= min(below, d.largest); height++ {
		for width := 1; width <= gap && width*height <= d.largest; width++ {
			// One cell alone in the last row could only become a 1.
			if width == 1 && below-height == 1 || below == 1 && gap-width == 1 {
				continue
			}
			r := Rect{row, col, width, height}
			weight := d.appeal(r)
			if gap-width == 1 || below-height == 1 {
				weight = (weight + 3) / 4 // it leaves a slot that only a thin rectangle fits
			}
			// Ragged edges leave narrow gaps, and those make for more tall rectangles than wide ones.
			// So a flush edge is favoured, and so is a wide shape while those are behind.
			if col > 0 && depths[col-1] == row+height {
				weight *= 3
			}
			if width > height && (r.Area() > 3 || d.lean > farBehind) {
				weight *= min(max(d.lean, 1), mostRedress)
			}
			if total += weight; weight > 0 && d.rng.IntN(total) < weight {
				chosen = r
			}
		}
	}
	return chosen
}

// appeal is how often a setter would use a shape, relative to others: mostly
// middling areas, some large and some small, and more blocks than strips.
func (d *draft) appeal(r Rect) int {
	area, long, short := r.Area(), max(r.Width, r.Height), min(r.Width, r.Height)
	switch {
	case area < 2 || area > d.largest || long > 10 && long > 4*short:
		return 0
	case area <= 3:
		return 60
	case short == 1:
		return 2400 / (area * area)
	case area <= 9:
		return 160
	}
	return 13000 / (area * area)
}

func (d *draft) withClue(r Rect) tile { return tile{r, r.cell(d.rng.IntN(r.Area()))} }

// put replaces a tile. If its rectangle changes, so must those of the neighbours that it takes from or gives to.
func (d *draft) put(index int, t tile) {
	d.tiles[index] = t
	for i := range t.Area() {
		cell := t.cell(i)
		at := cell.Row*d.board.cols + cell.Col
		d.owners[at], d.board.cells[at] = int32(index), 0
	}
	d.board.cells[t.clue.Row*d.board.cols+t.clue.Col] = int32(t.Area())
}

// reshape shares the cells of a tile and a random neighbour out differently.
// It returns that neighbour, or the tile itself if nothing could be done.
func (d *draft) reshape(index int) (takeBack func(), other int) {
	a := d.tiles[index].Rect
	beside := a.cell(d.rng.IntN(a.Area()))
	step := [...]grid.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}[d.rng.IntN(4)]
	for a.Contains(beside) {
		beside = beside.Add(step)
	}
	if !beside.In(d.board.rows, d.board.cols) {
		return func() {}, index
	}
	other = int(d.owners[beside.Row*d.board.cols+beside.Col])
	mine, was := d.tiles[index], d.tiles[other]
	pairs := slices.DeleteFunc(recuts(a, was.Rect), func(p [2]Rect) bool {
		// Mild shapes may replace better ones only now and then, or they would take over.
		return d.rng.IntN(d.appeal(a)*d.appeal(was.Rect)+1) >= d.appeal(p[0])*d.appeal(p[1])
	})
	if len(pairs) == 0 {
		return func() {}, index
	}
	pair := pairs[d.rng.IntN(len(pairs))]
	d.put(index, d.withClue(pair[0]))
	d.put(other, d.withClue(pair[1]))
	return func() {
		d.put(index, mine)
		d.put(other, was)
	}, other
}

// recuts returns the other ways to cut the cells of two touching rectangles into two rectangles.
func recuts(a, b Rect) (pairs [][2]Rect) {
	whole := boxOf(a).join(boxOf(b)).rect()
	within := func(part Rect) (r Rect, ok bool) {
		var bounds box
		area := 0
		for _, piece := range [2]Rect{a, b} {
			if piece.Overlaps(part) {
				shared := boxOf(piece).meet(boxOf(part))
				if area == 0 {
					bounds = shared
				}
				bounds, area = bounds.join(shared), area+shared.rect().Area()
			}
		}
		return bounds.rect(), bounds.rect().Area() == area
	}
	try := func(first, second Rect) {
		x, xOK := within(first)
		if y, yOK := within(second); xOK && yOK && x != a && x != b {
			pairs = append(pairs, [2]Rect{x, y})
		}
	}
	for n := 1; n < whole.Height; n++ {
		try(Rect{whole.Row, whole.Col, whole.Width, n}, Rect{whole.Row + n, whole.Col, whole.Width, whole.Height - n})
	}
	for n := 1; n < whole.Width; n++ {
		try(Rect{whole.Row, whole.Col, n, whole.Height}, Rect{whole.Row, whole.Col + n, whole.Width - n, whole.Height})
	}
	return pairs
}
