package grid_test

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/solvertest"
)

// parse reads rows of letters with spaces between them. A dot is an empty square.
func parse(rows string) grid.Grid {
	var g grid.Grid
	for row := range strings.FieldsSeq(rows) {
		g = append(g, []grid.Square(strings.ReplaceAll(row, ".", "\x00")))
	}
	return g
}

func wantGrid(t *testing.T, got grid.Grid, want string) {
	t.Helper()
	if !reflect.DeepEqual(got, parse(want)) {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestJumpDown(t *testing.T) {
	tests := []struct {
		name          string
		before, after string
		x, n          int
	}{
		{name: "over a rock", before: "ss r. .r", x: 0, n: 2, after: ".s r. sr"},
		{name: "onto a rock", before: "ss r. .r", x: 1, n: 2, after: "s. r. .r"},
		{name: "lowest first", before: "s. s. ..", x: 0, n: 1, after: ".. s. s."},
		{name: "off the grid", before: ". s", x: 0, n: 1, after: ". ."},
		{name: "the longest jump", before: "s s r", x: 0, n: math.MaxInt, after: ". . r"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			before := parse(test.before)
			after, err := grid.JumpDown(before, test.x, test.n)
			if err != nil {
				t.Fatal(err)
			}
			wantGrid(t, after, test.after)
			wantGrid(t, before, test.before)
		})
	}
}

func TestIsScaredOnlyOfABearAboveOrToTheRight(t *testing.T) {
	tests := map[string]bool{
		"... .pb ...": true,
		".b. .p. ...": true,
		"... .yb ...": true,
		"b.b bp. bbb": false,
		".b. ..b ...": false,
		".b. .bb ...": false,
	}
	for rows, want := range tests {
		if got, err := grid.IsScared(parse(rows), 1, 1); got != want || err != nil {
			t.Errorf("%s: got %v, %v, want %v", rows, got, err, want)
		}
	}
}

func TestRunAway(t *testing.T) {
	tests := []struct{ name, before, after string }{
		{name: "one step", before: "..pb", after: ".y.b"},
		{name: "at the edge", before: "pb", after: "yb"},
		{name: "blocked", before: "ppb", after: "pyb"},
		{name: "already yelling", before: ".yb", after: "y.b"},
		{name: "in reading order", before: ".bb .pp", after: ".bb yy."},
		{name: "not scared", before: "b.p ..b", after: "b.p ..b"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			before := parse(test.before)
			after, err := grid.RunAway(before)
			if err != nil {
				t.Fatal(err)
			}
			wantGrid(t, after, test.after)
			wantGrid(t, before, test.before)
		})
	}
}

func TestMinesAroundLeavesOutTheCentre(t *testing.T) {
	if got, err := grid.MinesAround(parse("mmmm mmmm mmmm"), 1, 1); got != 8 || err != nil {
		t.Errorf("got %d, %v, want 8", got, err)
	}
}

func TestMineCounts(t *testing.T) {
	want := [][]int{
		{grid.OnMine, 2, 1, 0},
		{3, grid.OnMine, 1, 0},
		{grid.OnMine, 2, 1, 0},
	}
	got, err := grid.MineCounts(parse("m... .m.. m..r"))
	if !reflect.DeepEqual(got, want) || err != nil {
		t.Errorf("got %v, %v, want %v", got, err, want)
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestErrors(t *testing.T) {
	valid := parse("... ...")
	tests := []struct {
		err  error
		want string
	}{
		{err: grid.CheckSize(1, grid.MaxSide), want: "<nil>"},
		{err: grid.CheckSize(grid.MaxSide, 1), want: "<nil>"},
		{err: grid.CheckSize(257, 1), want: "257 rows by 1 columns is past the limit of 256×256"},
		{err: grid.CheckSize(1, 257), want: "1 rows by 257 columns is past the limit of 256×256"},
		{err: grid.CheckSize(1, 0), want: "1 rows by 0 columns leaves no cells: each side must be at least 1"},
		{err: errorOf(grid.RunAway(nil)), want: "0 rows by 0 columns leaves no cells: each side must be at least 1"},
		{err: errorOf(grid.MineCounts(parse(".. ..."))), want: "row 2 has 3 cells, but the rows above have 2"},
		{err: errorOf(grid.JumpDown(valid, 0, 0)), want: "the jump n is 0, and must be 1 or more"},
		{err: errorOf(grid.JumpDown(valid, 3, 1)), want: "column x = 3 is off the grid, whose columns are 0 to 2"},
		{err: errorOf(grid.IsScared(valid, -1, 0)), want: "column x = -1 is off the grid, whose columns are 0 to 2"},
		{err: errorOf(grid.MinesAround(valid, 0, 2)), want: "row y = 2 is off the grid, whose rows are 0 to 1"},
	}
	for _, test := range tests {
		if fmt.Sprint(test.err) != test.want {
			t.Errorf("got %v, want %s", test.err, test.want)
		}
	}
}

func TestCellIsAPairInJSON(t *testing.T) {
	cell := grid.Cell{Row: 2, Col: 7}
	data, err := json.Marshal(cell)
	if string(data) != "[2,7]" || err != nil {
		t.Fatalf("got %s, %v, want [2,7]", data, err)
	}

	var got grid.Cell
	if err := json.Unmarshal(data, &got); got != cell || err != nil {
		t.Errorf("read back %v, %v, want %v", got, err, cell)
	}
	for _, bad := range []string{"[1]", "[1,2,3]", `{"Row":1}`} {
		if err := json.Unmarshal([]byte(bad), &got); err == nil {
			t.Errorf("%s was accepted", bad)
		}
	}
}

func TestNothingPanics(t *testing.T) {
	solvertest.CheckAPI(t, ".",
		grid.Cell{}, grid.HalfTurn, parse("sm pb"), grid.Sand,
		grid.CheckSize, grid.CheckShape[[]int],
		grid.JumpDown, grid.IsScared, grid.RunAway, grid.MinesAround, grid.MineCounts,
	)
}
