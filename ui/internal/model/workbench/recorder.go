package workbench

// This file records a recursive function while it runs, as a trace whose picture is an outline.

import (
	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/trace"
)

// longestValue is the most characters of a value that a step's message has room for.
const longestValue = 60

// A recorder is told of each step in the order in which they happen.
type recorder struct {
	rows   []outlineRow
	rowAt  []int      // by the number of the step
	stack  []openCall // the calls under way
	record *trace.Recorded
}

// An openCall has not returned yet.
type openCall struct {
	*trace.Recorded
	madeBy trace.Action // which its caller gets once it has
	row    int
}

func (r *recorder) present() openCall { return r.stack[len(r.stack)-1] }

// call begins a call, which the present one makes at a line. It gets a row, of which the sign and the
// label are given.
func (r *recorder) call(line int, text string, heading trace.Heading, row outlineRow) {
	row.first = int64(len(r.rowAt))
	row.depth = len(r.stack)
	if row.depth > 0 {
		row.caller = r.present().row
	}
	call := openCall{Recorded: trace.Record(heading), row: len(r.rows)}
	call.madeBy = trace.Action{Kind: trace.Call, Line: line, Text: text, Callee: call.Recorded}
	r.stack = append(r.stack, call)
	r.rows = append(r.rows, row)
	r.rowAt = append(r.rowAt, call.row)
}

// step records a line of the present call.
func (r *recorder) step(kind trace.Kind, line int, text string) {
	r.add(trace.Action{Kind: kind, Line: line, Text: text})
}

func (r *recorder) add(action trace.Action) {
	r.present().Add(action)
	r.rowAt = append(r.rowAt, r.present().row)
}

// note writes beside the present call's row, from the last step on.
func (r *recorder) note(text string) {
	row := &r.rows[r.present().row]
	row.notes = append(row.notes, note{from: int64(len(r.rowAt) - 1), text: shorten(text, longestValue)})
}

// finish records the present call's return. Its row says so with a brief form of the value.
func (r *recorder) finish(line int, text, value, brief string) {
	r.add(trace.Action{Kind: trace.Return, Line: line, Text: text, Value: shorten(value, longestValue)})
	r.note("→ " + brief)

	call := r.present()
	r.record = call.Recorded
	r.stack = r.stack[:len(r.stack)-1]
	if len(r.stack) > 0 {
		r.present().Add(call.madeBy)
	}
}

// trace returns the run, once its first call has returned.
func (r *recorder) trace(code []string) trace.Trace {
	picture := func(step trace.Step) (canvas.Picture, canvas.Rect) {
		o := outline{rows: r.rows, step: step.Number, present: r.rowAt[step.Number]}
		return o, o.focus()
	}
	return trace.Trace{Code: code, Root: r.record, Picture: picture}
}
