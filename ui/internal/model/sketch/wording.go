package sketch

// This file says in a sentence how a drawn shape differs from a wanted one.

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/words"
)

// describe compares two shapes of one kind. Their points must be in the same order.
func describe(got, want Shape) string {
	name := words.Capital(want.Name)
	if gap(got, want) < tolerance {
		return name + " " + wrongLook(got, want) + "."
	}

	points, wanted := got.points(), want.points()
	first, last := points[0].Sub(wanted[0]), points[len(points)-1].Sub(wanted[len(wanted)-1])
	growth := last.Sub(first)
	for i, point := range points {
		offset := point.Sub(wanted[i])
		if len(points) > 2 && misplacement(offset) != "" {
			return fmt.Sprintf("%s should have a corner at %s, but that corner is %s.",
				name, PointText(wanted[i]), misplacement(offset))
		}
	}
	switch {
	case misplacement(growth) == "":
		return fmt.Sprintf("%s is %s.", name, cmp.Or(misplacement(first), misplacement(last)))
	case want.Kind != Line:
		box, wantedBox := got.Bounds(), want.Bounds()
		return fmt.Sprintf("%s is %s wide and %s high, and should be %s by %s.",
			name, Number(box.W+1), Number(box.H+1), Number(wantedBox.W+1), Number(wantedBox.H+1))
	}
	end, offset := wanted[0], first
	if misplacement(first) == "" {
		end, offset = wanted[1], last
	}
	return fmt.Sprintf("%s should have an end at %s, but that end is %s.", name, PointText(end), misplacement(offset))
}

func wrongLook(got, want Shape) string {
	switch {
	case want.Kind == Arc && !hasSameAngles(got, want):
		return fmt.Sprintf("has start=%s and extent=%s, and should have %s and %s",
			Number(got.Start), Number(got.Extent), Number(want.Start), Number(want.Extent))
	case got.Style != want.Style:
		return fmt.Sprintf("has the style %.20q, and should have %.20q", got.Style, want.Style)
	case want.needsAnchor && got.Anchor != want.Anchor:
		return fmt.Sprintf("has the anchor %.20q, and should have %.20q", got.Anchor, want.Anchor)
	case got.Text != want.Text:
		return fmt.Sprintf("is %.40q, and should be %.40q", got.Text, want.Text)
	case want.isFilled() && !got.isFilled():
		return "is only an outline, and should be filled with " + want.Fill.name
	case want.isFilled():
		return fmt.Sprintf("is %.40s, and should be %s", got.Fill.name, want.Fill.name)
	case got.isFilled() && got.Fill.paint != white:
		return "is filled, and should be only an outline"
	}
	return fmt.Sprintf("is %.40s, and should be %s", cmp.Or(got.Outline.name, "invisible"), want.Outline.name)
}

// misplacement puts an offset into words, as in "25 too high". It returns "" for one within the tolerance.
func misplacement(offset canvas.Point) string {
	var parts []string
	add := func(by float64, ifLess, ifMore string) {
		switch {
		case by <= -tolerance:
			parts = append(parts, Number(math.Abs(by))+" too "+ifLess)
		case by >= tolerance:
			parts = append(parts, Number(by)+" too "+ifMore)
		}
	}
	add(offset.X, "far left", "far right")
	add(offset.Y, "high", "low")
	return strings.Join(parts, " and ")
}

// Ordinal returns "first" for 1, and so on.
func Ordinal(n int) string {
	names := []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"}
	switch {
	case n <= len(names):
		return names[n-1]
	case n%100/10 == 1 || n%10 == 0 || n%10 > 3:
		return fmt.Sprintf("%dth", n)
	}
	return fmt.Sprintf("%d%s", n, []string{"st", "nd", "rd"}[n%10-1])
}
