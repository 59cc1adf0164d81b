package words

// This file has the types in which a model gives the window its messages and its status.

// A Tone says whether a message is good news, bad news, a caution or neutral. The window shows each tone with
// its own icon and colour.
type Tone int

// The tones.
const (
	Plain Tone = iota
	Good
	Bad
	Notice
)

// A Message is a short headline with some detail, to be shown in a panel's badge.
type Message struct {
	Tone     Tone
	Headline string
	Detail   string
}

// A Status describes a tab's present state. Text goes on the status line, and Summary in the window's title.
type Status struct {
	Tone    Tone
	Summary string
	Text    string
}

// A Reporter tells the user the outcome of an action.
type Reporter interface {
	// Say puts a sentence on the status line until the next change.
	Say(tone Tone, text string)
	// Warn shows an error until it is dismissed.
	Warn(err error)
}

// A Figure is a number that is shown large, over a label.
type Figure struct {
	Value, Label string
}
