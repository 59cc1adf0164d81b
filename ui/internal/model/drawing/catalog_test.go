package drawing

import (
	"reflect"
	"strings"
	"testing"
)

func TestCountersGoDownAndComeBackTheSame(t *testing.T) {
	for _, e := range Catalog {
		first, err := e.Build(nil)
		if err != nil {
			t.Fatalf("%s: %v", e.Name, err)
		}
		var values Values
		for _, n := range []int{e.Counter.Min, 20, e.Counter.Max, e.Count(nil)} {
			values = e.WithCount(values, n)
			_, err := e.Build(values)
			if err != nil || e.Count(values) != n {
				t.Errorf("%s at %d: count %d, error %v", e.Name, n, e.Count(values), err)
			}
		}
		if last, _ := e.Build(values); !reflect.DeepEqual(first, last) {
			t.Errorf("%s came back as %v", e.Name, last)
		}
	}
}

func TestEveryFigureHasAThumbnail(t *testing.T) {
	for _, e := range Catalog {
		if _, err := e.Build(e.thumbnail); err != nil {
			t.Errorf("%s: %v", e.Name, err)
		}
	}
}

func TestErrorsNameTheParameter(t *testing.T) {
	tests := []struct {
		figure string
		key    Key
		text   string
		want   string
	}{
		{"freddy", Depth, "31", "the depth is 31, outside the limit of 0 to 30"},
		{"bullseye", Colors, "red, bleu", `colors: "bleu" is not a colour`},
		{"bullseye", Radii, "5, NaN", "radius number 2 is NaN"},
		{"snowman", Radii, "", "the number of radii is 0"},
		{"fancy-lines", Lines, "1", "the number of lines is 1"},
		{"tree", Copies, "0, 1, 25", "copies: in copy 1, there must be 4 to 6 numbers"},
		{"tree", Copies, "0 1 25 0.5; 0 1 0 1/0", `in copy 2, "1/0" is not a number`},
		{"fern", Copies, "0, 1, 25, 0", "in copy 1, the scale is 0, outside the limit of 0.01 to 2"},
		{"koch", Copies, strings.Repeat("0 0 0 1;", 13), "the number of copies is 13"},
		{"koch", Base, "star", `shape: "star" is not one of branch, line`},
		{"carpet", Levels, "some", `levels: "some" is neither all nor last`},
		{"grid", Cells, "a, b; c", "row 2 has 1 cells"},
	}
	for _, c := range tests {
		e, _ := findEntry(c.figure)
		_, err := e.Build(Values{c.key: c.text})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %s=%q: got %v, want %s", c.figure, c.key, c.text, err, c.want)
		}
	}
}

func FuzzCells(f *testing.F) {
	f.Add("[['a,b', 1], [None, '']]")
	f.Add("a, b; c, d")
	f.Fuzz(func(t *testing.T, text string) {
		e, _ := findEntry("grid")
		values := Values{Cells: text}
		if _, err := e.Build(values); err != nil {
			return
		}
		want := min(e.Count(values)+1, e.Counter.Max)
		values = e.WithCount(values, want)
		if e.Count(values) != want {
			t.Errorf("%q has no row %d", values[Cells], want)
		}
	})
}
