package notation

// A file of janko.at runs from "begin" to "end". It has a setting on each line, such as "puzzle sikaku" or
// "author Ann", then the word "problem" and a plain grid, then perhaps the solution. Newer files start
// with "[setup]", and have the other headings in brackets too.

import (
	"errors"
	"strings"
)

func startsJanko(at cursor) bool {
	return strings.EqualFold(at.line(), "begin") || strings.EqualFold(at.line(), "[setup]")
}

// jankoSetting returns the first word of a line, in lower case and without brackets, and the rest.
func jankoSetting(at cursor) (key, value string) {
	key, value, _ = strings.Cut(at.line(), " ")
	return strings.ToLower(strings.Trim(key, "[]")), strings.TrimSpace(value)
}

// readJanko accepts a whole file, if the word "problem" comes soon after its start.
func readJanko(at cursor, _ heading) ([]candidate, cursor) {
	const maxSettings = 40
	if !startsJanko(at) {
		return nil, at
	}
	settings := map[string]string{}
	for line := at.next(); !endsJanko(line) && line.number <= at.number+maxSettings; line = line.next() {
		key, value := jankoSetting(line)
		if key == "problem" && value == "" {
			return readJankoProblem(line.next(), settings)
		}
		settings[key] = value
	}
	return nil, at
}

// endsJanko reports whether a line is the last of a file, or is past its end.
func endsJanko(at cursor) bool {
	key, _ := jankoSetting(at)
	return key == "end" || at.atEnd() || startsJanko(at)
}

// readJankoProblem accepts the grid that starts at a line, and skips the rest of the file.
func readJankoProblem(at cursor, settings map[string]string) ([]candidate, cursor) {
	end := at
	for !end.atEnd() && !hasWord(end.line()) {
		end = end.next()
	}
	c := at.until(end, formFile, func(text string) (Game, error) { return parseJanko(text, settings) })
	c.Title = settings["title"]
	c.isWeak = isBlank(c.Text) // the caller has taken out an ABC Path picture in letters

	for !endsJanko(end) {
		end = end.next()
	}
	if !startsJanko(end) {
		end = end.next()
	}
	return []candidate{c}, end
}

// jankoABCPath matches the name of ABC Path, in English or German.
var jankoABCPath = lazyRegexp(`^abc.?(path|pfad)$`)

func parseJanko(rows string, settings map[string]string) (Game, error) {
	game, err := parsePlain(rows, heading{})
	game.Author = settings["author"]
	kind := strings.ToLower(settings["puzzle"])
	switch {
	case kind == "" || namesRectangula(kind):
		return game, err
	case !jankoABCPath().MatchString(kind):
		return Game{}, errOtherPuzzle(kind)
	case err == nil && !isABCPath(game.Board):
		return Game{}, errors.New("an ABC Path puzzle needs 7 rows of 7 cells, with 24 different numbers around the border")
	}
	return game, err
}
