package kind

import "iter"

// A Notation says how the items of a kind are found in people's texts, and read. Lines end in newlines.
// Only Parse and IsLine are always needed.
type Notation struct {
	// Parse reads a text that is meant as one item. An error names the cause.
	Parse func(text string) (Reading, error)
	// IsLine reports whether a line is meant as a whole item, well formed or not.
	IsLine func(line string) bool
	// Recognises reports whether a text of any length is meant as an item, well formed or not.
	// It is nil for [Rectangula], whose grids look like any other numbers.
	Recognises func(text string) bool

	// Cut returns the item of several lines that a text starts with, and the text after it.
	Cut func(text string) (item, rest string, found bool)
	// IsAnswer reports whether a passage is only the answer to the passage before it, and so is no new item.
	IsAnswer func(before, passage Passage) bool
	// Split returns the passages of a text that is laid out in a way of the kind's own, and nil for any other
	// text. If it yields no passage, the whole text is one item.
	Split func(text string) iter.Seq[Passage]
}

// A Reading is an item that has been read from a text.
type Reading struct {
	Item Item
	// Doubt, unless it is empty, says how the text could have been meant another way.
	Doubt string
}

// A Passage is a part of a text that is meant as one item.
type Passage struct {
	Text    string
	Line    int    // where it starts, from 1
	Title   string // from the text around it
	OneLine bool   // whether Text is a whole line, which can be read by itself

	// Parse is set if the passage cannot be read without what its finder knows of the text around it.
	Parse func() (Reading, error)
}
