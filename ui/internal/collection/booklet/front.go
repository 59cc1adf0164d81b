package booklet

// This file makes the pages that may come before the puzzles: the cover, and a worked example of each kind.

import (
	"context"
	"fmt"
	"slices"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/kind"
)

// cover shows the first puzzle, and says how many there are and how hard. The booklet must have a puzzle.
func (b *Booklet) cover() *board.Cover {
	var grades []puzzle.Difficulty
	for _, p := range b.Puzzles {
		if p.Grade() != puzzle.Ungraded {
			grades = append(grades, p.Grade())
		}
	}
	subtitle := words.Count(len(b.Puzzles), "puzzle")
	switch {
	case grades == nil:
	case slices.Min(grades) == slices.Max(grades):
		subtitle += ", " + grades[0].String()
	default:
		subtitle += fmt.Sprintf(", from %v to %v", slices.Min(grades), slices.Max(grades))
	}
	return &board.Cover{Subtitle: subtitle, Picture: b.Puzzles[0].sheet.Question}
}

// workedExample reasons through a small puzzle, which takes about a millisecond.
func workedExample(k *kind.Kind, rule string) board.WorkedExample {
	const lineLength, lineCount = 52, 3
	frames, _ := k.Puzzle.Example(context.Background()) // a test checks that each kind has one
	example := board.WorkedExample{Title: k.Name + ": a worked example", Rules: wrapped([]string{rule})}
	for _, frame := range frames {
		lines := words.Wrap(frame.Detail, lineLength)
		padding := make([]string, max(lineCount-len(lines), 0)) // so that the pictures have one size
		step := board.Printed{Picture: frame.Picture, Heading: frame.Headline, Lines: append(lines, padding...)}
		example.Steps = append(example.Steps, step)
	}
	return example
}
