package booklet

// This file is what a booklet prints of each kind of puzzle.

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/input"
)

type kind struct {
	name  string
	rules string
}

var (
	rectangulaKind = kind{
		name: "Rectangula",
		rules: "Draw a rectangle around each number, with that many cells and no other number in it. " +
			"Rectangles may not overlap.",
	}
	abcKind = kind{
		name: "ABC Path",
		rules: "Write A to Y so that each letter touches the one before, at a side or a corner, " +
			"and lies on the line that its arrow points along.",
	}
)

// Further rules of Rectangula, which are printed only if a puzzle needs them.
const (
	coverRule = "Together the rectangles cover every cell, unless a puzzle says how many stay bare."
	openRule  = "A ? is a number that you must find: its rectangle may have any size."
)

// A Puzzle is solved and graded, and so ready to be laid out.
type Puzzle struct {
	Title string

	kind      kind
	moreRules []string
	text      string // its notation, by which a repeat is known
	author    string
	size      string // empty if all puzzles of the kind have one size
	bare      string // how many cells the answer leaves uncovered, if any
	rating    input.Rating
	question  canvas.Picture
	answer    canvas.Picture
}

// Solve solves and grades a puzzle.
func Solve(ctx context.Context, item input.Item) (Puzzle, error) {
	var p Puzzle
	var err error
	switch {
	case item.Rectangula != nil:
		p, err = solveRectangula(ctx, *item.Rectangula)
	case item.ABC != nil:
		p, err = solveABC(ctx, *item.ABC)
	default:
		err = fmt.Errorf("this is %s, and a booklet takes only puzzles", item.Kind())
	}
	return p, cmp.Or(err, ctx.Err())
}

// String returns the puzzle's title or else its kind, and its size and grade.
func (p Puzzle) String() string {
	return commaList(cmp.Or(oneLine(p.Title, maxName), p.kind.name), p.size, p.rating.String())
}

// Grade returns how hard the puzzle is.
func (p Puzzle) Grade() puzzle.Difficulty { return p.rating.Grade }

// Cells returns about how many cells it has.
func (p Puzzle) Cells() int {
	bounds := p.question.Bounds()
	return int(bounds.W) * int(bounds.H)
}

// SameAs reports whether two puzzles have the same clues, whatever they are called.
func (p Puzzle) SameAs(other Puzzle) bool { return p.text == other.text }

// printed returns the puzzle and its answer, with the words around them.
func (p Puzzle) printed(number int) (question, answer board.Printed) {
	heading := strings.TrimSpace(fmt.Sprintf("%d. %s", number, oneLine(p.Title, maxName)))
	note := commaList(cmp.Or(p.size, p.kind.name), p.bare, p.rating.String())
	question = board.Printed{Picture: p.question, Heading: heading, Note: note}
	if author := oneLine(p.author, maxName); author != "" {
		question.Credit = "by " + author
	}

	answer = board.Printed{Picture: p.answer, Heading: heading, Note: p.bare}
	if p.rating.Verdict != puzzle.Unique {
		answer.Note = commaList(p.rating.String(), p.bare)
	}
	return question, answer
}

func solveRectangula(ctx context.Context, game rectangula.Game) (Puzzle, error) {
	b := game.Board
	result, rating, err := input.RateRectangula(ctx, b)
	if err != nil {
		return Puzzle{}, err
	}
	text, err := b.MarshalText()
	if err != nil {
		return Puzzle{}, err
	}

	solved := Puzzle{
		Title:     game.Title,
		kind:      rectangulaKind,
		moreRules: []string{coverRule},
		text:      string(text),
		author:    game.Author,
		size:      words.Size(b.Rows(), b.Cols()),
		rating:    rating,
		question:  board.Rectangula{Board: b},
		answer:    board.Rectangula{Board: b, Rects: result.Solution},
	}
	if _, open := b.Sum(); open > 0 {
		solved.moreRules = append(solved.moreRules, openRule)
	}
	if bare := b.Bare(result.Solution); bare > 0 && result.Solution != nil {
		solved.bare = fmt.Sprintf("%d bare", bare)
	}
	return solved, nil
}

func solveABC(ctx context.Context, p abcpath.Puzzle) (Puzzle, error) {
	result, rating, err := input.RateABC(ctx, p)
	if err != nil {
		return Puzzle{}, err
	}
	text, err := p.MarshalText()
	if err != nil {
		return Puzzle{}, err
	}

	answer := p.Start()
	if len(result.Solutions) > 0 {
		answer = result.Solutions[0]
	}
	return Puzzle{
		kind:     abcKind,
		text:     string(text),
		rating:   rating,
		question: board.ABC{Puzzle: p, Letters: p.Start()},
		answer:   board.ABC{Puzzle: p, Letters: answer},
	}, nil
}
