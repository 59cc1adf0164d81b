package workbenchtab

// This file is the mode My code: the verdict on one call, its pictures, and the student's code.

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/model/mycode"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/look"
	"puzzlebench/ui/internal/widget/page"
	"puzzlebench/ui/internal/widget/traceview"
)

// myCode shows a [mycode.Exercises], and implements [mycode.View].
type myCode struct {
	host  host.Host
	model *mycode.Exercises
	page  *page.Page
	shown mycode.Shown
	// lineInFocus is the line that the code was last scrolled to.
	lineInFocus int

	main                *fyne.Container
	parts               codeLayout
	verdict             *control.Badge
	call                *control.Field
	given, made, wanted *pane
	code                *traceview.Code
	output              *traceview.Output
	trace               *traceview.View
	myCodePanel
}

func newMyCode(h host.Host) *myCode {
	m := &myCode{host: h, verdict: control.NewBadge(), code: traceview.NewCode(), output: traceview.NewOutput()}
	m.model = mycode.NewExercises(h.MyCode(), m)
	m.trace = traceview.New(h.Kit(), m.model.Player, m.model.CloseWalkThrough)
	m.given, m.made, m.wanted = newPane(), newPane(), newPane()
	m.made.onPoint = m.lightLine

	m.call = h.Kit().Field(1, nil)
	m.call.TextStyle.Monospace = true
	m.call.SetPlaceHolder("Type any call, and press Enter")
	m.call.OnKey = func(key fyne.KeyName) bool {
		if control.IsEnter(key) && m.model.CanRun() {
			m.model.Type(m.call.Text)
			m.call.Set(m.shown.Call)
		}
		return false
	}

	parts := codeLayout{
		verdict: control.OnBackground(theme.ColorNameBackground, 8, m.verdict),
		call:    control.Leading(widget.NewLabel("Try a call"), m.call),
		panes:   []*pane{m.given, m.made, m.wanted}, code: m.code, output: m.output,
	}
	m.parts = parts
	m.main = container.New(parts, m.made, m.given, m.wanted, parts.verdict, parts.call, m.code, m.output)
	m.buildPanel()
	return m
}

// Changed implements [mycode.View].
func (m *myCode) Changed() {
	previous := m.shown
	m.shown = m.model.Shown()
	m.verdict.Set(m.shown.Message)
	if m.shown.Call != previous.Call {
		m.call.Set(m.shown.Call)
	}
	m.output.Set(m.shown.Printed)
	m.lightLine()
	if line := cmp.Or(m.shown.Line, m.shown.DefinedAt); line != m.lineInFocus || m.shown.Call != previous.Call {
		m.lineInFocus = line
		m.code.ScrollTo(m.shown.DefinedAt - 1)
	}
	m.updatePanel()
	m.arrange()
	if m.shown.Call != previous.Call && !m.model.Walking() {
		m.fitPanes()
	}
	m.host.Changed()
}

// lightLine lights the line that drew the shape under the pointer, or else the line at fault.
func (m *myCode) lightLine() {
	line := m.shown.Line
	if shape := m.made.pointed(); shape != nil {
		line = shape.Line
	}
	m.code.Set(m.model.Source(), line-1, traceview.NoLine)
}

// arrange fills the main part with the outcome, or with the pictures of the walk-through.
func (m *myCode) arrange() {
	walking, s := m.model.Walking(), m.shown
	control.Show(!walking, m.parts.verdict)
	control.Show(!walking && s.Call != "", m.parts.call)
	control.Show(!walking && m.model.Source() != nil, m.code)
	control.Show(!walking && s.Printed != "", m.output)
	if walking {
		m.showStep()
		return
	}
	m.given.set("Given", s.Given)
	m.made.set("Yours", s.Made)
	m.wanted.set(m.model.Exercise().WantedTitle(), s.Wanted)
	m.parts.Layout(nil, m.main.Size())
}

func (m *myCode) fitPanes() {
	for _, p := range []*pane{m.given, m.made, m.wanted} {
		p.view.Fit()
	}
}

// showStep puts the picture so far and the tree of calls in two of the panes, and keeps the present call in view.
func (m *myCode) showStep() {
	const rowHeight, shownRows = 1.7, 5 // the first is in sizes of ordinary text
	t, step := m.model.Player.Trace(), m.model.Player.Step()
	var picture, tree canvas.Picture
	var focus canvas.Rect
	if t.Picture != nil {
		picture, _ = t.Picture(step)
	}
	if t.Tree != nil {
		tree, focus = t.Tree(step)
	}
	m.given.set("", nil)
	m.made.set("So far", picture)
	m.wanted.set("Calls", tree)
	m.wanted.view.MaxFit = rowHeight * float64(theme.TextSize()/look.TextScale())
	m.parts.Layout(nil, m.main.Size())
	if tree != nil {
		focus.H = min(focus.H, shownRows)
		m.wanted.view.Approach(focus, rowHeight*float64(theme.TextSize()))
	}
}

// WalkChanged implements [mycode.View].
func (m *myCode) WalkChanged() {
	walking := m.model.Walking()
	m.page.ShowSide(walking, m.trace)
	m.page.Advice.Set("")
	if walking {
		m.page.Advice.Set(trace.Advice)
		m.trace.Update()
	}
	m.fitPanes() // before the tree of calls zooms in on the present one
	m.arrange()
	m.host.FocusView()
	m.host.RefreshCommands()
}

// Stepped implements [mycode.View].
func (m *myCode) Stepped() {
	m.showStep()
	m.page.Advice.MarkFollowed()
	m.trace.Update()
	m.host.RefreshStatus()
}

func (m *myCode) walkThrough() {
	if m.model.CanRun() {
		m.model.OpenWalkThrough(m.call.Text)
	}
}

func (m *myCode) key(key fyne.KeyName) {
	switch {
	case m.model.Walking():
		m.trace.Key(key)
	case key == fyne.KeyF5 || key == fyne.KeyF8:
		m.walkThrough()
	case control.IsEnter(key):
		m.primaryCommand().Do()
	case key == fyne.KeyF4:
		m.showNext(1)
	case key == fyne.KeyUp || key == fyne.KeyDown:
		m.list.Step(key)
	}
}

func (m *myCode) typedRune(r rune) {
	switch {
	case m.model.Walking():
		m.trace.Rune(r)
	case r == '[':
		m.showNext(-1)
	case r == ']':
		m.showNext(1)
	}
}

func (m *myCode) showNext(step int) { m.model.Pick(m.model.Index() + step) }
