package catalog

import (
	"os/exec"
	"reflect"
	"strings"
	"testing"
)

func TestCountersGoDownAndComeBackTheSame(t *testing.T) {
	for _, e := range Entries {
		first, err := e.Build(nil)
		if err != nil {
			t.Fatalf("%s: %v", e.Name, err)
		}
		var values Values
		for _, n := range []int{e.Counter.Min, 20, e.Counter.Max, e.Count(nil)} {
			values = e.WithCount(values, n)
			if _, err := e.Build(values); err != nil || e.Count(values) != n {
				t.Errorf("%s at %d: count %d, error %v", e.Name, n, e.Count(values), err)
			}
		}
		if last, _ := e.Build(values); !reflect.DeepEqual(first, last) {
			t.Errorf("%s came back as %v", e.Name, last)
		}
	}
}

func TestErrorsNameTheParameter(t *testing.T) {
	for _, c := range []struct {
		figure     string
		key        Key
		text, want string
	}{
		{"freddy", Depth, "31", "the depth is 31, outside the limit of 0 to 30"},
		{"bullseye", Colors, "red, bleu", `colors: "bleu" is not a colour`},
		{"bullseye", Radii, "5, NaN", "radius number 2 is NaN"},
		{"snowman", Radii, "", "the number of radii is 0"},
		{"fancy-lines", Lines, "1", "the number of lines is 1"},
		{"grid", Cells, "a, b; c", "row 2 has 1 cells"},
	} {
		e, _ := Find(c.figure)
		if _, err := e.Build(Values{c.key: c.text}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %s=%q: got %v, want %s", c.figure, c.key, c.text, err, c.want)
		}
	}
}

func FuzzCells(f *testing.F) {
	f.Add("[['a,b', 1], [None, '']]")
	f.Add("a, b; c, d")
	f.Fuzz(func(t *testing.T, text string) {
		e, _ := Find("grid")
		values := Values{Cells: text}
		if _, err := e.Build(values); err != nil {
			return
		}
		want := min(e.Count(values)+1, e.Counter.Max)
		if values = e.WithCount(values, want); e.Count(values) != want {
			t.Errorf("%q has no row %d", values[Cells], want)
		}
	})
}

func TestACommandPassesTextThroughTheShellAsText(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no shell")
	}
	const cells = "it's, $(echo no)\n`echo no`, \\*"
	grid, _ := Find("grid")
	got, err := exec.Command("sh", "-c", `puzzlebench() { printf '%s|' "$@"; }; `+grid.Command(Values{Cells: cells}, true)).Output()
	if want := "draw|grid|--cells|" + cells + "|-o|grid.png|"; err != nil || string(got) != want {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}
