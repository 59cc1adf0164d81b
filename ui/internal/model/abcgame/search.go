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
	"  movesMap = lines(constraints, aLocation)",
	"  return solve([], movesMap)",
	"",
	"def solve(path, movesMap):",
	"  if len(path) == 25:",
	"    return getBoard(path)",
	"  letter = chr(ord('A') + len(path))",
	"  for cell in movesMap[letter]:",
	"    if isLegal(cell, path):",
	"      board = solve(path + [cell], movesMap)",
	"      if board != None:",
	"        return board",
	"  return None",
}

// The lines of searchCode at which the trace stops.
const (
	movesMapLine    = 1
	firstCallLine   = 2
	solveLine       = 4
	isFullLine      = 5
	returnFullLine  = 6
	isLegalLine     = 9
	recursionLine   = 10
	isSolvedLine    = 11
	returnBoardLine = 12
	returnNoneLine  = 13
)

const none = "None"

// movesMap is written without its 25 lists of cells, since the board shows each letter's line.
var movesMap = trace.Variable{Name: "movesMap", Value: "{…}"}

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
		return r.moments[step.Number].picture(s.Clues), canvas.Rect{}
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

	text := fmt.Sprintf("Each letter gets the five cells of its line. %v is given, so it gets only %v.", p.Given, p.At)
	call.Assign(movesMap)
	call.Add(trace.Action{Kind: trace.Work, Line: movesMapLine, Text: text})
	r.show(start, "Each letter has its line")

	r.show(start, "The path is empty")
	callee, value := r.recordSolve(start)
	text = "The path is the cells of the letters placed so far, from A on. It starts empty."
	call.Add(trace.Action{Kind: trace.Call, Line: firstCallLine, Callee: callee, Text: text})

	call.Add(trace.Action{Kind: trace.Return, Line: firstCallLine, Value: value})
	if value == none {
		r.show(start, "No solution")
	} else {
		r.show(r.moments[len(r.moments)-1].Event, "Solved")
	}
	return call
}

// recordSolve records one call of solve, which starts at the event entry. It returns the call, and
// the call's result as Python text.
func (r *searchRecorder) recordSolve(entry abcpath.Event) (call *trace.Recorded, value string) {
	call = trace.Record(solveHeading(entry))
	letter := entry.State.Next()
	if entry.State.Solved() {
		solution := r.nextEvent()
		call.Add(trace.Action{Kind: trace.BaseCase, Line: isFullLine, Text: "Y is placed, so there are no more calls."})
		r.show(solution, "All 25 letters are placed")
		value = boardValue(entry.State.Board())
		call.Add(trace.Action{Kind: trace.Return, Line: returnFullLine, Value: value})
		r.show(solution, "Solved")
		return call, value
	}

	call.Assign(trace.Variable{Name: "letter", Value: literal.Repr(literal.Str(letter.String()))})
	for range entry.State.Moves() {
		r.nextEvent() // the try, which is shown together with its outcome
		r.tries++
		outcome := r.nextEvent()
		call.Assign(trace.Variable{Name: "cell", Value: fmt.Sprint(outcome.Move)})
		if outcome.Kind == backtrack.Reject {
			r.recordRejection(call, outcome)
			continue
		}

		r.show(outcome, letter.String()+" fits here")
		callee, value := r.recordSolve(outcome)
		text := fmt.Sprintf("%v is legal at %v, so solve calls itself with a longer path.", letter, outcome.Move)
		call.Add(trace.Action{Kind: trace.Call, Line: recursionLine, Callee: callee, Text: text})
		call.Assign(trace.Variable{Name: "board", Value: value})
		if value != none {
			call.Add(trace.Action{Kind: trace.Return, Line: returnBoardLine, Value: value, Text: "A solution is passed up."})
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
	call.Add(trace.Action{Kind: trace.Work, Line: isLegalLine, Text: text})
	r.show(e, fmt.Sprintf("Not %v: %s", letter, reason))
}

// solveHeading returns the heading of a call of solve. The path is shortened to letters, as in "[A…F at (1, 2)]",
// since the board shows its cells.
func solveHeading(entry abcpath.Event) trace.Heading {
	role, path := "solve", "[]"
	if entry.Depth > 0 {
		last := entry.State.Next() - 1
		role = fmt.Sprintf("%v at %v", last, entry.Move)
		path = "[A…" + role + "]"
		if last == abcpath.First {
			path = "[" + role + "]"
		}
	}
	arguments := trace.Variables{{Name: "path", Value: path}, movesMap}
	return trace.Heading{Function: "solve", Arguments: arguments, Role: role, Line: solveLine}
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
