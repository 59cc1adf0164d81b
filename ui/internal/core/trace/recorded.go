package trace

// Recorded is a [Node] that holds its whole body, for a run that is small enough to keep.
type Recorded struct {
	heading   Heading
	body      []Action
	steps     Number
	variables Variables // as they are now
}

// Record starts the record of a call.
func Record(heading Heading) *Recorded {
	return &Recorded{heading: heading, steps: NumberOf(1), variables: heading.Arguments}
}

// Assign gives a variable the value that it has from the next action on.
func (r *Recorded) Assign(v Variable) { r.variables = r.variables.With(v) }

// Add adds the call's next action, with the variables as they are now. The record of a callee must be complete.
func (r *Recorded) Add(action Action) {
	action.Variables = r.variables
	r.body = append(r.body, action)
	r.steps = r.steps.Add(action.Steps())
}

// Heading implements [Node].
func (r *Recorded) Heading() Heading { return r.heading }

// Body implements [Node].
func (r *Recorded) Body() []Action { return r.body }

// Steps implements [Node].
func (r *Recorded) Steps() Number { return r.steps }
