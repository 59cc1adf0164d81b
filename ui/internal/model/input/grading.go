package input

// This file solves a puzzle and then, if its solution is unique, grades it.

import (
	"context"
	"fmt"

	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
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

// RateRectangula solves and grades a board.
func RateRectangula(ctx context.Context, b rectangula.Board) (rectangula.Result, Rating, error) {
	result, err := rectangula.Solve(ctx, b)
	rating := Rating{Verdict: result.Verdict}
	if result.Verdict == puzzle.Unique {
		rating.Grade, err = rectangula.Grade(ctx, b)
	}
	return result, rating, err
}

// RateABC solves and grades an ABC Path puzzle. An error means that the puzzle is malformed.
func RateABC(ctx context.Context, p abcpath.Puzzle) (abcpath.Result, Rating, error) {
	result, err := abcpath.Solve(ctx, p)
	rating := Rating{Verdict: result.Verdict}
	if result.Verdict == puzzle.Unique {
		rating.Grade = abcpath.Grade(p)
	}
	return result, rating, err
}

// RateItem rates a puzzle of either kind.
func RateItem(ctx context.Context, item Item) (Rating, error) {
	switch {
	case item.Rectangula != nil:
		_, rating, err := RateRectangula(ctx, item.Rectangula.Board)
		return rating, err
	case item.ABC != nil:
		_, rating, err := RateABC(ctx, *item.ABC)
		return rating, err
	}
	return Rating{}, fmt.Errorf("this is %s, which has no grade", item.Kind())
}
