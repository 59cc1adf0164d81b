package rectangula

import (
	"fmt"

	"puzzlebench/solvers/grid"
)

// sentence words a step by one of the first three deductions.
func (s Step) sentence() string {
	subject := s.Clues[0]
	switch s.Deduction {
	case OnlyPlacement:
		return fmt.Sprintf("T%s has room for only one rectangle: %s.", subject.String()[1:], s.Place.describe())
	case OnlyOwner:
		return fmt.Sprintf("Only %v can reach the cell at %s, so its rectangle must cover that cell.", subject, place(s.Cells[0]))
	}
	others := "no other clue can"
	if len(s.Clues) == 2 {
		others = s.Clues[1].String() + " cannot"
	}
	common := Span(s.Cells[0], s.Cells[len(s.Cells)-1])
	return fmt.Sprintf("Whichever rectangle %v takes, it covers %s, so %s use those cells.", subject, common.where(), others)
}

// supposing words a step that rules a placement out by where it leads.
func supposing(by Deduction, subject Clue, r Rect, outcome string) string {
	if by == Chain {
		outcome = "after the moves that this forces, " + outcome
	}
	return fmt.Sprintf("T%s cannot take %s, because %s.", subject.String()[1:], r.where(), outcome)
}

func (r Rect) describe() string {
	return fmt.Sprintf("%d wide and %d high, over %s", r.Width, r.Height, r.where())
}

// where names r's rows and columns, counting from 1.
func (r Rect) where() string {
	run := func(noun string, first, count int) string {
		if count == 1 {
			return fmt.Sprintf("%s %d", noun, first+1)
		}
		return fmt.Sprintf("%ss %d–%d", noun, first+1, first+count)
	}
	return run("row", r.Row, r.Height) + ", " + run("column", r.Col, r.Width)
}

func (r Rect) cells() []grid.Cell {
	cells := make([]grid.Cell, r.Area())
	for i := range cells {
		cells[i] = r.cell(i)
	}
	return cells
}

// cell returns r's ith cell in reading order.
func (r Rect) cell(i int) grid.Cell { return grid.Cell{Row: r.Row + i/r.Width, Col: r.Col + i%r.Width} }
