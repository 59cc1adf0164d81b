package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/traceview"
)

const mostControls = 8

// controlsIn returns the controls on show. A row of choices, a list, a number with its − and +, and a player's
// row of buttons each count as one.
func controlsIn(object fyne.CanvasObject) []fyne.CanvasObject {
	if !object.Visible() {
		return nil
	}
	var children []fyne.CanvasObject
	switch o := object.(type) {
	case *control.Switch, *control.Options, *control.Number, *traceview.ReplayBar:
		return []fyne.CanvasObject{o}
	case fyne.Focusable:
		return []fyne.CanvasObject{object}
	case *fyne.Container:
		children = o.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(o).Objects()
	}
	var found []fyne.CanvasObject
	for _, child := range children {
		found = append(found, controlsIn(child)...)
	}
	return found
}

// wantCalmPanel fails unless the panel of the tab in front has at most eight controls, of which one is primary.
func (u *user) wantCalmPanel() {
	u.t.Helper()
	side := u.tabs.front.Page().Side()
	if !side.Visible() {
		return
	}
	var labels, primary []string
	for _, button := range visibleIn[*control.Button](side) {
		labels = append(labels, button.Text)
		if button.Importance == widget.HighImportance {
			primary = append(primary, button.Text)
		}
	}
	if count := len(controlsIn(side)); count > mostControls {
		u.t.Fatalf("the panel of %s has %d controls, with the buttons %q", u.tabs.front.title, count, labels)
	}
	if len(primary) != 1 {
		u.t.Fatalf("the panel of %s has the primary buttons %q among %q", u.tabs.front.title, primary, labels)
	}
}

func TestEveryModeOfEveryTabIsCalmAndFitsASmallWindow(t *testing.T) {
	u := newUser(t, t.TempDir())
	for _, slot := range u.tabs.slots {
		u.tabs.show(slot.name)
		for _, mode := range slot.Page().Modes.Commands() {
			if mode.Do == nil {
				continue
			}
			u.pick(mode.Label)
			u.wantCalmPanel()
			if least := u.root.MinSize(); least.Width > 640 || least.Height > 450 {
				t.Errorf("%s of %s needs %v", mode.Label, slot.title, least)
			}
		}
	}
}

func TestEveryTabKeepsItsTitleInASmallWindow(t *testing.T) {
	u := newUser(t, t.TempDir())
	for _, width := range []float32{900, 640, 1120} {
		u.native.Resize(fyne.NewSize(width, 480))
		for i, item := range u.tabs.strip.tabs.Items {
			if item.Text != u.tabs.slots[i].title {
				t.Errorf("at a width of %v, %s has no title", width, u.tabs.slots[i].title)
			}
		}
	}
	u.button("Library")
}
