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
)

func entryOfCopies(name, title, about, thumbnailDepth string, defaults Values) Entry {
	params := []Param{
		{Key: Depth, Label: "Depth", Usage: "levels of copies, 0 to 30"},
		{Key: Base, Shape: InEditor, Usage: "the base shape: branch, line, square, triangle or circle"},
		{Key: Levels, Shape: InEditor, Usage: "the levels that draw it: all, or last for the base case only"},
		{Key: Copies, Shape: InEditor, Usage: "right, up, turn and scale of each copy, with ; between copies"},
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
		if c.Scale >= 1 {
			return fmt.Sprintf("copy %d does not shrink", i+1)
		}
		twin := slices.IndexFunc(made.Copies[:i], func(other figure.Copy) bool { return nearlyCoincide(c, other) })
		if twin >= 0 {
			return fmt.Sprintf("copy %d lies on copy %d", i+1, twin+1)
		}
		area += c.Scale * c.Scale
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
	return shift+arc+math.Abs(a.Scale-b.Scale) < share*a.Scale
}

// WhyThinned explains why a picture of a figure has had its smallest parts left out.
func WhyThinned(f figure.Figure) string {
	cause := whyCrowded(f)
	if cause == "" {
		cause = "there is too much to draw"
	}
	return cause + ", so the smallest parts are left out"
}
