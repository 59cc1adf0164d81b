package trace

import "testing"

// recordFibonacci records the calls that the plain recursive fibonacci(n) makes.
func recordFibonacci(r *Recorder, n int) {
	r.Call(1, "", Heading{Function: "fibonacci"}, Row{Label: "fibonacci"})
	if n > 1 {
		recordFibonacci(r, n-1)
		recordFibonacci(r, n-2)
	}
	r.Return(2, "", "1", "1")
}

func TestEveryStepFramesItsOwnRowWithinTheZoomOfTheFirst(t *testing.T) {
	var r Recorder
	recordFibonacci(&r, 6)
	recorded := r.Trace(nil)
	_, first := recorded.Picture(recorded.At(Number{}))
	for i := range recorded.Last().Int() + 1 {
		number := NumberOf(i)
		step := recorded.At(number)
		picture, focus := recorded.Picture(step)
		shown := picture.(outline)
		if start := shown.rows[shown.present].first; start != step.Present().Start.Int() {
			t.Errorf("step %d frames the call made at step %d, want %d", number, start, step.Present().Start)
		}
		row := shown.rowArea(shown.present)
		whole := focus.Contains(row.Min()) && focus.Contains(row.Max())
		if !whole || focus.W > first.W || focus.H > first.H {
			t.Errorf("step %d has the row %v in the focus %v, and the first has %v", number, row, focus, first)
		}
	}
}
