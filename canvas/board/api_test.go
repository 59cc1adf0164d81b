package board_test

import (
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/solvers/solvertest"
)

func TestNothingPanics(t *testing.T) {
	punched, err := punchcard.New(3, 4, grid.Cell{Row: 0, Col: 0}, grid.Cell{Row: 1, Col: 1})
	if err != nil {
		t.Fatal(err)
	}
	card := board.Card{Card: punched, Label: "Blue 1", Color: board.DigitPaint(0)}
	cards := []board.Card{card, card}
	thumbnail := board.Thumbnail{Card: card}

	solved := solvedPicture(t, 4, 4)
	solved.Walls = []rectangula.Edge{{B: grid.Cell{Col: 1}}}
	solved.Joins = solved.Walls
	solved.Checkpoint = &rectangula.Position{Rects: solved.Rects[:1], Walls: solved.Walls}
	printed := board.Printed{Picture: solved}
	booklet := board.Booklet{Paper: board.A4, PerPage: 2, Puzzles: []board.Printed{printed}}

	abc := board.ABC{
		Puzzle:    abcpath.Puzzle{Border: [abcpath.BorderCells]abcpath.Letter{'B'}, Given: 'A'},
		Letters:   abcpath.Board{{'A', 'B'}},
		ShowFlaws: true,
	}
	squares := grid.Grid{{grid.Sand, grid.Bear}}

	solvertest.CheckAPI(t, ".",
		canvas.View{Area: canvas.Rect{W: 4, H: 4}, Scale: 30},
		solved.Board, solved.Rects[0], rectangula.WrongArea,

		board.Nothing{}, board.Celebration{Picture: solved}, board.Titled{Picture: solved, Author: "A"},
		card, board.Tab{Count: 3}, thumbnail, board.Shelf{Thumbnails: []board.Thumbnail{thumbnail}},
		board.Stack{Cards: cards}, board.Stack{Cards: cards, Under: &card},
		board.Cutting{Cards: cards, Pitch: board.DefaultPitch, Hole: board.DefaultHole},
		board.Cutting{Cards: cards, Pitch: board.DefaultPitch, Hole: board.DefaultHole, Kerf: 0.2, Bed: board.A4},
		board.KerfStrips, board.KerfStrips()[0],
		board.SafeColors, board.CutColors{},
		solved, board.Drag{}, board.DragDraws, board.Mark{Kind: board.MarkAlternative}, board.MarkFault,
		abc, board.LetterMark{Letter: 'C'},
		board.Squares{Before: squares, After: squares},
		board.Table{Rows: [][]board.TableCell{{{Text: "1", Marked: true}, {Square: grid.Bear}}}}, board.TableCell{},
		board.A4, booklet, booklet.Layout()[0], printed,
		board.Cover{Picture: solved}, board.WorkedExample{Steps: booklet.Puzzles}, board.QRCode{}, board.NewQRCode,

		board.CellAt, board.CellRect, board.CellMark, board.RectOf,
		board.FlawText, board.DigitPaint, board.DigitMark, board.TextWidth, board.CheckPerPage,
	)
}
