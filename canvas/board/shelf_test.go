package board

import (
	"slices"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/solvers/punchcard"
)

func TestTheShelfMarksOnlyAWeakCard(t *testing.T) {
	card, _ := punchcard.New(3, 3)
	for sturdy, want := range map[bool][]string{true: {"Mine"}, false: {"Mine", "weak"}} {
		shelf := Shelf{Thumbnails: []Thumbnail{{Card: Card{Card: card, Label: "Mine"}, Sturdy: sturdy}}}
		var got []string
		for _, shape := range shelf.Scene(canvas.Fit(shelf.Bounds(), 200, 88)).Shapes {
			if text, ok := shape.(canvas.Text); ok {
				got = append(got, text.Text)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("with Sturdy %v the shelf says %q", sturdy, got)
		}
	}
}
