// Package notation reads and writes the notations that people bring Rectangula puzzles in.
//
// Reading has two steps. [Find] cuts a text into passages, each meant as one puzzle, and
// [Passage.Parse] gives a passage to the reader of its notation. Find follows these rules:
//
//  1. At each line the notations are tried in the order of finders. The first that recognises the
//     line says where its passage ends. A line that none recognises is prose.
//  2. The prose above a passage is its heading, which may give a title and a size.
//  3. A passage that could well be prose, such as a lone number or a link in a comment, is weak.
//     It counts only if the text has nothing better.
//  4. Numbers that are dug out of other text, and a bare row of them, count only if they look like a
//     puzzle. Numbers under the name of another kind of puzzle are refused by that name.
//  5. A passage that answers or repeats the puzzle before it is left out.
//  6. Where a passage can be read in two ways, the reading whose clues fill the board is taken,
//     and [Game.Doubt] says so.
//
// Each notation has one file, with its finder, its reader and its writer. To add one, write that
// file and list its finder in finders.
package notation

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A Game is a board as it was read, with whatever else its notation holds.
type Game struct {
	Board          board.Grid
	Title, Author  string
	board.Position        // the player's progress; its walls are those that close no rectangle
	Doubt          string // how the text could have been meant another way, or ""
}

// addDoubt adds a clause, which may be empty, to the game's doubt.
func (g *Game) addDoubt(doubt string) {
	if g.Doubt != "" && doubt != "" {
		g.Doubt += "; "
	}
	g.Doubt += doubt
}

// A Passage is a part of a text that is meant as one puzzle, well formed or not.
type Passage struct {
	Text    string
	Line    int    // where it starts, from 1
	Title   string // from the prose above it
	OneLine bool   // whether Text is a whole line, which needs nothing around it to be read

	form    form
	read    func(Passage) (Game, error)
	size    size         // from the prose above it
	columns *columnOrder // likewise, or nil
	doubt   string       // about where it starts or ends
	weak    bool

	// These two are set for bare numbers, which have no mark of a notation: see plausible.go.
	isLikely func(board.Grid) bool // what the board must satisfy, or nil if any will do
	mention  mention
}

// A form is a family of notations, as far as the rule on answers tells them apart.
type form int8

const (
	formOther form = iota
	formCode
	formGrid
	formLiteral
	formDrawing
)

// Parse reads the passage. An error counts lines from p.Line.
func (p Passage) Parse() (Game, error) {
	if p.read == nil {
		return Game{}, errEmpty
	}
	game, err := p.read(p)
	if err != nil {
		return Game{}, p.locate(err)
	}
	game.Title = cmp.Or(game.Title, p.Title)
	game.addDoubt(p.doubt)
	return game, nil
}

// locate turns the place of a reader's error, which counts from the start of the passage, into one in the whole text.
func (p Passage) locate(err error) error {
	if syntax, ok := errors.AsType[*puzzle.SyntaxError](err); ok {
		return &puzzle.SyntaxError{Line: p.Line + syntax.Line - 1, Column: syntax.Column, Err: syntax.Err}
	}
	if p.Line > 1 {
		return &puzzle.SyntaxError{Line: p.Line, Err: err}
	}
	return err
}

// readText adapts a reader that needs nothing but the passage's text.
func readText(parse func(text string) (Game, error)) func(Passage) (Game, error) {
	return func(p Passage) (Game, error) { return parse(p.Text) }
}

// refuse returns a reader that fails with err.
func refuse(err error) func(Passage) (Game, error) {
	return func(Passage) (Game, error) { return Game{}, err }
}

var errEmpty = errors.New("there is no puzzle here: the text is empty")

// Parse reads the one puzzle in a text, in whichever notation it is in.
func Parse(text string) (Game, error) {
	// Every line of a batch comes here. Without these shortcuts, converting a file of them is a third slower.
	if isBareID(text) {
		return parseCode(text)
	}
	if !strings.ContainsAny(text, "\n\r") && isFlatRows(text) {
		return parsePython(Passage{Text: text})
	}

	var passages []Passage
	for p := range Find(text, true) {
		passages = append(passages, p)
		if len(passages) == 2 {
			break
		}
	}
	if len(passages) == 0 {
		return Game{}, noPuzzleIn(text)
	}

	game, err := passages[0].Parse()
	if err != nil || len(passages) == 1 {
		return game, err
	}
	if _, err := passages[1].Parse(); err != nil {
		return Game{}, err
	}
	second := source.Line{Number: passages[1].Line}
	return Game{}, second.Errorf("expected one puzzle, but a second starts here: give them one at a time")
}

func noPuzzleIn(text string) error {
	for line := range source.Filled(text) {
		return fmt.Errorf("there is no puzzle in the text that starts %s: "+
			"expected a grid of numbers, a game ID, a puzz.link link or a saved game", source.Quote(line.Text))
	}
	return errEmpty
}

// IsOneLine reports whether a line is meant as a whole puzzle, well formed or not.
func IsOneLine(line string) bool {
	line = strings.TrimSpace(line)
	return len(findCodes(line)) > 0 || isOneLinePzpr(line) || isOneLinePython(line)
}
