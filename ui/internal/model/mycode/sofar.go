package mycode

// This file gives what a run has printed and drawn by each step of its walk-through.

import (
	"slices"
	"sort"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/sketch"
)

func (b *builder) printed(step trace.Step) string {
	const mostPrints = 20
	count := sort.SearchInts(b.prints, b.sources[step.Number.Int()]+1)
	var text strings.Builder
	for _, index := range b.prints[max(count-mostPrints, 0):count] {
		text.WriteString(b.run.Steps[index].Value)
	}
	return strings.TrimRight(text.String(), "\n")
}

// picture returns the function that draws the canvas, the grid or the board so far, or nil if the run has none.
func (b *builder) picture() func(trace.Step) (canvas.Picture, canvas.Rect) {
	if made, isDrawing := b.run.Made.(sketch.Picture); isDrawing {
		made.Shapes = b.run.Drawing.Shapes
		return func(step trace.Step) (canvas.Picture, canvas.Rect) {
			soFar := made.AfterStep(b.sources[step.Number.Int()])
			if b.run.Fault == nil || b.sources[step.Number.Int()] < b.run.Fault.Step {
				soFar.Marks = nil
			}
			return soFar, made.Bounds()
		}
	}
	e := b.run.Exercise
	if !e.Rules.TakesGrid && e.Picture == nil {
		return nil
	}
	return func(step trace.Step) (canvas.Picture, canvas.Rect) {
		for at := b.sources[step.Number.Int()]; at >= 0; at = b.run.Steps[at].Caller {
			if picture := e.PictureSoFar(b.run.Args, valuesIn(b.run.Steps[at])); picture != nil {
				return picture, picture.Bounds()
			}
		}
		blank := e.PictureOf(b.run.Args, literal.List{}, nil)
		return blank, blank.Bounds()
	}
}

// valuesIn returns the lists and dicts among a step's value and variables, and in the reprs of objects.
func valuesIn(s check.Step) []literal.Value {
	var values []literal.Value
	for _, v := range slices.Concat(trace.Variables{{Value: s.Value}}, s.Locals) {
		for rest := v.Value; strings.ContainsAny(rest, "[{"); {
			rest = rest[strings.IndexAny(rest, "[{"):]
			value, after, err := literal.Cut(rest)
			if err != nil {
				break
			}
			values, rest = append(values, value), after
		}
	}
	return values
}
