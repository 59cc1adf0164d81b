package abcpath

import (
	"math/rand/v2"
	"slices"
	"testing"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/solvertest"
)

func mustParseBoard(t *testing.T, rows string) Board {
	t.Helper()
	var b Board
	if err := b.UnmarshalText([]byte(rows)); err != nil {
		t.Fatal(err)
	}
	return b
}

func TestFlawsAreNamed(t *testing.T) {
	p := mustParse(t, exampleLine)
	b := mustParseBoard(t, "C...A ...B. ..C.. O.... E...P")
	want := []Flaw{
		{Cell: grid.Cell{Row: 0, Col: 0}, Text: "C is on the board twice"},
		{Cell: grid.Cell{Row: 1, Col: 3}, Text: "B must touch C"},
		{Cell: grid.Cell{Row: 2, Col: 2}, Text: "C is on the board twice"},
		{Cell: grid.Cell{Row: 3, Col: 0}, Text: "O must be in column 5"},
		{Cell: grid.Cell{Row: 4, Col: 0}, Text: "E must be in column 4"},
		{Cell: grid.Cell{Row: 4, Col: 4}, Text: "P must touch O"},
	}
	if got := p.Flaws(b); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSolvesWantsAFullBoardWithoutFlaws(t *testing.T) {
	p := mustParse(t, exampleLine)
	tests := map[string]bool{
		"IJKLA HGFBM TYCEN USXDO VWRQP": true,
		"IJKLA HGFBM T.CEN USXDO VWRQP": false,
		"JIKLA HGFBM TYCEN USXDO VWRQP": false,
	}
	for rows, want := range tests {
		if got := p.Solves(mustParseBoard(t, rows)); got != want {
			t.Errorf("%s: got %v, want %v", rows, got, want)
		}
	}
}

func TestLineNames(t *testing.T) {
	tests := map[int]string{
		0:               "the diagonal from the top left",
		1:               "column 1",
		6:               "the diagonal from the top right",
		8:               "row 2",
		13:              "column 5",
		19:              "row 5",
		-1:              "row 1",
		BorderCells + 1: "column 1",
	}
	for i, want := range tests {
		if got := LineName(i); got != want {
			t.Errorf("LineName(%d) = %s, want %s", i, got, want)
		}
	}
}

func TestNothingPanics(t *testing.T) {
	p := mustParse(t, exampleLine)
	solvertest.CheckAPI(t, ".",
		p, p.Start(), newPath(p, p.Start()), First, OnlyCell, Flaw{}, Result{}, Step{}, Explanation{},
		CutPicture, RecognisesNumbers, FromNumbers,
		New, Parse, Recognises, IsOneLine, LetterOf, Touch,
		BorderCell, BorderIndex, Inward, Line, LineName,
		Solve, Complete, Watch, Explain, Grade, Generate, FitBorder, MakeUnique,
		Hint, Advise, Advice{}, Refutation{}, Marks{'B': {{Row: 1, Col: 3}, {Row: -1, Col: 9}}, 'Z': {{}}},
		rand.New(rand.NewPCG(1, 0)),
	)
}
