// Package drawtab is the Drawings tab. It shows a [drawing.Drawing], and gives it keys, a mouse and a side
// panel.
package drawtab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"

	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/viewport"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/page"
	"puzzlebench/ui/internal/widget/sceneview"
	"puzzlebench/ui/internal/widget/traceview"
)

// These limit zooming in. Each is the largest size, in pixels, of one unit of a figure.
const (
	plainMaxScale   = 40
	fractalMaxScale = 4 << figure.MaxDepth // the smallest part can fill the window
	copiesMaxScale  = 1e12                 // past this, rounding errors reach a pixel
)

// Tab implements [host.Tab] and [drawing.View].
type Tab struct {
	host    host.Host
	drawing *drawing.Drawing
	report  drawing.Report // cached, because making a report draws the figure

	page    *page.Page
	view    *sceneview.View
	panel   *panel
	trace   *traceview.View
	editor  *editorSide
	handles *handlePointer
	side    fyne.CanvasObject // the walk-through or the editor, if one replaces the panel
}

// New returns the tab.
func New(h host.Host) *Tab {
	t := &Tab{host: h}
	t.drawing = drawing.New(h.Env(), t)
	t.view = sceneview.New(t.drawing.Picture)
	t.panel = newPanel(h.Kit(), t.drawing, t.view.Fit)
	t.trace = traceview.New(h.Kit(), t.drawing.Player, t.drawing.ToggleWalkThrough)
	t.editor = newEditorSide(h.Kit(), t.drawing)
	t.handles = &handlePointer{drawing: t.drawing, view: t.view}
	modes := h.Kit().Switch([]string{"Look"}, func(int) {})
	t.page = h.NewPage(page.Parts{View: t.view, Main: t.view, Modes: modes, Panel: t.panel.sections(), Foot: layout.NewSpacer()})
	t.drawing.StateChanged()
	t.view.OnCamera = t.drawing.SetCamera
	return t
}

// Page implements [host.Tab].
func (t *Tab) Page() *page.Page { return t.page }

// Sections implements [host.Tab].
func (t *Tab) Sections() []host.Section {
	return []host.Section{{Key: drawing.ID, Work: t.drawing}}
}

// Openers implements [host.Tab]. No kind of item belongs here.
func (t *Tab) Openers() []host.Opener { return nil }

// SetShown implements [host.Tab].
func (t *Tab) SetShown(bool) { t.drawing.Player.Replay.Pause() }

// Status implements [host.Tab].
func (t *Tab) Status() words.Status { return t.report.Status }

// Commands implements [host.Tab].
func (t *Tab) Commands() host.Commands {
	forms := []host.TextForm{host.Form("a draw command", t.drawing.Command)}
	if t.drawing.IsMadeOfCopies() {
		forms = append(forms, host.Form("a Python program", t.drawing.Script))
	}
	return host.Commands{
		History:  t.drawing,
		New:      t.drawing.Reset,
		Export:   []control.Command{{Label: "Export the picture…", Do: t.export}},
		FileName: t.drawing.Figure().Name,
		Copy:     forms,
		Walking:  t.drawing.Walking(),
	}
}

// FigureChanged implements [drawing.View].
func (t *Tab) FigureChanged() {
	t.panel.buildFields()
	switch {
	case t.drawing.IsMadeOfCopies():
		t.view.MaxScale = copiesMaxScale
	case t.drawing.IsFractal():
		t.view.MaxScale = fractalMaxScale
	default:
		t.view.MaxScale = plainMaxScale
	}
	t.view.Fit()
}

// Moved implements [drawing.View].
func (t *Tab) Moved() {
	t.panel.showValues()
	t.editor.showValues()
}

// Previewed implements [drawing.View].
func (t *Tab) Previewed() {
	t.editor.showValues()
	t.refresh()
	t.host.RefreshStatus()
}

// LookWith implements [drawing.View].
func (t *Tab) LookWith(c viewport.Camera) { t.view.SetCamera(c) }

// Changed implements [drawing.View].
func (t *Tab) Changed() {
	t.refresh()
	t.host.Changed()
}

// Stepped implements [drawing.View]. It keeps the present call in view.
func (t *Tab) Stepped() {
	if t.drawing.Walking() {
		_, focus := t.drawing.Player.Picture()
		t.view.Follow(focus)
	} else {
		t.view.Fit()
	}
	t.refresh()
	t.host.RefreshStatus()
}

func (t *Tab) refresh() {
	t.report = t.drawing.Report(t.view.Shown())
	t.panel.update(t.report.Summary)
	t.showSide()
	t.trace.Update()
	t.editor.update()
	t.page.Advice.Set(t.report.Advice)
	t.page.Relayout()
	t.view.Refresh()
}

// showSide puts the walk-through or the editor in place of the panel, if either is open.
func (t *Tab) showSide() {
	var side fyne.CanvasObject
	t.view.Pointer = nil
	switch {
	case t.drawing.Walking():
		side = t.trace
	case t.drawing.Editing():
		side = t.editor.content
		t.view.Pointer = t.handles
	}
	if side != t.side {
		// Set t.side first. ShowSide resizes the view, which reports its camera, which calls showSide again.
		t.side = side
		t.page.ShowSide(false, nil)
		t.page.ShowSide(side != nil, side)
	}
}

// Key implements [host.Tab].
func (t *Tab) Key(key fyne.KeyName) {
	d := t.drawing
	step, isArrow := control.Arrow(key)
	switch {
	case d.Walking() && t.trace.Key(key):
	case d.Editing() && t.editorKey(key):
	case key == fyne.KeyF2:
		d.ToggleEditor()
	case isArrow:
		d.SetCount(d.Count() + step.Col - step.Row)
	case key == fyne.KeyF4:
		d.ShowNext(1)
	case key == fyne.KeyF5:
		d.ToggleWalkThrough()
	}
}

// Rune implements [host.Tab].
func (t *Tab) Rune(r rune) {
	switch {
	case r == '[':
		t.drawing.ShowNext(-1)
	case r == ']':
		t.drawing.ShowNext(1)
	case t.drawing.Walking():
		t.trace.Rune(r)
	case t.drawing.Editing():
		t.editorRune(r)
	}
}

// Help implements [host.Tab].
func (*Tab) Help() host.Help {
	return host.Help{
		Rules: []string{
			"Freddy and Sierpinski's triangle are recursive: each is drawn by a function that calls itself at " +
				"half the size, until the depth runs out. Parts smaller than a pixel are not drawn, so any depth is quick.",
			"The tree, Koch curve, fern and carpet are each a base shape and some smaller copies of the whole. " +
				"Edit copies (F2) lets you add, move, turn and scale them, beside the code.",
			"The other figures are loops on a canvas of a given size. " +
				"Change their fields and they follow as you type. Reset (Ctrl+N) brings back the example.",
		},
		Keys: slices.Concat([]host.KeyHelp{
			{Key: "Up, Right", Does: "One more level, ring, ball, line or row"},
			{Key: "Down, Left", Does: "One fewer"},
			{Key: "Drag", Does: "Pan while zoomed in"},
			{Key: "[ and ], F4", Does: "The figure before, and the next"},
			{Key: "F5", Does: "Walk through a fractal's recursion, beside its code"},
		}, host.TraceKeys, editorKeys),
	}
}
