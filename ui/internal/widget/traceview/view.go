// Package traceview has the widgets for stepping through an algorithm. A [View] shows a [trace.Player]: the
// code, the current step in words, the call tree, and buttons to move between steps. A [ReplayBar] is the row
// of buttons for a [trace.Replay] that has no code.
package traceview

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/sceneview"
)

// A View shows a walk-through, in place of a page's panel. Call [View.Update] whenever its player changes.
type View struct {
	control.Compound
	player  *trace.Player
	onClose func()

	content *fyne.Container
	code    *Code
	message *control.Badge
	tree    *sceneview.View

	play              *control.Button
	backward, forward []fyne.Disableable
	position          *control.Slider
}

// sliderSteps is the most positions that the slider has. A longer trace is scaled down to fit.
const sliderSteps = 1000

// New returns the view of a player. Its Close button and Escape call onClose.
func New(kit *control.Kit, player *trace.Player, onClose func()) *View {
	v := &View{player: player, onClose: onClose, code: NewCode(), message: control.NewBadge()}
	v.tree = sceneview.New(v.treePicture)
	v.tree.Pointer = treePointer{view: v}
	v.tree.Margin = 4
	v.content = container.New(column{code: v.code}, v.code, v.message, v.tree, v.newControls(kit))
	v.Compose(v, v.content)
	return v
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
		control.Row(back, into, over, out, kit.Button("Close", nil, v.onClose)),
		control.Between(v.play, v.position, control.AtLeast(96, 0, speed)))
}

func (v *View) sliderEnd() int64 { return min(v.player.Replay.Last(), sliderSteps) }

func (v *View) slideTo(place int) {
	share := float64(place) / float64(v.sliderEnd())
	v.player.Replay.GoTo(int64(share*float64(v.player.Replay.Last()) + 0.5))
}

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
	v.code.Set(v.player.Code(), step.Line, callerLine)
	v.message.Set(step.Message())
	v.updateControls()
	v.content.Layout.Layout(v.content.Objects, v.content.Size())
	v.tree.Refresh()
}

func (v *View) updateControls() {
	r := v.player.Replay
	control.Enable(r.Position() > 0, v.backward...)
	control.Enable(r.Position() < r.Last(), v.forward...)
	if r.Playing() {
		v.play.Set("", theme.MediaPauseIcon())
	} else {
		v.play.Set("", theme.MediaPlayIcon())
	}
	share := float64(r.Position()) / float64(r.Last())
	v.position.Set(0, int(v.sliderEnd()), int(share*float64(v.sliderEnd())+0.5))
}

func (v *View) callTree() trace.CallTree {
	size := v.tree.Size().Max(fyne.NewSize(1, 1))
	return trace.NewCallTree(v.player.Step(), trace.TreeRows(float64(size.Width), float64(size.Height)))
}

func (v *View) treePicture() canvas.Picture {
	if !v.player.IsOpen() {
		return board.Nothing{}
	}
	return v.callTree()
}

// Key handles the keys that control a walk-through, and reports whether key was one of them.
func (v *View) Key(key fyne.KeyName) bool {
	r := v.player.Replay
	switch key {
	case fyne.KeyRight:
		r.Step(1)
	case fyne.KeyLeft:
		r.Step(-1)
	case fyne.KeySpace:
		r.Toggle()
	case fyne.KeyEnd:
		r.GoTo(r.Last())
	case fyne.KeyBackspace:
		r.GoTo(0)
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
	default:
		return false
	}
	return true
}

// A treePointer jumps to the call that is clicked.
type treePointer struct{ view *View }

func (p treePointer) Press(at canvas.Point, _ bool) {
	if number, found := p.view.callTree().StepAt(at); found {
		p.view.player.Replay.GoTo(number)
	}
}

func (treePointer) Drag(canvas.Point)   {}
func (treePointer) Release()            {}
func (treePointer) Hover(*canvas.Point) {}

// column lays out the code, the message, the tree and the controls. The message has room for a few
// lines whatever it says, so that the tree does not jump from step to step.
type column struct{ code *Code }

func (column) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[3].MinSize() }

func (c column) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const messageLines, codeShare = 5.6, 0.62
	code, message, tree, controls := objects[0], objects[1], objects[2], objects[3]
	gap := theme.Padding()
	y := float32(0)
	place := func(object fyne.CanvasObject, height float32) {
		object.Move(fyne.NewPos(0, y))
		object.Resize(fyne.NewSize(size.Width, max(height, 0)))
		y += height + gap
	}

	usual := messageLines * theme.TextSize()
	free := size.Height - controls.MinSize().Height - 3*gap
	place(code, c.code.heightFor(fyne.NewSize(size.Width, codeShare*(free-usual))))
	message.Resize(fyne.NewSize(size.Width, usual)) // the message wraps, so set its width before asking its height
	place(message, max(usual, message.MinSize().Height))
	place(tree, free-code.Size().Height-message.Size().Height)
	place(controls, controls.MinSize().Height)
}
