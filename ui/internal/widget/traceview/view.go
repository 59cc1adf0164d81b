// Package traceview has the widgets for stepping through an algorithm. A [View] shows a [trace.Player]: the
// code, the current step in words, the calls under way, and buttons to move between steps. A [ReplayBar] is the
// row of buttons for a [trace.Replay] that has no code.
package traceview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/widget/control"
)

// A View shows a walk-through, in place of a page's panel. Call [View.Update] whenever its player changes.
type View struct {
	control.Compound
	player  *trace.Player
	onClose func()

	content *fyne.Container
	code    *Code
	message *control.Badge
	stack   *Stack
	output  *Output
	// stackRoom holds the stack, and is hidden while the stack is under the picture.
	stackRoom *fyne.Container

	play              *control.Button
	backward, forward []fyne.Disableable
	position          *control.Slider
}

// sliderSteps is the most positions that the slider has. A longer trace is scaled down to fit.
const sliderSteps = 1000

// New returns the view of a player. Its Close button and Escape call onClose.
func New(kit *control.Kit, player *trace.Player, onClose func()) *View {
	v := &View{player: player, onClose: onClose, code: NewCode(), message: control.NewBadge()}
	v.stack = newStack(kit, player.Replay.GoTo)
	v.stackRoom = container.NewStack(v.stack)
	v.output = NewOutput()
	parts := column{code: v.code, message: v.message, stack: v.stackRoom, output: v.output, controls: v.newControls(kit)}
	v.content = container.New(parts, parts.code, parts.message, parts.stack, parts.output, parts.controls)
	v.Compose(v, v.content)
	return v
}

// Spread implements [page.Spreader]. In a presentation, long code needs the whole height of the screen to be
// large, so the stack moves under the picture.
func (v *View) Spread(presenting bool) (underPicture fyne.CanvasObject) {
	const longestShortCode = 10 // lines
	spreads := presenting && v.player.IsOpen() && len(v.player.Code()) > longestShortCode
	v.stackRoom.Hidden = spreads
	if spreads {
		v.stackRoom.Objects = nil
		return v.stack
	}
	v.stackRoom.Objects = []fyne.CanvasObject{v.stack}
	v.stackRoom.Refresh()
	return nil
}

func (v *View) newControls(kit *control.Kit) fyne.CanvasObject {
	r := v.player.Replay
	back := kit.Button("Back", theme.NavigateBackIcon(), func() { r.Step(-1) }).Repeating()
	into := kit.Button("Into", theme.NavigateNextIcon(), func() { r.Step(1) }).Repeating().Primary()
	over := kit.Button("Over", nil, v.player.Over).Repeating()
	out := kit.Button("Out", nil, v.player.Out).Repeating()
	v.backward = []fyne.Disableable{back}
	v.forward = []fyne.Disableable{into, over, out}

	v.play = kit.Button("", theme.MediaPlayIcon(), r.Toggle)
	v.position = kit.Slider(0, 1, v.slideTo)
	var speeds []string
	for speed := range trace.TopSpeed + 1 {
		speeds = append(speeds, trace.SpeedName(speed))
	}
	speed := kit.Choice(speeds, r.SetSpeed)
	speed.Set(r.Speed())
	return container.NewVBox(
		control.UnevenRow(back, into, over, out, kit.Button("Close", nil, v.onClose)),
		control.Between(v.play, v.position, control.AtLeast(96, 0, speed)))
}

func (v *View) sliderEnd() int {
	if last := v.player.Replay.Last(); last.Less(trace.NumberOf(sliderSteps)) {
		return last.Int()
	}
	return sliderSteps
}

func (v *View) slideTo(place int) { v.player.Replay.GoToShare(float64(place) / float64(v.sliderEnd())) }

// Update shows the player's present step, if it has a trace.
func (v *View) Update() {
	if !v.player.IsOpen() {
		return
	}
	step := v.player.Step()
	callerLine := NoLine
	if caller, found := step.Caller(); found && (step.Kind == trace.Call || step.Kind == trace.Return) {
		callerLine = caller.Line
	}
	line, message := step.Line, step.Message()
	if m := v.player.Trace().Mistake; m != nil && m.Step == step.Number {
		line, message = m.Line, m.Message
	}
	v.code.Set(v.player.Code(), line, callerLine)
	v.message.Set(message)
	printed := v.player.Trace().Printed
	control.Show(printed != nil, v.output)
	if printed != nil {
		v.output.Set(printed(step))
	}
	v.updateControls()
	v.content.Layout.Layout(v.content.Objects, v.content.Size())
	v.stack.set(step)
}

func (v *View) updateControls() {
	r := v.player.Replay
	control.Enable(!r.AtStart(), v.backward...)
	control.Enable(!r.AtEnd(), v.forward...)
	if r.Playing() {
		v.play.Set("", theme.MediaPauseIcon())
	} else {
		v.play.Set("", theme.MediaPlayIcon())
	}
	v.position.Set(0, v.sliderEnd(), int(r.Share()*float64(v.sliderEnd())+0.5))
}

// Commands returns what the buttons do, for the Actions menu.
func (v *View) Commands() []control.Command {
	r := v.player.Replay
	return []control.Command{
		{Label: "Step into", Key: fyne.KeyRight, Do: func() { r.Step(1) }},
		{Label: "Step over", Key: fyne.KeyO, Do: v.player.Over},
		{Label: "Step out", Key: fyne.KeyU, Do: v.player.Out},
		{Label: "Step back", Key: fyne.KeyLeft, Do: func() { r.Step(-1) }},
		{Label: "Play or pause", Key: fyne.KeySpace, Do: r.Toggle},
		control.Command{Label: "Go to the mistake", Key: fyne.KeyM, Do: v.goToMistake}.If(v.player.Trace().Mistake != nil),
	}
}

func (v *View) goToMistake() {
	if m := v.player.Trace().Mistake; m != nil {
		v.player.Replay.GoTo(m.Step)
	}
}

// Key handles the keys that control a walk-through, and reports whether key was one of them.
func (v *View) Key(key fyne.KeyName) bool {
	r := v.player.Replay
	switch key {
	case fyne.KeyRight, fyne.KeyPageDown:
		r.Step(1)
	case fyne.KeyLeft, fyne.KeyPageUp:
		r.Step(-1)
	case fyne.KeySpace:
		r.Toggle()
	case fyne.KeyEnd:
		r.GoTo(r.Last())
	case fyne.KeyBackspace:
		r.Rewind()
	case fyne.KeyEscape, fyne.KeyF5, fyne.KeyF8:
		v.onClose()
	default:
		return false
	}
	return true
}

// Rune handles the characters that control a walk-through, and reports whether r was one of them.
func (v *View) Rune(r rune) bool {
	switch r {
	case ',':
		v.player.Replay.Step(-1)
	case '.':
		v.player.Replay.Step(1)
	case 'o', 'O':
		v.player.Over()
	case 'u', 'U':
		v.player.Out()
	case 'b', 'B':
		v.player.BackOver()
	case 'm', 'M':
		v.goToMistake()
	default:
		return false
	}
	return true
}
