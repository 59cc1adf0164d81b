package drawtab

import (
	"slices"

	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/screen/host"
)

// Help implements [host.Tab].
func (*Tab) Help() host.Help {
	return host.Help{
		Example: figure.Freddy{Recursion: figure.Recursion{Depth: 2}},
		Rules: []string{
			"These are pictures that short programs draw. Most are fractals: Freddy, here at depth 2, is a face " +
				"whose ears are smaller Freddies. Pick a figure, and move the slider under it.",
			"Walk through shows the figure being drawn, one line of its code at a time. New fractal starts " +
				"one of your own, which the library keeps.",
			"Mine draws the course's figures with the functions in your own file, which you start under My code (Ctrl+K).",
			"Copy gives the Python that draws the figure. Paste a call from your own program, such as one of " +
				"draw_bullseye, to see what it should draw.",
		},
		Keys: slices.Concat([]host.KeyHelp{
			{Key: "Up, Right", Does: "One more level, ring, ball, line or row"},
			{Key: "Down, Left", Does: "One fewer"},
			{Key: "Space", Does: "Watch the figure grow"},
			{Key: "Drag", Does: "Pan while zoomed in"},
			{Key: "[ and ], F4", Does: "The figure before, and the next"},
			{Key: "F3", Does: "Draw with your code, or with ours"},
			{Key: "F5", Does: "Walk through the code that draws the figure"},
		}, host.TraceKeys, editorKeys),
	}
}
