// Package workbench is the Workbench tab: the small exercises on grids, text and recursion.
package workbench

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/job"
	"puzzlebench/ui/internal/sceneview"
	"puzzlebench/ui/internal/words"
)

// Tab implements host.Tab.
type Tab struct {
	host    *host.Host
	page    *host.Page
	view    *sceneview.View
	history *host.Journal[State, Move]
	shown   string // the name of the exercise whose form is laid
	inFront bool

	answering *job.Slot
	outcome   outcome
	failure   error
	stale     bool // the inputs have changed since the last answer was begun

	brush  int
	cursor sceneview.Cursor
	stroke *stroke

	form     form
	list     *control.List
	about    *control.Note
	result   *control.Badge
	main     *fyne.Container
	tileArea *container.Scroll
	tiles    [2]*tiles
	titles   [2]*control.Note
}

// New returns the tab.
func New(h *host.Host) *Tab {
	t := &Tab{host: h, answering: h.Jobs.NewSlot()}
	t.history = host.NewJournal[State, Move](h, State{Exercise: exercises[0].name}, t.moved)
	t.view = sceneview.New(t.picture)
	t.view.ClosestScale, t.view.Least = 200, fyne.NewSize(100, 100)
	t.form.box, t.about, t.result = container.NewVBox(), control.NewParagraph(""), control.NewBadge()
	t.list = h.Kit.List(func() int { return len(exercises) }, func(i int) (fyne.Resource, string) { return theme.Icon(exercises[i].icon), exercises[i].title }, t.choose)
	rows := container.NewVBox()
	for i := range t.tiles {
		t.tiles[i], t.titles[i] = newTiles(), control.NewNote("")
		rows.Add(t.titles[i])
		rows.Add(t.tiles[i])
	}
	t.tileArea = container.NewVScroll(control.Inset(rows, 4, 4, 10, 10))
	formArea := container.NewStack(control.NewBacking(theme.ColorNameBackground, 8), control.Inset(t.form.box, 6, 6, 4, 6))
	t.main = container.NewBorder(control.Inset(container.NewVBox(formArea, t.result), 0, 0, 10, 10), nil, nil, nil, t.view, t.tileArea)
	const rowHeight = 30
	t.page = h.NewPage(t.view, t.main, control.AtLeast(0, rowHeight*float32(len(exercises)), t.list),
		h.Kit.Button("Reset", theme.ViewRefreshIcon(), t.reset), t.about)
	t.moved()
	return t
}

// Page implements host.Tab.
func (t *Tab) Page() *host.Page { return t.page }

// SetShown implements host.Tab. Nothing is worked out, and no folder searched, until someone looks.
func (t *Tab) SetShown(shown bool) {
	if t.inFront = shown; shown && t.stale {
		t.answer()
	}
}

// OpenFolder looks for the largest file in a folder.
func (t *Tab) OpenFolder(folder string) {
	t.history.Make(Move{Exercise: largestFile.name, Set: inputs{folderKey: folder}})
}

func (t *Tab) choose(index int, clicked bool) {
	if name := exercises[index].name; name != t.shown {
		t.history.Make(Move{Exercise: name})
	}
	if clicked {
		t.host.FocusView()
	}
}

// turn shows the next exercise or the one before, going round.
func (t *Tab) turn(by int) {
	t.choose((t.history.Now().index()+by+len(exercises))%len(exercises), true)
}

func (t *Tab) set(k key, text string) { t.history.Make(Move{Exercise: t.shown, Set: inputs{k: text}}) }

func (t *Tab) reset() { t.history.Make(Move{Exercise: t.shown, Reset: true}) }

func (t *Tab) moved() {
	e, in := t.history.Now().present()
	if t.stroke = nil; t.shown != e.name {
		t.shown, t.outcome, t.failure, t.cursor = e.name, outcome{}, nil, sceneview.Cursor{}
		t.layForm(e)
		t.list.Mark(t.history.Now().index())
		t.about.Set(e.about)
		t.page.Advice.Set(e.advice)
		t.view.Pointer, t.tiles[0].onSweep = nil, nil
		if e.brushes != nil {
			t.view.Pointer = t
		} else if e.name == censor.name {
			t.tiles[0].onSweep = t.sweep
		}
		t.view.Fit()
		t.show()
	}
	for _, show := range t.form.shows {
		show(in)
	}
	t.answer()
	t.host.Changed()
}

// answer runs the exercise in the background, with a stroke that is under way.
func (t *Tab) answer() {
	if t.stale = !t.inFront; t.stale {
		t.answering.Drop()
		return
	}
	e, in := t.history.Now().present()
	if t.stroke != nil {
		in[gridKey] = gridText(t.stroke.grid)
	}
	job.Start(t.answering, e.title, func(ctx context.Context, progress job.Progress) (outcome, error) { return e.run(ctx, in, progress) },
		func(out outcome, err error) {
			t.outcome, t.failure = out, err
			t.show()
		})
}

func (t *Tab) show() {
	const longest = 240 // of an answer on show; Copy takes all of it
	switch answer := t.outcome.answer; {
	case t.stroke != nil: // an answer of another length would move the grid under the pointer
	case t.failure != nil:
		t.result.Set(control.Bad, "No answer", words.Capital(t.failure.Error()))
	case answer == "":
		t.result.Set(control.Plain, "Working…", "")
	case len(answer) > longest:
		t.result.Set(control.Good, t.outcome.remark, fmt.Sprintf("%.*s…", longest, answer))
	default:
		t.result.Set(control.Good, t.outcome.remark, answer)
	}
	for i, shown := range t.tiles {
		if shown.row = (tileRow{}); i < len(t.outcome.rows) {
			shown.row = t.outcome.rows[i]
		}
		t.titles[i].Set(shown.row.title)
		shown.Refresh()
	}
	control.Show(t.outcome.rows != nil, t.tileArea)
	control.Show(t.outcome.after != nil, t.form.step)
	t.main.Refresh()
	t.page.Relayout()
	t.host.Update()
}

func (t *Tab) picture() canvas.Picture {
	switch p := t.outcome.picture.(type) {
	case nil:
		return board.Nothing{}
	case board.Squares:
		p.Cursor = t.cursor.Visible()
		return p
	default:
		return p
	}
}
