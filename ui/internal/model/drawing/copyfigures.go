package drawing

// This file has the catalog's entries for the fractals that are made of copies, such as the fern. They differ
// only in the defaults of their parameters.

import (
	"fmt"
	"math"
	"slices"

	"puzzlebench/canvas/figure"
)

var (
	tree = entryOfCopies("tree", "Tree", "A branch with smaller trees on it.", "5", Values{
		Depth: "9", Base: "branch", Levels: allLevels,
		Copies: "0, 1, 25, 0.74; 0, 1, -35, 0.66",
	})
	koch = entryOfCopies("koch", "Koch curve", "Smaller curves end to end, with a peak between them.", "2", Values{
		Depth: "4", Base: "line", Levels: lastLevel,
		Copies: "0, 0, 0, 1/3; 1/3, 0, 60, 1/3; 0.5, 3**0.5/6, -60, 1/3; 2/3, 0, 0, 1/3",
	})
	fern = entryOfCopies("fern", "Fern", "A stem with smaller ferns on it.", "10", Values{
		Depth: "20", Base: "branch", Levels: allLevels,
		Copies: "0, 0.95, 55, 0.32; 0, 0.5, -55, 0.32; 0, 1, -3, 0.84",
	})
	carpet = entryOfCopies("carpet", "Carpet", "A square with smaller carpets around it.", "2", Values{
		Depth: "3", Base: "square", Levels: allLevels,
		Copies: "-1, 1, 0, 1/3; 0, 1, 0, 1/3; 1, 1, 0, 1/3; -1, 0, 0, 1/3; " +
			"1, 0, 0, 1/3; -1, -1, 0, 1/3; 0, -1, 0, 1/3; 1, -1, 0, 1/3",
	})
	dragon = entryOfCopies("dragon", "Dragon curve", "Two smaller dragons that meet at a right angle.", "7", Values{
		Depth: "12", Base: "line", Levels: lastLevel,
		Copies: "0, 0, 45, 2**0.5/2; 1, 0, 135, 2**0.5/2",
	})
	pythagoras = entryOfCopies("pythagoras", "Pythagoras tree", "Squares on the sides of right triangles.", "4", Values{
		Depth: "9", Base: "square", Levels: allLevels,
		Copies: "-0.5, 1, 45, 2**0.5/2; 0.5, 1, -45, 2**0.5/2",
	})
	// The coefficients are from Michael Barnsley's Fractals Everywhere.
	barnsley = entryOfCopies("barnsley", "Barnsley's fern", "A flat stem, two leaves and a shorter fern.", "20", Values{
		Depth: "30", Base: "circle", Levels: lastLevel,
		Copies: "matrix 0, 0, 0, 0.16, 0, 0; matrix 0.85, 0.04, -0.04, 0.85, 0, 1.6; " +
			"matrix 0.2, -0.26, 0.23, 0.22, 0, 1.6; matrix -0.15, 0.28, 0.26, 0.24, 0, 0.44",
	})
	hilbert = entryOfCopies("hilbert", "Hilbert curve", "One line through four smaller curves.", "3", Values{
		Depth: "4", Base: "curve", Levels: lastLevel,
		Copies: "-0.25, -0.25, -90, 0.5, -1; -0.25, 0.25, 0, 0.5; 0.25, 0.25, 0, 0.5; 0.25, -0.25, 90, 0.5, -1",
	})
	// own is the user's fractal. Its defaults are the blank one.
	own = entryOfCopies("fractal", "Your own fractal", "A fractal of your own.", "0", Values{
		Depth: "6", Base: "branch", Levels: allLevels,
	})
)

func entryOfCopies(name, title, about, thumbnailDepth string, defaults Values) Entry {
	params := []Param{
		{Key: Depth, Label: "Depth", Usage: "levels of copies, 0 to 30"},
		{Key: Base, Shape: InEditor, Usage: "the base shape: branch, line, square, triangle, circle or curve"},
		{Key: Levels, Shape: InEditor, Usage: "the levels that draw it: all, or last for the base case only"},
		{Key: Copies, Shape: InEditor, Usage: "each copy's right, up, turn, scale[, stretch, shear][, colour], then ;"},
	}
	for i, p := range params {
		params[i].Default = defaults[p.Key]
	}
	return Entry{
		Name:      name,
		Title:     title,
		About:     about,
		Params:    params,
		Counter:   depthCounter,
		Part:      "shape",
		thumbnail: Values{Depth: thumbnailDepth},
		build: func(r *reader) figure.Figure {
			return figure.SelfSimilar{
				Recursion:  readRecursion(r),
				Base:       read(r, Base, parseBase),
				LeavesOnly: read(r, Levels, parseLeavesOnly),
				Copies:     read(r, Copies, parseCopies),
			}
		},
	}
}

// whyCrowded says what makes a figure's parts pile up as the depth grows, such as "copy 2 does not shrink". It
// returns "" if they do not pile up.
func whyCrowded(f figure.Figure) string {
	// mostArea limits the copies' total area, as a fraction of the whole figure's. Past 1 they must overlap.
	const mostArea = 1.2
	made, _ := f.(figure.SelfSimilar)
	area := 0.0
	for i, c := range made.Copies {
		if c.Growth() >= 1 {
			return fmt.Sprintf("copy %d does not shrink", i+1)
		}
		twin := slices.IndexFunc(made.Copies[:i], func(other figure.Copy) bool { return nearlyCoincide(c, other) })
		if twin >= 0 {
			return fmt.Sprintf("copy %d lies on copy %d", i+1, twin+1)
		}
		area += c.Scale * c.Scale * math.Abs(c.Width())
	}
	if area > mostArea {
		return "the copies overlap heavily"
	}
	return ""
}

// nearlyCoincide reports whether two copies are almost in the same place, compared with their size.
func nearlyCoincide(a, b figure.Copy) bool {
	const share = 0.1
	shift := math.Hypot(a.Right-b.Right, a.Up-b.Up)
	arc := a.Scale * math.Abs(math.Remainder(a.Turn-b.Turn, 360)) * math.Pi / 180
	distortion := a.Scale * (math.Abs(a.Width()-b.Width()) + math.Abs(a.Shear-b.Shear))
	return shift+arc+distortion+math.Abs(a.Scale-b.Scale) < share*a.Scale
}

// WhyThinned explains why a picture of a figure has had its smallest parts left out.
func WhyThinned(f figure.Figure) string {
	cause := whyCrowded(f)
	if cause == "" {
		cause = "there is too much to draw"
	}
	return cause + ", so the smallest parts are left out"
}
