// Package booklet solves and grades puzzles and prints them as a PDF, for the window and the command line alike.
package booklet

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/canvas/render"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/input"
)

// A booklet is held in memory until it is written, so it has limits.
const (
	maxPuzzles = 2000
	maxCells   = 500_000
)

// Layout is the choices for a booklet.
type Layout struct {
	PerPage int
	Paper   board.Paper
	Answers bool
}

// A Builder collects the puzzles of one booklet.
type Builder struct {
	Layout
	book  board.Booklet
	kinds []kind
	cells int
}

type kind struct{ name, rules string }

// A sheet is one puzzle, ready to be laid out.
type sheet struct {
	kind           kind
	title, size    string
	puzzle, answer canvas.Picture
	verdict        puzzle.Verdict
	grade          puzzle.Difficulty
	remark         string // about the answer
}

func (s sheet) rating() string {
	return map[puzzle.Verdict]string{puzzle.None: "no solution", puzzle.Multiple: "several solutions", puzzle.Unique: s.grade.String()}[s.verdict]
}

// Rating returns what a booklet says of a puzzle: its grade, or that it has no solution or several.
// It returns "" for anything else, or if ctx ends first.
func Rating(ctx context.Context, item input.Item) string {
	s, err := sheetOf(ctx, item)
	if err != nil {
		return ""
	}
	return s.rating()
}

// Add solves and grades a puzzle and adds it.
func (b *Builder) Add(ctx context.Context, item input.Item) error {
	s, err := sheetOf(ctx, item)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	bounds := s.puzzle.Bounds()
	if b.cells += int(bounds.W) * int(bounds.H); b.cells > maxCells || len(b.book.Puzzles) == maxPuzzles {
		return fmt.Errorf("the booklet is past the limit of %d puzzles or %d cells: print it in parts", maxPuzzles, maxCells)
	}
	if !slices.Contains(b.kinds, s.kind) {
		b.kinds = append(b.kinds, s.kind)
	}
	heading := strings.TrimSpace(fmt.Sprintf("%d. %.40s", len(b.book.Puzzles)+1, input.Printable(s.title)))
	grade := s.rating()
	b.book.Puzzles = append(b.book.Puzzles, board.Printed{Picture: s.puzzle, Heading: heading, Note: strings.TrimPrefix(s.size+", "+grade, ", ")})
	if s.verdict != puzzle.Unique {
		s.remark = strings.TrimSuffix(grade+", "+s.remark, ", ")
	}
	if b.Answers {
		b.book.Answers = append(b.book.Answers, board.Printed{Picture: s.answer, Heading: heading, Note: s.remark})
	}
	return nil
}

// Write writes the PDF.
func (b *Builder) Write(ctx context.Context, w io.Writer) error {
	book := b.book
	book.Paper, book.PerPage = b.Paper, b.PerPage
	var names []string
	for _, k := range b.kinds {
		names, book.Rules = append(names, k.name), append(book.Rules, k.rules)
	}
	book.Title = strings.Join(names, " and ")
	return render.PDF(ctx, w, book.Pages(), canvas.Print())
}

func sheetOf(ctx context.Context, item input.Item) (sheet, error) {
	if item.Rectangula != nil {
		return rectangulaSheet(ctx, *item.Rectangula)
	}
	if item.ABC != nil {
		return pathSheet(ctx, *item.ABC)
	}
	return sheet{}, fmt.Errorf("this is %s, and a booklet takes only puzzles", item.Kind())
}

func rectangulaSheet(ctx context.Context, game rectangula.Game) (sheet, error) {
	b := game.Board
	result, err := rectangula.Solve(ctx, b)
	s := sheet{
		kind:  kind{"Rectangula", "Draw a rectangle around each number, with that many cells and no other number in it. Rectangles may not overlap."},
		title: game.Title, size: fmt.Sprintf("%d×%d", b.Rows(), b.Cols()), verdict: result.Verdict,
		puzzle: board.Rectangula{Board: b}, answer: board.Rectangula{Board: b, Rects: result.Solution},
	}
	if bare := b.Bare(result.Solution); bare > 0 && result.Solution != nil {
		s.remark = fmt.Sprintf("%d bare", bare)
		s.size += ", " + s.remark
	}
	if result.Verdict == puzzle.Unique {
		s.grade, err = rectangula.Grade(ctx, b)
	}
	return s, err
}

func pathSheet(ctx context.Context, p abcpath.Puzzle) (sheet, error) {
	result, err := abcpath.Solve(ctx, p)
	return sheet{
		kind:    kind{"ABC Path", "Write A to Y so that each letter touches the one before, at a side or a corner, and lies on the line that its arrow points along."},
		verdict: result.Verdict, grade: abcpath.Grade(p),
		puzzle: board.ABC{Puzzle: p, Letters: p.Start()}, answer: board.ABC{Puzzle: p, Letters: append(result.Solutions, p.Start())[0]},
	}, err
}
