package rectangula

// This file puts the reason that a board has no solution into words. Rows and columns count from 1.

import (
	"fmt"
	"strings"

	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/engine"
)

// faultText returns a fault of b as one sentence, without its capital and full stop.
func faultText(b Board, fault *engine.Fault) string {
	switch fault.Kind {
	case engine.Overfull:
		return fmt.Sprintf("the clues need %d cells, but the board has only %d", fault.Area, b.Rows()*b.Cols())
	case engine.NoRoom:
		return fmt.Sprintf("%v has no room for a rectangle of %d cells", fault.Clues[0], fault.Area)
	case engine.Unreachable:
		return "every cell must be covered, but no clue can reach " + board.CellName(fault.Cells[0])
	default:
		return incompatibleText(b, fault.Clues)
	}
}

func incompatibleText(b Board, clues []Clue) string {
	switch {
	case len(clues) == 1:
		return clues[0].String() + " cannot cover all the cells that only it can reach"
	case b.MustCover():
		return fmt.Sprintf("these %d clues cannot all have rectangles and cover the cells that only they reach: %s",
			len(clues), clueList(clues))
	default:
		return fmt.Sprintf("these %d clues cannot all have rectangles at once: %s", len(clues), clueList(clues))
	}
}

// clueList names the first few clues, and counts the rest.
func clueList(clues []Clue) string {
	const maxNamed = 6
	var names []string
	for _, clue := range clues[:min(len(clues), maxNamed)] {
		names = append(names, clue.String())
	}
	if len(clues) > maxNamed {
		names = append(names, fmt.Sprintf("%d more", len(clues)-maxNamed))
	}
	return strings.Join(names, "; ")
}
