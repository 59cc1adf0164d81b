// Package notation reads and writes the notations that people bring Rectangula puzzles in.
//
// [Find] cuts a text into candidates. At each line it asks the readers in turn, and the first that accepts
// says where its candidates end. A line that every reader declines is prose, which becomes the heading of the
// next candidate and may give it a title and a size. Find then leaves out the candidates that are
//
//   - weak, which means that they could well be prose, as a lone number or a link in a comment could;
//   - bare numbers that do not look like a puzzle, such as a list in a program (plausible.go);
//   - the answer to the puzzle before them (answer.go).
//
// Where a text can be read in two ways, the reading whose clues fill the board is taken, and [Game.Doubt] says so.
//
// To add a notation, write a reader for it and add a line to readers, below. readSaveFile is a short model.
package notation

import (
	"cmp"
	"errors"
	"fmt"
	"iter"

	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A reader looks for one notation at a line, under the given heading. To accept, it returns the candidates
// that start there and the line after the last of them. To decline, it returns no candidates.
type reader func(at cursor, above heading) (found []candidate, end cursor)

// readers returns the readers in the order in which they are asked.
func readers() []reader {
	return []reader{
		readID,       // 3x2:2a4c
		readSaveFile, // SAVEFILE:41:Simon Tatham's…
		readPzpr,     // pzprv3
		readJanko,    // begin
		readRowList,  // [[2, 0, 4], [0, 0, 0]]
		readLiteral,  // any other value of Python or JSON
		readCodes,    // a link, or a game ID among other words
		readDrawing,  // ┌───┬───┐
		readIDCells,  // 2a4c
		readGrids,    // 2 . 4, which has no mark of its own and must be last
	}
}

// A Game is a board as it was read, with whatever else its notation holds.
type Game struct {
	Board          board.Grid
	Title, Author  string
	board.Position        // the player's progress; its walls are those that close no rectangle
	Doubt          string // how the text could have been meant another way, or ""

	sizeLines int // how many lines of a plain grid were read as its size
}

func (g *Game) addDoubt(format string, args ...any) {
	if g.Doubt != "" {
		g.Doubt += "; "
	}
	g.Doubt += fmt.Sprintf(format, args...)
}

// A Passage is a part of a text that is meant as one puzzle, well formed or not.
type Passage struct {
	Text    string
	Line    int    // where it starts, from 1
	Title   string // from the prose above it
	OneLine bool   // whether Text is a whole line, which needs nothing around it to be read

	parse  parser
	doubts []lineDoubt
}

// A parser reads the text of a passage. An error counts lines from the start of that text.
type parser func(text string) (Game, error)

// refuse returns a parser that fails with err.
func refuse(err error) parser {
	return func(string) (Game, error) { return Game{}, err }
}

// A lineDoubt is a doubt that names a line. The line's number is filled in by [Passage.Parse],
// because a caller that searches a part of a file changes Passage.Line first.
type lineDoubt struct {
	format string
	offset int // from the passage's first line
}

// addDoubt adds a doubt about a line. The format must have one %d, for the line's number.
func (p *Passage) addDoubt(format string, line int) {
	p.doubts = append(p.doubts, lineDoubt{format: format, offset: line - p.Line})
}

var errEmpty = errors.New("there is no puzzle here: the text is empty")

// Parse reads the passage. An error counts lines from p.Line.
func (p Passage) Parse() (Game, error) {
	if p.parse == nil {
		return Game{}, errEmpty
	}
	game, err := p.parse(p.Text)
	if err != nil {
		return Game{}, p.locate(err)
	}
	game.Title = cmp.Or(game.Title, p.Title)
	for _, doubt := range p.doubts {
		game.addDoubt(doubt.format, p.Line+doubt.offset)
	}
	return game, nil
}

// locate turns the place of a parser's error into a place in the whole text.
func (p Passage) locate(err error) error {
	syntax, hasPlace := errors.AsType[*puzzle.SyntaxError](err)
	if hasPlace {
		return &puzzle.SyntaxError{Line: p.Line + syntax.Line - 1, Column: syntax.Column, Err: syntax.Err}
	}
	if p.Line > 1 {
		return &puzzle.SyntaxError{Line: p.Line, Err: err}
	}
	return err
}

// Find yields the passages of a text in order. If it has only weak ones, and orWeak is set, it yields the best.
func Find(text string, orWeak bool) iter.Seq[Passage] {
	return func(yield func(Passage) bool) {
		s := search{yield: func(c candidate) bool { return yield(c.Passage) }}
		s.run(text, orWeak)
	}
}

// Parse reads the one puzzle in a text, in whichever notation it is in.
func Parse(text string) (Game, error) {
	if isBareID(text) { // every line of a batch comes here, and needs no search
		return parseCode(text)
	}

	var games []Game
	for p := range Find(text, true) {
		game, err := p.Parse()
		if err != nil {
			return Game{}, err
		}
		if len(games) > 0 {
			second := source.Line{Number: p.Line}
			return Game{}, second.Errorf("expected one puzzle, but a second starts here: give them one at a time")
		}
		games = append(games, game)
	}
	if len(games) == 0 {
		return Game{}, noPuzzleIn(text)
	}
	return games[0], nil
}

func noPuzzleIn(text string) error {
	for line := range source.Filled(text) {
		return fmt.Errorf("there is no puzzle in the text that starts %s: "+
			"expected a grid of numbers, a game ID, a puzz.link link or a saved game", source.Quote(line.Text))
	}
	return errEmpty
}
