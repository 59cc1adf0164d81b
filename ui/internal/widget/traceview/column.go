package traceview

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// column lays out the parts of a [View], from top to bottom.
type column struct {
	code                             *Code
	message, stack, output, controls fyne.CanvasObject
}

func (c column) MinSize([]fyne.CanvasObject) fyne.Size { return c.controls.MinSize() }

// Layout gives the code what it needs, up to a share of the free room, and the stack the rest. That share does not
// depend on the message, so the code keeps its size from step to step.
func (c column) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const codeShare = 0.58
	gap := theme.Padding()
	y := float32(0)
	place := func(object fyne.CanvasObject, height float32) {
		object.Move(fyne.NewPos(0, y))
		object.Resize(fyne.NewSize(size.Width, max(height, 0)))
		y += height + gap
	}

	usual := usualMessageHeight(size.Width)
	c.message.Resize(fyne.NewSize(size.Width, usual)) // the message wraps, so set its width before asking its height
	messageHeight := max(usual, c.message.MinSize().Height)
	controlsTop := size.Height - c.controls.MinSize().Height
	if c.output.Visible() {
		controlsTop -= c.output.MinSize().Height + gap
	}

	if c.stack.Visible() {
		place(c.code, c.code.heightFor(fyne.NewSize(size.Width, codeShare*(controlsTop-usual-3*gap))))
		place(c.message, messageHeight)
		place(c.stack, controlsTop-gap-y)
	} else {
		place(c.code, controlsTop-messageHeight-2*gap)
		place(c.message, messageHeight)
	}
	y = controlsTop
	if c.output.Visible() {
		place(c.output, c.output.MinSize().Height)
	}
	place(c.controls, c.controls.MinSize().Height)
}

// usualMessageHeight returns the room for a headline and a long sentence. A shorter message gets as much, so that
// the stack does not jump from step to step.
func usualMessageHeight(width float32) float32 {
	const (
		sentenceWidth = 44  // in sizes of the text
		lineHeight    = 1.5 // likewise
		margins       = 18
	)
	lines := min(math.Ceil(float64(sentenceWidth*theme.TextSize()/max(width-margins, 1))), 2)
	return float32(1+lines)*lineHeight*theme.TextSize() + margins
}
