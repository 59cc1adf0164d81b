package notation

// This file finds the puzzles inside a JSON or Python value. A list of rows is a board, a list of triples
// is one with the numbers beside it as its size, and a string is searched as a text of its own. An
// object that has a key such as "puzzle" is one puzzle. Any other list or object is searched item by item.

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/literal"
)

var (
	// puzzleKeys are those under which an object keeps its puzzle, the likeliest first.
	puzzleKeys = []string{"puzzle", "problem", "board", "grid", "clues", "cells", "task", "numbers"}
	// otherKeys hold lists of numbers that are no boards.
	otherKeys = []string{"rectangles", "rects", "regions", "walls", "joins", "holes", "other", "common", "size"}
	// kindKeys may name the kind of puzzle.
	kindKeys = []string{"type", "kind", "genre", "game", "puzzle", "title", "name"}
	// containerKeys say nothing that could be a title.
	containerKeys = []string{"", "data", "puzzles", "boards", "grids", "levels", "items", "rows", "id", "url", "link"}
)

// A setting is what the text and the values around a value say about the puzzles in it.
type setting struct {
	whole         candidate // for the outermost value
	title, author string
	size          size
	mention       mention
	isPuzzle      bool // whether the value's key says that it is a puzzle
	isAmidText    bool // whether the outermost value is among other text, or has a name that is no puzzle's
	isUnderOther  bool // whether the value is under a key that is no puzzle's
	depth         int  // how many strings it is inside
}

// puzzle returns a candidate for a value. It must look like a puzzle unless the text around it says that it is one.
func (s setting) puzzle(parse func() (Game, error)) []candidate {
	c := s.whole
	c.Title, c.mention = s.title, s.mention
	author := s.author
	c.parse = func(string) (Game, error) {
		game, err := parse()
		game.Author = cmp.Or(game.Author, author)
		return game, err
	}
	if s.isAmidText || s.isUnderOther {
		c.require(isLikelyPuzzle)
	}
	return []candidate{c}
}

// puzzlesIn returns the candidates inside a value.
func (s setting) puzzlesIn(value literal.Value) []candidate {
	clues, isTriples := triplesOf(namedClues(value))
	if isTriples {
		given := s.size
		return s.puzzle(func() (Game, error) { return clues.game(given) })
	}
	switch value := value.(type) {
	case literal.Str:
		return s.puzzlesInString(string(value))
	case literal.Dict:
		return s.within(value).puzzlesInObject(value)
	}
	items, _ := literal.Items(value)
	if len(items) == 0 {
		return nil
	}
	return s.puzzlesInList(items)
}

// namedClues returns the row, column and area of each clue in {(0, 4): 3} or in [{"row": 0, "col": 4, "area": 3}].
func namedClues(value literal.Value) []literal.Value {
	var rows []literal.Value
	byCell, _ := value.(literal.Dict)
	for _, pair := range byCell {
		cell, _ := pair.Key.(literal.Tuple)
		rows = append(rows, append(slices.Clip(cell), pair.Value))
	}
	items, _ := literal.Items(value)
	for _, item := range items {
		clue, isObject := item.(literal.Dict)
		if !isObject || lookUp(clue, "width", "w") != nil { // with a width, it is a rectangle of the answer
			return nil
		}
		row, col, area := lookUp(clue, tripleNames[0]...), lookUp(clue, tripleNames[1]...), lookUp(clue, tripleNames[2]...)
		rows = append(rows, literal.List{row, col, area})
	}
	return rows
}

func (s setting) puzzlesInString(text string) []candidate {
	const maxDepth = 2
	if s.depth == maxDepth {
		return nil
	}
	var found []candidate
	inner := search{heading: heading{size: s.size, depth: s.depth + 1}}
	inner.yield = func(c candidate) bool {
		around := s
		if c.form == formFile || c.form == formCode || c.form == formDrawing { // these say what they are
			around = setting{whole: s.whole, title: s.title, author: s.author}
		}
		around.whole.Text = c.Text
		found = append(found, around.puzzle(func() (Game, error) {
			game, err := c.Parse()
			if err != nil { // not wrapped, since its line is not one of the file's
				err = errors.New("in the string " + source.Quote(text) + ": " + err.Error())
			}
			return game, err
		})...)
		return true
	}
	inner.run(text, s.isPuzzle)
	if found == nil && s.isPuzzle && strings.ContainsAny(text, digits) {
		s.whole.Text = text
		return s.puzzle(func() (Game, error) { return Game{}, noPuzzleIn(text) })
	}
	return found
}

func (s setting) puzzlesInList(items []literal.Value) []candidate {
	text, areRows := joinRowStrings(items)
	if areRows {
		return s.puzzlesInString(text)
	}
	given := s.size
	if s.isPuzzle && given.hasArea(len(items)) && isRowOfCells(literal.List(items)) { // all the cells in one list
		var rows []literal.Value
		for cells := range slices.Chunk(items, given.cols) {
			rows = append(rows, literal.List(cells))
		}
		items = rows
	}
	if isRowOfCells(items[0]) && isRowOfCells(items[len(items)-1]) {
		return s.puzzle(func() (Game, error) { return gameOfRows(items, given) })
	}

	s.size = cmp.Or(leadingSize(items), given)
	s.isPuzzle = false
	if len(items) > 1 && !s.size.isKnown() {
		s.title = "" // it is that of a collection
	}
	var found []candidate
	for _, item := range items {
		found = append(found, s.puzzlesIn(item)...)
	}
	return found
}

// joinRowStrings returns the grid of a list that has a string for each row. Strings such as "1.5" are no rows.
func joinRowStrings(items []literal.Value) (string, bool) {
	var rows []string
	decimals := 0
	for _, item := range items {
		row, _ := item.(literal.Str)
		text := string(row)
		if len(text) < 2 || strings.ContainsAny(text, "\n:[") || source.HasWord(text) || hasCluesAndBlanks(text) {
			return "", false
		}
		_, err := strconv.ParseFloat(text, 64)
		if err == nil && strings.Contains(strings.Trim(text, "."), ".") {
			decimals++
		}
		rows = append(rows, text)
	}
	return strings.Join(rows, "\n"), decimals < len(rows)
}

// isRowOfCells reports whether a value is a list whose items are meant as cells, well formed or not.
func isRowOfCells(value literal.Value) bool {
	items, _ := literal.Items(value)
	return len(items) > 0 && !slices.ContainsFunc(items, func(item literal.Value) bool {
		switch item := item.(type) {
		case literal.List, literal.Tuple, literal.Set, literal.Dict:
			return true
		case literal.Str:
			return !isCell(string(item)) && len(item) > len("n/a")
		}
		return false
	})
}

// leadingSize returns the size that a list starts with, as one number, two numbers or a pair.
func leadingSize(items []literal.Value) size {
	pair, _ := literal.Items(items[0])
	if len(pair) == 2 {
		items = pair
	}
	rows, isNumber := literalNumber(items[0])
	if !isNumber || rows == 0 {
		return size{}
	}
	cols, isNumber := literalNumber(items[min(1, len(items)-1)])
	if !isNumber {
		cols = rows
	}
	return size{rows: rows, cols: cols}
}

func (s setting) puzzlesInObject(object literal.Dict) []candidate {
	for _, key := range puzzleKeys {
		inner := s
		inner.isPuzzle, inner.isUnderOther = true, false
		found := inner.puzzlesIn(lookUp(object, key))
		if found != nil {
			return found
		}
	}

	var found []candidate
	hasTitle := stringIn(object, "title", "name") != ""
	for _, pair := range object {
		name, _ := pair.Key.(literal.Str)
		key := strings.ToLower(string(name))
		if slices.Contains(puzzleKeys, key) || slices.Contains(otherKeys, key) || mentionsAnswer(key) {
			continue
		}
		inner := s
		inner.mention.add(key)
		inner.isPuzzle, inner.isUnderOther = false, s.isUnderOther || key != "" && !isPuzzleKey(key)
		if !hasTitle && !slices.Contains(containerKeys, key) {
			inner.title = string(name)
		}
		found = append(found, inner.puzzlesIn(pair.Value)...)
	}
	return found
}

// isPuzzleKey reports whether a key or a variable is named for a puzzle, as "my_board", "Puzzle 2" and "grids" are.
func isPuzzleKey(name string) bool {
	name = strings.TrimRight(strings.ToLower(name), digits+"_ ")
	lastWord := name[strings.LastIndexAny(name, "_. ")+1:]
	isKey := slices.Contains(puzzleKeys, lastWord) || slices.Contains(puzzleKeys, strings.TrimSuffix(lastWord, "s"))
	return isKey || namesRectangula(name)
}

// within returns the setting with what an object adds to it.
func (s setting) within(object literal.Dict) setting {
	s.title = cmp.Or(stringIn(object, "title", "name"), s.title)
	s.author = cmp.Or(stringIn(object, "author"), s.author)
	for _, pair := range object {
		key, _ := pair.Key.(literal.Str)
		text, _ := pair.Value.(literal.Str)
		n, isNumber := literalNumber(pair.Value)
		if isNumber {
			s.size.set(string(key), n)
		} else if len(text) <= maxHeading && slices.Contains(kindKeys, strings.ToLower(string(key))) {
			s.mention.add(string(text))
		}
	}

	switch value := lookUp(object, "size").(type) {
	case literal.Str:
		s.size.update(string(value))
	case literal.Dict:
		s.size = s.within(value).size
	case literal.List, literal.Tuple:
		s.size = cmp.Or(leadingSize([]literal.Value{value}), s.size)
	}
	return s
}

func stringIn(object literal.Dict, keys ...string) string {
	text, _ := lookUp(object, keys...).(literal.Str)
	return string(text)
}

// lookUp returns the value of the first of the keys that an object has, in either case, or nil.
func lookUp(object literal.Dict, keys ...string) literal.Value {
	for _, want := range keys {
		for _, pair := range object {
			key, _ := pair.Key.(literal.Str)
			if strings.EqualFold(string(key), want) {
				return pair.Value
			}
		}
	}
	return nil
}
