package workbench

import (
	"context"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/exercise/course"
)

// Illustration returns the picture of a small worked example of an exercise, or nil if it draws none.
func Illustration(e exercise.Exercise) canvas.Picture {
	if e.Form.Illustration != nil {
		return e.Form.Illustration
	}
	_, in, err := course.All.ReadCall(e.Examples[0].Call)
	if err != nil {
		return nil
	}
	out, _ := e.Show(context.Background(), in, func(string) {}) // a first example is small, and has an answer
	if out.Rows != nil {
		return exercise.NewTilePicture(out.Rows, 1, 1)
	}
	return out.Picture
}
