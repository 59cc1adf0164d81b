// Package drawtab is the Drawings tab.
package drawtab

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/catalog"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/history"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/sceneview"
	"puzzlebench/ui/internal/words"
)

// Tab implements host.Tab.
type Tab struct {
	host    *host.Host
	page    *host.Page
	view    *sceneview.View
	history *history.History[State, Move]
	figure  figure.Figure // built from the present state
	shown   string        // the name of the figure whose fields are in the panel

	choice  *control.Choice
	about   *control.Note
	counter *control.Badge
	slider  *control.Slider
	form    *fyne.Container
	fields  []paramField
	undo    *host.UndoButtons
}

// New returns the tab.
func New(h *host.Host) *Tab {
	t := &Tab{host: h, history: history.New[State, Move](State{Figure: catalog.Entries[0].Name})}
	t.view = sceneview.New(t.picture)
	var titles []string
	for _, entry := range catalog.Entries {
		titles = append(titles, entry.Title)
	}
	t.choice = h.Kit.Choice(titles, func(i int) { t.do(Move{Figure: catalog.Entries[i].Name}) })
	t.about, t.counter, t.form, t.undo = control.NewNote(""), control.NewBadge(), container.NewVBox(), h.NewUndoButtons()
	t.slider = h.Kit.Slider(0, 1, t.setCount)
	less := h.Kit.Button("", theme.ContentRemoveIcon(), func() { t.setCount(t.count() - 1) })
	more := h.Kit.Button("", theme.ContentAddIcon(), func() { t.setCount(t.count() + 1) })
	t.page = h.NewPage(t.view, t.view, t.counter, t.undo,
		control.Section("Figure", t.choice, t.about, container.NewBorder(nil, nil, less, more, t.slider), t.form),
		control.Section("Share", h.Kit.Button("Export…", theme.DownloadIcon(), t.export)))
	t.moved()
	return t
}

// Page implements host.Tab.
func (t *Tab) Page() *host.Page { return t.page }

// SetShown implements host.Tab.
func (*Tab) SetShown(bool) {}

func (t *Tab) picture() canvas.Picture { return t.figure }

func (t *Tab) count() int {
	entry, values := t.history.Now().present()
	return entry.Count(values)
}

func (t *Tab) setCount(n int) {
	entry, values := t.history.Now().present()
	if changed := entry.WithCount(values, n); entry.Count(changed) != entry.Count(values) {
		t.do(Move{Figure: entry.Name, Values: changed})
	}
}

func (t *Tab) do(move Move) {
	if err := t.history.Do(move); err != nil {
		t.host.Warn(err)
	}
	t.moved()
}

// moved rebuilds the figure and the panel from the present state.
func (t *Tab) moved() {
	entry, values := t.history.Now().present()
	t.figure, _ = entry.Build(values) // a move that does not build is refused
	if t.shown != entry.Name {
		t.shown = entry.Name
		t.showFields(entry)
		t.view.Fit()
	}
	for _, f := range t.fields {
		f.show(entry.Value(values, f.key))
	}
	// The slider covers the range that people explore; the arrows go on past it.
	t.slider.Set(entry.Counter.Min, min(entry.Counter.Max, max(figure.MaxDepth, t.count())), t.count())
	t.undo.Set(t.history)
	t.refresh()
}

func (t *Tab) refresh() {
	t.counter.Set(control.Plain, t.counted(), t.facts())
	t.view.Refresh()
	t.host.Changed()
}

// counted returns the counter in words, such as "Depth 4".
func (t *Tab) counted() string {
	entry, _ := t.history.Now().present()
	if entry.Counter.Key == catalog.Depth {
		return fmt.Sprint("Depth ", t.count())
	}
	return fmt.Sprintf("%s: %d", entry.Counter.Label, t.count())
}

func (t *Tab) facts() string {
	switch f := t.figure.(type) {
	case figure.Freddy:
		return words.Count(f.Parts(), "face") + "."
	case figure.Sierpinski:
		return words.Count(f.Parts(), "triangle") + "."
	case figure.Framed:
		facts := fmt.Sprintf("The canvas is %g × %g.", f.Frame().W, f.Frame().H)
		if f.Bounds() != f.Frame() {
			facts += " The figure overflows it."
		}
		return facts
	}
	return ""
}

// Key implements host.Tab.
func (t *Tab) Key(key fyne.KeyName) bool {
	step, isArrow := sceneview.Arrow(key)
	if isArrow {
		t.setCount(t.count() + step.Col - step.Row)
	}
	return isArrow
}

// Rune implements host.Tab.
func (*Tab) Rune(rune) {}

// Status implements host.Tab.
func (t *Tab) Status() host.Status {
	entry, _ := t.history.Now().present()
	summary := entry.Title + ". " + t.counted()
	return host.Status{Summary: summary, Line: summary + ". " + t.facts()}
}

// Commands implements host.Tab.
func (t *Tab) Commands() host.Commands {
	return host.Commands{
		New:    func() { t.do(Move{Figure: t.shown, Reset: true}) },
		Undo:   host.Stepping(t.history.CanUndo(), t.history.Undo, t.moved),
		Redo:   host.Stepping(t.history.CanRedo(), t.history.Redo, t.moved),
		Save:   t.file,
		Export: t.export,
	}
}

// Help implements host.Tab.
func (*Tab) Help() host.Help {
	return host.Help{
		Rules: []string{
			"Freddy and Sierpinski's triangle are recursive: each is drawn by a function that calls itself at half the size, " +
				"until the depth runs out. Parts smaller than a pixel are not drawn, so any depth is quick.",
			"The other figures are loops on a canvas of a given size. Change their fields and they follow as you type. New brings back the example.",
		},
		Keys: [][2]string{{"Up, Right", "One more level, ring, ball, line or row"}, {"Down, Left", "One fewer"}},
	}
}
