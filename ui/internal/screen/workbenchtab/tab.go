// Package workbenchtab is the Workbench tab: the gestures and the forms of a [workbench.Workbench], and the
// screens for the student's own code and for marking a class.
package workbenchtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/viewport"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/sketch"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/page"
	"puzzlebench/ui/internal/widget/sceneview"
	"puzzlebench/ui/internal/widget/traceview"
)

// Tab implements [host.Tab] and [workbench.View].
type Tab struct {
	host   host.Host
	bench  *workbench.Workbench
	cursor viewport.Cursor
	sweep  *sweep

	parts    // of Try it and Our solution
	page     *page.Page
	modes    *control.Switch
	top      fyne.CanvasObject // the form and the result
	form     *form
	result   *result
	takeStep *control.Button
	trace    *traceview.View
	list     *control.List
	about    *control.Note

	mine    *myCode
	class   *class
	student *student
	// screen is one of those three, or nil.
	screen screen
}

// New returns the tab.
func New(h host.Host) *Tab {
	t := &Tab{host: h}
	t.bench = workbench.NewWorkbench(h.Env(), t)
	t.buildMain()
	t.trace = traceview.New(h.Kit(), t.bench.Player, t.toggleWalkThrough)
	t.modes = h.Kit().Switch(modeNames, t.chooseMode)
	t.panel, t.foot = t.buildPanel(), t.buildFoot()
	t.mine, t.class, t.student = newMyCode(h), newClass(h), newStudent(h, t.ShowClass)
	t.class.visit = t.showStudent

	mains, feet := container.NewStack(), container.NewStack()
	var panels []fyne.CanvasObject
	for _, p := range t.allParts() {
		p.setShown(p == &t.parts)
		mains.Add(p.main)
		feet.Add(p.foot)
		panels = append(panels, p.panel)
	}
	t.page = h.NewPage(page.Parts{View: t.view, Main: mains, Modes: t.modes, Panel: panels, Foot: feet})
	t.mine.page, t.class.page, t.student.page = t.page, t.page, t.page
	for _, p := range t.allParts() {
		p.view.OnKey, p.view.OnRune = t.view.OnKey, t.view.OnRune
	}
	t.bench.StateChanged()
	return t
}

// buildMain puts the form and the result over the picture.
func (t *Tab) buildMain() {
	t.view = sceneview.New(t.picture)
	t.view.MaxScale = 200

	t.form = newForm(t.host, t.bench)
	t.result = newResult()
	t.takeStep = t.host.Kit().Button(takeStepLabel, theme.NavigateNextIcon(), t.bench.TakeStep)
	card := container.NewVBox(t.form.box, widget.NewSeparator(), control.Trailing(t.result.box, t.takeStep))
	t.top = control.OnBackground(theme.ColorNameBackground, 8, control.Inset(card, 6, 4, 4, 6))
	t.main = container.New(overPicture{}, t.view, t.top)
}

// OpenFolder shows the exercise that searches a folder, with the given folder.
func (t *Tab) OpenFolder(folder string) { t.bench.SearchFolder(folder) }

// Bench returns the tab's model.
func (t *Tab) Bench() *workbench.Workbench { return t.bench }

// Page implements [host.Tab].
func (t *Tab) Page() *page.Page { return t.page }

// Sections implements [host.Tab].
func (t *Tab) Sections() []host.Section {
	return []host.Section{{Key: workbench.ID, Work: t.bench}}
}

// Openers implements [host.Tab]. No kind of item belongs here.
func (t *Tab) Openers() []host.Opener { return nil }

// SetShown implements [host.Tab].
func (t *Tab) SetShown(shown bool) {
	t.bench.SetShown(shown)
	t.mine.model.Player.Replay.Pause()
	t.student.model.Player.Replay.Pause()
}

// Close removes the copies of a class's files. Call it once the window's jobs have been ended.
func (t *Tab) Close() { t.class.room.Close() }

// Status implements [host.Tab].
func (t *Tab) Status() words.Status {
	if t.screen != nil {
		return t.screen.status()
	}
	return t.bench.Status()
}

// ExerciseChanged implements [workbench.View].
func (t *Tab) ExerciseChanged() {
	e := t.bench.Exercise()
	t.cursor = viewport.Cursor{}
	t.form.rebuild()
	t.list.Mark(t.bench.Index())
	t.about.Set(e.About())
	t.setScreen(nil)

	switch {
	case e.Form.Brushes() != nil:
		t.view.Pointer = t
	case e.Form.DragTiles != nil:
		t.view.Pointer = tilePointer{t}
	default:
		t.view.Pointer = nil
	}
	t.view.Fit()
}

// Changed implements [workbench.View].
func (t *Tab) Changed() {
	if t.screen != nil { // something has been pasted or dropped
		t.setScreen(nil)
	}
	t.form.update()
	if t.bench.Edited() && !t.bench.Walking() {
		t.page.Advice.MarkFollowed()
	}
	t.host.Changed()
}

// Answered implements [workbench.View].
func (t *Tab) Answered() {
	t.sweep = nil
	if !t.bench.Painting() { // a result of another height would move the grid under the pointer
		t.result.set(t.bench.Summary())
	}
	control.Show(t.bench.Outcome().After != nil, t.takeStep)
	t.view.MaxFit = largestUnit(t.picture())
	t.main.Refresh()
	t.page.Relayout()
	t.host.RefreshCommands()
}

const largestTile = 60

// largestUnit returns the size in pixels that one unit of a picture grows to in a large window.
func largestUnit(picture canvas.Picture) float64 {
	const square, node, row, pixel = 72, 100, 48, 1.5
	switch picture.(type) {
	case board.Squares, board.ABC, board.Rectangula:
		return square
	case sketch.Picture:
		return pixel
	case figure.Tree:
		return node
	case exercise.TilePicture:
		return largestTile
	}
	return row
}

func (t *Tab) picture() canvas.Picture {
	if t.bench.Walking() {
		picture, _ := t.bench.Player.Picture()
		return picture
	}
	if t.bench.Outcome().Rows != nil {
		return t.tilePicture()
	}
	switch p := t.bench.Outcome().Picture.(type) {
	case nil:
		return board.Nothing{}
	case board.Squares:
		p.Cursor = t.cursor.Visible()
		return p
	default:
		return p
	}
}
