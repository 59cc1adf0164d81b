package rectangula

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"puzzlebench/solvers/grid"
)

// A Fault is why a board has no solution.
type Fault struct {
	Clues []Clue      // those at fault
	Cells []grid.Cell // those that must be covered and cannot be
	Text  string      // the cause in one sentence, without its capital and full stop
}

// ErrSolvable is returned by [Diagnose] for a board that has no fault.
var ErrSolvable = errors.New("the board has a solution")

// examine returns the field of b, or else a fault that takes no reasoning to see.
func examine(ctx context.Context, b Board, open areaRange) (*field, *Fault, error) {
	if total, unknown := b.Sum(); total+unknown > len(b.cells) {
		tooLarge := slices.DeleteFunc(b.Clues(), func(c Clue) bool { return c.Area <= len(b.cells) })
		return nil, &Fault{Clues: tooLarge, Text: fmt.Sprintf("the clues need %d cells, but the board has only %d", total+unknown, len(b.cells))}, nil
	}
	f, err := newField(ctx, b, open)
	if err != nil {
		return nil, nil, err
	}
	if f.mustCover && !f.broken.found {
		f.tallyCells()
	}
	switch {
	case !f.broken.found:
		return f, nil, nil
	case f.broken.cell != nowhere:
		cell := f.broken.cell.corner()
		return nil, &Fault{Cells: []grid.Cell{cell}, Text: "every cell must be covered, but no clue can reach " + place(cell)}, nil
	}
	stuck := f.clueAt(f.broken.clue)
	area := stuck.Area
	if area == AnyArea {
		area = open.least
	}
	return nil, &Fault{Clues: []Clue{stuck}, Text: fmt.Sprintf("%v has no room for a rectangle of %d cells", stuck, area)}, nil
}

// Diagnose finds why b has no solution. Unless the cause is simple, that is a
// small set of clues that cannot coexist: whatever the others do, these cannot
// all have rectangles and, if the board must be covered, cover the cells that
// only they reach. It takes some tens of searches, so call it only when asked.
func Diagnose(ctx context.Context, b Board) (Fault, error) {
	f, fault, err := examine(ctx, b, b.openAreas())
	if err != nil {
		return Fault{}, err
	}
	if fault != nil {
		return *fault, nil
	}
	suspects := make([]int32, len(f.clues))
	for i := range suspects {
		suspects[i] = int32(i)
	}
	if len(suspects) == 0 || !f.clash(suspects, math.MaxInt) {
		return Fault{}, cmp.Or(ctx.Err(), ErrSolvable)
	}
	suspects = f.narrowDown(suspects, f.brokenAt())
	slices.Sort(suspects)
	return f.faultOf(suspects), ctx.Err()
}

func (f *field) brokenAt() grid.Cell {
	if f.broken.cell != nowhere {
		return f.broken.cell.corner()
	}
	return f.clueAt(f.broken.clue).Cell
}

// trialPatience bounds each trial of a subset. One that runs out keeps its clues, so the set is small if not always least.
const trialPatience = 2000

// narrowDown shrinks a set of clues that clash: first to those nearest to where
// the contradiction showed, then by leaving out ever smaller runs of them.
func (f *field) narrowDown(suspects []int32, center grid.Cell) []int32 {
	distance := func(i int32) int {
		rows, cols := f.clues[i].row-center.Row, f.clues[i].col-center.Col
		return rows*rows + cols*cols
	}
	slices.SortStableFunc(suspects, func(a, b int32) int { return distance(a) - distance(b) })
	for n := 2; n < len(suspects); n *= 2 {
		if f.clash(suspects[:n], trialPatience) {
			suspects = suspects[:n]
		}
	}
	for run := len(suspects) / 2; run > 0; run /= 2 {
		for end := len(suspects); end > 0 && f.ctx.Err() == nil; end -= run {
			if rest := slices.Concat(suspects[:max(end-run, 0)], suspects[end:]); f.clash(rest, trialPatience) {
				suspects = rest
			}
		}
	}
	return suspects
}

// clash reports whether the given clues are proved unable to coexist, with all others absent.
func (f *field) clash(present []int32, patience int) bool {
	f.undo(0)
	f.addsUp = false
	for i := range f.clues {
		f.clues[i].absent = true
	}
	for _, i := range present {
		c := &f.clues[i]
		c.absent, c.claimed = false, cellBox(c.row, c.col)
		f.touch(i)
	}
	f.findLonely()
	return newSearch(f).run(patience) == exhausted
}

func (f *field) faultOf(clues []int32) Fault {
	var fault Fault
	var names []string
	const named = 6
	for _, i := range clues {
		if fault.Clues = append(fault.Clues, f.clueAt(i)); len(names) < named {
			names = append(names, f.clueAt(i).String())
		}
	}
	if len(clues) > named {
		names = append(names, fmt.Sprintf("%d more", len(clues)-named))
	}
	switch {
	case len(clues) == 1:
		fault.Text = names[0] + " cannot cover all the cells that only it can reach"
	case f.mustCover:
		fault.Text = fmt.Sprintf("these %d clues cannot all have rectangles and cover the cells that only they reach: %s", len(clues), strings.Join(names, "; "))
	default:
		fault.Text = fmt.Sprintf("these %d clues cannot all have rectangles at once: %s", len(clues), strings.Join(names, "; "))
	}
	return fault
}
