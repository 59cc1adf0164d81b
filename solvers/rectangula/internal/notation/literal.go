package notation

// This file finds the puzzles in a JSON or Python value. A list of rows is a board, a list of triples
// is one with the numbers beside it as its size, and a string is searched as a text of its own. An
// object that has a key such as "puzzle" is one puzzle. Any other list or object is searched item by item.

import (
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"

	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/literal"
)

// literalStart matches an optional "name =" and an optional function, up to the bracket that opens a value.
var literalStart = regexp.MustCompile(
	`^(?:(?:\w+ )?([\w.]+)\s*(?::[^=]{1,40})?=\s*|[\w ]{1,20}:\s*)?(?:[\w.]+\.)?(\w*\(|[\[{])\s*($|[\[({#"'\d]|\w+ ?=)`)

func findLiteral(s *search, at cursor) (cursor, bool) {
	const maxPrefix = 120
	line := at.line()
	start := line[:min(len(line), maxPrefix)]
	if !strings.ContainsAny(start, "[({") {
		return at, false
	}
	if isFlatRows(line) && !s.heading.size.known() {
		p := Passage{Text: line, Line: at.number, OneLine: true, form: formLiteral, read: parsePython}
		p.mention = s.heading.mention
		if s.isAmidText(at.next()) {
			p.isLikely = isLikelyPuzzle
		}
		s.offer(p)
		return at.next(), true
	}
	match := literalStart.FindStringSubmatchIndex(start)
	if match == nil {
		return at, false
	}

	indent := strings.Index(at.rest, start)
	opening := indent + match[4]
	length, depth := measureLiteral(at.rest[opening:])
	text := at.rest[:opening+length]
	isFlat := depth == 1 && !strings.Contains(text, "\n") && !strings.ContainsAny(text, `"'`)
	after := cursor{rest: at.rest[len(text):]}
	isField := strings.HasPrefix(after.rest, "\t") && after.line() != "" && len(text) <= len(at.raw())
	if isFlat || isField {
		return at, false // a row of a grid, a table or prose
	}

	name := ""
	if match[2] >= 0 {
		name = start[match[2]:match[3]]
	}
	if s.count > 0 && mentionsAnswer(name) {
		return at.after(len(text)), true
	}
	end := at.after(len(text))
	around := setting{size: s.heading.size, mention: s.heading.mention}
	prefix := start[:match[5]]
	around.mention.add(prefix)
	name = cmp.Or(name, strings.Trim(start[match[4]:match[5]], "([{")) // or that of a function
	isOtherName := name != "" && !isPuzzleKey(name)
	around.isDugOut = !namesRectangula(strings.ToLower(prefix)) && (isOtherName || s.isAmidText(end))
	s.offerLiteral(Passage{Text: text, Line: at.number, form: formLiteral}, opening, around)
	return end, true
}

// isFlatRows reports whether a line is one list of rows of numbers. A batch of these is parsed later, on every core.
func isFlatRows(line string) bool {
	return isListOfRows(line) && !strings.ContainsAny(line, "{('\t") && !strings.Contains(line, "[[[") &&
		strings.Count(line, "]]") == 1
}

// measureLiteral returns the length of the value that text starts with, and how deeply its brackets nest.
// One that is never closed ends with the text, or before a line that cannot go on with it.
func measureLiteral(text string) (length, deepest int) {
	depth := 0
	last := byte(',') // of the characters that are not space or comment
	for i := 0; i < len(text); i++ {
		c := text[i]
		switch c {
		case ' ', '\t':
			continue
		case '\n':
			if !strings.Contains(",:[({", string(last)) && !continuesLiteral(text[i+1:]) {
				return i, deepest
			}
			continue
		case '#':
			i += lineLength(text[i:]) - 1
			continue
		case '"', '\'':
			i += quotedLength(text[i:]) - 1
		case '[', '(', '{':
			depth++
			deepest = max(deepest, depth)
		case ']', ')', '}':
			depth--
			if depth == 0 {
				return i + 1, deepest
			}
		}
		last = c
	}
	return len(text), deepest
}

// continuesLiteral reports whether the text after a whole item can belong to the same value.
func continuesLiteral(text string) bool {
	startsAnother := strings.HasPrefix(text, "[[") || strings.HasPrefix(text, "{")
	return text == "" || !startsAnother && strings.Contains(" \t\n#,[]()}\"'", text[:1])
}

func lineLength(text string) int { return len(cursor{rest: text}.raw()) }

// quotedLength returns the length of the string that text starts with. One that is not closed ends with its line.
func quotedLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '\n':
			return i
		case text[0]:
			return i + 1
		}
	}
	return len(text)
}

// offerLiteral offers the puzzles of the value that starts at an offset in a passage.
func (s *search) offerLiteral(whole Passage, opening int, around setting) {
	text := whole.Text
	value, err := decode(source.Blank(text, opening))
	if err != nil {
		// Prose has brackets too, as in ["A title"](a link).
		hasRows := strings.Contains(text, "[[") || strings.Contains(text, `{"`)
		whole.read = refuse(err)
		whole.weak = !hasRows && !strings.Contains(text, "\n")
		if around.isDugOut {
			whole.isLikely = isLikelyPuzzle
		}
		s.offer(whole)
		return
	}

	w := walker{search: s, whole: whole, isDugOut: around.isDugOut}
	w.walk(value, around)
	if w.found == 0 {
		whole.read = refuse(whyNoBoard(value))
		whole.weak = true
		s.offer(whole)
	}
}

func whyNoBoard(value literal.Value) error {
	if _, isObject := value.(literal.Dict); !isObject {
		if _, err := FromLiteral(value); err != nil {
			return err
		}
	}
	return errors.New("this JSON holds no puzzle: " +
		`expected a list of rows, a game ID or a link, under a key such as "puzzle"`)
}

// bareRows matches the gaps between the cells and the rows of an array as NumPy prints it.
var bareRows = regexp.MustCompile(`([\d\]']\.?)(\s)`)

// decode reads JSON, a Python value, or a call, which it returns as an object of its arguments.
func decode(text string) (literal.Value, error) {
	trimmed := strings.TrimSpace(text)
	if trimmed[0] == '{' || strings.Contains(text, `"`) {
		if data := []byte(text); json.Valid(data) {
			return decodeJSON(json.NewDecoder(strings.NewReader(text))), nil
		}
	}
	if strings.HasPrefix(trimmed, "[[") && !strings.Contains(text, ",") {
		text = bareRows.ReplaceAllString(text, "$1,$2")
	}
	if startsWithAny(trimmed, "[({") {
		return literal.Parse(text)
	}

	call, err := literal.ParseCall(text)
	arguments := literal.Dict{{Key: literal.Str(""), Value: literal.Tuple(call.Args)}}
	for _, keyword := range call.Keywords {
		arguments = append(arguments, literal.Pair{Key: literal.Str(keyword.Name), Value: keyword.Value})
	}
	return arguments, err
}

// decodeJSON reads the next value of valid JSON, and keeps the order of its keys.
func decodeJSON(d *json.Decoder) literal.Value {
	token, _ := d.Token()
	switch token := token.(type) {
	case string:
		return literal.Str(token)
	case float64:
		return literal.Float(token)
	case bool:
		return literal.Bool(token)
	case json.Delim:
		var items literal.List
		for d.More() {
			items = append(items, decodeJSON(d))
		}
		_, _ = d.Token() // the closing bracket
		if token == '[' {
			return items
		}
		var object literal.Dict
		for pair := range slices.Chunk(items, 2) {
			object = append(object, literal.Pair{Key: pair[0], Value: pair[len(pair)-1]})
		}
		return object
	}
	return literal.None{}
}

// A setting is what the values around a puzzle say about it.
type setting struct {
	title, author string
	size          size
	isPuzzle      bool // whether its key says that it is one
	isDugOut      bool // whether it must look like a puzzle to count as one
	mention       mention
}

// A walker offers the puzzles inside one value.
type walker struct {
	search   *search
	whole    Passage
	isDugOut bool // whether the whole value is
	found    int
}

func (w *walker) walk(value literal.Value, around setting) {
	if w.search.stopped {
		return
	}
	switch value := value.(type) {
	case literal.Str:
		w.walkString(string(value), around)
	case literal.Dict:
		w.walkObject(value, around)
	default:
		if items, _ := literal.Items(value); len(items) > 0 {
			w.walkList(items, around)
		}
	}
}

func (w *walker) offer(text string, around setting, read func() (Game, error)) {
	p := w.whole
	p.Text = text
	p.Title = around.title
	p.mention = around.mention
	if around.isDugOut {
		p.isLikely = isLikelyPuzzle
	}
	p.read = func(Passage) (Game, error) {
		game, err := read()
		game.Author = cmp.Or(game.Author, around.author)
		return game, err
	}
	w.found++
	w.search.offer(p)
}

func (w *walker) walkString(text string, around setting) {
	const maxDepth = 2
	if w.search.depth == maxDepth {
		return
	}

	before := w.found
	inner := search{depth: w.search.depth + 1, heading: heading{size: around.size}}
	inner.yield = func(p Passage) bool {
		around := around
		if p.form != formGrid && p.form != formLiteral && !isBody(p.Text) { // the other notations say what they are
			around.isDugOut = false
			around.mention = mention{}
		}
		w.offer(p.Text, around, func() (Game, error) {
			game, err := p.Parse()
			if err != nil {
				err = errors.New("in the string " + source.Quote(text) + ": " + err.Error())
			}
			return game, err
		})
		return !w.search.stopped
	}
	inner.run(source.Clean(text), around.isPuzzle)
	if w.found == before && around.isPuzzle && strings.ContainsAny(text, digits) {
		w.offer(text, around, func() (Game, error) { return Game{}, noPuzzleIn(text) })
	}
}

func (w *walker) walkList(items []literal.Value, around setting) {
	if text, ok := joinRowStrings(items); ok {
		w.walkString(text, around)
		return
	}
	if t, ok := clueObjects(items); ok {
		w.offer(w.whole.Text, around, func() (Game, error) { return t.game(around.size) })
		return
	}
	if rows, ok := rowsOfFlatList(items, around); ok {
		items = rows
	}
	if isRowOfCells(items[0]) && isRowOfCells(items[len(items)-1]) {
		w.offer(w.whole.Text, around, func() (Game, error) { return gameOfRows(items, around.size) })
		return
	}

	if s, ok := leadingSize(items); ok {
		around.size = s
		items = items[1:]
	}
	around.isPuzzle = false
	if len(items) > 1 && !around.size.known() {
		around.title = ""
	}
	for _, item := range items {
		w.walk(item, around)
	}
}

// puzzleKeys are those under which an object keeps its puzzle, the likeliest first.
var puzzleKeys = []string{"puzzle", "problem", "board", "grid", "clues", "cells", "task", "numbers"}

// isPuzzleKey reports whether a key or a variable is named for a puzzle, as "my_board", "Puzzle 2" and "grids" are.
func isPuzzleKey(name string) bool {
	name = strings.TrimRight(strings.ToLower(name), digits+"_ ")
	lastWord := name[strings.LastIndexAny(name, "_. ")+1:]
	isKey := slices.Contains(puzzleKeys, lastWord) || slices.Contains(puzzleKeys, strings.TrimSuffix(lastWord, "s"))
	return isKey || namesRectangula(name)
}

func (w *walker) walkObject(object literal.Dict, around setting) {
	if t, ok := cluesByCell(object); ok {
		w.offer(w.whole.Text, around, func() (Game, error) { return t.game(around.size) })
		return
	}
	around = around.within(object)
	before := w.found
	for _, key := range puzzleKeys {
		inner := around
		inner.isPuzzle = true
		inner.isDugOut = w.isDugOut
		w.walk(lookUp(object, key), inner)
		if w.found > before {
			return
		}
	}

	around.isPuzzle = false
	hasTitle := titleIn(object) != ""
	for _, pair := range object {
		name, _ := pair.Key.(literal.Str)
		key := strings.ToLower(string(name))
		if slices.Contains(puzzleKeys, key) || mentionsAnswer(key) || slices.Contains(otherKeys, key) {
			continue
		}
		inner := around
		inner.mention.add(key)
		inner.isDugOut = around.isDugOut || key != "" && !isPuzzleKey(key)
		if !slices.Contains(containerKeys, key) && !hasTitle {
			inner.title = string(name)
		}
		w.walk(pair.Value, inner)
	}
}

var (
	// otherKeys hold lists of numbers that are no boards.
	otherKeys = []string{"rectangles", "rects", "regions", "walls", "joins", "holes", "other", "common", "size"}
	// kindKeys may name the kind of puzzle.
	kindKeys = []string{"type", "kind", "genre", "game", "puzzle", "title", "name"}
	// containerKeys say nothing that could be a title.
	containerKeys = []string{"", "data", "puzzles", "boards", "grids", "levels", "items", "rows", "id", "url", "link"}
)

// within returns the setting with what an object adds to it.
func (s setting) within(object literal.Dict) setting {
	s.title = cmp.Or(titleIn(object), s.title)
	if author, ok := lookUp(object, "author").(literal.Str); ok {
		s.author = string(author)
	}
	for _, key := range kindKeys {
		if name, ok := lookUp(object, key).(literal.Str); ok && len(name) <= maxHeading {
			s.mention.add(string(name))
		}
	}
	for _, pair := range object {
		key, _ := pair.Key.(literal.Str)
		if n, ok := literalNumber(pair.Value); ok {
			s.size.set(string(key), n)
		}
	}

	switch value := lookUp(object, "size").(type) {
	case literal.Str:
		s.size.update(string(value))
	case literal.Dict:
		s.size = s.within(value).size
	default:
		if given, ok := leadingSize([]literal.Value{value}); ok {
			s.size = given
		}
	}
	return s
}

func titleIn(object literal.Dict) string {
	title, _ := lookUp(object, "title", "name").(literal.Str)
	return string(title)
}

// lookUp returns the value of the first of the keys that an object has, in either case, or nil.
func lookUp(object literal.Dict, keys ...string) literal.Value {
	for _, want := range keys {
		for _, pair := range object {
			if key, ok := pair.Key.(literal.Str); ok && strings.EqualFold(string(key), want) {
				return pair.Value
			}
		}
	}
	return nil
}
