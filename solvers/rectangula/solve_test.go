package rectangula

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/puzzle"
)

// checkResult verifies the solutions that a result carries.
func checkResult(b Board, result Result) error {
	switch result.Verdict {
	case puzzle.Unique:
		return b.Check(result.Solution)
	case puzzle.Multiple:
		if slices.Equal(result.Solution, result.Other) {
			return errors.New("the two solutions are the same")
		}
		return errors.Join(b.Check(result.Solution), b.Check(result.Other))
	}
	return nil
}

func TestVerdictsAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := smallBoard(t)
		want := []puzzle.Verdict{puzzle.None, puzzle.Unique, puzzle.Multiple}[len(allSolutions(b, 2))]
		result, err := Solve(t.Context(), b)
		if err = errors.Join(err, checkResult(b, result)); err != nil || result.Verdict != want {
			t.Fatalf("got %v and %v, want %v for\n%v", result.Verdict, err, want, b)
		}
	})
}

func TestAUsedSolverAgreesWithAFreshOne(t *testing.T) {
	var used Solver
	rapid.Check(t, func(t *rapid.T) {
		b := smallBoard(t)
		want, _ := Solve(t.Context(), b)
		got, _ := used.Solve(t.Context(), b)
		_, _ = used.Solve(t.Context(), smallBoard(t)) // a result must not share the solver's memory
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, want %+v for\n%v", got, want, b)
		}
	})
}

// The surveyor scans eight cells at a time, so these boards are wider than that and mostly blank.
func TestPlacementsAreTheSoundRectangles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, _ := Blank(rapid.IntRange(1, 4).Draw(t, "rows"), rapid.IntRange(1, 28).Draw(t, "cols"))
		for range rapid.IntRange(1, 4).Draw(t, "clues") {
			b.cells[rapid.IntRange(0, len(b.cells)-1).Draw(t, "cell")] = rapid.Int32Range(-1, 24).Draw(t, "area")
		}
		f, _ := newField(t.Context(), b, b.anyAreas())
		for i, clue := range b.Clues() {
			got, want := f.placements[f.clues[i].first:f.clues[i].end], soundRects(b, clue)
			if len(got) != len(want) || slices.ContainsFunc(want, func(r Rect) bool { return !slices.Contains(got, placement{box: boxOf(r), owner: int32(i)}) }) {
				t.Fatalf("%v has %d placements, want %v on\n%v", clue, len(got), want, b)
			}
		}
	})
}

// The atlas keeps 64 clues to a word, so these boards have up to several words of them.
func TestTheAtlasFindsExactlyTheCluesOverABox(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := spoiled("loose", rapid.IntRange(2, 24).Draw(t, "rows"), 20, true, rapid.Uint64().Draw(t, "seed"))
		f, _ := newField(t.Context(), b, b.openAreas())
		cell := rapid.Map(rapid.IntRange(0, len(b.cells)-1), b.cellAt)
		area := boxOf(Span(cell.Draw(t, "from"), cell.Draw(t, "to")))
		var want []int32
		for i, c := range f.clues {
			if c.extent.rect().Overlaps(area.rect()) {
				want = append(want, int32(i))
			}
		}
		if got := slices.Collect(f.atlas.over(area)); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v over %v on\n%v", got, want, area.rect(), b)
		}
	})
}

// Counting every solution makes the search learn and jump far more than one verdict does.
func TestSearchFindsEverySolutionOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const limit = 300
		b := smallBoard(t)
		f, fault, _ := examine(t.Context(), b, b.openAreas())
		if fault != nil || len(f.clues) == 0 {
			return
		}
		count := 0
		for s := newSearch(f); count < limit && s.run(1<<30) == solved; {
			if count++; !s.ruleOutSolution() {
				break
			}
			if count%7 == 0 && s.settle() {
				s.jumpBack(0)
				s.forget()
			}
		}
		if want := len(allSolutions(b, limit)); count != want {
			t.Fatalf("found %d solutions, want %d of\n%v", count, want, b)
		}
	})
}

func TestBareCellsAndTheEmptyBoard(t *testing.T) {
	for text, bare := range map[string]int{"[[3,0,0,0],[0,3,0,0],[2,4,0,0],[0,0,0,0]]": 4, "3x2:f": 6} {
		b := mustParse(t, text)
		if result, _ := Solve(t.Context(), b); result.Solution == nil || b.Bare(result.Solution) != bare {
			t.Errorf("%s: got %+v, want %d bare", text, result, bare)
		}
	}
}

func TestOutsideBoards(t *testing.T) {
	for _, row := range append(outsideTable(t, "shikaku-published.tsv"), outsideTable(t, "rectangula-stress.tsv")...) {
		b := mustParse(t, row[len(row)-1])
		result, err := Solve(t.Context(), b)
		if err = errors.Join(err, checkResult(b, result)); err != nil || result.Verdict.String() != row[1] {
			t.Errorf("%s: got %v and %v, want %s", row[0], result.Verdict, err, row[1])
		}
		if len(row) == 4 && result.Verdict == puzzle.Unique {
			grade, _ := Grade(t.Context(), b)
			if explanation, _ := Explain(t.Context(), b, nil); grade.String() != row[2] || explanation.Difficulty != grade {
				t.Errorf("%s: graded %v and explained as %v, want %s", row[0], grade, explanation.Difficulty, row[2])
			}
		}
	}
}

func TestLargeSpoiledBoardsTakeFewConflicts(t *testing.T) {
	const patience = 20_000
	for _, accident := range accidentNames {
		for seed := range uint64(6) {
			b := spoiled(accident, 60, 60, seed%2 == 0, seed)
			if f, fault, _ := examine(t.Context(), b, b.openAreas()); fault == nil && newSearch(f).run(patience) == gaveUp {
				t.Errorf("%s with seed %d is undecided after %d conflicts", accident, seed, patience)
			}
		}
	}
}

func TestAStoppedSearchIsUnknown(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	b := spoiled("loose", 100, 100, false, 1)
	f, _, _ := examine(ctx, b, b.openAreas())
	cancel()
	if early, _ := Solve(ctx, b); early.Verdict != puzzle.Unknown || findTwo(newSearch(f)).Verdict != puzzle.Unknown {
		t.Error("a stopped search gave a verdict")
	}
}

func TestHugeCluesAreSolvedOrRefused(t *testing.T) {
	b, _ := Blank(256, 256)
	for _, i := range []int{40*256 + 100, 90*256 + 200, 150*256 + 30, 220*256 + 170} {
		b.cells[i] = 128 * 128
	}
	if result, err := Solve(t.Context(), b); err != nil || result.Verdict != puzzle.Multiple || checkResult(b, result) != nil {
		t.Errorf("four quarters: %v, %v", result.Verdict, err)
	}
	b.cells[40*256+100], b.cells[90*256+200] = AnyArea, AnyArea
	if _, err := Solve(t.Context(), b); !errors.Is(err, ErrTooOpen) {
		t.Errorf("two open clues: %v", err)
	}
}

func TestFaultsAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"2 3\n. .\n":                         "the clues need 5 cells, but the board has only 4",
		"5 . .\n. . .":                       "the 5 at row 1, column 1 has no room for a rectangle of 5 cells",
		"2 . 2\n3 . .\n. 2 .":                "the 2 at row 3, column 2 cannot cover all the cells that only it can reach",
		"2 2 . .\n. . . .\n. 3 . .\n3 2 . .": "the 3 at row 4, column 1",
	} {
		if fault, err := Diagnose(t.Context(), mustParse(t, text)); !strings.Contains(fault.Text, want) {
			t.Errorf("%q: got %q and %v, want %q", text, fault.Text, err, want)
		}
	}
}

func TestDiagnosedCluesClashAndEachIsNeeded(t *testing.T) {
	diagnosed := 0
	for seed := range uint64(600) {
		b := spoiled(accidentNames[2+seed%3], 9, 8, seed%2 == 0, seed)
		result, _ := Solve(t.Context(), b)
		fault, err := Diagnose(t.Context(), b)
		if (result.Verdict != puzzle.None) != errors.Is(err, ErrSolvable) {
			t.Fatalf("verdict %v, but Diagnose says %v of\n%v", result.Verdict, err, b)
		}
		if result.Verdict != puzzle.None || result.Fault != nil {
			continue
		}
		diagnosed++
		if canCoexist(b, fault.Clues) {
			t.Fatalf("%v can coexist on\n%v", fault.Clues, b)
		}
		for i := range fault.Clues {
			if !canCoexist(b, slices.Delete(slices.Clone(fault.Clues), i, i+1)) {
				t.Fatalf("%v is not needed among %v on\n%v", fault.Clues[i], fault.Clues, b)
			}
		}
	}
	if diagnosed < 50 {
		t.Errorf("only %d boards needed a diagnosis", diagnosed)
	}
}

// canCoexist tries every way to give the clues rectangles that cover what no other clue reaches.
func canCoexist(b Board, clues []Clue) bool {
	f, _ := newField(context.Background(), b, b.openAreas())
	var options [][]Rect
	excused := map[int]bool{}
	for i, c := range f.clues {
		var rects []Rect
		for _, p := range f.placements[c.first:c.end] {
			rects = append(rects, p.rect())
		}
		if slices.Contains(clues, f.clueAt(int32(i))) {
			options = append(options, rects)
			continue
		}
		for cell := range b.cells {
			excused[cell] = excused[cell] || slices.ContainsFunc(rects, func(r Rect) bool { return r.Contains(b.cellAt(cell)) })
		}
	}
	var extend func(chosen []Rect) bool
	extend = func(chosen []Rect) bool {
		if len(chosen) < len(options) {
			return slices.ContainsFunc(options[len(chosen)], func(r Rect) bool { return !slices.ContainsFunc(chosen, r.Overlaps) && extend(append(chosen, r)) })
		}
		for cell := range b.cells {
			if b.MustCover() && !excused[cell] && !slices.ContainsFunc(chosen, func(r Rect) bool { return r.Contains(b.cellAt(cell)) }) {
				return false
			}
		}
		return true
	}
	return extend(nil)
}

func BenchmarkSolve(b *testing.B) {
	for _, name := range []string{"shikaku-published.tsv", "rectangula-stress.tsv"} {
		b.Run(name, func(b *testing.B) {
			var boards []Board
			for _, row := range outsideTable(b, name) {
				boards = append(boards, mustParse(b, row[len(row)-1]))
			}
			var s Solver
			for b.Loop() {
				for _, board := range boards {
					_, _ = s.Solve(b.Context(), board)
				}
			}
		})
	}
}
