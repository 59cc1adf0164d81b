package drawing

import (
	"reflect"
	"testing"
)

func TestEditingAnExampleMakesAFractalOfOnesOwn(t *testing.T) {
	d, e := editorOf(t, "koch")
	e.Mirror()
	id := d.Now().Own.ID
	e.Nudge(Nudge{Up: 0.1})
	if d.Figure().Title != "My koch" || d.Editor != e || d.Now().Own.ID != id {
		t.Errorf("the figure is %q, and the label %+v", d.Figure().Title, d.Now().Own)
	}
	d.Show(EntryIndex("koch"))
	if !reflect.DeepEqual(d.figure, example("koch", 4)) {
		t.Errorf("the example has become %+v", d.figure)
	}
}

func TestAnExampleThatAnEarlierReleaseEditedIsRestoredByTheNextEdit(t *testing.T) {
	const edited = "0, 0, 45, 0.7; 1, 0, 135, 0.7"
	d := drawingOf(t, "koch")
	d.do(Move{Figure: "koch", Values: Values{Depth: "7", Copies: edited}})
	d.ToggleEditor()
	d.Editor.SetColor("gold")
	if got := d.Now().OwnFractal().Text(); got != "Fractal(line, last, 7; 0, 0, 45, 0.7, gold; 1, 0, 135, 0.7)" {
		t.Errorf("got %s", got)
	}
	d.Show(EntryIndex("koch"))
	if !reflect.DeepEqual(d.figure, example("koch", 7)) {
		t.Errorf("the example is %+v", d.figure)
	}
}

func TestANewFractalHasAsManyPartsAsItsExample(t *testing.T) {
	for _, start := range Starts() {
		d := drawingOf(t, "freddy")
		d.NewFractal(start, "Mine")
		d.SetCount(3)
		if got, want := d.Editor.Figure().Parts(), example(start.Name, 3).Parts(); got != want || !d.IsOwn() {
			t.Errorf("%s has %d parts, want %d", start.Name, got, want)
		}
	}
}
