// Package grading solves a puzzle and then, if its solution is unique, grades it.
package grading

import (
	"context"
	"fmt"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/app/input"
)

// A Rating is a puzzle's verdict, and its grade if the verdict is unique.
type Rating struct {
	Verdict puzzle.Verdict
	Grade   puzzle.Difficulty
}

// String returns the grade, or why there is none. It is empty if the verdict is unknown.
func (r Rating) String() string {
	switch r.Verdict {
	case puzzle.Unique:
		return r.Grade.String()
	case puzzle.None:
		return "no solution"
	case puzzle.Multiple:
		return "several solutions"
	}
	return ""
}

// Rectangula solves and grades a board.
func Rectangula(ctx context.Context, b rectangula.Board) (rectangula.Result, Rating, error) {
	result, err := rectangula.Solve(ctx, b)
	rating := Rating{Verdict: result.Verdict}
	if result.Verdict == puzzle.Unique {
		rating.Grade, err = rectangula.Grade(ctx, b)
	}
	return result, rating, err
}

// ABC solves and grades an ABC Path puzzle. An error means that the puzzle is malformed.
func ABC(ctx context.Context, p abcpath.Puzzle) (abcpath.Result, Rating, error) {
	result, err := abcpath.Solve(ctx, p)
	rating := Rating{Verdict: result.Verdict}
	if result.Verdict == puzzle.Unique {
		rating.Grade = abcpath.Grade(p)
	}
	return result, rating, err
}

// Item rates a puzzle of either kind.
func Item(ctx context.Context, item input.Item) (Rating, error) {
	switch {
	case item.Rectangula != nil:
		_, rating, err := Rectangula(ctx, item.Rectangula.Board)
		return rating, err
	case item.ABC != nil:
		_, rating, err := ABC(ctx, *item.ABC)
		return rating, err
	}
	return Rating{}, fmt.Errorf("this is %s, which has no grade", item.Kind())
}
