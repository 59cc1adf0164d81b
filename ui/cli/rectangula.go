package cli

import (
	"context"
	"fmt"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
)

func (o solving) solveRectangula(ctx context.Context, game rectangula.Game) answer {
	ctx, cancel := o.limited(ctx)
	defer cancel()
	result, err := rectangula.Solve(ctx, game.Board)
	a := answer{no: result.Verdict == puzzle.None || result.Verdict == puzzle.Unknown, err: err}
	if o.asJSON {
		a.text = jsonLine(struct {
			Kind       string            `json:"kind"`
			Verdict    puzzle.Verdict    `json:"verdict"`
			Rectangles []rectangula.Rect `json:"rectangles"`
			Bare       int               `json:"bare"`
		}{"rectangula", result.Verdict, result.Solution, game.Board.Bare(result.Solution)})
	} else {
		a.text = fmt.Appendf(nil, "%sSolutions: %v.\n", drawRectangula(game.Board, result.Solution), result.Verdict)
	}
	return a
}
