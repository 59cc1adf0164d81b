package render

import (
	"slices"
	"testing"

	"puzzlebench/canvas"
)

// A textRecorder is a surface for scenes that have only text.
type textRecorder struct {
	surface
	texts []string
}

func (r *textRecorder) text(run textRun) { r.texts = append(r.texts, run.line.Text) }

// How high marks stack depends on the font, so this looks at what reaches the surface, and not at pixels.
func TestTextThatMayBeTallIsDrawnInTheBandAboveIt(t *testing.T) {
	const stacked = "a\u0308\u0308\u0308"
	band := canvas.Rect{W: 100, H: bandHeight}
	scene := canvas.Scene{View: canvas.View{Area: band, Scale: 1}}
	for _, text := range []string{"a", stacked} {
		scene.Add(canvas.Text{At: canvas.Pt(50, bandHeight+20), Text: text, Size: 10})
	}

	var recorder textRecorder
	walk(scene, canvas.Print(), band, &recorder, nil)
	if !slices.Equal(recorder.texts, []string{stacked}) {
		t.Errorf("got %q", recorder.texts)
	}
}
