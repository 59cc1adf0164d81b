package drawing

import (
	"maps"
	"reflect"
	"strings"
	"testing"

	"puzzlebench/ui/internal/test/testkit"
)

const studentsFile = `
from drawcanvas import DrawCanvas
WIDTH = 640  # draw_snowman(canvas, 1, 1, [1])

def draw_snowman(canvas, width, height, radii):
    """
    >>> draw_snowman(canvas, 2, 2, [2])
    """
    for i in range(len(radii)):
        canvas.draw_oval(0, 0, 1, 1)

def main():
    canvas = DrawCanvas(WIDTH, 480)
    sizes = [10,
             20.5]  # it's small
    draw_snowman(canvas, WIDTH, 480.0, sizes)
    DrawCanvas.mainloop()
`

var goodCalls = []struct {
	text, figure string
	want         Values
}{
	{
		"An example is draw_bullseye(canvas, 500, 300, [200, 5], ['red', 'sky blue']).", "bullseye",
		Values{Width: "500", Height: "300", Radii: "200, 5", Colors: "red, sky blue"},
	},
	{
		"  draw_bullseye(c, colors=[(255, 0, 16), '#0f0'], radii=(9,), height=2, width=3,)  # mine\r\n", "bullseye",
		Values{Width: "3", Height: "2", Radii: "9", Colors: "#ff0010, #0f0"},
	},
	{"draw_snowman(canvas=c, width=5, height=6, radii=[1])", "snowman", Values{Width: "5", Height: "6", Radii: "1"}},
	{studentsFile, "snowman", Values{Width: "640", Height: "480", Radii: "10, 20.5"}},
	{"self.fractalTeddy(canvas, self.width/2, self.height/2, min(w, h) // 4, 3)", "freddy", Values{Depth: "3"}},
	{"self.level = 2\nself.fractalTeddy(canvas, x, y, r, self.level)", "freddy", Values{Depth: "2"}},
	{"n = 2\nf(1,\n  n=3)\nn = 5\ng(\n  n=6\n)\nfractalTeddy(c, 0, 0, 1, n)", "freddy", Values{Depth: "5"}},
	{"fractalTeddy(xc=-106, yc=-106, r=50, level=3)", "freddy", Values{Depth: "3"}},
	{"teddyFace(self, canvas, 1, 2, 3)", "freddy", Values{Depth: "0"}},
	{"sierpinski(0, 0, 512, depth=7)", "sierpinski", Values{Depth: "7"}},
	{
		"n = 4; n = 9; draw(canvas, x=1, y=2, width=30, height=40, n=n)", "fancy-lines",
		Values{Left: "1", Top: "2", Width: "30", Height: "40", Lines: "9"},
	},
	{">>> g = Grid.build([['1', 2],\n... [None, 'd']])\n>>> visualize_grid(g)", "grid", Values{Cells: "1, 2\nNone, d"}},
	{"visualize_grid([['a, b)', '#']])", "grid", Values{Cells: "[['a, b)', '#']]"}},
	{"fern(Pen(0, 0, 100, 0), 5)", "fern", Values{Depth: "5"}},
}

func TestCallsAreReadAsStudentsWriteThem(t *testing.T) {
	for _, c := range goodCalls {
		move, err := ReadCall(c.text, "freddy")
		if !HasCall(c.text) || err != nil || move.Figure != c.figure || !maps.Equal(move.Values, c.want) {
			t.Errorf("%s: got %+v and %v, want %v", c.text, move, err, c.want)
		}
	}
}

func TestDrawMeansTheFigureOfLinesThatIsOnShow(t *testing.T) {
	if move, _ := ReadCall("draw(canvas, 0, 0, 50, 30, 4)", "diagonal-lines"); move.Figure != "diagonal-lines" {
		t.Errorf("got %+v", move)
	}
}

var badCalls = map[string]string{
	"draw_bullseye(canvas, 500, 300, …)":                      "in the call of draw_bullseye, write the arguments out",
	"draw_bullseye(canvas, 500, 300, [1])":                    "colors is missing: it needs width, height, radii, colors",
	"draw_bullseye(canvas, 500, 300, [1], ['bleu'])":          `colors cannot be read: "bleu" is not a colour`,
	"draw_bullseye(canvas, 500, 300, [1], [(1, 2, 256)])":     "nor three numbers from 0 to 255",
	"draw_bullseye(canvas, 500, 300, [1], [‘red’])":           "curly quote",
	"draw_snowman(canvas, 500, 300, [1, 2)":                   "never closed",
	"draw_snowman(canvas, 500, , [1])":                        "argument 3 is empty",
	"draw_snowman(canvas, 500, 300, 25, 50)":                  "there are 4 values for only width, height, radii",
	"draw_snowman(canvas, 500, 300, sizes=[1])":               `"sizes" is none of width, height, radii`,
	"draw_snowman(canvas, 500, 300, width=1)":                 "width is given twice",
	"draw_snowman(canvas, 500.5, 300, [1])":                   "500.5 is not a whole number",
	"draw_snowman(canvas, 500, 300, 25)":                      "25 is not a list",
	"draw_snowman(canvas, 500, 300, ['1'])":                   "'1' is not a number",
	"draw_snowman(canvas, 500, 300, [-1])":                    "radius number 1 is -1",
	"draw_snowman(canvas, 500, 300, radii)":                   "radii is not set in what was pasted",
	"draw_snowman(canvas, 1000 / 2, 300, [1])":                "only running the program could tell what 1000 / 2 is",
	"r = [1]\nr.append(2)\ndraw_snowman(canvas, 5, 3, r)":     "only running the program could tell what r is",
	"n = 2\nn += 1\nfractalTeddy(canvas, 0, 0, 1, n)":         "only running the program could tell what n is",
	"n = 2\nfor n in a:\n  fractalTeddy(canvas, 0, 0, 1, n)":  "only running the program could tell what n is",
	"fractalTeddy(canvas, 0, 0, 1, 31)":                       "outside the limit of 0 to 30",
	"visualize_grid([])":                                      "a grid is a list of rows",
	"visualize_grid([[1, 2], [3]])":                           "row 2 has 1 cells",
	"def fractalTeddy(c, x, y, r, n):\n  teddyFace(c, x,y,r)": "it defines fractalTeddy, but never calls it",
}

func TestABadCallSaysWhatIsWrong(t *testing.T) {
	for text, want := range badCalls {
		_, err := ReadCall(text, "freddy")
		if !HasCall(text) || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
	_, err := ReadCall("teddyFace(1, 2, 3)"+strings.Repeat(" ", longestPaste), "freddy")
	if err == nil || !strings.Contains(err.Error(), "256 KiB") {
		t.Errorf("a long text gave %v", err)
	}
}

func TestOtherTextsAreNotCalls(t *testing.T) {
	for _, text := range []string{
		"", "Lucky draw(2)\n3x2:2a4c", "tree (easy)", "flatten(['draw_snowman(1)'])", "canvas.draw_line(1, 2)",
	} {
		if HasCall(text) {
			t.Errorf("%q was taken for a call", text)
		}
	}
}

func TestEveryFiguresPythonIsPastedBack(t *testing.T) {
	for _, entry := range Catalog {
		from := drawingOf(t, entry.Name)
		from.SetCount(3)
		if from.IsMadeOfCopies() {
			const edited = "-1.2345678901234567, 3**0.5/6, -123.45678901234567, 1/3, -1, 0.2, royal blue"
			from.ToggleEditor()
			from.Editor.SetBase(4)
			from.Editor.SetLeavesOnly(!from.Editor.Figure().LeavesOnly)
			if err := from.Editor.SetText(edited); err != nil {
				t.Fatal(err)
			}
			from.Rename("Coding: a\ntest")
		}
		window := testkit.NewWindow(t)
		to := drawingIn(window, "freddy")
		err := to.Paste(from.Python())
		window.Settle()
		if err != nil || !reflect.DeepEqual(to.figure, from.figure) {
			t.Errorf("%s: got %+v and %v, want %+v", entry.Name, to.figure, err, from.figure)
		}
		if from.IsMadeOfCopies() && to.Figure().Title != "Coding: a test" {
			t.Errorf("%s came back as %q", entry.Name, to.Figure().Title)
		}
	}
}

func TestAnExamplesPythonIsPastedAsThatExample(t *testing.T) {
	for _, name := range madeOfCopies {
		to := drawingOf(t, "freddy")
		if err := to.Paste(drawingOf(t, name).Python()); err != nil || to.Figure().Name != name || to.HasOwn() {
			t.Errorf("%s came back as %s, with %v", name, to.Figure().Title, err)
		}
	}
}

func FuzzReadCall(f *testing.F) {
	for _, c := range goodCalls {
		f.Add(c.text)
	}
	for text := range badCalls {
		f.Add(text)
	}
	f.Add("def tree(p, level):\n  line(p)\n  tree(p.at(0,1,25,1/3), level-1)\ntree(p, 2)")
	f.Fuzz(func(t *testing.T, text string) {
		move, err := ReadCall(text, "freddy")
		if err != nil {
			return
		}
		if _, err := move.Apply(firstState()); err != nil || !HasCall(text) {
			t.Errorf("%q gave %+v, which gives %v", text, move, err)
		}
	})
}
