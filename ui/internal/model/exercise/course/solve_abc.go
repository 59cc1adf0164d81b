package course

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/model/exercise"
)

var solveABC = exercise.Exercise{
	Name:   "solveABC",
	Params: []string{"constraints", "aLocation"},
	Points: 40,
	Statement: "Fill a 5×5 board with a path from A to Y, in which each letter is in line with its place on the border. " +
		"Return the board's rows, or None if there is no such path.",
	Details: "constraints is the 24 letters of the border, clockwise from the top-left corner, and a corner's letter " +
		"is on its diagonal. aLocation is the (row, col) of A. Each letter touches the one before it, if only at a corner. " +
		"You must use subclasses of State and BacktrackingPuzzleSolver.",
	Starter: abcStarter,
	Model:   abcModel,
	Examples: []exercise.Example{{
		Call: "solveABC('CHJXBOVLFNURGPEKWTSQDYMI', (0, 4))",
		Want: "[['I', 'J', 'K', 'L', 'A'], ['H', 'G', 'F', 'B', 'M'], ['T', 'Y', 'C', 'E', 'N'], " +
			"['U', 'S', 'X', 'D', 'O'], ['V', 'W', 'R', 'Q', 'P']]",
	}},
	Solve: solveABCPath,
	Cases: abcCases,
	Rules: exercise.Rules{
		IsSearch: true, Verify: verifyABC, MustRecurse: true, MustSubclass: []string{"BacktrackingPuzzleSolver", "State"},
	},
	Picture: abcPicture,
	NoForm:  true, // the ABC Path tab shows it
}

const abcStarter = `
class ABCState(State):
    def __init__(self, path):
        self.path = path  # one way to keep it: the (row, col) of A, then of B, and so on


class ABCSolver(BacktrackingPuzzleSolver):
    def __init__(self, constraints, aLocation):
        self.startArgs = (constraints, aLocation)
        self.startState = ABCState([aLocation])

    def stateSatisfiesConstraints(self, state):
        return 42

    def isSolutionState(self, state):
        return 42

    def getLegalMoves(self, state):
        return 42

    def doMove(self, state, move):
        return 42


def solveABC(constraints, aLocation):
    return 42
`

const abcModel = `
def lineAt(place):
    side, along = divmod(place, 6)
    if along == 0:
        return [(k, 4 - k if side % 2 else k) for k in range(5)]
    at = along - 1 if side < 2 else 5 - along
    return [(at, k) if side % 2 else (k, at) for k in range(5)]

class ABCState(State):
    def __init__(self, path):
        self.path = path

class ABCSolver(BacktrackingPuzzleSolver):
    def __init__(self, constraints, aLocation):
        self.startArgs = (constraints, aLocation)
        self.startState = ABCState([aLocation])
        self.movesMap = {letter: lineAt(i) for i, letter in enumerate(constraints)}

    def stateSatisfiesConstraints(self, state):
        (row, col), (lastRow, lastCol) = state.path[-2:]
        touches = abs(row - lastRow) <= 1 and abs(col - lastCol) <= 1
        return touches and state.path[-1] not in state.path[:-1]

    def isSolutionState(self, state):
        return len(state.path) == 25

    def getLegalMoves(self, state):
        return self.movesMap[chr(ord('A') + len(state.path))]

    def doMove(self, state, move):
        return ABCState(state.path + [move])

def solveABC(constraints, aLocation):
    moves, state = ABCSolver(constraints, aLocation).solve()
    if state is None:
        return None
    letterAt = {cell: chr(ord('A') + i) for i, cell in enumerate(state.path)}
    return [[letterAt[row, col] for col in range(5)] for row in range(5)]
`

func abcPicture(args *exercise.Args, answer, other literal.Value) canvas.Picture {
	p, err := abcPuzzle(args)
	letters := lettersOf(answer)
	if err != nil || letters == (abcpath.Board{}) && !literal.Equal(answer, literal.List{}) {
		return nil
	}
	picture := board.ABC{Puzzle: p, Letters: letters}
	others := lettersOf(other)
	for r, row := range letters {
		for c, letter := range row {
			if others != (abcpath.Board{}) && letter != others[r][c] {
				picture.Marks = append(picture.Marks, board.LetterMark{Cell: grid.Cell{Row: r, Col: c}, Kind: board.MarkClue})
			}
		}
	}
	return picture
}

// lettersOf reads a board, whole or not, in the forms that students keep one in: rows of letters, a list of the
// cells from A on, or a dict from letters to cells. It passes over whatever else is in the value.
func lettersOf(v literal.Value) abcpath.Board {
	var letters abcpath.Board
	put := func(letter literal.Value, cell grid.Cell) {
		text, _ := letter.(literal.Str)
		isLetter := len(text) == 1 && text[0] >= byte(abcpath.First) && text[0] <= byte(abcpath.Last)
		if isLetter && cell.In(abcpath.Side, abcpath.Side) {
			letters[cell.Row][cell.Col] = abcpath.Letter(text[0])
		}
	}
	pairs, _ := v.(literal.Dict)
	for _, pair := range pairs {
		if cell, isCell := exercise.CellOf(pair.Value); isCell {
			put(pair.Key, cell)
		}
	}
	items, _ := v.(literal.List)
	for i, item := range items {
		if cell, isCell := exercise.CellOf(item); isCell {
			put(literal.Str(rune(abcpath.First)+rune(i)), cell)
		}
		row, _ := item.(literal.List)
		for c, letter := range row {
			put(letter, grid.Cell{Row: i, Col: c})
		}
	}
	return letters
}

func abcPuzzle(args *exercise.Args) (abcpath.Puzzle, error) {
	return abcpath.New(args.Text("constraints"), args.Cell("aLocation"))
}

func solveABCPath(ctx context.Context, args *exercise.Args) (literal.Value, error) {
	p, err := abcPuzzle(args)
	if err != nil {
		return nil, err
	}
	result, err := abcpath.Solve(ctx, p)
	if len(result.Solutions) == 0 {
		return literal.None{}, cmp.Or(err, ctx.Err())
	}
	return abcRows(result.Solutions[0]), nil
}

func abcRows(letters abcpath.Board) literal.List {
	var rows literal.List
	for _, row := range letters.Rows() {
		rows = append(rows, exercise.CharList(row))
	}
	return rows
}

func abcCases(ctx context.Context, e exercise.Exercise, rng *rand.Rand) ([]exercise.Case, error) {
	puzzles, err := abcPuzzles(ctx, rng)
	if err != nil {
		return nil, err
	}
	var calls [][]literal.Value
	for _, p := range puzzles {
		border := ""
		for _, letter := range p.Border {
			border += letter.String()
		}
		start := literal.Tuple{literal.Int(p.At.Row), literal.Int(p.At.Col)}
		calls = append(calls, []literal.Value{literal.Str(border), start})
	}
	return e.CasesFor(ctx, calls)
}

// abcPuzzles returns random puzzles, changed copies of some of them, and the fixed ones. A changed copy usually
// has no solution, but a student's solver that ignores one of the rules still finds the original's.
func abcPuzzles(ctx context.Context, rng *rand.Rand) ([]abcpath.Puzzle, error) {
	const (
		generated, changed = 8, 3
		nextCorner         = abcpath.Side + 1 // on the border
	)
	var puzzles []abcpath.Puzzle
	for range generated {
		p, err := abcpath.Generate(ctx, puzzle.Easy, rng)
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, p)
	}
	for i, p := range puzzles[:changed] {
		neighbour := rng.IntN(abcpath.BorderCells - 1)
		corner := i * nextCorner
		moved := p
		moved.At.Row = (p.At.Row + 2) % abcpath.Side
		puzzles = append(puzzles, swapped(p, neighbour, neighbour+1), swapped(p, corner, corner+nextCorner), moved)
	}
	for _, border := range fixedBorders {
		p, err := abcpath.New(border, grid.Cell{Row: 0, Col: 4})
		if err != nil {
			return nil, err
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

// fixedBorders are the course's puzzle, and two that can be solved only by stepping off the top or the left
// of the board onto the far side, as an index of -1 does in Python.
var fixedBorders = []string{"CHJXBOVLFNURGPEKWTSQDYMI", "CHJXBNTLFOURGDEKWVSQPYMI", "CKIXBOVGFNURLPEHWTSQDYMJ"}

// swapped returns the puzzle with two letters of its border in each other's places.
func swapped(p abcpath.Puzzle, i, j int) abcpath.Puzzle {
	p.Border[i], p.Border[j] = p.Border[j], p.Border[i]
	return p
}

func verifyABC(args *exercise.Args, got literal.Value) error {
	letters := lettersOf(got)
	if !literal.Equal(got, abcRows(letters)) {
		return errors.New("a board is a list of five lists of five capital letters, with none missing")
	}
	p, err := abcPuzzle(args)
	if err != nil || p.Solves(letters) {
		return err
	}
	if flaws := p.Flaws(letters); len(flaws) > 0 {
		return errors.New(strings.TrimSuffix(flaws[0].Text, ".") + " (rows and columns count from 1)")
	}
	return errors.New("each letter must appear once, with A in its place")
}
