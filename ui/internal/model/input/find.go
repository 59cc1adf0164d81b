package input

// This file cuts a text into passages, each meant as one item. The kinds that can be recognised by their
// marks take their passages first. The text between those is then searched for Rectangula puzzles.

import (
	"iter"
	"slices"
	"strings"

	"puzzlebench/ui/internal/model/kind"
)

// markedKinds yields the kinds that can be recognised by their marks, in the order in which to try them.
func markedKinds(yield func(*kind.Kind) bool) {
	for _, k := range slices.Backward(kind.All) {
		if k.Notation.Recognises != nil && !yield(k) {
			return
		}
	}
}

// passages yields the passages of a text whose lines end in newlines.
func passages(text string) iter.Seq[kind.Passage] {
	if startsWithListed(text) {
		return scan(text)
	}
	for k := range markedKinds {
		if k.Notation.Split == nil {
			continue
		}
		if split := k.Notation.Split(text); split != nil {
			return split
		}
	}
	return scan(text)
}

// scan yields the passages of a text that may mix any kinds with prose.
func scan(text string) iter.Seq[kind.Passage] {
	return func(yield func(kind.Passage) bool) {
		var last kind.Passage // of a marked kind
		between := text       // what follows that passage
		betweenLine := 1
		yieldBetween := func(rest string) bool {
			for p := range kind.FindRectangula(between[:len(between)-len(rest)], betweenLine) {
				if !yield(p) {
					return false
				}
			}
			return true
		}

		number := 1
		for rest := text; rest != ""; {
			found, foundKind, after := cutMarked(rest)
			found.Line = number
			number += strings.Count(rest[:len(rest)-len(after)], "\n")
			if found.Text != "" {
				if !yieldBetween(rest) || !isAnswer(foundKind, last, found) && !yield(found) {
					return
				}
				last = found
				between = after
				betweenLine = number
			}
			rest = after
		}
		yieldBetween("")
	}
}

func isAnswer(k *kind.Kind, before, passage kind.Passage) bool {
	return k != nil && k.Notation.IsAnswer != nil && k.Notation.IsAnswer(before, passage)
}

// cutMarked returns the passage of a marked kind that a text starts with, its kind, and the text after it.
// If there is no such passage, rest is the text after the first line. A line of the library's list is
// returned as a passage with no kind.
func cutMarked(text string) (found kind.Passage, foundKind *kind.Kind, rest string) {
	line, rest, _ := strings.Cut(text, "\n")
	if listed, ok := parseListed(line); ok {
		return kind.Passage{Text: listed.Puzzle, Title: listed.Title, OneLine: true}, nil, rest
	}
	line = strings.TrimSpace(line)
	if isComment(line) {
		return kind.Passage{}, nil, rest
	}
	if k := kindOfLine(line); k != nil {
		return kind.Passage{Text: line, OneLine: true}, k, rest
	}
	for k := range markedKinds {
		if k.Notation.Cut == nil {
			continue
		}
		if item, after, ok := k.Notation.Cut(text); ok {
			return kind.Passage{Text: item}, k, after
		}
	}
	return kind.Passage{}, nil, rest
}

// kindOfLine returns the marked kind of which a line is a whole item, or nil.
func kindOfLine(line string) *kind.Kind {
	for k := range markedKinds {
		if k.Notation.IsLine(line) {
			return k
		}
	}
	return nil
}

// isComment reports whether a line starts with a # that is not the start of a number such as "#12".
func isComment(line string) bool {
	return strings.HasPrefix(line, "#") && strings.IndexAny(line, "0123456789") != 1
}
