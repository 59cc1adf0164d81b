package workbenchtab

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/mycode"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/look"
	"puzzlebench/ui/internal/widget/page"
	"puzzlebench/ui/internal/widget/traceview"
)

// A codeView shows the verdict on one call, its pictures, and the student's code. It implements [mycode.View].
type codeView struct {
	parts
	host  host.Host
	model *mycode.Exercises
	page  *page.Page
	shown mycode.Shown
	// lineInFocus is the line that the code was last scrolled to.
	lineInFocus int

	layout              codeLayout
	verdict             *control.Badge
	call                *control.Field
	given, made, wanted *pane
	code                *traceview.Code
	output              *traceview.Output
	trace               *traceview.View
	// updatePanel is called after each change.
	updatePanel func()
}

func newCodeView(h host.Host, file *mycode.File) *codeView {
	v := &codeView{host: h, verdict: control.NewBadge(), code: traceview.NewCode(), output: traceview.NewOutput()}
	v.model = mycode.NewExercises(file, v)
	v.trace = traceview.New(h.Kit(), v.model.Player, v.model.CloseWalkThrough)
	v.given, v.made, v.wanted = newPane(), newPane(), newPane()
	v.made.onPoint = v.lightLine

	v.call = h.Kit().Field(1, nil)
	v.call.TextStyle.Monospace = true
	v.call.SetPlaceHolder("Type any call, and press Enter")
	v.call.OnKey = func(key fyne.KeyName) bool {
		if control.IsEnter(key) && v.model.CanRun() {
			v.model.Type(v.call.Text)
			v.call.Set(v.shown.Call)
		}
		return false
	}

	v.layout = codeLayout{
		verdict: control.OnBackground(theme.ColorNameBackground, 8, v.verdict),
		call:    control.Leading(widget.NewLabel("Try a call"), v.call),
		panes:   []*pane{v.given, v.made, v.wanted}, code: v.code, output: v.output,
	}
	v.view = v.made.view
	v.main = container.New(v.layout, v.made, v.given, v.wanted, v.layout.verdict, v.layout.call, v.code, v.output)
	return v
}

// Changed implements [mycode.View].
func (v *codeView) Changed() {
	previous := v.shown
	v.shown = v.model.Shown()
	v.verdict.Set(v.shown.Message)
	if v.shown.Call != previous.Call {
		v.call.Set(v.shown.Call)
	}
	v.output.Set(v.shown.Printed)
	v.lightLine()
	v.updatePanel()
	v.arrange()
	line := cmp.Or(v.shown.Line, v.shown.DefinedAt)
	if line != v.lineInFocus || v.shown.Call != previous.Call || v.shown.DefinedAt != previous.DefinedAt {
		v.lineInFocus = line
		v.code.ScrollTo(v.shown.DefinedAt - 1)
	}
	if v.shown.Call != previous.Call && !v.model.Walking() {
		v.fitPanes()
	}
	v.host.Changed()
}

// lightLine lights the line that drew the shape under the pointer, or else the line at fault.
func (v *codeView) lightLine() {
	line := v.shown.Line
	if shape := v.made.pointed(); shape != nil {
		line = shape.Line
	}
	v.code.Set(v.model.Source(), line-1, traceview.NoLine)
}

// arrange fills the main part with the outcome, or with the pictures of the walk-through.
func (v *codeView) arrange() {
	walking, s := v.model.Walking(), v.shown
	control.Show(!walking, v.layout.verdict)
	control.Show(!walking && s.Call != "", v.layout.call)
	control.Show(!walking && v.model.Source() != nil, v.code)
	control.Show(!walking && s.Printed != "", v.output)
	if walking {
		v.showStep()
		return
	}
	v.given.set("Given", s.Given)
	v.made.set(v.model.MadeTitle(), s.Made)
	v.wanted.set(v.model.Exercise().WantedTitle(), s.Wanted)
	v.layout.Layout(nil, v.main.Size())
}

func (v *codeView) fitPanes() {
	for _, p := range []*pane{v.given, v.made, v.wanted} {
		p.view.Fit()
	}
}

// showStep puts the picture so far and the tree of calls in two of the panes, and keeps the present call in view.
func (v *codeView) showStep() {
	const rowHeight, shownRows = 1.7, 5 // the first is in sizes of ordinary text
	t, step := v.model.Player.Trace(), v.model.Player.Step()
	var picture, tree canvas.Picture
	var focus canvas.Rect
	if t.Picture != nil {
		picture, _ = t.Picture(step)
	}
	if t.Tree != nil {
		tree, focus = t.Tree(step)
	}
	v.given.set("", nil)
	v.made.set("So far", picture)
	v.wanted.set("Calls", tree)
	v.wanted.view.MaxFit = rowHeight * float64(theme.TextSize()/look.TextScale())
	v.layout.Layout(nil, v.main.Size())
	if tree != nil {
		focus.H = min(focus.H, shownRows)
		v.wanted.view.Approach(focus, rowHeight*float64(theme.TextSize()))
	}
}

// WalkChanged implements [mycode.View].
func (v *codeView) WalkChanged() {
	walking := v.model.Walking()
	v.page.ShowSide(walking, v.trace)
	v.page.Advice.Set("")
	if walking {
		v.page.Advice.Set(trace.Advice)
		v.trace.Update()
	}
	v.fitPanes() // before the tree of calls zooms in on the present one
	v.arrange()
	v.host.FocusView()
	v.host.RefreshCommands()
}

// Stepped implements [mycode.View].
func (v *codeView) Stepped() {
	v.showStep()
	v.page.Advice.MarkFollowed()
	v.trace.Update()
	v.host.RefreshStatus()
}

func (v *codeView) walkThrough() {
	if v.model.CanRun() {
		v.model.OpenWalkThrough(v.call.Text)
	}
}

func (v *codeView) leave() { v.model.CloseWalkThrough() }

// commandsWith returns the tab's commands, with some actions unless a walk-through has its own.
func (v *codeView) commandsWith(actions []control.Command) host.Commands {
	commands := host.Commands{Walking: v.model.Walking(), FileName: words.FileName(v.model.Exercise().Name)}
	commands.Actions = actions
	if commands.Walking {
		commands.Actions = v.trace.Commands()
	}
	commands.Copy = []host.TextForm{host.Form("the call", func() string { return v.shown.Call })}
	return commands
}
