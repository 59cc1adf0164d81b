package decks

import (
	"fmt"
	"slices"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
)

// Colors are those of a cutter's file. The zero Colors stands for [board.SafeColors].
type Colors board.CutColors

// String writes the colours of the holes, the outlines and the engraving, or "" for the zero Colors.
func (c Colors) String() string {
	if c == (Colors{}) {
		return ""
	}
	return colorName(c.Holes) + ", " + colorName(c.Outlines) + ", " + colorName(c.Engraving)
}

// basicColors are those that cutters' palettes start with, in the order of DXF's indexes from 1.
// Programs show the last as white on a dark background.
var basicColors = []string{"red", "yellow", "lime", "cyan", "blue", "magenta", "black"}

// basicIndex returns a colour's place in [basicColors], or -1.
func basicIndex(paint canvas.Paint) int {
	return slices.IndexFunc(basicColors, func(name string) bool {
		named, _ := canvas.ParseColor(name)
		return named == paint
	})
}

// colorName returns the name of a basic colour, or else #rrggbb.
func colorName(paint canvas.Paint) string {
	if index := basicIndex(paint); index >= 0 {
		return basicColors[index]
	}
	rgb := canvas.Print().Color(paint)
	return fmt.Sprintf("#%02x%02x%02x", rgb.R, rgb.G, rgb.B)
}

// MarshalText writes the colours as [Colors.String] does.
func (c Colors) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads up to three colours between commas. Without the second, outlines have the colour of the
// holes. Without the third, the engraving is black.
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
