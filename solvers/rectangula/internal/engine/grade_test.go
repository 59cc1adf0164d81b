package engine

import (
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/boardtest"
	"puzzlebench/solvers/rectangula/internal/notation"
)

func TestOnlyUniqueBoardsHaveGrades(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := boardtest.Small(t)
		grade, err := Grade(t.Context(), g)
		if err != nil || grade != puzzle.Ungraded && len(boardtest.Solutions(g, 2)) != 1 {
			t.Fatalf("got %v, %v for\n%s", grade, err, notation.Plain(g))
		}
	})
}

func TestABoardThatSettlesWithACellUncoveredHasNoGrade(t *testing.T) {
	g := boardtest.Parse(t, "? 3 . . . .\n1 . . 6 . .\n3 . . . . .")
	if grade, err := Grade(t.Context(), g); err != nil || grade != puzzle.Ungraded {
		t.Errorf("got %v, %v", grade, err)
	}
}

func TestPublishedPuzzlesHaveTheirGrades(t *testing.T) {
	for _, row := range boardtest.Table(t, boardtest.Published) {
		if row.Verdict != puzzle.Unique.String() {
			continue
		}
		grade, err := Grade(t.Context(), row.Board)
		if err != nil || grade.String() != row.Grade {
			t.Errorf("%s: graded %v, %v, want %s", row.Name, grade, err, row.Grade)
		}
	}
}
