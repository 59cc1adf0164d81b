package rectangula

// This file puts the engine's steps and faults into words. Rows and columns count from 1.

import (
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/rectangula/internal/board"
	"puzzlebench/solvers/rectangula/internal/engine"
)

// stepText returns a step as one sentence.
func stepText(step *engine.Step) string {
	subject := step.Clues[0]
	switch step.Deduction {
	case engine.OnlyPlacement:
		r := *step.Place
		return fmt.Sprintf("The %s at %s has room for only one rectangle: %d wide and %d high, over %s.",
			subject.Label(), board.CellName(subject.Cell), r.Width, r.Height, rectName(r))

	case engine.OnlyOwner:
		return fmt.Sprintf("Only %v can reach the cell at %s, so its rectangle must cover that cell.",
			subject, board.CellName(step.Cells[0]))

	case engine.CommonCells:
		common := board.Span(step.Cells[0], step.Cells[len(step.Cells)-1])
		others := "no other clue can"
		if len(step.Clues) == 2 {
			others = step.Clues[1].String() + " cannot"
		}
		return fmt.Sprintf("Whichever rectangle %v takes, it covers %s, so %s use those cells.",
			subject, rectName(common), others)

	default: // DeadEnd or Chain
		supposed := slices.Collect(step.RuledOut())[0]
		return fmt.Sprintf("The %s at %s cannot take %s, because %s.",
			subject.Label(), board.CellName(subject.Cell), rectName(supposed), conflictText(step))
	}
}

// conflictText says what would go wrong with the placement that a dead end or a chain rules out.
func conflictText(step *engine.Step) string {
	var text string
	if step.NoRoom != nil {
		text = step.NoRoom.String() + " would have no room"
	} else {
		text = "no clue could cover the cell at " + board.CellName(step.Cells[0])
	}
	if step.Deduction == engine.Chain {
		return "after the moves that this forces, " + text
	}
	return text
}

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

// rectName names the rows and columns of r, as in "row 2, columns 3–5".
func rectName(r Rect) string {
	return rangeName("row", r.Row, r.Height) + ", " + rangeName("column", r.Col, r.Width)
}

func rangeName(noun string, first, count int) string {
	if count == 1 {
		return fmt.Sprintf("%s %d", noun, first+1)
	}
	return fmt.Sprintf("%ss %d–%d", noun, first+1, first+count)
}
