package rectangula_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/solvers/rectangula/internal/boardtest"
	"puzzlebench/solvers/rectangula/internal/notation"
	"puzzlebench/solvers/solvertest"
)

func TestRoomyBoardsAreExplained(t *testing.T) {
	for _, side := range []int{15, 100} { // the second has too many placements to list
		b := roomyBoard(t, side, 5)
		explanation, err := rectangula.Explain(t.Context(), b)
		if err != nil || explanation.Difficulty != puzzle.Ungraded {
			t.Errorf("side %d: explained as %v, %v", side, explanation.Difficulty, err)
		}
		if grade, err := rectangula.Grade(t.Context(), b); err != nil || grade != puzzle.Ungraded {
			t.Errorf("side %d: graded %v, %v", side, grade, err)
		}
	}
}

func TestRepairsSayWhatTheyChange(t *testing.T) {
	tests := []struct{ board, want string }{
		{"2 .\n. 2", "Move the 2 at row 1, column 1 one cell "},
		{"? . . ?", "Change the ? at row 1, column 1 to "},
	}
	for _, test := range tests {
		repairs, err := rectangula.Repairs(t.Context(), mustParse(t, test.board), rectangula.NoSymmetry)
		if err != nil || len(repairs) == 0 || !strings.HasPrefix(repairs[0].Text, test.want) {
			t.Errorf("%q: got %v, %v", test.board, repairs, err)
		}
	}
}

func TestRepairsNumberCluesRatherThanBreakASymmetry(t *testing.T) {
	b := mustParse(t, "https://puzz.link/p?shikaku/11/11/s.6i26i6h.g5h.g2j.j24o2g3m.i3k.k.i4m5g.o-16v")
	repairs, err := rectangula.Repairs(t.Context(), b, rectangula.Mirror)
	if err != nil || len(repairs) == 0 {
		t.Fatalf("got %v, %v", repairs, err)
	}
	first := repairs[0]
	if result, _ := rectangula.Solve(t.Context(), first.Board); result.Verdict != puzzle.Unique {
		t.Errorf("%s: the verdict is %v", first.Text, result.Verdict)
	}
	for _, cell := range first.Changed {
		if b.At(cell) != rectangula.AnyArea || first.Board.At(cell) <= 0 {
			t.Errorf("%s: %v is not a ? that gets a number", first.Text, cell)
		}
	}
}

// The work is counted by its looks at the context. Without a bound on the search for numbers, this board
// takes ten times as many.
func TestRepairsSoonGiveUpOnNumbersThatCannotBeFound(t *testing.T) {
	rows := boardtest.HalfMade(40, 1)
	i := slices.IndexFunc(rows, func(row boardtest.Row) bool { return strings.HasPrefix(row.Name, "masked50/") })
	b := mustParse(t, notation.Plain(rows[i].Board))
	checks := solvertest.CountChecks(t, func(ctx context.Context) {
		if _, err := rectangula.Repairs(ctx, b, rectangula.HalfTurn); err != nil {
			t.Error(err)
		}
	})
	if checks > 150_000 {
		t.Errorf("it looked at its context %d times", checks)
	}
}

func TestRepairsKeepASymmetry(t *testing.T) {
	b := mustParse(t, "2 . . 2\n. 2 2 .")
	repairs, err := rectangula.Repairs(t.Context(), b, rectangula.Mirror)
	if err != nil || len(repairs) == 0 {
		t.Fatalf("got %v, %v", repairs, err)
	}
	repaired := repairs[0].Board
	for _, clue := range repaired.Clues() {
		if partner := rectangula.Mirror.Partners(clue.Cell, 2, 4)[0]; repaired.At(partner) == 0 {
			t.Errorf("%s: %v has no partner", repairs[0].Text, clue)
		}
	}
}

func TestEveryRepairIsUnique(t *testing.T) {
	checked := 0
	for seed := range uint64(120) {
		mistake := []boardtest.Mistake{boardtest.Intact, boardtest.Masked}[seed%2]
		b := mustParse(t, notation.Plain(boardtest.Recipe{Rows: 6, Cols: 6, Mistake: mistake, Seed: seed}.Board()))
		result, _ := rectangula.Solve(t.Context(), b)
		repairs, err := rectangula.Repairs(t.Context(), b, rectangula.HalfTurn)
		if err != nil || (len(repairs) > 0) != (result.Verdict == puzzle.Multiple) {
			t.Errorf("seed %d: %d repairs, %v, for a board that is %v", seed, len(repairs), err, result.Verdict)
		}

		for _, repair := range repairs {
			checked++
			text, _ := repair.Board.MarshalText()
			if len(boardtest.Solutions(boardtest.Parse(t, string(text)), 2)) != 1 {
				t.Errorf("seed %d: %q does not make the board unique", seed, repair.Text)
			}
			isSame := func(cell grid.Cell) bool { return b.At(cell) == repair.Board.At(cell) }
			if len(repair.Changed) == 0 || slices.ContainsFunc(repair.Changed, isSame) {
				t.Errorf("seed %d: %q changes %v", seed, repair.Text, repair.Changed)
			}
		}
	}
	if checked < 20 {
		t.Errorf("only %d repairs were checked", checked)
	}
}

// BenchmarkHalfMade gives the time for a set of boards, and that of the slowest among them.
func BenchmarkHalfMade(b *testing.B) {
	b.Run("roomy", func(b *testing.B) { benchmarkHalfMade(b, boardtest.Table(b, boardtest.Roomy)) })
	for _, side := range []int{15, 40, 100} {
		b.Run(fmt.Sprint(side), func(b *testing.B) { benchmarkHalfMade(b, boardtest.HalfMade(side, 1)) })
	}
}

func benchmarkHalfMade(b *testing.B, rows []boardtest.Row) {
	b.Helper()
	var boards []rectangula.Board
	for _, row := range rows {
		boards = append(boards, mustParse(b, notation.Plain(row.Board)))
	}
	run := func(name string, work func(context.Context, rectangula.Board)) {
		b.Run(name, func(b *testing.B) {
			var slowest time.Duration
			for b.Loop() {
				for _, board := range boards {
					start := time.Now()
					work(b.Context(), board)
					slowest = max(slowest, time.Since(start))
				}
			}
			b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
		})
	}

	run("solve", func(ctx context.Context, board rectangula.Board) { _, _ = rectangula.Solve(ctx, board) })
	run("explain", func(ctx context.Context, board rectangula.Board) { _, _ = rectangula.Explain(ctx, board) })
	run("grade", func(ctx context.Context, board rectangula.Board) { _, _ = rectangula.Grade(ctx, board) })
	run("common", func(ctx context.Context, board rectangula.Board) { _, _ = rectangula.Common(ctx, board) })
	run("diagnose", func(ctx context.Context, board rectangula.Board) { _, _ = rectangula.Diagnose(ctx, board) })
	run("repairs", func(ctx context.Context, board rectangula.Board) {
		_, _ = rectangula.Repairs(ctx, board, rectangula.HalfTurn)
	})
}
