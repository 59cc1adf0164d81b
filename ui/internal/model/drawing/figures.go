package drawing

import (
	"puzzlebench/canvas/figure"
	"puzzlebench/solvers/grid"
)

// Catalog is every figure, in the order shown. The last is the user's own fractal.
var Catalog = []Entry{
	freddy, sierpinski, bullseye, snowman, fancyLines, diagonalLines, labelledGrid, tree, koch, fern, carpet,
	dragon, pythagoras, barnsley, hilbert, own,
}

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
	Base   Key = "shape"
	Levels Key = "levels"
	Copies Key = "copies"
	// spare is not a parameter. It holds the items that the arrow keys have taken off a list, so that pressing
	// Down and then Up gives the same list back.
	spare Key = "spare"
)

var depthCounter = Counter{Label: "Depth", Key: Depth, Min: 0, Max: figure.MaxDepth}

func readRecursion(r *reader) figure.Recursion {
	return figure.Recursion{Depth: read(r, Depth, parseWhole)}
}

func readPixels(r *reader, key Key) float64 {
	return float64(read(r, key, parseWhole))
}

var freddy = Entry{
	Name:      "freddy",
	Title:     "Freddy",
	About:     "A teddy whose ears are teddies of half the size.",
	Params:    []Param{{Key: Depth, Label: "Depth", Default: "6", Formerly: "4", Usage: "levels of ears, 0 to 30"}},
	Counter:   depthCounter,
	Part:      "face",
	thumbnail: Values{Depth: "1"},
	asCopies: Values{
		Base: "circle", Levels: allLevels,
		Copies: "-18**0.5/8, 18**0.5/8, 0, 0.5; 18**0.5/8, 18**0.5/8, 0, 0.5",
	},
	build: func(r *reader) figure.Figure {
		return figure.Freddy{Recursion: readRecursion(r)}
	},
}

var sierpinski = Entry{
	Name:      "sierpinski",
	Title:     "Sierpinski's triangle",
	About:     "A triangle made of three such triangles of half the size.",
	Params:    []Param{{Key: Depth, Label: "Depth", Default: "5", Usage: "levels of triangles, 0 to 30"}},
	Counter:   depthCounter,
	Part:      "triangle",
	thumbnail: Values{Depth: "2"},
	asCopies: Values{
		Base: "triangle", Levels: lastLevel,
		Copies: "-0.25, -3**0.5/12, 0, 0.5; 0.25, -3**0.5/12, 0, 0.5; 0, 3**0.5/6, 0, 0.5",
	},
	build: func(r *reader) figure.Figure {
		return figure.Sierpinski{Recursion: readRecursion(r)}
	},
}

var (
	canvasWidth  = Param{Key: Width, Label: "Width", Default: "500", Usage: "the canvas's width in pixels"}
	canvasHeight = Param{Key: Height, Label: "Height", Default: "300", Usage: "the canvas's height in pixels"}
)

var bullseye = Entry{
	Name:  "bullseye",
	Title: "Bullseye",
	About: "Discs from the outside in. The colours repeat when they run out.",
	Params: []Param{
		{
			Key: Radii, Label: "Radii", Shape: LongLine,
			Default: "200, 125, 100, 50, 20, 5",
			Usage:   "the radii, outermost first",
		},
		{
			Key: Colors, Label: "Colours", Shape: LongLine,
			Default: "red, green, blue, yellow, orange",
			Usage:   "Tk's colour names or #rrggbb",
		},
		canvasWidth,
		canvasHeight,
	},
	Counter:   Counter{Label: "Rings", Key: Radii, Min: 1, Max: figure.MaxParts, list: ringList},
	thumbnail: Values{Width: "1", Height: "1"},
	build: func(r *reader) figure.Figure {
		return figure.Bullseye{
			Width:  readPixels(r, Width),
			Height: readPixels(r, Height),
			Radii:  read(r, Radii, parseNumbers),
			Colors: read(r, Colors, parseColors),
		}
	},
}

var snowman = Entry{
	Name:  "snowman",
	Title: "Snowman",
	About: "Circles stacked on the bottom edge, with arms on the middle one.",
	Params: []Param{
		{Key: Radii, Label: "Radii", Shape: LongLine, Default: "25, 50, 100", Usage: "the radii, from the top down"},
		canvasWidth,
		// The course's canvas is 300 high, which cuts off the head.
		{Key: Height, Label: "Height", Default: "400", Formerly: "300", Usage: canvasHeight.Usage},
	},
	Counter:   Counter{Label: "Balls", Key: Radii, Min: 1, Max: figure.MaxParts, list: ballList},
	thumbnail: Values{Width: "400", Height: "400"},
	build: func(r *reader) figure.Figure {
		return figure.Snowman{
			Width:  readPixels(r, Width),
			Height: readPixels(r, Height),
			Radii:  read(r, Radii, parseNumbers),
		}
	},
}

var lineParams = []Param{
	{Key: Lines, Label: "Lines", Default: "4", Formerly: "12", Usage: "the number of lines, 2 or more"},
	{Key: Width, Label: "Width", Default: "500", Usage: "the figure's width in pixels"},
	{Key: Height, Label: "Height", Default: "300", Usage: "the figure's height in pixels"},
	{Key: Left, Label: "Left", Default: "0", Usage: "the margin on the left and right"},
	{Key: Top, Label: "Top", Default: "0", Usage: "the margin above and below"},
}

var lineCounter = Counter{Label: "Lines", Key: Lines, Min: 2, Max: figure.MaxParts}

func readLines(r *reader) figure.Lines {
	return figure.Lines{
		Left:   readPixels(r, Left),
		Top:    readPixels(r, Top),
		Width:  readPixels(r, Width),
		Height: readPixels(r, Height),
		N:      read(r, Lines, parseWhole),
	}
}

var fancyLines = Entry{
	Name:      "fancy-lines",
	Title:     "Fancy lines",
	About:     "Lines that cross in the middle, clear of a 10-pixel margin.",
	Params:    lineParams,
	Counter:   lineCounter,
	thumbnail: Values{Lines: "4", Width: "360"},
	build: func(r *reader) figure.Figure {
		return figure.FancyLines{Lines: readLines(r)}
	},
}

var diagonalLines = Entry{
	Name:      "diagonal-lines",
	Title:     "Diagonal lines",
	About:     "Lines from all along the left edge to the bottom-right corner.",
	Params:    lineParams,
	Counter:   lineCounter,
	thumbnail: Values{Lines: "5", Width: "360"},
	build: func(r *reader) figure.Figure {
		return figure.DiagonalLines{Lines: readLines(r)}
	},
}

var labelledGrid = Entry{
	Name:  "grid",
	Title: "Labelled grid",
	About: "A box of 100 pixels for each cell, with its text in the corner.",
	Params: []Param{{
		Key: Cells, Label: "Cells", Shape: ManyLines,
		Default: "1, 2, 3\n4, 5, 6\n7, 8, 9\n10, 11, 12",
		Usage:   "rows parted by ; or new lines and cells by commas, or a Python list of rows",
	}},
	Counter:   Counter{Label: "Rows", Key: Cells, Min: 1, Max: grid.MaxSide, list: rowList},
	thumbnail: Values{Cells: "1, 2, 3; 4, 5, 6; 7, 8, 9"},
	build: func(r *reader) figure.Figure {
		return figure.Grid{Cells: read(r, Cells, parseCells)}
	},
}
