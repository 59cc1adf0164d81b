package recttab

import (
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/screen/host"
)

// BoardHelp implements [puzzletab.Board]. It gives the rules for bare cells and ? clues only on a board that has them.
func (t *Tab) BoardHelp() host.Help {
	rules := []string{
		"Rectangula is Shikaku. Cut the board into rectangles, so that each holds one number and has that many cells.",
		"A 6 might get a 2×3 or a 1×6, for example. Rectangles never overlap. To draw one, drag from one of its " +
			"corner cells to the opposite one.",
	}
	if _, open := t.board().Sum(); open > 0 {
		rules = append(rules, "A ? takes a rectangle of any area.")
	}
	if !t.board().MustCover() {
		rules = append(rules, "The numbers on this board add up to less than its area, so some cells will stay bare.")
	}
	return host.Help{Example: solvedExample(), Rules: rules, Keys: keys}
}

func solvedExample() board.Rectangula {
	b, _ := rectangula.NewBoard([][]int{{0, 6, 0, 0}, {0, 0, 0, 2}, {4, 0, 0, 2}, {0, 0, 2, 0}}) // a valid board
	return board.Rectangula{Board: b, Rects: []rectangula.Rect{
		{Row: 0, Col: 0, Height: 2, Width: 3},
		{Row: 0, Col: 3, Height: 2, Width: 1},
		{Row: 2, Col: 0, Height: 2, Width: 2},
		{Row: 2, Col: 2, Height: 1, Width: 2},
		{Row: 3, Col: 2, Height: 1, Width: 2},
	}}
}

var keys = []host.KeyHelp{
	{Key: "Drag", Does: "Draw a rectangle, in place of any that it overlaps. In Edit mode it gets a clue of its area"},
	{Key: "Click, right drag", Does: "Remove one rectangle; erase all that the drag touches"},
	{Key: "Click or drag on a line", Does: "Draw a wall, or remove one. Walls that close a rectangle are that rectangle"},
	{Key: "Shift+drag", Does: "Join cells that belong together, or part them again"},
	{Key: "W or J, then an arrow", Does: "A wall on that side of the cursor; a join to that cell"},
	{Key: "P", Does: "Change the pen: with Walls or Joins, every click and drag makes those"},
	{Key: "Arrows, Space", Does: "Move the cursor; start a rectangle there and then finish it. Esc gives it up"},
	{Key: "Delete", Does: "Remove all that touches the cursor, and in Edit mode the clue"},
	{Key: "Digits, ?, + and −", Does: "In Edit mode: type a clue; make the board larger or smaller"},
	{Key: "Drag a clue; M, arrows, M", Does: "In Edit mode: move the clue, with its partners if there is a symmetry"},
}
