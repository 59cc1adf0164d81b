package trace

import "puzzlebench/canvas"

// The most characters that the view of a trace has room for.
const (
	LongestValue = 60 // of a value in a step's message, or of a variable's
	LongestRole  = 11 // of a call's role
)

// A Recorder builds a [Trace] while a recursive function runs. The function calls Call when it starts,
// Assign when a variable changes, Step for each line that is worth stopping at, and Return when it ends. The
// trace's picture is an outline, with a row for each call. The zero Recorder is ready to use.
type Recorder struct {
	rows    []outlineRow
	rowAt   []int      // for each step, the index of the row that it is in
	stack   []openCall // the calls under way
	root    *Recorded
	deepest int
}

// An openCall is a call that has not returned yet.
type openCall struct {
	*Recorded
	madeBy     Action // added to the caller's body when this call returns
	row        int
	lastCallee int // the row of the latest call that it has made, or 0
}

func (r *Recorder) present() openCall { return r.stack[len(r.stack)-1] }

// Call records that the present call makes a new one at a line of the code. text says why.
func (r *Recorder) Call(line int, text string, heading Heading, row Row) {
	placed := outlineRow{Row: row, first: len(r.rowAt), depth: len(r.stack)}
	if placed.depth > 0 {
		placed.caller = r.present().row
		placed.above = max(placed.caller, r.present().lastCallee)
		r.stack[len(r.stack)-1].lastCallee = len(r.rows)
	}
	r.deepest = max(r.deepest, placed.depth)
	call := openCall{Recorded: Record(heading), row: len(r.rows)}
	call.madeBy = Action{Kind: Call, Line: line, Text: text, Callee: call.Recorded}
	r.stack = append(r.stack, call)
	r.rows = append(r.rows, placed)
	r.rowAt = append(r.rowAt, call.row)
}

// Steps returns how many steps have been recorded, which is the number of the next.
func (r *Recorder) Steps() int { return len(r.rowAt) }

// Assign gives a variable of the present call the value that it has from the next step on.
func (r *Recorder) Assign(v Variable) { r.present().Assign(v) }

// Step records a line of the present call.
func (r *Recorder) Step(kind Kind, line int, text string) {
	r.add(Action{Kind: kind, Line: line, Text: text})
}

func (r *Recorder) add(action Action) {
	r.present().Add(action)
	r.rowAt = append(r.rowAt, r.present().row)
}

// Note writes a text beside the present call's row, from the latest step on.
func (r *Recorder) Note(text string) {
	row := &r.rows[r.present().row]
	row.notes = append(row.notes, note{from: len(r.rowAt) - 1, text: Shorten(text, LongestValue)})
}

// Return records that the present call returns a value. brief is the value as the call's row shows it.
func (r *Recorder) Return(line int, text, value, brief string) {
	r.add(Action{Kind: Return, Line: line, Text: text, Value: Shorten(value, LongestValue), Brief: brief})
	if brief != "" {
		r.Note("→ " + brief)
	}

	call := r.present()
	r.stack = r.stack[:len(r.stack)-1]
	if len(r.stack) == 0 {
		r.root = call.Recorded
		return
	}
	r.present().Add(call.madeBy)
}

// Trace returns the run beside its code. The first call must have returned.
func (r *Recorder) Trace(code []string) Trace {
	picture := func(step Step) (canvas.Picture, canvas.Rect) {
		number := step.Number.Int()
		o := outline{rows: r.rows, deepest: r.deepest, step: number, present: r.rowAt[number]}
		return o, o.focus()
	}
	return Trace{Code: code, Root: r.root, Picture: picture}
}

// Outline returns a picture of the tree of calls alone, without notes or a present call.
func (r *Recorder) Outline() canvas.Picture { return outline{rows: r.rows, present: noRow} }
