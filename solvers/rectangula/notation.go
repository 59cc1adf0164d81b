package rectangula

import (
	"iter"

	"puzzlebench/solvers/literal"
	"puzzlebench/solvers/rectangula/internal/notation"
)

// A Game is a board as it was read, with whatever else its notation holds.
type Game struct {
	Board  Board
	Title  string
	Author string
	// Rects has every rectangular region that the player's walls enclose, whatever clues are in it.
	// [Game.Position] tells the finished rectangles from the others.
	Rects []Rect
	Walls []Edge // the player's walls that are on no outline of Rects
	Joins []Edge
	// Doubt, unless it is empty, says how the text could have been meant another way.
	Doubt string
}

// Position returns the player's progress. If a region in Rects could still be divided into correct rectangles,
// the position has only the walls around that region, as it would after [Board.Add].
func (g Game) Position() Position {
	b := g.Board
	read := b.onBoard(Position{Rects: g.Rects, Walls: g.Walls, Joins: g.Joins})
	p := Position{Walls: read.Walls, Joins: union(read.Joins, nil)}
	mustCover := b.MustCover()
	for _, r := range read.Rects {
		if b.mayBeDivided(r, mustCover) {
			p.Walls = append(p.Walls, b.grid.Outline(r)...)
		} else {
			p.Rects = append(p.Rects, r)
		}
	}
	return b.closeRects(p, nil)
}

// Parse reads the one puzzle in a text, in whichever notation it is in: a plain or drawn grid,
// Python or JSON, a size with (row, column, area) triples, a game ID or save file of Simon Tatham's
// Rectangles, a link to that, to puzz.link or to Kanpen, or a pzprv3 or Pencilbox file. Prose may
// stand around it. An error names the cause and the place. A text of several puzzles is an error: see [Find].
func Parse(text string) (Game, error) { return publicGame(notation.Parse(text)) }

// A Passage is a part of a text that is meant as one puzzle, well formed or not.
type Passage struct {
	Text    string
	Line    int    // where it starts, from 1
	Title   string // from the text around it, for a puzzle that has no title of its own
	OneLine bool   // whether Text is a whole line that [Parse] reads by itself

	found notation.Passage
}

// Find yields the passages of a text that are meant as puzzles, in order. It leaves out prose, and
// an answer that follows its puzzle.
func Find(text string) iter.Seq[Passage] {
	return func(yield func(Passage) bool) {
		for p := range notation.Find(text, false) {
			if !yield(Passage{Text: p.Text, Line: p.Line, Title: p.Title, OneLine: p.OneLine, found: p}) {
				return
			}
		}
	}
}

// Parse reads a passage that [Find] yielded. The game gets p.Title, and an error counts lines from p.Line.
func (p Passage) Parse() (Game, error) {
	found := p.found
	found.Line = p.Line
	found.Title = p.Title
	return publicGame(found.Parse())
}

func publicGame(game notation.Game, err error) (Game, error) {
	return Game{
		Board:  Board{grid: game.Board},
		Title:  game.Title,
		Author: game.Author,
		Rects:  game.Rects,
		Walls:  game.Walls,
		Joins:  game.Joins,
		Doubt:  game.Doubt,
	}, err
}

// FromLiteral returns the board that a list of rows describes. A blank is 0 or None.
func FromLiteral(value literal.Value) (Board, error) {
	g, err := notation.FromLiteral(value)
	return Board{grid: g}, err
}

// String returns the board as a plain grid with a dot for each blank, which [Parse] reads back.
func (b Board) String() string { return notation.Plain(b.grid) }

// Python returns the board as a list of lists, with 0 for a blank and "?" for [AnyArea]. It is valid JSON too.
func (b Board) Python() string { return notation.Python(b.grid) }

// ID returns the board as a game ID of Simon Tatham's Rectangles, such as
// 5x4:2b3c3c2_2c2a3_3. It fails if the board has a "?", which an ID cannot hold.
func (b Board) ID() (string, error) { return notation.GameID(b.grid) }

// URL returns the board as a puzz.link link. It fails if a clue is too large for one.
func (b Board) URL() (string, error) { return notation.Link(b.grid) }

// Pzpr returns the game as a pzprv3 file, with its walls and joins, its rectangles as walls, and any title and author.
func (g Game) Pzpr() string {
	position := Position{Rects: g.Rects, Walls: g.Walls, Joins: g.Joins}
	return notation.Pzpr(notation.Game{Board: g.Board.grid, Title: g.Title, Author: g.Author, Position: position})
}

// MarshalText writes the board as a game ID, or as a list of rows if it has a "?".
// The text of a board is the same in every release, so it can serve as the board's identity.
func (b Board) MarshalText() ([]byte, error) {
	_, open := b.Sum()
	if open > 0 {
		return []byte(b.Python()), nil
	}
	id, err := b.ID()
	return []byte(id), err
}

// UnmarshalText reads the board as [Parse] does.
func (b *Board) UnmarshalText(text []byte) error {
	game, err := Parse(string(text))
	*b = game.Board
	return err
}
