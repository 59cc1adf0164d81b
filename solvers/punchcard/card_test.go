package punchcard_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
)

func at(row, col int) grid.Cell { return grid.Cell{Row: row, Col: col} }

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

func wantCard(t *testing.T, card punchcard.Card, repr, rows string, sturdy bool) {
	t.Helper()
	if card.Repr() != repr || card.String() != strings.ReplaceAll(rows, " ", "\n") || card.Sturdy() != sturdy {
		t.Errorf("got %s, sturdy %v:\n%v\nwant %s, sturdy %v", card.Repr(), card.Sturdy(), card, repr, sturdy)
	}
}

func TestConstruction(t *testing.T) {
	wantCard(t, mustParse(t, "PunchCard(4, 8)"), "PunchCard(4, 8, [])", "######## ######## ######## ########", true)
	_, err := punchcard.New(1, 2)
	wantError(t, err, "invalid punch card")
	_, err = punchcard.New(4, 8, at(1, 2), at(3, 6), at(5, 12))
	wantError(t, err, "invalid punch card")
	_, err = punchcard.New(257, 8)
	wantError(t, err, "invalid punch card: 257 rows by 8 columns is past the limit of 256×256")
}

func TestPunchAndFill(t *testing.T) {
	card := mustParse(t, "PunchCard(4, 8, ((1, 2), (2, 7), (3, 6)))")
	apply := func(change func(punchcard.Card, int, int) (punchcard.Card, error), cells ...grid.Cell) (err error) {
		for _, cell := range cells {
			if card, err = change(card, cell.Row, cell.Col); err != nil {
				break
			}
		}
		return err
	}
	punch, fill := punchcard.Card.Punch, punchcard.Card.Fill

	wantCard(t, card, "PunchCard(4, 8, [(1, 2), (2, 7), (3, 6)])", "######## ##O##### #######O ######O#", false)
	_ = apply(punch, at(0, 5))
	wantCard(t, card, "PunchCard(4, 8, [(0, 5), (1, 2), (2, 7), (3, 6)])", "#####O## ##O##### #######O ######O#", false)
	_ = apply(punch, at(0, 1), at(0, 4), at(3, 5))
	wantCard(t, card, "PunchCard(4, 8, [(0, 1), (0, 4), (0, 5), (1, 2), (2, 7), (3, 5), (3, 6)])",
		"#O##OO## ##O##### #######O #####OO#", false)
	wantError(t, apply(punch, at(5, 10)), "invalid position")
	wantError(t, apply(punch, at(0, 4)), "card already punched at position (0, 4)")
	_ = apply(fill, at(2, 7))
	wantCard(t, card, "PunchCard(4, 8, [(0, 1), (0, 4), (0, 5), (1, 2), (3, 5), (3, 6)])", "#O##OO## ##O##### ######## #####OO#", false)
	_ = apply(fill, at(1, 2), at(3, 5), at(0, 4))
	wantCard(t, card, "PunchCard(4, 8, [(0, 1), (0, 5), (3, 6)])", "#O###O## ######## ######## ######O#", true)
	wantError(t, apply(fill, at(5, 10)), "invalid position")
	wantError(t, apply(fill, at(0, 4)), "card not punched at position (0, 4)")
}

func TestEqualityAndStacking(t *testing.T) {
	card := mustParse(t, "PunchCard(4, 8, [(0, 1), (0, 5), (1, 2)])")
	other := mustParse(t, "PunchCard(4, 8, [(3, 5), (1, 2), (3, 6), (0, 4)])")
	if card != mustParse(t, "PunchCard(4, 8, ((1, 2), (0, 1), (0, 5)))") {
		t.Error("the order of the holes made a difference")
	}
	if card == other || card == mustParse(t, "PunchCard(5, 9, ((1, 2), (0, 1), (0, 5)))") {
		t.Error("different cards are equal")
	}
	stack, _ := card.Stack(other)
	wantCard(t, stack, "PunchCard(4, 8, [(1, 2)])", "######## ##O##### ######## ########", true)
	_, err := card.Stack(mustParse(t, "PunchCard(5, 9, [(3, 5), (1, 2), (3, 6), (0, 4)])"))
	wantError(t, err, "punch cards are not the same size")
}

func TestResizeKeepsHolesThatFit(t *testing.T) {
	card, _ := mustParse(t, "O#O\n###\nO##").Resize(2, 4)
	wantCard(t, card, "PunchCard(2, 4, [(0, 0), (0, 2)])", "O#O# ####", true)
}

func TestParseErrors(t *testing.T) {
	for text, want := range map[string]string{
		"PunchCard(4, 8, {(1, 2), (5, 12)})": "invalid punch card: hole (5, 12) is outside its 4 rows and 8 columns",
		"PunchCard(1, 2)":                    "invalid punch card: it is 1×2, and needs at least 2 rows and 2 columns",
		"PunchCard(4, 8, [3])":               "invalid punch card: hole number 1 is 3, not a (row, column) pair",
		"Title\nPunchCard(4, 8":              "line 2, column 10: this ( is never closed",
		"##\n#0":                             `line 2: cell 2 is "0": write # for card and the letter O for a hole`,
		"####xx##\n########":                 `line 1: cell 5 is "x": write # for card and the letter O for a hole`,
		"##\n###":                            "line 2: this row has 3 cells, but the rows above have 2",
	} {
		_, err := punchcard.Parse(text)
		wantError(t, err, want)
	}
}

func anyCard(t *rapid.T, longest int) punchcard.Card {
	rows, cols := rapid.IntRange(2, longest).Draw(t, "rows"), rapid.IntRange(2, longest).Draw(t, "cols")
	var holes []grid.Cell
	for _, i := range rapid.SliceOfN(rapid.IntRange(0, rows*cols-1), 0, 14).Draw(t, "holes") {
		holes = append(holes, at(i/cols, i%cols))
	}
	card, _ := punchcard.New(rows, cols, holes...)
	return card
}

// obviouslySturdy compares every pair of holes.
func obviouslySturdy(holes []grid.Cell) bool {
	for _, a := range holes {
		beside := 0
		for _, b := range holes {
			switch (a.Row-b.Row)*(a.Row-b.Row) + (a.Col-b.Col)*(a.Col-b.Col) {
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
		if card.Sturdy() != sturdy || (len(card.Faults()) == 0) != sturdy {
			t.Fatalf("sturdy should be %v:\n%v", sturdy, card)
		}
		for i := 0; sturdy && i < card.Rows()*card.Cols(); i++ {
			cell := at(i/card.Cols(), i%card.Cols())
			if _, risky := card.Risk(cell); !card.Punched(cell) && risky == obviouslySturdy(append(card.Holes(), cell)) {
				t.Fatalf("Risk(%v) = %v on\n%v", cell, risky, card)
			}
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add("card = PunchCard(4, 8, {(1, 2)})")
	f.Add("\uFEFFMy card\r\n\r\n #O# \r\n ### \r\n")
	f.Fuzz(func(t *testing.T, text string) {
		if card, err := punchcard.Parse(text); err == nil {
			if mustParse(t, card.Repr()) != card || mustParse(t, card.String()) != card {
				t.Fatalf("%s does not read back", card.Repr())
			}
		}
	})
}

func ExampleCard_Faults() {
	card, _ := punchcard.Parse("OOO#\n###O")
	for _, fault := range card.Faults() {
		fmt.Println(fault)
	}
	// Output:
	// hole (0, 1) has 2 holes beside it, and only one is allowed
	// hole (0, 2) touches hole (1, 3) at a corner
	// hole (1, 3) touches hole (0, 2) at a corner
}
