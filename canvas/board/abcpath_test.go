package board_test

import (
	"math"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
)

// middle is the cell at which most border letters point. Those are middleLetters.
var middle = grid.Cell{Row: 2, Col: 2}

const middleLetters = "CGKNSVXY"

func pathPicture(t *testing.T) board.ABC {
	t.Helper()
	p, err := abcpath.Parse("CHJXBOVLFNURGPEKWTSQDYMI 0 4")
	if err != nil {
		t.Fatal(err)
	}
	return board.ABC{Puzzle: p, Letters: p.Start()}
}

func shapesOf[T canvas.Shape](p board.ABC) []T {
	var shapes []T
	for _, shape := range p.Scene(canvas.View{Area: p.Bounds(), Scale: 60}).Shapes {
		if wanted, ok := shape.(T); ok {
			shapes = append(shapes, wanted)
		}
	}
	return shapes
}

// pencilled returns the texts that are drawn for pencil marks in the middle cell.
func pencilled(t *testing.T, letters string) map[string]canvas.Text {
	t.Helper()
	picture := pathPicture(t)
	picture.Pencil = map[grid.Cell]string{middle: letters}
	texts := map[string]canvas.Text{}
	for _, text := range shapesOf[canvas.Text](picture) {
		if board.CellAt(text.At) == middle {
			texts[text.Text] = text
		}
	}
	if len(texts) != len(letters) {
		t.Fatalf("%s is drawn as %v", letters, texts)
	}
	return texts
}

func TestPencilMarksKeepTheirPlaces(t *testing.T) {
	together := pencilled(t, middleLetters+"BD")
	for _, r := range middleLetters {
		letter := string(r)
		if alone := pencilled(t, letter)[letter]; alone != together[letter] {
			t.Errorf("%s is %+v alone, and %+v among others", letter, alone, together[letter])
		}
	}
}

func TestPencilMarksNeverOverlap(t *testing.T) {
	for _, letters := range []string{middleLetters, middleLetters + "BD", "ABCDEFGHIJKLMNOPQRSTUVWXY"} {
		texts := pencilled(t, letters)
		for _, a := range texts {
			for _, b := range texts {
				apart := max(math.Abs(a.At.X-b.At.X), math.Abs(a.At.Y-b.At.Y))
				if a != b && apart < 0.4*(a.Size+b.Size) {
					t.Errorf("among %s, %s overlaps %s", letters, a.Text, b.Text)
				}
			}
		}
	}
}

func TestATentativeLetterHasADashedRing(t *testing.T) {
	picture := pathPicture(t)
	picture.Letters[middle.Row][middle.Col] = 'C'
	if dashes := shapesOf[canvas.Arc](picture); len(dashes) > 0 {
		t.Errorf("a firm letter has %d dashes", len(dashes))
	}
	picture.Tentative = []grid.Cell{middle}
	if len(shapesOf[canvas.Arc](picture)) == 0 {
		t.Error("a tentative letter has no dashes")
	}
}
