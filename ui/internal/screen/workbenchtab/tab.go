// Package workbenchtab is the Workbench tab: the gestures and the forms of a [workbench.Workbench].
package workbenchtab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/core/viewport"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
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

	page     *page.Page
	main     *fyne.Container
	top      fyne.CanvasObject // the form and the answer
	trace    *traceview.View
	form     *form
	result   *control.Badge
	view     *sceneview.View
	tileArea *container.Scroll
	tiles    [2]*tiles
	titles   [2]*control.Note
	list     *control.List
	about    *control.Note
}

// New returns the tab.
func New(h host.Host) *Tab {
	t := &Tab{host: h}
	t.bench = workbench.NewWorkbench(h.Env(), t)
	t.buildMain()
	t.trace = traceview.New(h.Kit(), t.bench.Player, t.bench.ToggleWalkThrough)
	modes := h.Kit().Switch([]string{"Try it"}, func(int) {})
	t.page = h.NewPage(page.Parts{View: t.view, Main: t.main, Modes: modes, Panel: t.buildPanel(), Foot: layout.NewSpacer()})
	t.bench.StateChanged()
	return t
}

// buildMain puts the form and the answer over the picture, or over the rows of tiles.
func (t *Tab) buildMain() {
	t.view = sceneview.New(t.picture)
	t.view.MaxScale = 200
	t.view.Least = fyne.NewSize(100, 100)

	rows := container.NewVBox()
	for i := range t.tiles {
		t.titles[i] = control.NewNote("")
		t.tiles[i] = newTiles(t.host.Kit())
		rows.Add(t.titles[i])
		rows.Add(t.tiles[i])
	}
	t.tileArea = container.NewVScroll(control.Inset(rows, 4, 4, 10, 10))

	t.form = newForm(t.host, t.bench)
	t.result = control.NewBadge()
	formArea := control.OnBackground(theme.ColorNameBackground, 8, control.Inset(t.form.box, 6, 6, 4, 6))
	t.top = control.Inset(container.NewVBox(formArea, t.result), 0, 0, 10, 10)
	t.main = container.NewBorder(t.top, nil, nil, nil, t.view, t.tileArea)
}

var topicIcons = map[exercise.Topic]fyne.ThemeIconName{
	exercise.General:   theme.IconNameComputer,
	exercise.Grids:     theme.IconNameGrid,
	exercise.Strings:   theme.IconNameDocument,
	exercise.Recursion: theme.IconNameViewRefresh,
	exercise.Files:     theme.IconNameFolder,
}

func (t *Tab) buildPanel() []fyne.CanvasObject {
	const rowHeight = 30
	kit := t.host.Kit()
	t.list = kit.List(control.ListSource{
		Len: func() int { return len(workbench.All) },
		Row: func(i int) (fyne.Resource, string) {
			form := workbench.All[i].Form
			return theme.Icon(topicIcons[form.Topic]), form.Title
		},
		Chosen: func(i int, clicked bool) {
			t.bench.Show(i)
			if clicked {
				t.host.FocusView()
			}
		},
	})
	t.about = control.NewParagraph("")
	return []fyne.CanvasObject{
		control.AtLeast(0, rowHeight*float32(len(workbench.All)), t.list),
		kit.Button("Reset", theme.ViewRefreshIcon(), t.bench.Reset),
		t.about,
	}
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
func (t *Tab) SetShown(shown bool) { t.bench.SetShown(shown) }

// Status implements [host.Tab].
func (t *Tab) Status() words.Status { return t.bench.Status() }

// Commands implements [host.Tab].
func (t *Tab) Commands() host.Commands {
	name := t.bench.Exercise().Form.ID
	outcome := t.bench.Outcome()
	commands := host.Commands{History: t.bench, New: t.bench.Reset, FileName: name}
	if t.bench.HasAnswer() {
		commands.Copy = []host.TextForm{
			host.Form("the answer", func() string { return outcome.Answer }),
			host.Form("the call", func() string { return outcome.Call }),
		}
	}
	if outcome.Picture != nil {
		export := func() { host.ExportBoard(t.host, name, outcome.Picture) }
		commands.Export = []control.Command{{Label: "Export the picture…", Do: export}}
	}
	return commands
}

// ExerciseChanged implements [workbench.View].
func (t *Tab) ExerciseChanged() {
	e := t.bench.Exercise()
	t.cursor = viewport.Cursor{}
	t.form.rebuild()
	t.list.Mark(t.bench.Index())
	t.about.Set(e.About())
	t.page.Advice.Set(t.bench.Advice())

	t.view.Pointer = nil
	if e.Form.Brushes() != nil {
		t.view.Pointer = t
	}
	t.tiles[0].onDrag = nil
	if e.Form.DragTiles != nil {
		t.tiles[0].onDrag = t.bench.DragTiles
	}
	t.view.Fit()
}

// Changed implements [workbench.View].
func (t *Tab) Changed() {
	t.form.update()
	t.host.Changed()
}

// Answered implements [workbench.View].
func (t *Tab) Answered() {
	if !t.bench.Painting() { // an answer of another length would move the grid under the pointer
		t.result.Set(t.bench.Summary())
	}
	outcome := t.bench.Outcome()
	for i, tiles := range t.tiles {
		var row exercise.TileRow
		if i < len(outcome.Rows) {
			row = outcome.Rows[i]
		}
		t.titles[i].Set(row.Title)
		tiles.set(row)
	}
	control.Show(outcome.Rows != nil, t.tileArea)
	control.Show(outcome.After != nil, t.form.takeStep)
	t.main.Refresh()
	t.page.Relayout()
	t.host.RefreshCommands()
}

func (t *Tab) picture() canvas.Picture {
	if t.bench.Walking() {
		picture, _ := t.bench.Player.Picture()
		return picture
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
