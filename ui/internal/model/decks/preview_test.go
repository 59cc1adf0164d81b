package decks

import (
	"testing"

	"puzzlebench/canvas"
)

func TestAPreviewFillsItsCardsAndHasLetteringOnlyWhereItCanBeRead(t *testing.T) {
	sheet := []canvas.Shape{canvas.Text{Text: "4"}, canvas.Region{}, canvas.Circle{}, canvas.Polygon{}}
	for scale, want := range map[float64]int{1: 2, 4: 4} {
		shapes := onScreen(sheet, canvas.View{Scale: scale})
		if card, ok := shapes[0].(canvas.Polygon); !ok || card.Fill != canvas.Stock || len(shapes) != want {
			t.Errorf("at a scale of %g the shapes are %+v", scale, shapes)
		}
	}
}
