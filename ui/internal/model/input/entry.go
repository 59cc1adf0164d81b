package input

import (
	"errors"
	"fmt"
	"strings"

	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/journal"
)

// An Entry is the text of one item in a source. It is parsed only on demand, because a few bytes can
// describe a large board and a file can hold a million entries.
type Entry struct {
	Source
	Line int // where it starts in a source that holds many entries, or else 0

	passage *kind.Passage // the part of Text to read, or nil for all of it
}

// Contents is what an entry holds: either an item or the work in a .puzzlebench file.
type Contents struct {
	kind.Reading
	Saved journal.File // nil if there is an item
}

// Noun names the contents in a sentence, such as "a punch card".
func (c Contents) Noun() string {
	if c.Saved != nil {
		return "work saved from the window"
	}
	return kind.Of(c.Item).Noun
}

// Parse recognises the entry's notation and reads it. An error names the source and the place.
func (e Entry) Parse() (Contents, error) {
	contents, err := e.parse()
	if err != nil {
		return Contents{}, e.Locate(err)
	}
	return contents, nil
}

// Warning returns any doubt about how the entry was read, with the entry's place in front, or else "".
func (e Entry) Warning(contents Contents) string {
	if contents.Doubt == "" {
		return ""
	}
	return e.Locate(errors.New(contents.Doubt)).Error()
}

// Locate puts the entry's place in front of an error about it. It returns nil for nil.
func (e Entry) Locate(err error) error {
	if err == nil {
		return nil
	}
	if e.Line > 0 {
		err = files.AtLine(e.Line, err)
	}
	if e.Name != "" {
		err = fmt.Errorf("%s: %w", e.Name, err)
	}
	return err
}

func (e Entry) parse() (Contents, error) {
	switch p := e.passage; {
	case p == nil:
		contents, err := parseText(e.Text)
		return contents, files.FromLine(e.Line, err)
	case p == &rectangulaLine:
		reading, err := kind.Rectangula.Notation.Parse(e.Text)
		return Contents{Reading: reading}, files.FromLine(e.Line, err)
	case p == &mistypedLine:
		return Contents{}, errors.New("this is not a whole card or puzzle, as the other lines are")
	case p.Parse == nil:
		contents, err := parseText(p.Text)
		if err != nil {
			return Contents{}, files.FromLine(p.Line, err)
		}
		return withTitle(contents, p.Title), nil
	}
	return e.parseFound()
}

// parseFound reads a passage that the search for Rectangula has found, which may yet be of another kind.
func (e Entry) parseFound() (Contents, error) {
	p := e.passage
	// The search looks inside the strings of JSON, which may hold any kind.
	if !strings.Contains(p.Text, "\n") && kindOfLine(p.Text) != nil {
		contents, err := parseText(p.Text)
		return contents, files.FromLine(p.Line, err)
	}

	reading, err := p.Parse()
	// The only passage of a text may be a part of a mistyped ABC Path picture, or the list of holes
	// in a PunchCard(…) of several lines.
	isOnly := e.Line == 0
	if isOnly && (err != nil || kind.Card.Notation.Recognises(e.Text)) && markedKind(e.Text) != nil {
		return parseText(e.Text)
	}
	return Contents{Reading: reading}, err
}

// parseText reads a text that holds at most one item.
func parseText(text string) (Contents, error) {
	if journal.IsFile(text) {
		file, err := journal.DecodeFile([]byte(text))
		return Contents{Saved: file}, err
	}
	k := markedKind(text)
	if k == nil {
		reading, err := kind.Rectangula.Notation.Parse(text)
		return Contents{Reading: reading}, err
	}
	reading, err := k.Notation.Parse(withNewlines(text))
	return Contents{Reading: reading}, err
}

// markedKind returns the kind whose marks a text has, or nil.
func markedKind(text string) *kind.Kind {
	text = withNewlines(text)
	for k := range markedKinds {
		if k.Notation.Recognises(text) {
			return k
		}
	}
	return nil
}

// withTitle gives an item the title that it has in the library's list, if it has one there.
func withTitle(contents Contents, title string) Contents {
	if title != "" && contents.Item != nil {
		contents.Item = kind.Of(contents.Item).WithTitle(contents.Item, words.Title(title))
	}
	return contents
}
