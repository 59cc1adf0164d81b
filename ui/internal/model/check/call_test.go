package check

import (
	"slices"
	"strings"
	"testing"

	"puzzlebench/canvas/board"
)

func mustTrace(t *testing.T, source, code string) Run {
	t.Helper()
	run, err := Trace(t.Context(), Program{Path: writeSource(t, source), Python: bestPython()}, code)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func TestTheFaultIsWhereTheRunGoesWrong(t *testing.T) {
	for _, test := range []struct{ old, replacement, code, call, want string }{
		{
			"return left - right", "return right - left", "evalPrefixNotation(['+', '*', 2, '-', 9, 4, '-', 1, 2])",
			"evalPrefixNotation(['-', 9, 4, '-', 1, 2])", "returns -5, where the right answer is 5",
		},
		{
			"flat.extend(part)", "flat.extend(part[:1])", "flatten([[0], [[[1, 2]], 3]])",
			"flatten([[1, 2]])", "returns [1], where the right answer is [1, 2]",
		},
		{
			"found[1] > best[1]", "found[1] > -1 and not best[0]", "findLargestFile('sampleFiles/folderA')",
			"largest('sampleFiles/folderA", "The deepest wrong call is largest(",
		},
		{"flatten(item)", "flatten([item])", "flatten([[7]])", "flatten([[7]])", "none is a base case: flatten([[7]]), "},
		{
			"grid.set(x, y + n, 's')", "grid.set(x, y + n, 'r')", "jumpdown([['s'], [None]], 0, 1)",
			"jumpdown(", "Line 8 puts 'r' in a square that should hold 's'.",
		},
		{"flat.append(part)", "flat += part", "flatten([[], [8]])", "flatten([8])", "TypeError"},
		{
			"xc+d, yc-d, r/2", "xc+d, yc, r/2", "fractalTeddy(canvas, 300, 400, 128, 1)",
			"fractalTeddy(435.7", "The right ear is not above its face",
		},
	} {
		source := strings.Replace(modelAnswers(), test.old, test.replacement, 1)
		source = strings.Replace(source, "os.listdir(folder)", "sorted(os.listdir(folder))", 1)
		run := mustTrace(t, source, test.code)
		if run.Fault == nil {
			t.Fatalf("%s has no fault: %s", test.code, run.Got)
		}
		call := run.Steps[run.Steps[run.Fault.Step].Entry].CallText()
		if !strings.HasPrefix(call, test.call) || !strings.Contains(run.Fault.Sentence, test.want) {
			t.Errorf("%s goes wrong in %s: %s", test.code, call, run.Fault.Sentence)
		}
	}
}

func TestARightCallHasNoFault(t *testing.T) {
	codes := []string{"flatten([1, [2]])", "evalPrefixNotation(['/', 1, 2])", "jumpdown([['s'], [None]], 0, 1)"}
	for _, code := range codes {
		if run := mustTrace(t, modelAnswers(), code); run.Verdict != Right || run.Fault != nil || run.Stopped {
			t.Errorf("%s: %+v", code, run.Outcome)
		}
	}
}

func TestASearchIsFolded(t *testing.T) {
	const nested = "def solveRectangula(board, left=8):\n" +
		"  for way in range(3 * (left > 0)):\n    solveRectangula(board, left - 1)\n"
	for source, code := range map[string]string{
		modelAnswers(): "solveABC('CHJXBOVLFNURGPEKWTSQDYMI', (0, 4))", nested: "solveRectangula([[2]])",
	} {
		run := mustTrace(t, source, code)
		if len(run.Steps) > 1000 || run.Verdict != Right || run.Steps[len(run.Steps)-1].Depth != 1 {
			t.Errorf("%s has %d steps, and gives %s", code, len(run.Steps), run.Got)
		}
	}
}

func TestAShortSearchIsShownInFull(t *testing.T) {
	run := mustTrace(t, modelAnswers(), "solveRectangula([[2, 0, 4], [0, 0, 0]])")
	if run.Omitted != "" || slices.ContainsFunc(run.Steps, func(s Step) bool { return s.Skipped }) {
		t.Errorf("of %d steps, some are folded: %s", len(run.Steps), run.Omitted)
	}
}

func TestATraceIsCutAtItsLimit(t *testing.T) {
	run := mustTrace(t, "def spin():\n  while True:\n    try: pass\n    except BaseException: pass", "spin()")
	if len(run.Steps) != MostSteps || !run.Stopped || !strings.Contains(run.Omitted, "200,000 steps") {
		t.Errorf("%d steps: %s", len(run.Steps), run.Omitted)
	}
}

func TestAGeneratorIsResumedAndAClosureKeepsItsArguments(t *testing.T) {
	const source = "def outer(n):\n  def two(start):\n    yield start\n    yield n\n  return list(two(1))"
	var got []string
	for _, s := range mustTrace(t, source, "outer(5)").Steps {
		switch {
		case s.Event == Entered:
			got = append(got, map[bool]string{true: "resume "}[s.Generator]+s.CallText())
		case s.Event == Returned && s.Generator:
			got = append(got, "yield "+s.Value)
		}
	}
	const want = "outer(5), two(1), yield 1, resume two(1), yield 5, resume two(1)"
	if strings.Join(got, ", ") != want {
		t.Errorf("got %q", got)
	}
}

func TestTheDifferingCellsAreMarked(t *testing.T) {
	run := mustTrace(t, "def jumpdown(grid, x, n): grid.set(0, 0, None)", "jumpdown([['s', 'r'], [None, None]], 0, 1)")
	for _, table := range []board.Table{run.Made.(board.Table), run.Wanted.(board.Table)} {
		for y, row := range table.Rows {
			for x, cell := range row {
				if cell.Marked != (x == 0 && y == 1) {
					t.Errorf("the cell at x=%d, y=%d is %+v", x, y, cell)
				}
			}
		}
	}
}

func TestACallPrefersTheFilesFunctionToPythons(t *testing.T) {
	if run := mustTrace(t, "def sum(L):\n  return 'mine'", "sum([1])"); run.Got != "'mine'" {
		t.Errorf("it gives %s", run.Got)
	}
}

func TestATraceIsConfinedAsACheckIs(t *testing.T) {
	run := mustTrace(t, "def tidy():\n  import os\n  os.remove('hw.py')", "tidy()")
	if !strings.Contains(run.Got, "an attempt to delete") || run.Line != 3 {
		t.Errorf("%+v", run.Outcome)
	}
}
