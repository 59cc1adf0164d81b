package abctab

import (
	"context"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/ui/internal/screen/host"
)

// examplePuzzle is shown solved beside the rules.
const examplePuzzle = "CHJXBOVLFNURGPEKWTSQDYMI 0 4"

// BoardHelp implements [puzzletab.Board].
func (*Tab) BoardHelp() host.Help {
	// The example is well formed and has one solution, which takes well under a millisecond to find.
	p, _ := abcpath.Parse(examplePuzzle)
	result, _ := abcpath.Solve(context.Background(), p)
	withExample := help
	withExample.Example = board.ABC{Puzzle: p, Letters: result.Solutions[0]}
	return withExample
}

var help = host.Help{
	Rules: []string{
		"Put the letters A to Y on the board so that each touches the one before it, at a side or a corner. " +
			"One letter is given. Every other must go in the row, column or diagonal that its arrow points along.",
		"Pencil a letter in every cell where it can still go. Each mark stands on the side that faces its arrow, " +
			"and writing the letter clears them. Hints go on from your marks, where those follow from the puzzle.",
		"F8 shows how a computer solves it by backtracking: it tries each cell for the next letter, " +
			"goes on from one that fits, and takes a letter back when nothing can follow it.",
	},
	Keys: append([]host.KeyHelp{
		{Key: "Drag from a letter", Does: "Lay the letters after it; with the right button, those before it"},
		{Key: "A to Y, Delete", Does: "Write a letter in the chosen cell; clear the cell. A right click clears too"},
		{Key: "Click a border letter", Does: "Write it in the chosen cell. Pointing at one lights its line"},
		{Key: "Arrows, Space", Does: "Choose a cell, or a border letter to light; switch pencil marks on and off"},
		{Key: "F10", Does: "Pencil in every candidate that the rules allow"},
		{Key: "Drag, or Space", Does: "In Edit mode: draw the path from A to Y, which then gets its border"},
		{Key: "F8", Does: "Watch a computer search, beside its code"},
	}, host.TraceKeys...),
}
