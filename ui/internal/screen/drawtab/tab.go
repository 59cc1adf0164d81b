// Package drawtab is the Drawings tab. It shows a [drawing.Drawing], and gives it keys, a mouse and a side
// panel.
package drawtab

import (
	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/viewport"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/page"
	"puzzlebench/ui/internal/widget/sceneview"
	"puzzlebench/ui/internal/widget/traceview"
)

// These limit zooming in. Each is the largest size, in pixels, of one unit of a figure.
const (
	plainMaxScale   = 40
	mineMaxScale    = 2000
	fractalMaxScale = 4 << figure.MaxDepth // the smallest part can fill the window
	copiesMaxScale  = 1e12                 // past this, rounding errors reach a pixel
)

// plainMaxFit is the most that a canvas is enlarged to fill the view.
const plainMaxFit = 2

// Tab implements [host.Tab] and [drawing.View].
type Tab struct {
	host    host.Host
	drawing *drawing.Drawing
	report  drawing.Report // cached, because making a report draws the figure
	ownID   library.ID     // of the user's fractal, to notice when another takes its place

	page    *page.Page
	view    *sceneview.View
	panel   *panel
	counter *counterBar
	trace   *traceview.View
	editor  *editorSide
	handles *handlePointer
	side    fyne.CanvasObject // the walk-through or the editor, if one replaces the panel
}

// New returns the tab.
func New(h host.Host) *Tab {
	t := &Tab{host: h}
	kit := h.Kit()
	t.drawing = drawing.New(h.Env(), h.MyCode(), t)
	t.view = sceneview.New(t.drawing.Picture)
	t.panel = newPanel(t)
	t.counter = newCounterBar(kit, t.drawing, t.setCount)
	t.trace = traceview.New(kit, t.drawing.Player, t.drawing.ToggleWalkThrough)
	t.editor = newEditorSide(kit, t.drawing, t.moreCommands)
	t.handles = &handlePointer{drawing: t.drawing, view: t.view, dragged: func() { t.followed(editorAdvice) }}
	t.page = h.NewPage(page.Parts{
		View:  t.view,
		Main:  t.view,
		Modes: kit.Switch(modeNames, t.setMode),
		Under: t.counter.content,
		Panel: t.panel.sections(),
		Foot:  control.Trailing(t.panel.primary, kit.MenuButton("More", t.moreCommands)),
	})
	t.drawing.StateChanged()
	t.view.OnCamera = t.drawing.SetCamera
	t.view.OnHover = t.point
	return t
}

// Page implements [host.Tab].
func (t *Tab) Page() *page.Page { return t.page }

// Sections implements [host.Tab].
func (t *Tab) Sections() []host.Section {
	return []host.Section{{Key: drawing.ID, Work: t.drawing}}
}

// Openers implements [host.Tab].
func (t *Tab) Openers() []host.Opener {
	return []host.Opener{{
		Kind:      kind.Fractal,
		Open:      func(item kind.Item) { t.drawing.OpenFractal(item.(drawing.Fractal)) },
		OpenEntry: t.drawing.OpenEntry,
	}}
}

// Renamed follows a change of name that was made in the library.
func (t *Tab) Renamed(id library.ID, name string) { t.drawing.Renamed(id, name) }

// SetShown implements [host.Tab].
func (t *Tab) SetShown(bool) {
	t.drawing.Player.Replay.Pause()
	t.drawing.StopGrowing()
}

// Status implements [host.Tab].
func (t *Tab) Status() words.Status { return t.report.Status }

// FigureChanged implements [drawing.View].
func (t *Tab) FigureChanged() {
	t.panel.buildFields()
	t.view.MaxFit = 0
	switch {
	case t.drawing.IsMine():
		t.view.MaxScale = mineMaxScale
		t.view.MaxFit = plainMaxFit
	case t.drawing.IsMadeOfCopies():
		t.view.MaxScale = copiesMaxScale
	case t.drawing.IsFractal():
		t.view.MaxScale = fractalMaxScale
	default:
		t.view.MaxScale = plainMaxScale
		t.view.MaxFit = plainMaxFit
	}
	if !t.drawing.Editing() { // the editor stays open when an example becomes the user's own
		t.view.Fit()
	}
}

// Moved implements [drawing.View].
func (t *Tab) Moved() {
	if t.drawing.Now().Own.ID != t.ownID && !t.drawing.Editing() {
		t.view.Fit()
	}
	t.ownID = t.drawing.Now().Own.ID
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
	switch d := t.drawing; {
	case !d.Walking():
		t.view.Fit()
	case d.IsFractal() && !d.IsMine():
		_, focus := d.Player.Picture()
		t.view.Follow(focus)
	}
	t.refresh()
	if t.drawing.Walking() && !t.drawing.Player.Replay.AtStart() {
		t.followed(trace.Advice)
	}
	t.host.RefreshStatus()
}

func (t *Tab) refresh() {
	t.report = t.drawing.Report(t.view.Shown())
	t.panel.update(t.report.Facts)
	t.counter.update()
	t.showMode()
	t.trace.Update()
	t.editor.update()
	t.page.Relayout()
	t.view.Refresh()
}

// setMine chooses whose code draws. If the student has no file yet, it goes to where one is started or chosen.
func (t *Tab) setMine(on bool) {
	if on && t.host.MyCode().Path() == "" {
		t.refresh()
		t.host.ShowMyCode()
		return
	}
	t.drawing.SetMine(on)
}

func (t *Tab) point(at *canvas.Point) {
	if hasShapes := t.drawing.Point(at, t.view.Shown()); hasShapes {
		t.report = t.drawing.Report(t.view.Shown())
		t.view.Refresh()
		t.host.RefreshStatus()
	}
}

func (t *Tab) setCount(count int) {
	t.drawing.SetCount(count)
	t.followed(depthAdvice)
}

// typed scrolls to a field's error if there is one, since a small window may have no room for it.
func (t *Tab) typed(problem *control.Note) {
	t.followed(fieldAdvice)
	t.page.Relayout()
	if problem.Visible() {
		t.page.ScrollTo(problem)
	}
}

// Paste draws the last call in some Python, and shows the whole of it.
func (t *Tab) Paste(text string) error {
	if err := t.drawing.Paste(text); err != nil {
		return err
	}
	t.view.Fit()
	t.followed(fieldAdvice)
	return nil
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
		t.setCount(d.Count() + step.Col - step.Row)
	case key == fyne.KeySpace:
		d.ToggleGrowth()
	case key == fyne.KeyEscape:
		d.StopGrowing()
	case key == fyne.KeyF3 && d.CanBeMine():
		t.setMine(!d.IsMine())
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
