package abcgame

import (
	"encoding/json"
	"strings"
	"testing"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
)

// start has its A in the top right corner.
func start(t *testing.T) State {
	t.Helper()
	p, err := abcpath.Parse("CHJXBOVLFNURGPEKWTSQDYMI 0 4")
	if err != nil {
		t.Fatal(err)
	}
	return StateOf(p)
}

func apply(t *testing.T, s State, move *Move) State {
	t.Helper()
	next, err := move.Apply(s)
	if err != nil {
		t.Fatal(err)
	}
	return next
}

func TestATrailGrowsByTouchingCellsAndShrinksOnItself(t *testing.T) {
	s := start(t)
	trail := NewTrail(s, s.Clues.At, false)
	for _, cell := range []grid.Cell{{Row: 1, Col: 3}, {Row: 2, Col: 3}, {Row: 1, Col: 3}, {Row: 4}, {Row: 2, Col: 2}} {
		trail.Enter(cell)
	}
	rows := apply(t, s, trail.Move()).Letters.Rows()
	if rows[1] != "...B." || rows[2] != "..C.." || rows[4] != "....." {
		t.Errorf("got %q", rows)
	}
}

func TestPencilMarksStaySortedAndClearAfterTheLetter(t *testing.T) {
	s := start(t)
	var corner grid.Cell
	for _, letter := range []abcpath.Letter{'Y', 'C', 'B', 'C'} {
		s = apply(t, s, s.TogglePencil(corner, letter))
	}
	s = apply(t, s, s.Write(corner, 'K'))
	s = apply(t, s, s.Clear(corner))
	if s.Pencil[0] != "BY" || s.Letters.At(corner) != 0 {
		t.Fatalf("got %q under %v", s.Pencil[0], s.Letters.At(corner))
	}
	s = apply(t, s, s.Clear(corner))
	if s.Clear(corner) != nil || s.Clear(s.Clues.At) != nil {
		t.Error("an empty cell or the given letter can be cleared")
	}
}

func TestEveryWayOfPlacingALetterClearsItsOtherMarks(t *testing.T) {
	home := grid.Cell{Row: 1, Col: 3}
	other := grid.Cell{Row: 0, Col: 3}
	s := start(t)
	s.Pencil[indexOf(other)] = "BL"
	s.Pencil[indexOf(home)] = "B"

	trail := NewTrail(s, s.Clues.At, false)
	trail.Enter(home)
	finding, err := logic{}.Examine(t.Context(), s, false)
	if err != nil {
		t.Fatal(err)
	}
	moves := map[string]*Move{
		"typed":   s.Write(home, 'B'),
		"dragged": trail.Move(),
		"hinted":  writeDown(s, abcpath.Step{Letter: 'B', Places: true, Cells: []grid.Cell{home}}),
		"solved":  finding.Solution,
	}
	for name, move := range moves {
		if got := apply(t, s, move).Pencil[indexOf(other)]; got != "L" {
			t.Errorf("%s: the other cell has %q, want L", name, got)
		}
	}
}

func TestSavedMovesKeepTheirMeaning(t *testing.T) {
	const letters = `"letters":"....A ...B. ..... ..... ....."`
	tests := []struct {
		move, want, wantError string
	}{
		{move: `{` + letters + `}`, want: "BL"},
		{move: `{` + letters + `,"tidy":true}`, want: "L"},
		{move: `{"narrow":{"letter":"B","cells":[[1,3]]}}`, want: "L"},
		{move: `{"narrow":{"letter":"C","cells":[[0,3]]}}`, want: "BCL"},
		{move: `{"narrow":{"letter":""}}`, wantError: "not a letter"},
		{move: `{"narrow":{"letter":"Z"}}`, wantError: "not a letter"},
		{move: `{"narrow":{"letter":"B","cells":[[5,0]]}}`, wantError: "off the board"},
	}
	s := start(t)
	s.Pencil[3] = "BL"
	for _, test := range tests {
		var move Move
		if err := json.Unmarshal([]byte(test.move), &move); err != nil {
			t.Fatal(err)
		}
		next, err := move.Apply(s)
		switch {
		case test.wantError != "" && (err == nil || !strings.Contains(err.Error(), test.wantError)):
			t.Errorf("%s: got %v, want %q", test.move, err, test.wantError)
		case test.wantError == "" && (err != nil || next.Pencil[3] != test.want):
			t.Errorf("%s: got %q, %v, want %q", test.move, next.Pencil[3], err, test.want)
		}
	}
}
