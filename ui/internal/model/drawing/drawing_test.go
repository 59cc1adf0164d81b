package drawing

import (
	"os/exec"
	"testing"

	"puzzlebench/ui/internal/core/viewport"
	"puzzlebench/ui/internal/test/testkit"
)

type noView struct{}

func (noView) FigureChanged()           {}
func (noView) Moved()                   {}
func (noView) Changed()                 {}
func (noView) Previewed()               {}
func (noView) Stepped()                 {}
func (noView) LookWith(viewport.Camera) {}

func drawingOf(t *testing.T, name string) *Drawing {
	window := testkit.NewWindow(t)
	d := New(window.Env(), noView{})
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

func TestEachFigureKeepsItsParameters(t *testing.T) {
	d := drawingOf(t, "freddy")
	d.SetCount(9)
	for range Catalog {
		d.ShowNext(-1)
	}
	if d.Figure().Name != "freddy" || d.Count() != 9 {
		t.Errorf("came round to %s at %d", d.Figure().Name, d.Count())
	}
}

func TestTheWalkThroughStartsAgainAtAnotherDepth(t *testing.T) {
	d := drawingOf(t, "freddy")
	d.ToggleWalkThrough()
	d.Player.Replay.GoTo(1000)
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
