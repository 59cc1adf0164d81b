package abcgame

import (
	"fmt"
	"strings"
	"testing"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/test/tracetest"
)

// baseClasses has as much of the course's two classes as searchCode needs.
const baseClasses = `
class State:
  pass

class BacktrackingPuzzleSolver:
  def solve(self):
    return [], self.solveFromState(self.startState)
`

// searchHelpers defines what searchCode leaves out, from the rules alone.
const searchHelpers = `
def lines(constraints, at):
  global given
  ring = [(-1, c) for c in range(-1, 5)] + [(r, 5) for r in range(-1, 5)]
  ring += [(4 - r, 4 - c) for r, c in ring]
  inward = lambda n: {-1: 1, 5: -1}.get(n, 0)
  moves = {letter: sorted((r + i * inward(r), c + i * inward(c)) for i in range(1, 6))
           for letter, (r, c) in zip(constraints, ring)}
  (letter,) = set('ABCDEFGHIJKLMNOPQRSTUVWXY') - set(constraints)
  given = (ord(letter) - ord('A'), at)
  return {**moves, letter: [at]}

def lastCellIsLegal(cells):
  *path, cell = cells
  if cell in path or (cell == given[1] and len(path) != given[0]):
    return False
  return not path or max(abs(a - b) for a, b in zip(cell, path[-1])) == 1

def getBoard(path):
  return [[chr(ord('A') + path.index((r, c))) for c in range(5)] for r in range(5)]

def show(name, value):
  if isinstance(value, ABCSolver):
    return '<ABCSolver>'
  if isinstance(value, ABCState):
    length = len(value.path)
    return f"<{'A…' * (length > 1)}{chr(ord('A') + length - 1)}>" if length else '<empty>'
  return repr(value)
`

var searches = map[string]string{
	"the course's":          "CHJXBOVLFNURGPEKWTSQDYMI 0 4",
	"with no solution":      "CHJXBOVLFNURGPEKWTSQDYMI 4 0",
	"with another letter":   "CHJXBOVLFNURGPEKWTSQDYAI 1 4 M",
	"that a newcomer meets": firstPuzzle,
}

func recorded(t *testing.T, text string) (abcpath.Puzzle, trace.Trace) {
	t.Helper()
	p, err := abcpath.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	search, err := RecordSearch(t.Context(), StateOf(p))
	if err != nil {
		t.Fatal(err)
	}
	return p, search
}

func TestPythonMakesTheCallsOfTheSearch(t *testing.T) {
	for name, text := range searches {
		t.Run(name, func(t *testing.T) {
			p, search := recorded(t, text)
			tracetest.Check(t, search, tracetest.Program{
				Prelude: baseClasses,
				Setup:   searchHelpers,
				Call:    fmt.Sprintf("solveABC(%q, %v)", strings.Fields(text)[0], p.At),
				Show:    "show(name, value)",
			})
		})
	}
}

func TestTheBoardHoldsThePathOfThePresentCall(t *testing.T) {
	for name, text := range searches {
		p, search := recorded(t, text)
		for i := range search.Last().Int() + 1 {
			number := trace.NumberOf(i)
			step := search.At(number)
			picture, _ := search.Picture(step)
			shown := picture.(board.ABC)
			for letter := abcpath.First; letter <= abcpath.Last; letter++ {
				inPath := int(letter-abcpath.First) < len(step.Stack)-2
				want := inPath || letter == p.Given || shown.Won
				if _, found := shown.Letters.Find(letter); found != want {
					t.Fatalf("the puzzle %s, step %d: %v is on the board: %t", name, number, letter, found)
				}
			}
		}
	}
}
