package drawing

import (
	"fmt"
	"os/exec"
	"slices"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/core/viewport"
	"puzzlebench/ui/internal/model/mycode"
	"puzzlebench/ui/internal/test/testkit"
)

type noView struct{}

func (noView) FigureChanged()           {}
func (noView) Moved()                   {}
func (noView) Changed()                 {}
func (noView) Previewed()               {}
func (noView) Stepped()                 {}
func (noView) LookWith(viewport.Camera) {}

func drawingOf(t *testing.T, name string) *Drawing { return drawingIn(testkit.NewWindow(t), name) }

func drawingIn(window *testkit.Window, name string) *Drawing {
	d := New(window.Env(), mycode.NewFile(window.Env().Jobs, window.Env(), ""), noView{})
	if name == own.Name {
		d.NewFractal(own, "")
		d.ToggleEditor()
	}
	d.Show(EntryIndex(name))
	return d
}

func TestABadParameterChangesNothingAndItsErrorOmitsItsName(t *testing.T) {
	d := drawingOf(t, "bullseye")
	before := d.Value(Radii)
	err := d.SetValue(Radii, "1, two")
	if err == nil || err.Error() != `"two" is not a number` || d.Value(Radii) != before {
		t.Errorf("got %v, and the radii %q", err, d.Value(Radii))
	}
}

func TestSavedWorkKeepsTheDefaultsThatItWasMadeWith(t *testing.T) {
	tests := []struct {
		figure     string
		key        Key
		saved, now string
	}{
		{"freddy", Depth, "4", "6"},
		{"snowman", Height, "300", "400"},
		{"fancy-lines", Lines, "12", "4"},
		{"diagonal-lines", Lines, "12", "4"},
	}
	for _, c := range tests {
		d := drawingOf(t, c.figure)
		fresh := d.Value(c.key)
		const section = `{"history": {"cursor": 1, "steps": [
			{"state": {"figure": "fern"}}, {"move": {"figure": %q, "reset": true}}]}}`
		open, err := d.Decode(fmt.Appendf(nil, section, c.figure))
		if err != nil {
			t.Fatal(err)
		}
		open()
		saved := d.Value(c.key)
		d.Reset()
		if reset := d.Value(c.key); fresh != c.now || saved != c.saved || reset != c.now {
			t.Errorf("%s: got %s at first, %s from saved work and %s after Reset", c.figure, fresh, saved, reset)
		}
	}
}

func TestAFigureGrowsInPlaceAndChangesNothing(t *testing.T) {
	d := drawingOf(t, "snowman")
	bounds, steps := d.Picture().Bounds(), len(d.Record().Steps)
	d.ToggleGrowth()
	var counts []int
	for d.Growing() {
		counts = append(counts, d.ShownCount())
		if got := d.Picture().Bounds(); got != bounds {
			t.Errorf("with %d balls the bounds are %v", d.ShownCount(), got)
		}
		d.grow()
	}
	if !slices.Equal(counts, []int{1, 2}) || d.ShownCount() != 3 || len(d.Record().Steps) != steps {
		t.Errorf("it showed %v and then %d, with the steps %v", counts, d.ShownCount(), d.Record().Steps)
	}

	d.ToggleGrowth()
	d.ShowNext(1)
	if d.Growing() {
		t.Error("it went on growing in another figure")
	}
}

func TestEveryFigureGrowsFromAnyCount(t *testing.T) {
	for _, entry := range Catalog {
		for _, count := range []int{entry.Counter.Min, entry.Counter.Min + 1, entry.Counter.Max} {
			d := drawingOf(t, entry.Name)
			d.SetCount(count)
			d.ToggleGrowth()
			if d.Growing() != (count > entry.Counter.Min) {
				t.Errorf("%s at %d: growing is %v", entry.Name, count, d.Growing())
			}
			d.StopGrowing()
		}
	}
}

func TestASheetIsTurnedForAWideFigure(t *testing.T) {
	for name, want := range map[string]canvas.Rect{"koch": {W: 297, H: 210}, "grid": {W: 210, H: 297}} {
		if got := drawingOf(t, name).Sheet(board.A4).Bounds(); got != want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestEachFigureKeepsItsParameters(t *testing.T) {
	d := drawingOf(t, "freddy")
	d.SetCount(9)
	for range len(Catalog) - 1 {
		d.ShowNext(-1)
	}
	if d.Figure().Name != "freddy" || d.Count() != 9 {
		t.Errorf("came round to %s at %d", d.Figure().Name, d.Count())
	}
}

func TestTheWalkThroughStartsAgainAtAnotherDepth(t *testing.T) {
	d := drawingOf(t, "freddy")
	d.ToggleWalkThrough()
	d.Player.Replay.GoToShare(1)
	d.SetCount(1)
	if got := d.Player.Counter(); got != "Step 1 of 11" {
		t.Errorf("got %q", got)
	}
	d.ShowNext(1)
	if d.Walking() {
		t.Error("it went on in another figure")
	}
}

func TestACommandPassesTextThroughTheShellAsText(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no shell")
	}
	const cells = "it's, $(echo no)\n`echo no`, \\*"
	d := drawingOf(t, "grid")
	if err := d.SetValue(Cells, cells); err != nil {
		t.Fatal(err)
	}
	const printArguments = `puzzlebench() { printf '%s|' "$@"; }; `
	got, err := exec.Command("sh", "-c", printArguments+d.Command()).Output()
	want := "draw|grid|--cells|" + cells + "|-o|grid.png|"
	if err != nil || string(got) != want {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}
