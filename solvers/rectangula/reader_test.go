package rectangula_test

// This file checks a hint as a careful reader would, from the board, the marks and the hint's picture alone.
// It shares no code with the engine.

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A reader knows the rectangles that each clue could still take.
type reader struct {
	board rectangula.Board
	joins []rectangula.Edge
	left  map[grid.Cell][]rectangula.Rect // by the clue's cell
}

func newReader(b rectangula.Board, p rectangula.Position) reader {
	r := reader{board: b, joins: p.Joins, left: map[grid.Cell][]rectangula.Rect{}}
	for _, clue := range b.Clues() {
		for height := 1; height <= b.Rows(); height++ {
			for width := 1; width <= b.Cols(); width++ {
				if clue.Area == rectangula.AnyArea || clue.Area == width*height {
					r.addShape(clue.Cell, width, height, p)
				}
			}
		}
	}
	return r
}

func (r reader) addShape(clue grid.Cell, width, height int, p rectangula.Position) {
	for offset := range (board.Rect{Width: width, Height: height}).Cells() {
		rect := rectangula.Rect{Row: clue.Row - offset.Row, Col: clue.Col - offset.Col, Width: width, Height: height}
		if allows(p, rect) && r.board.Judge(rect) == rectangula.Sound {
			r.left[clue] = append(r.left[clue], rect)
		}
	}
}

func allows(p rectangula.Position, r rectangula.Rect) bool {
	overlaps := func(drawn rectangula.Rect) bool { return drawn != r && drawn.Overlaps(r) }
	crosses := func(e rectangula.Edge) bool { return r.Contains(e.A) && r.Contains(e.B) }
	splits := func(e rectangula.Edge) bool { return r.Contains(e.A) != r.Contains(e.B) }
	return !slices.ContainsFunc(p.Rects, overlaps) && !slices.ContainsFunc(p.Walls, crosses) &&
		!slices.ContainsFunc(p.Joins, splits)
}

func (r reader) keep(clue grid.Cell, wanted func(rectangula.Rect) bool) {
	r.left[clue] = slices.DeleteFunc(slices.Clone(r.left[clue]), func(rect rectangula.Rect) bool { return !wanted(rect) })
}

// over returns the rectangles that could cover a cell, and their clues.
func (r reader) over(cell grid.Cell) (rects []rectangula.Rect, clues map[grid.Cell]bool) {
	clues = map[grid.Cell]bool{}
	for clue, left := range r.left {
		for _, rect := range left {
			if rect.Contains(cell) {
				rects = append(rects, rect)
				clues[clue] = true
			}
		}
	}
	return rects, clues
}

func (r reader) mustCover(cell grid.Cell) bool {
	touches := func(e rectangula.Edge) bool { return e.A == cell || e.B == cell }
	return r.board.MustCover() || slices.ContainsFunc(r.joins, touches)
}

// cover makes a clue cover a cell, if only it can. It reports whether that is so.
func (r reader) cover(clue, cell grid.Cell) bool {
	_, clues := r.over(cell)
	if !r.mustCover(cell) || len(clues) != 1 || !clues[clue] {
		return false
	}
	r.keep(clue, func(rect rectangula.Rect) bool { return rect.Contains(cell) })
	return true
}

// take gives some cells to the clue among them.
func (r reader) take(cells rectangula.Rect) {
	for clue := range r.left {
		if !cells.Contains(clue) {
			r.keep(clue, func(rect rectangula.Rect) bool { return !rect.Overlaps(cells) })
		}
	}
}

func allContain(rects []rectangula.Rect, cells ...grid.Cell) bool {
	for _, cell := range cells {
		if slices.ContainsFunc(rects, func(r rectangula.Rect) bool { return !r.Contains(cell) }) {
			return false
		}
	}
	return true
}

// checkRefutation works on a copy of what the reader knows.
func (r reader) checkRefutation(reason rectangula.Reason, supposed rectangula.Rect) error {
	r.left = maps.Clone(r.left)
	if !slices.Contains(r.left[reason.Clue.Cell], supposed) {
		return fmt.Errorf("%v is ruled out already", supposed)
	}
	r.left[reason.Clue.Cell] = []rectangula.Rect{supposed}
	r.take(supposed)

	for _, forced := range reason.Forced {
		clue := r.board.CluesIn(forced)[0].Cell
		cells := slices.Collect(forced.Cells())
		for _, cell := range cells {
			r.cover(clue, cell)
		}
		if !allContain(r.left[clue], cells...) {
			return fmt.Errorf("%v is not forced", forced)
		}
		r.take(forced)
	}

	if rects, _ := r.over(reason.Breaks[0]); len(rects) > 0 {
		return fmt.Errorf("%v can still cover %v", rects, reason.Breaks)
	}
	if r.board.At(reason.Breaks[0]) == 0 && !r.mustCover(reason.Breaks[0]) {
		return fmt.Errorf("%v may stay bare", reason.Breaks)
	}
	return nil
}

// checkConclusion checks that the last reason gives what the hint writes.
func (r reader) checkConclusion(reason rectangula.Reason, write rectangula.Position) error {
	for _, e := range write.Walls {
		rects, _ := r.over(e.A)
		if slices.ContainsFunc(rects, func(rect rectangula.Rect) bool { return rect.Contains(e.B) }) {
			return fmt.Errorf("a rectangle can cross %v", e)
		}
	}
	if reason.Deduction == 0 || len(write.Walls) > 0 {
		return nil
	}

	for _, cell := range reason.Cells {
		if reason.Deduction == rectangula.OnlyOwner && !r.cover(reason.Clue.Cell, cell) {
			return fmt.Errorf("the clue need not cover %v", cell)
		}
	}
	var options []rectangula.Rect
	if reason.Clue != nil {
		options = r.left[reason.Clue.Cell]
	} else if r.mustCover(reason.Cells[0]) {
		options, _ = r.over(reason.Cells[0])
	}

	isFalse := func(e rectangula.Edge) bool { return !allContain(options, e.A, e.B) }
	switch {
	case len(options) == 0 || reason.Options != nil && !sameRects(reason.Options, options):
		return fmt.Errorf("the options are %v", options)
	case len(options) == 1 != (len(write.Rects) > 0), len(options) == 1 && options[0] != write.Rects[0]:
		return fmt.Errorf("the rectangle does not suit the options %v", options)
	case slices.ContainsFunc(write.Joins, isFalse):
		return errors.New("a join does not follow")
	}
	return nil
}

func sameRects(a, b []rectangula.Rect) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(r rectangula.Rect) bool { return !slices.Contains(b, r) })
}

// checkNew checks that a hint draws a new rectangle or rules one out, and marks nothing that is on the board.
func (r reader) checkNew(p, write rectangula.Position) error {
	if slices.ContainsFunc(write.Rects, func(r rectangula.Rect) bool { return slices.Contains(p.Rects, r) }) {
		return errors.New("a rectangle is there already")
	}
	if slices.ContainsFunc(write.Walls, p.HasWall) {
		return errors.New("a wall is there already")
	}
	for _, group := range r.board.Groups(p) {
		isInside := func(e rectangula.Edge) bool {
			return slices.Contains(group.Cells, e.A) && slices.Contains(group.Cells, e.B)
		}
		if slices.ContainsFunc(write.Joins, isInside) {
			return errors.New("two cells are joined already")
		}
	}

	isRuledOut := func(rect rectangula.Rect) bool { return !allows(write, rect) }
	if len(write.Rects) == 0 && !slices.ContainsFunc(slices.Concat(slices.Collect(maps.Values(r.left))...), isRuledOut) {
		return errors.New("the marks rule nothing out")
	}
	return nil
}

// checkText checks that a text is short, and points at just what the picture has.
func checkText(reason rectangula.Reason) error {
	shown := map[string]bool{
		"this ":    reason.Clue != nil,
		"shaded":   len(reason.Cells) > 0,
		"outlined": len(reason.Options) > 0,
		"dashed":   len(reason.Supposed) > 0,
		"numbered": len(reason.Forced) > 0,
		"crossed":  len(reason.Breaks) > 0,
		"column":   false,
	}
	for word, isShown := range shown {
		if strings.Contains(strings.ToLower(reason.Text), word) != isShown {
			return fmt.Errorf("the text and the picture differ on %q", word)
		}
	}
	if len(reason.Text) >= 300 || strings.Count(reason.Text, ".") > 2 {
		return errors.New("the text is too long")
	}
	return nil
}

func checkHint(b rectangula.Board, p rectangula.Position, hint rectangula.Suggestion) error {
	r := newReader(b, p)
	errs := []error{r.checkNew(p, hint.Write)}
	for _, reason := range hint.Reasons {
		errs = append(errs, checkText(reason))
		for _, supposed := range reason.Supposed {
			errs = append(errs, r.checkRefutation(reason, supposed))
			r.keep(reason.Clue.Cell, func(rect rectangula.Rect) bool { return rect != supposed })
		}
	}
	errs = append(errs, r.checkConclusion(hint.Reasons[len(hint.Reasons)-1], hint.Write))
	return errors.Join(errs...)
}
