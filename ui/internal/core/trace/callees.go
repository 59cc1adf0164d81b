package trace

import "cmp"

// Progress says how far a call has got at some step.
type Progress int

// The stages of a call.
const (
	ToCome Progress = iota
	UnderWay
	Returned
)

// A Callee is one of the calls that a frame makes.
type Callee struct {
	Role     string
	Progress Progress
	// Value is what it has returned, in brief. It is empty until then.
	Value string
	// Start is the number of the step that makes the call.
	Start Number
}

// Callees returns all the calls that the frame makes, in order.
func (f Frame) Callees() []Callee {
	var callees []Callee
	start := f.Start.Plus(1)
	for i, action := range f.Body() {
		if action.Kind == Call {
			callee := Callee{Role: action.Callee.Heading().Role, Start: start}
			switch {
			case i == f.Index:
				callee.Progress = UnderWay
			case i < f.Index:
				callee.Progress = Returned
				callee.Value = briefResult(action.Callee)
			}
			callees = append(callees, callee)
		}
		start = start.Add(action.Steps())
	}
	return callees
}

func briefResult(call Node) string {
	body := call.Body()
	end := body[len(body)-1]
	return cmp.Or(end.Brief, end.Value)
}
