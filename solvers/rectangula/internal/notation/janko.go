package notation

// A file of janko.at runs from "begin" to "end". It has a setting on each line, such as "puzzle sikaku" or
// "author Ann", then the word "problem" and a plain grid, then perhaps the solution. Newer files start
// with "[setup]", and have the other headings in brackets too.

import (
	"errors"
	"regexp"
	"strings"
)

// maxJankoSettings is the most lines that are searched for the word "problem".
const maxJankoSettings = 40

// jankoLine returns the first word of a line, in lower case and without brackets, and the rest.
func jankoLine(at cursor) (key, value string) {
	key, value, _ = strings.Cut(at.line(), " ")
	return strings.ToLower(strings.Trim(key, "[]")), strings.TrimSpace(value)
}

func startsJanko(at cursor) bool {
	line := at.line()
	return strings.EqualFold(line, "begin") || strings.EqualFold(line, "[setup]")
}

func findJanko(s *search, at cursor) (cursor, bool) {
	if !startsJanko(at) {
		return at, false
	}
	settings, first, found := jankoSettings(at.next())
	if !found {
		return at, false
	}
	afterRows := first
	for !afterRows.atEnd() && !hasWord(afterRows.line()) {
		afterRows = afterRows.next()
	}

	p := first.until(afterRows, formOther, func(p Passage) (Game, error) { return readJanko(p, settings) })
	p.Title = settings["title"]
	p.weak = isBlank(p.Text) // a picture in letters has been taken out by the caller
	s.offer(p)
	return skipJankoTail(afterRows), true
}

// jankoSettings returns the settings from a line on, and the line after the word "problem", if that comes.
func jankoSettings(at cursor) (settings map[string]string, rows cursor, found bool) {
	settings = map[string]string{}
	for range maxJankoSettings {
		key, value := jankoLine(at)
		if at.atEnd() || key == "end" || startsJanko(at) {
			break
		}
		if key == "problem" && value == "" {
			return settings, at.next(), true
		}
		settings[key] = value
		at = at.next()
	}
	return nil, at, false
}

// skipJankoTail returns the line after the end of a file, or the start of the next.
func skipJankoTail(at cursor) cursor {
	for ; !at.atEnd() && !startsJanko(at); at = at.next() {
		if key, _ := jankoLine(at); key == "end" {
			return at.next()
		}
	}
	return at
}

func readJanko(p Passage, settings map[string]string) (Game, error) {
	game, err := readPlain(p)
	game.Author = settings["author"]
	kind := strings.ToLower(settings["puzzle"])
	switch {
	case kind == "" || namesRectangula(kind):
		return game, err
	case !jankoABCPath.MatchString(kind):
		return Game{}, errOtherPuzzle(kind)
	case err == nil && !isABCPath(game.Board):
		return Game{}, errors.New("an ABC Path puzzle needs 7 rows of 7 cells, with 24 different numbers around the border")
	}
	return game, err
}

// jankoABCPath matches the name of ABC Path, in English or German.
var jankoABCPath = regexp.MustCompile(`^abc.?(path|pfad)$`)
