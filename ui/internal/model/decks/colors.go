package decks

import (
	"fmt"
	"slices"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
)

// Colors holds the colours of the three layers in a file for a cutter. The zero value means [board.SafeColors].
type Colors board.CutColors

// String writes the colours of the holes, the outlines and the engraving, or "" for the zero Colors.
func (c Colors) String() string {
	if c == (Colors{}) {
		return ""
	}
	return colorName(c.Holes) + ", " + colorName(c.Outlines) + ", " + colorName(c.Engraving)
}

// basicColors are the first seven colours of a cutter's palette. They are in the order of DXF's colour indexes,
// which start at 1. Programs with a dark background show the last one as white.
var basicColors = []string{"red", "yellow", "lime", "cyan", "blue", "magenta", "black"}

// basicIndex returns a colour's place in [basicColors], or -1.
func basicIndex(paint canvas.Paint) int {
	return slices.IndexFunc(basicColors, func(name string) bool {
		named, _ := canvas.ParseColor(name)
		return named == paint
	})
}

// colorName returns the name of a basic colour, or else #rrggbb.
func colorName(paint canvas.Paint) string { return canvas.FormatColor(paint, basicColors) }

// MarshalText writes the colours as [Colors.String] does.
func (c Colors) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the colours of the holes, the outlines and the engraving, separated by commas. If the
// second is left out, it is the same as the first. If the third is left out, it is black.
func (c *Colors) UnmarshalText(text []byte) error {
	if strings.TrimSpace(string(text)) == "" {
		*c = Colors{}
		return nil
	}
	var paints []canvas.Paint
	for _, name := range strings.SplitN(string(text), ",", 3) {
		paint, err := canvas.ParseColor(strings.TrimSpace(name))
		if err != nil {
			return fmt.Errorf("the colours: %w", err)
		}
		paints = append(paints, paint)
	}
	if len(paints) == 1 {
		paints = append(paints, paints[0])
	}
	paints = append(paints, board.SafeColors().Engraving)
	*c = Colors{Holes: paints[0], Outlines: paints[1], Engraving: paints[2]}
	return nil
}
