// Package catalog lists the figures with their parameters as people type them.
// The Drawings tab makes its fields from it, and the draw command its flags.
package catalog

import (
	"fmt"
	"slices"

	"puzzlebench/canvas/figure"
)

// A Key names a parameter. It is also its flag, and its key in saved work.
type Key string

// The parameters.
const (
	Depth  Key = "depth"
	Width  Key = "width"
	Height Key = "height"
	Left   Key = "left"
	Top    Key = "top"
	Lines  Key = "n"
	Radii  Key = "radii"
	Colors Key = "colors"
	Cells  Key = "cells"
	// spare holds what the arrows took off a list, so that they can put the same back.
	spare Key = "spare"
)

// A Param is one parameter of a figure.
type Param struct {
	Key     Key
	Label   string
	Default string
	Usage   string
}

// Values is parameters as typed. One that is missing has its default.
type Values map[Key]string

// An Entry is one figure.
type Entry struct {
	Name   string // on the command line and in saved work
	Title  string
	About  string
	Params []Param
	// Counter is the number that the arrow keys change.
	Counter Counter
	build   func(*reader) figure.Figure
}

var (
	canvasSize = []Param{{Width, "Width", "500", "the canvas's width in pixels"}, {Height, "Height", "300", "the canvas's height in pixels"}}
	lineParams = []Param{
		{Lines, "Lines", "12", "the number of lines, 2 or more"},
		{Width, "Width", "500", "the figure's width in pixels"},
		{Height, "Height", "300", "the figure's height in pixels"},
		{Left, "Left", "0", "the margin on the left and right"},
		{Top, "Top", "0", "the margin above and below"},
	}
	depthCounter = Counter{Label: "Depth", Key: Depth, Min: 0, Max: figure.MaxDepth}
	lineCounter  = Counter{Label: "Lines", Key: Lines, Min: 2, Max: figure.MaxParts}
)

// Entries is every figure, in the order shown.
var Entries = []Entry{
	{
		Name: "freddy", Title: "Freddy", About: "A teddy whose ears are teddies of half the size.",
		Params: []Param{{Depth, "Depth", "4", "levels of ears, 0 to 30"}}, Counter: depthCounter,
		build: func(r *reader) figure.Figure { return figure.Freddy{Recursion: r.recursion()} },
	},
	{
		Name: "sierpinski", Title: "Sierpinski's triangle", About: "A triangle made of three such triangles of half the size.",
		Params: []Param{{Depth, "Depth", "5", "levels of triangles, 0 to 30"}}, Counter: depthCounter,
		build: func(r *reader) figure.Figure { return figure.Sierpinski{Recursion: r.recursion()} },
	},
	{
		Name: "bullseye", Title: "Bullseye", About: "Discs from the outside in. The colours repeat when they run out.",
		Params: append([]Param{
			{Radii, "Radii", "200, 125, 100, 50, 20, 5", "the radii, outermost first"},
			{Colors, "Colours", "red, green, blue, yellow, orange", "Tk's colour names or #rrggbb"},
		}, canvasSize...),
		Counter: Counter{Label: "Rings", Key: Radii, Min: 1, Max: figure.MaxParts, list: outerRing},
		build: func(r *reader) figure.Figure {
			return figure.Bullseye{Width: r.number(Width), Height: r.number(Height), Radii: r.numbers(Radii), Colors: r.colors(Colors)}
		},
	},
	{
		Name: "snowman", Title: "Snowman", About: "Circles stacked on the bottom edge, with arms on the middle one.",
		Params:  append([]Param{{Radii, "Radii", "25, 50, 100", "the radii, from the top down"}}, canvasSize...),
		Counter: Counter{Label: "Balls", Key: Radii, Min: 1, Max: figure.MaxParts, list: bottomBall},
		build: func(r *reader) figure.Figure {
			return figure.Snowman{Width: r.number(Width), Height: r.number(Height), Radii: r.numbers(Radii)}
		},
	},
	{
		Name: "fancy-lines", Title: "Fancy lines", About: "Lines that cross in the middle, clear of a 10-pixel margin.",
		Params: lineParams, Counter: lineCounter,
		build: func(r *reader) figure.Figure { return figure.FancyLines{Lines: r.lines()} },
	},
	{
		Name: "diagonal-lines", Title: "Diagonal lines", About: "Lines from all along the left edge to the bottom-right corner.",
		Params: lineParams, Counter: lineCounter,
		build: func(r *reader) figure.Figure { return figure.DiagonalLines{Lines: r.lines()} },
	},
	{
		Name: "grid", Title: "Labelled grid", About: "A box of 100 pixels for each cell, with its text in the corner.",
		Params:  []Param{{Cells, "Cells", "1, 2, 3\n4, 5, 6\n7, 8, 9\n10, 11, 12", "rows parted by ; or new lines and cells by commas, or a Python list of rows"}},
		Counter: Counter{Label: "Rows", Key: Cells, Min: 1, Max: 256, list: lastRow},
		build:   func(r *reader) figure.Figure { return figure.Grid{Cells: r.cells(Cells)} },
	},
}

// Find returns the figure with a name.
func Find(name string) (Entry, error) {
	i := slices.IndexFunc(Entries, func(e Entry) bool { return e.Name == name })
	if i < 0 {
		return Entry{}, fmt.Errorf("there is no figure called %q", name)
	}
	return Entries[i], nil
}

// Value returns what a parameter is set to.
func (e Entry) Value(values Values, key Key) string {
	if text, ok := values[key]; ok {
		return text
	}
	for _, p := range e.Params {
		if p.Key == key {
			return p.Default
		}
	}
	return ""
}

// Build returns the figure, or an error that names the parameter at fault.
func (e Entry) Build(values Values) (figure.Figure, error) {
	r := reader{entry: e, values: values}
	built := e.build(&r)
	if r.err != nil {
		return nil, r.err
	}
	return built, built.Validate()
}
