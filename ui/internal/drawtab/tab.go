// Package drawtab is the Drawings tab.
package drawtab

import (
	"fmt"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/catalog"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/sceneview"
	"puzzlebench/ui/internal/words"
)

// Tab implements host.Tab.
type Tab struct {
	host    *host.Host
	page    *host.Page
	view    *sceneview.View
	history *host.Journal[State, Move]
	figure  figure.Figure // built from the present state
	shown   string        // the name of the figure whose fields are in the panel

	remarks string // for the status line
	options
	steps steps

	choosing, buttons *fyne.Container
	choice            *control.Choice
	about             *control.Note
	counter           *control.Badge
	counterName       *widget.Label
	slider            *control.Slider
	form              *fyne.Container
	fields            []paramField
}

// options are the switches that are saved with the tab.
type options struct {
	ColorByDepth bool `json:"colorByDepth,omitempty"`
}

// New returns the tab.
func New(h *host.Host) *Tab {
	t := &Tab{host: h}
	t.history = host.NewJournal[State, Move](h, State{Figure: catalog.Entries[0].Name}, t.moved)
	t.view = sceneview.New(t.picture)
	var titles []string
	for _, entry := range catalog.Entries {
		titles = append(titles, entry.Title)
	}
	t.choice = h.Kit.Choice(titles, func(i int) { t.history.Make(Move{Figure: catalog.Entries[i].Name}) })
	t.about, t.counter, t.form = control.NewNote(""), control.NewBadge(), container.NewVBox()
	t.slider, t.counterName = h.Kit.Slider(0, 1, t.setCount), widget.NewLabel("")
	less := h.Kit.Button("", theme.ContentRemoveIcon(), func() { t.setCount(t.count() - 1) })
	more := h.Kit.Button("", theme.ContentAddIcon(), func() { t.setCount(t.count() + 1) })
	t.laySteps()
	t.choosing = control.Section("Figure", t.choice, t.about, control.WithLabel(t.counterName, control.Between(less, t.slider, more)), t.form)
	t.buttons = control.Row(h.Kit.Button("Fit", theme.ZoomFitIcon(), t.view.Fit), h.Kit.Button("Reset", theme.ViewRefreshIcon(), t.reset))
	t.page = h.NewPage(t.view, t.view, t.counter, t.choosing, t.buttons, t.steps.offer, t.steps.watching)
	t.view.OnCamera = t.refresh
	t.moved()
	return t
}

// Page implements host.Tab.
func (t *Tab) Page() *host.Page { return t.page }

// SetShown implements host.Tab.
func (t *Tab) SetShown(bool) { t.steps.player.Pause() }

func (t *Tab) picture() canvas.Picture {
	if f, ok := t.fractal(); ok {
		return f
	}
	return t.figure
}

func (t *Tab) count() int {
	entry, values := t.history.Now().present()
	return entry.Count(values)
}

func (t *Tab) setCount(n int) {
	entry, values := t.history.Now().present()
	if changed := entry.WithCount(values, n); entry.Count(changed) != entry.Count(values) {
		t.history.Make(Move{Figure: entry.Name, Values: changed})
	}
}

func (t *Tab) reset() { t.history.Make(Move{Figure: t.shown, Reset: true}) }

// moved rebuilds the figure and the panel from the present state.
func (t *Tab) moved() {
	entry, values := t.history.Now().present()
	t.figure, _ = entry.Build(values) // a move that does not build is refused
	if t.shown != entry.Name {
		t.shown, t.steps.on = entry.Name, false
		t.showFields(entry)
		t.view.Fit()
	}
	t.view.ClosestScale = 40
	if f, ok := t.fractal(); ok {
		t.view.ClosestScale = 4 << figure.MaxDepth // the smallest part can fill the window
		t.steps.player.Load(t.steps.player.Step(), f.Calls()-1)
	} else {
		t.steps.player.Pause()
	}
	for _, f := range t.fields {
		f.show(entry.Value(values, f.key))
	}
	// The slider covers the range that people explore; the arrows go on past it.
	t.slider.Set(entry.Counter.Min, min(entry.Counter.Max, max(figure.MaxDepth, t.count())), t.count())
	t.refresh()
}

func (t *Tab) refresh() {
	t.glance()
	t.host.Changed()
}

// glance shows a change that is not worth saving, such as a step through the recursion.
func (t *Tab) glance() {
	facts, advice := t.facts()
	headline := t.counted()
	if zoom := t.view.Camera().Zoom; zoom >= 1.95 {
		headline += "  ·  " + words.Thousands(int64(math.Round(zoom))) + "×"
	}
	t.counter.Set(control.Plain, headline, facts)
	t.remarks = strings.TrimSpace(facts + " " + advice)
	if advice == "" {
		advice = t.usualAdvice()
	}
	t.page.Advice.Set(advice)
	control.Show(!t.steps.on, t.choosing, t.buttons)
	t.updateSteps()
	t.page.Relayout()
	t.view.Refresh()
	t.host.Glance()
}

func (t *Tab) usualAdvice() string {
	entry, _ := t.history.Now().present()
	switch {
	case t.steps.on:
		return "Space plays and pauses, Left and Right step, Up and Down change the depth, and Esc goes back."
	case entry.Counter.Key == catalog.Depth:
		return "The arrow keys change the depth. Scroll to zoom, drag to pan, and Home fits it again."
	}
	return "The arrow keys change the number of " + strings.ToLower(entry.Counter.Label) + ". Scroll to zoom, and drag to pan."
}

// counted returns the counter in words, such as "Depth 4".
func (t *Tab) counted() string {
	entry, _ := t.history.Now().present()
	if entry.Counter.Key == catalog.Depth {
		return fmt.Sprint("Depth ", t.count())
	}
	return fmt.Sprintf("%s: %d", entry.Counter.Label, t.count())
}

func (t *Tab) facts() (facts, advice string) {
	if f, ok := t.fractal(); ok {
		return t.fractalFacts(f)
	}
	if f, ok := t.figure.(figure.Framed); ok {
		if facts = fmt.Sprintf("The canvas is %g × %g.", f.Frame().W, f.Frame().H); f.Bounds() != f.Frame() {
			facts += " The figure overflows it."
		}
	}
	return facts, ""
}

// Key implements host.Tab.
func (t *Tab) Key(key fyne.KeyName) {
	switch step, isArrow := sceneview.Arrow(key); {
	case t.steps.on && step.Col != 0:
		t.steps.player.StepBy(int64(step.Col))
	case isArrow:
		t.setCount(t.count() + step.Col - step.Row)
	case key == fyne.KeyF4:
		t.turn(1)
	case key == fyne.KeyF5 || key == fyne.KeyEscape && t.steps.on:
		t.toggleSteps()
	case t.steps.on:
		t.steps.player.Key(key)
	}
}

// Rune implements host.Tab.
func (t *Tab) Rune(r rune) {
	switch r {
	case '[':
		t.turn(-1)
	case ']':
		t.turn(1)
	}
}

// turn shows the next figure or the one before, going round.
func (t *Tab) turn(by int) {
	count := len(catalog.Entries)
	t.history.Make(Move{Figure: catalog.Entries[(t.choice.SelectedIndex()+by+count)%count].Name})
}

// Status implements host.Tab.
func (t *Tab) Status() host.Status {
	entry, _ := t.history.Now().present()
	summary := entry.Title + ". " + t.counted()
	return host.Status{Summary: summary, Line: summary + ". " + t.remarks}
}

// Commands implements host.Tab.
func (t *Tab) Commands() host.Commands {
	entry, values := t.history.Now().present()
	command := host.Form("a draw command", func() string { return entry.Command(values, t.ColorByDepth) })
	return t.history.WithSteps(host.Commands{New: t.reset, Save: t.file, Export: t.export, Copy: []host.TextForm{command}})
}

// Help implements host.Tab.
func (*Tab) Help() host.Help {
	return host.Help{
		Rules: []string{
			"Freddy and Sierpinski's triangle are recursive: each is drawn by a function that calls itself at half the size, " +
				"until the depth runs out. Parts smaller than a pixel are not drawn, so any depth is quick.",
			"The other figures are loops on a canvas of a given size. Change their fields and they follow as you type. Reset (Ctrl+N) brings back the example.",
		},
		Keys: [][2]string{
			{"Up, Right", "One more level, ring, ball, line or row"}, {"Down, Left", "One fewer"},
			{"Drag", "Pan while zoomed in"},
			{"[ and ], F4", "The figure before, and the next"},
			{"F5", "Walk through a fractal's recursion: Space plays, Left and Right step, Esc closes"},
		},
	}
}
