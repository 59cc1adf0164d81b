package punchcard_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/solvers/solvertest"
)

func at(row, col int) grid.Cell { return grid.Cell{Row: row, Col: col} }

// cellsOf returns every cell of a card of the given size, in reading order.
func cellsOf(rows, cols int) []grid.Cell {
	var cells []grid.Cell
	for row := range rows {
		for col := range cols {
			cells = append(cells, at(row, col))
		}
	}
	return cells
}

func mustParse(t *testing.T, text string) punchcard.Card {
	t.Helper()
	card, err := punchcard.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return card
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || err.Error() != want {
		t.Errorf("got error %v, want %s", err, want)
	}
}

// wantRows compares a card with rows that have spaces between them.
func wantRows(t *testing.T, card punchcard.Card, want string) {
	t.Helper()
	if got := strings.ReplaceAll(card.String(), "\n", " "); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNewRefusesBadSizesAndHoles(t *testing.T) {
	_, err := punchcard.New(1, 2)
	wantError(t, err, "invalid punch card")
	_, err = punchcard.New(4, 8, at(1, 2), at(3, 6), at(5, 12))
	wantError(t, err, "invalid punch card")
	_, err = punchcard.New(257, 8)
	wantError(t, err, "invalid punch card: 257 rows by 8 columns is past the limit of 256×256")
}

// This is the session in the exercise.
func TestPunchAndFill(t *testing.T) {
	punch, fill := punchcard.Card.Punch, punchcard.Card.Fill
	steps := []struct {
		change func(punchcard.Card, int, int) (punchcard.Card, error)
		cell   grid.Cell
		rows   string // afterwards; or "" if the step fails with err
		sturdy bool
		err    string
	}{
		{change: punch, cell: at(0, 5), rows: "#####O## ##O##### #######O ######O#"},
		{change: punch, cell: at(0, 1), rows: "#O###O## ##O##### #######O ######O#"},
		{change: punch, cell: at(0, 4), rows: "#O##OO## ##O##### #######O ######O#"},
		{change: punch, cell: at(3, 5), rows: "#O##OO## ##O##### #######O #####OO#"},
		{change: punch, cell: at(5, 10), err: "invalid position"},
		{change: punch, cell: at(0, 4), err: "card already punched at position (0, 4)"},
		{change: fill, cell: at(2, 7), rows: "#O##OO## ##O##### ######## #####OO#"},
		{change: fill, cell: at(1, 2), rows: "#O##OO## ######## ######## #####OO#", sturdy: true},
		{change: fill, cell: at(3, 5), rows: "#O##OO## ######## ######## ######O#", sturdy: true},
		{change: fill, cell: at(0, 4), rows: "#O###O## ######## ######## ######O#", sturdy: true},
		{change: fill, cell: at(5, 10), err: "invalid position"},
		{change: fill, cell: at(0, 4), err: "card not punched at position (0, 4)"},
	}

	card := mustParse(t, "PunchCard(4, 8, ((1, 2), (2, 7), (3, 6)))")
	for i, step := range steps {
		next, err := step.change(card, step.cell.Row, step.cell.Col)
		if step.err != "" {
			wantError(t, err, step.err)
			if next != card {
				t.Errorf("step %d failed, but changed the card", i)
			}
			continue
		}

		if err != nil {
			t.Fatalf("step %d: %v", i, err)
		}
		card = next
		wantRows(t, card, step.rows)
		if card.Sturdy() != step.sturdy {
			t.Errorf("step %d: sturdy should be %v", i, step.sturdy)
		}
	}
	if want := "PunchCard(4, 8, [(0, 1), (0, 5), (3, 6)])"; card.Repr() != want {
		t.Errorf("got %s, want %s", card.Repr(), want)
	}
}

func TestEquality(t *testing.T) {
	card := mustParse(t, "PunchCard(4, 8, [(0, 1), (0, 5), (1, 2)])")
	tests := map[string]bool{
		"PunchCard(4, 8, ((1, 2), (0, 1), (0, 5)))": true,
		"PunchCard(4, 8, [(0, 1), (0, 5)])":         false,
		"PunchCard(5, 8, [(0, 1), (0, 5), (1, 2)])": false,
	}
	for text, want := range tests {
		if got := card == mustParse(t, text); got != want {
			t.Errorf("%s: == gives %v", text, got)
		}
	}
}

func TestStack(t *testing.T) {
	card := mustParse(t, "PunchCard(4, 8, [(0, 1), (0, 5), (1, 2)])")
	stack, err := card.Stack(mustParse(t, "PunchCard(4, 8, [(3, 5), (1, 2), (3, 6), (0, 4)])"))
	if err != nil {
		t.Fatal(err)
	}
	wantRows(t, stack, "######## ##O##### ######## ########")

	for _, other := range []string{"PunchCard(5, 8)", "PunchCard(4, 9)"} {
		_, err = card.Stack(mustParse(t, other))
		wantError(t, err, "punch cards are not the same size")
	}
}

func TestResizeKeepsHolesThatFit(t *testing.T) {
	card, err := mustParse(t, "O#O\n###\nO##").Resize(2, 4)
	if err != nil {
		t.Fatal(err)
	}
	wantRows(t, card, "O#O# ####")
}

// spellings maps a text to the rows of its card.
var spellings = map[string]string{
	"PunchCard(2, 3)":                           "### ###",
	"PunchCard(2, 3, None)":                     "### ###",
	"PunchCard(2, 3, {})":                       "### ###",
	"card = PunchCard(2, 3, {(1, 2)})":          "### ##O",
	"\uFEFFMy card\r\n\r\n #O# \r\n # # o \r\n": "#O# ##O",
}

func TestParse(t *testing.T) {
	for text, want := range spellings {
		wantRows(t, mustParse(t, text), want)
	}
}

func TestParseErrors(t *testing.T) {
	const invalid = "invalid punch card: "
	tests := map[string]string{
		"PunchCard(4, 8, {(5, 12)})": invalid + "hole (5, 12) is outside its 4 rows and 8 columns",
		"PunchCard(1, 2)":            invalid + "it is 1×2, and needs at least 2 rows and 2 columns",
		"PunchCard(4)":               invalid + "write PunchCard(rows, columns) or PunchCard(rows, columns, holes)",
		"PunchCard(4, '8')":          invalid + "the size (4, '8') must be two whole numbers up to 256",
		"PunchCard(4, 8, {1: 2})":    invalid + "the holes must be a list, tuple or set, not {1: 2}",
		"PunchCard(4, 8, [3])":       invalid + "hole number 1 is 3, not a (row, column) pair",
		"Title\nPunchCard(4, 8":      "line 2, column 10: this ( is never closed",
		"##\n#0":                     `line 2: cell 2 is "0": write # for card and the letter O for a hole`,
		"####xx##\n########":         `line 1: cell 5 is "x": write # for card and the letter O for a hole`,
		"Title\nSubtitle\n##\n##":    `line 2: cell 1 is "S": write # for card and the letter O for a hole`,
		"##\n###":                    "line 2: this row has 3 cells, but the rows above have 2",
		"Title":                      "no card here: write rows of # and O, or PunchCard(rows, columns, holes)",
		strings.Repeat("##\n", 257):  "line 257: " + invalid + "it is past the limit of 256×256",
	}
	for text, want := range tests {
		_, err := punchcard.Parse(text)
		wantError(t, err, want)
	}
}

func FuzzParse(f *testing.F) {
	for text := range spellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		card, err := punchcard.Parse(text)
		if err != nil {
			return
		}
		if mustParse(t, card.Repr()) != card || mustParse(t, card.String()) != card {
			t.Fatalf("%s does not read back", card.Repr())
		}
	})
}

// anyCard draws a card with few enough holes that every subset of them can be tried.
func anyCard(t *rapid.T, maxSide int) punchcard.Card {
	rows := rapid.IntRange(punchcard.MinSide, maxSide).Draw(t, "rows")
	cols := rapid.IntRange(punchcard.MinSide, maxSide).Draw(t, "cols")
	holes := rapid.SliceOfN(rapid.SampledFrom(cellsOf(rows, cols)), 0, 14).Draw(t, "holes")
	card, err := punchcard.New(rows, cols, holes...)
	if err != nil {
		t.Fatal(err)
	}
	return card
}

// obviouslySturdy compares every pair of holes.
func obviouslySturdy(holes []grid.Cell) bool {
	for _, a := range holes {
		beside := 0
		for _, b := range holes {
			rows, cols := a.Row-b.Row, a.Col-b.Col
			switch rows*rows + cols*cols {
			case 1:
				beside++
			case 2:
				return false
			}
		}
		if beside > 1 {
			return false
		}
	}
	return true
}

func TestSturdinessAgreesWithTheObviousVersion(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		card := anyCard(t, 7)
		sturdy := obviouslySturdy(card.Holes())
		faultless := len(card.Faults()) == 0
		if card.Sturdy() != sturdy || faultless != sturdy {
			t.Fatalf("sturdy should be %v:\n%v", sturdy, card)
		}
		if !sturdy {
			return
		}

		for _, cell := range cellsOf(card.Rows(), card.Cols()) {
			want := !card.Punched(cell) && !obviouslySturdy(append(card.Holes(), cell))
			if _, risky := card.Risk(cell); risky != want {
				t.Fatalf("Risk(%v) = %v on\n%v", cell, risky, card)
			}
		}
	})
}

func TestNothingPanics(t *testing.T) {
	card := mustParse(t, "OO\n#O")
	plan := punchcard.Plan{Rows: 2, Cols: 2, Digits: 1, Values: 2}
	deck := punchcard.Deck{Plan: plan, Cards: []punchcard.Card{card, card}}
	solvertest.CheckAPI(t, ".",
		card, plan, deck, punchcard.Code{1}, punchcard.Health{}, punchcard.Best{},
		punchcard.Fault{}, punchcard.NotFoundError{}, punchcard.TooFewCellsError{},
		punchcard.New, punchcard.Parse, punchcard.Densest, punchcard.Reinforce, punchcard.Design,
	)
}
