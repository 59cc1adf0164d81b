package abcpath

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
)

const example = "CHJXBOVLFNURGPEKWTSQDYMI 0 4"

func ExampleSolve() {
	p, _ := Parse(example)
	result, _ := Solve(context.Background(), p)
	fmt.Println(result.Verdict, result.Solutions[0].Rows())
	// Output: unique [IJKLA HGFBM TYCEN USXDO VWRQP]
}

// allSolutions walks every path from every cell, and asks only the rules whether a letter may stay.
func allSolutions(p Puzzle) (solutions []Board) {
	var extend func(b Board, letter Letter)
	extend = func(b Board, letter Letter) {
		if letter > Last {
			solutions = append(solutions, b)
			return
		}
		if letter == p.Given {
			extend(b, letter+1)
			return
		}
		for i := range Letters {
			if next := b; b.At(cellAt(i)) == 0 {
				if next[i/Side][i%Side] = letter; p.flawAt(next, cellAt(i)) == "" {
					extend(next, letter+1)
				}
			}
		}
	}
	extend(p.Start(), First)
	return solutions
}

// anyPuzzle draws a puzzle with a solution, and may then give another letter or spoil it.
func anyPuzzle(t *rapid.T) Puzzle {
	rng, path := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), snake()
	wander(&path, rng)
	p, _ := borderFor(path, rng)
	a, b := rapid.IntRange(0, BorderCells-1).Draw(t, "a"), rapid.IntRange(0, BorderCells-1).Draw(t, "b")
	switch rapid.IntRange(0, 3).Draw(t, "change") {
	case 0:
		p.Border[a], p.Border[b] = p.Border[b], p.Border[a]
	case 1:
		p.Border[a], p.Given, p.At = p.Given, p.Border[a], path[p.Border[a]-First]
	}
	return p
}

func TestVerdictsAndDeductionsAgreeWithTheObviousSolver(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPuzzle(t)
		all := allSolutions(p)
		result, err := Solve(t.Context(), p)
		if err != nil || len(result.Solutions) != min(len(all), 2) || slices.ContainsFunc(result.Solutions, func(b Board) bool { return !p.Solves(b) }) {
			t.Fatalf("%v has %d solutions, but got %v, %v", p, len(all), result, err)
		}
		explanation, _ := Explain(p, Board{})
		hint, _ := Hint(p, Board{})
		for _, step := range append(hint, explanation.Steps...) {
			for _, solution := range all {
				if at, _ := solution.Find(step.Letter); !slices.Contains(step.Cells, at) {
					t.Fatalf("%v: %q is not true of %v", p, step.Text, solution.Rows())
				}
			}
		}
		if explanation.Difficulty != Grade(p) || Grade(p) != puzzle.Ungraded && len(all) != 1 {
			t.Fatalf("%v is graded %v with %d solutions", p, Grade(p), len(all))
		}
	})
}

func TestHintsFinishGeneratedPuzzlesAtTheirGrade(t *testing.T) {
	for seed := range uint64(30) {
		grade := puzzle.Easy + puzzle.Difficulty(seed%3)
		p, err := Generate(t.Context(), grade, rand.New(rand.NewPCG(seed, 0)))
		if err != nil || Grade(p) != grade || len(allSolutions(p)) != 1 {
			t.Fatalf("%v is not a unique %v puzzle: %v", p, grade, err)
		}
		for b := p.Start(); !p.Solves(b); {
			steps, err := Hint(p, b)
			if err != nil || len(steps) == 0 {
				t.Fatalf("%v: no hint at %v: %v", p, b.Rows(), err)
			}
			last := steps[len(steps)-1]
			b[last.Cells[0].Row][last.Cells[0].Col] = last.Letter
		}
	}
}

func TestEachMistakeHasItsOwnMessage(t *testing.T) {
	for _, c := range []struct {
		text, want string
		kind       error
	}{
		{"CHJXBOVLFNURGPEKWTSQDY 0 4", "the border is missing I, M", ErrMissing},
		{"CHJXBOVLFNURGPEKWTSQDYMC 0 4", "the letter C is repeated, on the border, which leaves out I", ErrRepeated},
		{"CHJXBOVLFNURGPEKWTSQDYMA 0 4", "the letter A is repeated, inside the board and on the border", ErrRepeated},
		{"CHJXBOVLFNURGPEKWTSQDYMIB 0 4", "25 letters", ErrRepeated},
		{"CHJXB0VLFNURGPEKWTSQDYMI 0 4", "character 6 of the border is '0'", ErrNotALetter},
		{"CHJXBOVLFNURGPEKWTSQDYMI 0 5", "the start (0, 5) is off the board", ErrOffBoard},
		{strings.Replace(picture, "A", "Z", 1), "line 2: character 6 is 'Z'", ErrNotALetter},
		{strings.Replace(picture, "A", ".", 1), "the letter inside the board is missing", ErrMissing},
	} {
		if _, err := Parse(c.text); !Recognises(c.text) || !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %s", c.text, err, c.want)
		}
	}
}

const picture = "CHJXBOV\nI....AL\nM.....F\nY.....N\nD.....U\nQ.....R\nSTWKEPG"

var spellings = []string{
	example, `"CHJXBOVLFNURGPEKWTSQDYMI", (0, 4)`, "Title\r\n chjxbovlfnurgpekwtsqdymi,0,4 \r\n", picture, "Tuesday\n" + picture,
	"\uFEFFABC Path Solver Layout Version 1:\n" + strings.ToLower(strings.ReplaceAll(picture, ".", " ")) + "\n\n",
	strings.Join(strings.Split(picture, ""), " "),
}

func TestEveryNotationGivesTheSamePuzzle(t *testing.T) {
	for _, text := range spellings {
		if p, err := Parse(text); !Recognises(text) || err != nil || p.String() != example || p.Picture(p.Start()) != picture {
			t.Errorf("%q: got %v, %v", text, p, err)
		}
	}
}

func TestFlawsAreNamed(t *testing.T) {
	p, _ := Parse(example)
	var b Board
	if err := b.UnmarshalText([]byte("C...A ...B. ..C.. ..... E...P")); err != nil {
		t.Fatal(err)
	}
	b[3][0] = 'O'
	want := []Flaw{
		{grid.Cell{}, "C is on the board twice"}, {grid.Cell{Row: 1, Col: 3}, "B must touch C"}, {grid.Cell{Row: 2, Col: 2}, "C is on the board twice"},
		{grid.Cell{Row: 3}, "O must be in column 5"}, {grid.Cell{Row: 4}, "E must be in column 4"}, {grid.Cell{Row: 4, Col: 4}, "P must touch O"},
	}
	if got := p.Flaws(b); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range spellings {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var stored Puzzle
		_, _ = Recognises(text), stored.UnmarshalText([]byte(text))
		p, err := Parse(text)
		if err != nil {
			return
		}
		fromLine, _ := Parse(p.String())
		fromPicture, _ := Parse(p.Picture(p.Start()))
		if err := stored.UnmarshalText([]byte(p.String())); err != nil || fromLine != p || fromPicture != p || stored != p {
			t.Fatalf("%v does not read back", p)
		}
	})
}

// BenchmarkVerdict reports the median and the worst time over 300 puzzles of all grades.
func BenchmarkVerdict(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 0))
	puzzles, times := make([]Puzzle, 300), make([]time.Duration, 300)
	for i := range puzzles {
		puzzles[i], _ = Generate(b.Context(), puzzle.Easy+puzzle.Difficulty(i%3), rng)
	}
	for b.Loop() {
		for i, p := range puzzles {
			start := time.Now()
			_, _ = Solve(b.Context(), p)
			times[i] += time.Since(start)
		}
	}
	slices.Sort(times)
	b.ReportMetric(float64(times[len(times)/2])/float64(b.N), "median-ns/puzzle")
	b.ReportMetric(float64(times[len(times)-1])/float64(b.N), "worst-ns/puzzle")
}

func BenchmarkGenerate(b *testing.B) {
	for grade := puzzle.Easy; grade <= puzzle.Hard; grade++ {
		b.Run(grade.String(), func(b *testing.B) {
			for rng := rand.New(rand.NewPCG(1, 0)); b.Loop(); {
				_, _ = Generate(b.Context(), grade, rng)
			}
		})
	}
}
