package workbench

import (
	"os"
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/test/testkit"
)

type noView struct{}

func (noView) ExerciseChanged() {}
func (noView) Changed()         {}
func (noView) Answered()        {}
func (noView) WalkChanged()     {}
func (noView) Stepped()         {}

func workbenchAt(t *testing.T, e Exercise) (*Workbench, *testkit.Window) {
	window := testkit.NewWindow(t)
	w := NewWorkbench(window.Env(), noView{})
	w.StateChanged()
	w.Show(slices.IndexFunc(All, func(other Exercise) bool { return other.Name == e.Name }))
	w.SetShown(true)
	window.Settle()
	return w, window
}

func TestTheCallOnShowGivesTheAnswerOnShow(t *testing.T) {
	for _, e := range All {
		w, window := workbenchAt(t, e)
		if e.Topic == Files {
			w.SearchFolder(t.TempDir())
			window.Settle()
		}
		outcome := w.Outcome()
		if !w.HasAnswer() {
			t.Fatalf("%s: %v", e.Title, w.Summary())
		}
		call, err := literal.ParseCall(outcome.Call)
		if err != nil {
			t.Fatalf("%s: %v", e.Title, err)
		}
		value, err := Eval(t.Context(), call)
		if err != nil {
			t.Fatalf("%s: %v", e.Title, err)
		}
		if got := literal.Repr(value); outcome.CallCovers == "" && got != outcome.Answer {
			t.Errorf("%s gives %s, but the answer is %s", outcome.Call, got, outcome.Answer)
		}
	}
}

func TestNothingIsWorkedOutUntilItIsShown(t *testing.T) {
	window := testkit.NewWindow(t)
	w := NewWorkbench(window.Env(), noView{})
	w.SearchFolder(t.TempDir())
	if !window.Jobs.Idle() {
		t.Error("a search has begun")
	}
}

func TestAStrokeFromTheBrushsOwnSquareEmpties(t *testing.T) {
	w, _ := workbenchAt(t, minesweeper)
	w.Resize(1, 3)
	for _, want := range []string{"...", "mmm"} {
		w.BeginStroke(grid.Cell{}, false)
		w.ExtendStroke(grid.Cell{Col: 7})
		w.EndStroke()
		if got := w.Inputs()[gridKey]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAStateThatCannotBeShownIsRefused(t *testing.T) {
	for _, move := range []Move{
		{Exercise: "nothing"},
		{Exercise: jumpDown.Name, Set: Inputs{gridKey: ""}},
		{Exercise: jumpDown.Name, Set: Inputs{gridKey: "ss s"}},
	} {
		if _, err := move.Apply(State{}); err == nil {
			t.Errorf("%+v was made", move)
		}
	}
}

func TestAKeystrokeIsSavedWithoutItsField(t *testing.T) {
	w, window := workbenchAt(t, hashtags)
	text := strings.Repeat("long ", 4000)
	for range 100 {
		text += "é"
		w.Set(textKey, text)
	}
	if err := window.Save(w); err != nil {
		t.Fatal(err)
	}
	again := NewWorkbench(window.Env(), noView{})
	window.Resume(again)
	again.Undo()

	file, _ := os.Stat(window.Library.Path())
	if again.Inputs()[textKey]+"é" != text || file.Size() > 200_000 {
		t.Errorf("the text has %d bytes, and the library %d", len(again.Inputs()[textKey]), file.Size())
	}
}
