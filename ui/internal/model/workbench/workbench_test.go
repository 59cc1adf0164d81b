package workbench

import (
	"os"
	"strings"
	"testing"

	"puzzlebench/solvers/grid"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/test/testkit"
)

type noView struct{}

func (noView) ExerciseChanged()       {}
func (noView) Changed()               {}
func (noView) Answered()              {}
func (noView) WalkChanged()           {}
func (noView) Stepped()               {}
func (noView) MyCodeExercise() string { return "" }
func (noView) ResumeMyCode(string)    {}

// workbenchAt returns a workbench that shows the form with an ID.
func workbenchAt(t *testing.T, id string) (*Workbench, *testkit.Window) {
	window := testkit.NewWindow(t)
	w := NewWorkbench(window.Env(), noView{})
	w.StateChanged()
	w.Show(State{Exercise: id}.index())
	w.SetShown(true)
	window.Settle()
	return w, window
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
	w, _ := workbenchAt(t, "mines")
	w.Resize(1, 3)
	for _, want := range []string{"...", "mmm"} {
		w.BeginStroke(grid.Cell{}, false)
		w.ExtendStroke(grid.Cell{Col: 7})
		w.EndStroke()
		if got := w.Inputs()[exercise.GridKey]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAStateThatCannotBeShownIsRefused(t *testing.T) {
	for _, move := range []Move{
		{Exercise: "nothing"},
		{Exercise: "jumpdown", Set: exercise.Inputs{exercise.GridKey: ""}},
		{Exercise: "jumpdown", Set: exercise.Inputs{exercise.GridKey: "ss s"}},
	} {
		if _, err := move.Apply(State{}); err == nil {
			t.Errorf("%+v was made", move)
		}
	}
}

func TestAKeystrokeIsSavedWithoutItsField(t *testing.T) {
	w, window := workbenchAt(t, "hashtags")
	text := strings.Repeat("long ", 4000)
	for range 100 {
		text += "é"
		w.Set("text", text)
	}
	if err := window.Save(w); err != nil {
		t.Fatal(err)
	}
	again := NewWorkbench(window.Env(), noView{})
	window.Resume(again)
	again.Undo()

	file, _ := os.Stat(window.Library.Path())
	if again.Inputs()["text"]+"é" != text || file.Size() > 200_000 {
		t.Errorf("the text has %d bytes, and the library %d", len(again.Inputs()["text"]), file.Size())
	}
}

func TestAWalkThroughIsOfTheInputOnShow(t *testing.T) {
	w, window := workbenchAt(t, "flatten")
	w.SetWalking(!w.Walking())
	w.Set("text", "[")
	window.Settle()
	if w.Walking() {
		t.Error("the walk-through of the input before has opened")
	}
	for _, refused := range []string{"[", "[" + strings.Repeat("1,", 3000) + "]"} {
		window.Warning = nil
		w.Set("text", refused)
		w.SetWalking(!w.Walking())
		window.Settle()
		if w.Walking() || window.Warning == nil {
			t.Errorf("%.9s was not refused", refused)
		}
	}
}
