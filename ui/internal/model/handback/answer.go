package handback

// This file prepares one answer for a page: its verdict, its pictures and its code.

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"html/template"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/marking"
	"puzzlebench/ui/internal/model/sketch"
)

// An answer is what the pages show of one mark.
type answer struct {
	marking.Mark
	Of      exercise.Points
	Message words.Message
	// Failure is the call that fails, or nil.
	Failure *check.Outcome
	Figures []figure
	Code    []line
}

type figure struct {
	Caption string
	Source  template.URL
}

type line struct {
	Number    int
	Text      string
	IsAtFault bool
}

func answerOf(ctx context.Context, mark marking.Mark, e exercise.Exercise) (answer, error) {
	a := answer{Mark: mark, Of: e.Points, Message: mark.Message(), Failure: mark.Result.Failure}
	var pictures [3]canvas.Picture
	switch f := a.Failure; {
	case f != nil && !f.BreaksRule:
		pictures = [3]canvas.Picture{f.Given, f.Made, f.Wanted}
	case f == nil && e.Drawing != nil && mark.Result.Example != nil:
		pictures[1] = mark.Result.Example.Made
	}
	for i, caption := range []string{"Given", "Result", e.WantedTitle()} {
		if pictures[i] == nil {
			continue
		}
		source, err := imageOf(ctx, pictures[i], 320)
		if err != nil {
			return a, err
		}
		a.Figures = append(a.Figures, figure{Caption: caption, Source: source})
	}

	if mark.Status == marking.NotRun {
		_, number := check.Trouble(mark.File.Err)
		a.Code = linesAround(mark.File.Source, number)
	} else if a.Failure != nil {
		a.Code = definitionAt(mark.File.Source, cmp.Or(a.Failure.Line, mark.Result.Line), a.Failure.Line)
	}
	return a, nil
}

// imageOf returns a picture as the address of an image that is about side pixels wide or high.
func imageOf(ctx context.Context, picture canvas.Picture, side float64) (template.URL, error) {
	const largestCell, rulerRoom = 36, 10 // in pixels
	bounds := picture.Bounds()
	scale := side / max(bounds.W, bounds.H)
	if _, isDrawing := picture.(sketch.Picture); isDrawing {
		bounds = bounds.Inset(-rulerRoom / scale)
	} else {
		scale = min(1.5*scale, largestCell)
	}
	view := canvas.Fit(bounds, max(scale*bounds.W, 1), max(scale*bounds.H, 1))
	var svg bytes.Buffer
	err := render.SVG(ctx, &svg, picture.Scene(view), canvas.Print())
	return template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg.Bytes())), err
}

// numbered returns the lines of a file from first to last, counting from 1, as far as it has them.
func numbered(source []string, first, last, fault int) []line {
	var lines []line
	for n := max(first, 1); n <= min(last, len(source)); n++ {
		lines = append(lines, line{Number: n, Text: source[n-1], IsAtFault: n == fault})
	}
	return lines
}

func linesAround(source []string, fault int) []line {
	const reach = 3
	if fault == 0 {
		return nil
	}
	return numbered(source, fault-reach, fault+reach, fault)
}

// definitionAt returns the function that holds a line, or as much of it as is near that line.
func definitionAt(source []string, number, fault int) []line {
	const reach = 20
	if number < 1 || number > len(source) {
		return nil
	}
	text := func(n int) string { return strings.TrimSpace(source[n-1]) }
	indent := func(n int) int { return len(source[n-1]) - len(strings.TrimLeft(source[n-1], " ")) }
	first := number
	for first > 1 && !strings.HasPrefix(text(first), "def ") && !strings.HasPrefix(text(first), "class ") {
		first--
	}
	last := number
	for n := number + 1; n <= len(source) && (text(n) == "" || indent(n) > indent(first)); n++ {
		if text(n) != "" {
			last = n
		}
	}
	return numbered(source, max(first, number-reach), min(last, number+reach), fault)
}
