package abcgame

// This file records the backtracking search as a trace. The solver's events come in the order of the
// trace's steps, so each step's board is found by its number.

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/backtrack"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
)

var searchCode = []string{
	"def solveABC(constraints, aLocation):",
	"  solver = ABCSolver(constraints, aLocation)",
	"  state = solver.solve()[1]",
	"  return getBoard(state.path) if state else None",
	"",
	"class ABCState(State):",
	"  def __init__(self, path):",
	"    self.path = path",
	"",
	"class ABCSolver(BacktrackingPuzzleSolver):",
	"  def __init__(self, constraints, aLocation):",
	"    self.startArgs = (constraints, aLocation)",
	"    self.startState = ABCState([])",
	"    self.movesMap = lines(constraints, aLocation)",
	"  def isSolutionState(self, state):",
	"    return len(state.path) == 25",
	"  def getLegalMoves(self, state):",
	"    letter = chr(ord('A') + len(state.path))",
	"    return self.movesMap[letter]",
	"  def doMove(self, state, move):",
	"    return ABCState(state.path + [move])",
	"  def stateSatisfiesConstraints(self, state):",
	"    return lastCellIsLegal(state.path)",
	"",
	"  # Inherited, and called by solve. Shortened:",
	"  # it keeps no record of moves or seen states.",
	"  def solveFromState(self, state):",
	"    if self.isSolutionState(state):",
	"      return state",
	"    for move in self.getLegalMoves(state):",
	"      child = self.doMove(state, move)",
	"      if self.stateSatisfiesConstraints(child):",
	"        solved = self.solveFromState(child)",
	"        if solved != None:",
	"          return solved",
	"    return None",
}

// The lines of searchCode at which the trace stops.
const (
	newSolverLine      = 1
	firstCallLine      = 2
	returnBoardLine    = 3
	solveFromStateLine = 26
	isSolutionLine     = 27
	returnStateLine    = 28
	constraintsLine    = 31
	recursionLine      = 32
	isSolvedLine       = 33
	returnSolvedLine   = 34
	returnNoneLine     = 35
)

const none = "None"

// A moment is what the board shows at one step of the trace.
type moment struct {
	abcpath.Event
	tries   int
	caption string
}

// A searchRecorder turns events into calls. A letter has five cells and must touch the one before, so a
// search is thousands of events, not millions, and all of them are kept.
type searchRecorder struct {
	events  []abcpath.Event // those that are still to be recorded
	tries   int
	moments []moment // by the number of the step
}

// RecordSearch returns the trace of the search for the first solution.
func RecordSearch(ctx context.Context, s State) (trace.Trace, error) {
	var r searchRecorder
	err := abcpath.Watch(ctx, s.Clues, func(e abcpath.Event) { r.events = append(r.events, e) })
	if err != nil {
		return trace.Trace{}, err
	}
	root := r.recordSolveABC(s.Clues)
	picture := func(step trace.Step) (canvas.Picture, canvas.Rect) {
		return r.moments[step.Number.Int()].picture(s.Clues), canvas.Rect{}
	}
	return trace.Trace{Code: searchCode, Root: root, Picture: picture}, nil
}

// show records what the board shows at the next step of the trace.
func (r *searchRecorder) show(e abcpath.Event, caption string) {
	r.moments = append(r.moments, moment{Event: e, tries: r.tries, caption: caption})
}

// unmarked returns an event that shows a path and points at no cell.
func unmarked(path abcpath.Path, depth int) abcpath.Event {
	return abcpath.Event{Kind: backtrack.Try, State: path, Depth: depth}
}

func (r *searchRecorder) recordSolveABC(p abcpath.Puzzle) *trace.Recorded {
	start := unmarked(r.events[0].State, 0)
	constraints, _, _ := strings.Cut(p.String(), " ")
	arguments := trace.Variables{
		{Name: "constraints", Value: literal.Repr(literal.Str(constraints))},
		{Name: "aLocation", Value: fmt.Sprint(p.At)},
	}
	call := trace.Record(trace.Heading{Function: "solveABC", Arguments: arguments})
	r.show(start, "The puzzle")

	text := fmt.Sprintf("The solver gives each letter the five cells of its line. %v is given, so it gets only %v.",
		p.Given, p.At)
	call.Assign(trace.Variable{Name: "solver", Value: "<ABCSolver>"})
	call.Add(trace.Action{Kind: trace.Work, Line: newSolverLine, Text: text})
	r.show(start, "Each letter has its line")

	r.show(start, "The path is empty")
	callee, value := r.recordSolveFromState(start)
	text = "solve makes this call with the start state. A state's path is the cells of the letters placed so far."
	call.Add(trace.Action{Kind: trace.Call, Line: firstCallLine, Callee: callee, Text: text})

	call.Assign(trace.Variable{Name: "state", Value: value})
	if value == none {
		r.show(start, "No solution")
	} else {
		solution := r.moments[len(r.moments)-1].Event
		value = boardValue(solution.State.Board())
		r.show(solution, "Solved")
	}
	call.Add(trace.Action{Kind: trace.Return, Line: returnBoardLine, Value: value})
	return call
}

// recordSolveFromState records one call of solveFromState, which starts at the event entry. It returns the call,
// and the call's result as the trace writes it.
func (r *searchRecorder) recordSolveFromState(entry abcpath.Event) (call *trace.Recorded, value string) {
	call = trace.Record(solveHeading(entry))
	letter := entry.State.Next()
	if entry.State.Solved() {
		solution := r.nextEvent()
		text := "Y is placed, so there are no more calls."
		call.Add(trace.Action{Kind: trace.BaseCase, Line: isSolutionLine, Text: text})
		r.show(solution, "All 25 letters are placed")
		value = stateValue(entry.Depth)
		call.Add(trace.Action{Kind: trace.Return, Line: returnStateLine, Value: value})
		r.show(solution, "Solved")
		return call, value
	}

	for range entry.State.Moves() {
		r.nextEvent() // the try, which is shown together with its outcome
		r.tries++
		outcome := r.nextEvent()
		call.Assign(trace.Variable{Name: "move", Value: fmt.Sprint(outcome.Move)})
		call.Assign(trace.Variable{Name: "child", Value: stateValue(entry.Depth + 1)})
		if outcome.Kind == backtrack.Reject {
			r.recordRejection(call, outcome)
			continue
		}

		r.show(outcome, letter.String()+" fits here")
		callee, value := r.recordSolveFromState(outcome)
		text := fmt.Sprintf("%v is legal at %v, so the search goes on from the child state.", letter, outcome.Move)
		call.Add(trace.Action{Kind: trace.Call, Line: recursionLine, Callee: callee, Text: text})
		call.Assign(trace.Variable{Name: "solved", Value: value})
		if value != none {
			text = "A solution is passed up."
			call.Add(trace.Action{Kind: trace.Return, Line: returnSolvedLine, Value: value, Text: text})
			r.show(r.moments[len(r.moments)-1].Event, "Solved")
			return call, value
		}

		text = fmt.Sprintf("That call returned None, so %v is taken back from %v, and the loop goes on.",
			letter, outcome.Move)
		call.Add(trace.Action{Kind: trace.Work, Line: isSolvedLine, Text: text})
		r.show(r.nextEvent(), fmt.Sprintf("Take %v back", letter))
	}

	text := fmt.Sprintf("Every cell for %v has failed.", letter)
	call.Add(trace.Action{Kind: trace.Return, Line: returnNoneLine, Value: none, Text: text})
	r.show(unmarked(entry.State, entry.Depth), letter.String()+" has nowhere left")
	return call, none
}

func (r *searchRecorder) nextEvent() abcpath.Event {
	next := r.events[0]
	r.events = r.events[1:]
	return next
}

func (r *searchRecorder) recordRejection(call *trace.Recorded, e abcpath.Event) {
	letter := e.State.Next()
	reason := fmt.Sprintf("it does not touch %v", letter-1)
	if errors.Is(e.Reason, abcpath.ErrTaken) {
		reason = fmt.Sprintf("%v is there", e.State.Board().At(e.Move))
	}
	text := fmt.Sprintf("%v is not legal at %v, because %s.", letter, e.Move, reason)
	call.Add(trace.Action{Kind: trace.Work, Line: constraintsLine, Text: text})
	r.show(e, fmt.Sprintf("Not %v: %s", letter, reason))
}

// solveHeading returns the heading of a call of solveFromState. It leaves out self, which never changes.
func solveHeading(entry abcpath.Event) trace.Heading {
	role := "start"
	if entry.Depth > 0 {
		role = fmt.Sprintf("%v at %v", entry.State.Next()-1, entry.Move)
	}
	arguments := trace.Variables{{Name: "state", Value: stateValue(entry.Depth)}}
	return trace.Heading{Function: "solveFromState", Arguments: arguments, Role: role, Line: solveFromStateLine}
}

// stateValue writes an ABCState by the letters in its path, as in "<A…F>", since the board shows their cells.
func stateValue(length int) string {
	switch length {
	case 0:
		return "<empty>"
	case 1:
		return "<A>"
	}
	return fmt.Sprintf("<A…%v>", abcpath.First+abcpath.Letter(length-1))
}

func boardValue(b abcpath.Board) string {
	var rows literal.List
	for _, letters := range b.Rows() {
		var row literal.List
		for _, letter := range letters {
			row = append(row, literal.Str(letter))
		}
		rows = append(rows, row)
	}
	return literal.Repr(rows)
}

func (m moment) picture(p abcpath.Puzzle) board.ABC {
	letter := m.State.Next()
	var marks Marks
	switch m.Kind {
	case backtrack.Advance:
		letter-- // it is on the board already
		marks.add(board.MarkChosen, 0, m.Move)
	case backtrack.Reject:
		marks.add(board.MarkRuledOut, letter, m.Move)
	case backtrack.Retreat:
		marks.add(board.MarkClue, letter, m.Move)
	}

	tries := words.Count(m.tries, "try")
	return board.ABC{
		Puzzle:    p,
		Letters:   m.State.Board(),
		DimPlaced: true,
		Won:       m.Kind == backtrack.Solution,
		Lit:       []abcpath.Letter{letter},
		Marks:     marks.cells,
		Caption:   fmt.Sprintf("%s   ·   depth %d, %s", m.caption, m.Depth, tries),
	}
}
