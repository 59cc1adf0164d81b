package host

import "puzzlebench/ui/internal/history"

// A Journal is a tab's history, joined to the window's commands, messages and saved work.
type Journal[S history.State, M history.Move[S]] struct {
	*history.History[S, M]
	host  *Host
	moved func()
}

// NewJournal returns a journal with nothing to undo. moved brings the tab up to date with the present state.
func NewJournal[S history.State, M history.Move[S]](h *Host, first S, moved func()) *Journal[S, M] {
	return &Journal[S, M]{history.New[S, M](first), h, moved}
}

// Make makes a move, or says why it cannot be made.
func (j *Journal[S, M]) Make(move M) {
	if err := j.Do(move); err != nil {
		j.host.Warn(err)
	}
	j.moved()
}

// WithSteps adds Undo and Redo to a tab's commands, where they apply.
func (j *Journal[S, M]) WithSteps(c Commands) Commands {
	if j.CanUndo() {
		c.Undo = func() { j.Undo(); j.moved() }
	}
	if j.CanRedo() {
		c.Redo = func() { j.Redo(); j.moved() }
	}
	return c
}

// Work checks a saved history, and changes nothing until the work is used.
// Then resumed or opened is called, to take up the rest of the section and show it all.
func (j *Journal[S, M]) Work(record history.Record[S, M], resumed, opened func()) (Work, error) {
	past, err := history.Restore(record)
	return Work{
		Resume: func() { j.History = past; resumed() },
		Open:   func() { j.Replace(past.Now()); opened() },
	}, err
}
