package puzzletab

import (
	"context"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/sceneview"
)

// A Film is frames that are shown in place of the board, and leave the game alone.
type Film struct {
	Title  string
	Frames int
	// Frame is called only on the window's thread.
	Frame func(index int) Frame
}

// A Frame is one picture of a film, with its words.
type Frame struct {
	Picture        canvas.Picture
	Focus          canvas.Rect // what should be in view, if anything
	Tone           control.Tone
	Headline, Text string
	Counter        string // such as "Step 3 of 40"
}

// Show makes a film of the present puzzle in the background, and then shows it.
func (t *Tab[S, M, K]) Show(label string, shoot func(context.Context, S) (Film, error)) {
	think(t, label, shoot, func(film Film) {
		t.moved()
		t.film = &film
		t.panel.player.Load(0, int64(film.Frames-1))
		t.refresh()
	})
}

func (t *Tab[S, M, K]) frame() Frame { return t.film.Frame(int(t.panel.player.Step())) }

func (t *Tab[S, M, K]) frameChanged() {
	if t.film == nil {
		return
	}
	if focus := t.frame().Focus; focus != (canvas.Rect{}) {
		t.View.Reveal(focus)
	}
	t.updatePanel()
	t.Repaint()
}

func (t *Tab[S, M, K]) filmKey(key fyne.KeyName) {
	switch step, isArrow := sceneview.Arrow(key); {
	case key == fyne.KeyEscape || key == fyne.KeyF5:
		t.moved()
	case isArrow:
		t.panel.player.StepBy(int64(step.Row + step.Col))
	default:
		t.panel.player.Key(key)
	}
}
