package trace

// Recorded is a [Node] that holds its whole body, for a run that is small enough to keep.
type Recorded struct {
	heading Heading
	body    []Action
	steps   int64
}

// Record starts the record of a call.
func Record(heading Heading) *Recorded { return &Recorded{heading: heading, steps: 1} }

// Add adds the call's next action. The record of a callee must be complete.
func (r *Recorded) Add(action Action) {
	r.body = append(r.body, action)
	r.steps += action.Steps()
}

// Heading implements [Node].
func (r *Recorded) Heading() Heading { return r.heading }

// Body implements [Node].
func (r *Recorded) Body() []Action { return r.body }

// Steps implements [Node].
func (r *Recorded) Steps() int64 { return r.steps }
