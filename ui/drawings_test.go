package ui

import (
	"bytes"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/cli"
	"puzzlebench/ui/internal/control"
)

func showing(t *testing.T, tab cli.Tab) *user {
	t.Helper()
	u := newUser(t, t.TempDir())
	u.show(tab)
	u.settle()
	return u
}

func TestTheCountsFollowTheDepthAndTheZoom(t *testing.T) {
	u := showing(t, cli.DrawingsTab)
	u.want("31 faces, 31 drawn")
	for range 40 {
		u.keys(fyne.KeyUp)
	}
	u.want("Depth 30", "2,147,483,647 faces", "too small to see")
	u.keys(fyne.KeyPageUp, fyne.KeyPageUp, fyne.KeyPageUp, fyne.KeyPageUp, fyne.KeyPageUp, fyne.KeyPageUp, fyne.KeyPageUp, fyne.KeyPageUp)
	u = u.reopen()
	u.want("1 drawn", "16×")
	u.keys(fyne.KeyHome)
	u.want("too small to see")
}

func TestTheRecursionIsSteppedThrough(t *testing.T) {
	u := showing(t, cli.DrawingsTab)
	u.press("Walk-through")
	u.keys(fyne.KeyPeriod, fyne.KeyPeriod)
	u.want("Call 3: left ear", "r=25, level=2", "Called from\nteddy(x=-106, y=-106, r=50, level=3)\nteddy(x=0, y=0, r=100, level=4)", "3 drawn")
	u.keys(fyne.KeyEnd, fyne.KeyDown)
	u.want("Depth 3", "Call 15: right ear")
}

func TestABadParameterIsExplainedAndTheViewIsExportedAtAnySize(t *testing.T) {
	u := showing(t, cli.DrawingsTab)
	visible[*control.Choice](u)[0].SetSelected("Bullseye")
	visible[*control.Field](u)[1].SetText("red, bleu")
	u.want(`"bleu" is not a colour`, "Rings: 6")
	u.do(export)
	visible[*control.Number](u)[0].Field().SetText("1000")
	u.choose(filepath.Join(u.folder, "eye"))
	data, _ := os.ReadFile(filepath.Join(u.folder, "eye.png"))
	if size, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || size.Width != 1000 || size.Height != 600 {
		t.Errorf("got %+v, %v", size, err)
	}
}

func TestADrawingIsCopiedAsItsCommand(t *testing.T) {
	u := newUser(t, t.TempDir())
	u.show(cli.DrawingsTab)
	u.keys(fyne.KeyUp)
	if got, want := u.copied(), "puzzlebench draw freddy --depth 5 -o freddy.png"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	u.press("Reset")
	u.want("Depth 4")
}
