package words

// This file holds what a tab says about how things stand, as plain values.

// A Tone is how a message should be taken. The window gives each an icon as well as a colour.
type Tone int

// The tones.
const (
	Plain Tone = iota
	Good
	Bad
	Notice
)

// A Message is a few words and some detail, as a badge shows them.
type Message struct {
	Tone     Tone
	Headline string
	Detail   string
}

// A Status is what the status line and the window's title say of a tab.
type Status struct {
	Tone    Tone
	Summary string // a few words, for the title
	Text    string
}

// A Reporter tells the user what became of an action.
type Reporter interface {
	// Say puts a sentence on the status line until the next change.
	Say(tone Tone, text string)
	// Warn shows an error until it is dismissed.
	Warn(err error)
}
