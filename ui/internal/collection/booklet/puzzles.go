package booklet

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/model/kind"
)

// A Puzzle is solved and graded, and so ready to be laid out.
type Puzzle struct {
	Title string

	sheet  kind.Sheet
	code   *board.QRCode // or nil
	kind   *kind.Kind
	author string
	text   string // its notation, by which a repeat is known
}

// Solve solves and grades a puzzle, without what has been played in it.
func Solve(ctx context.Context, item kind.Item) (Puzzle, error) {
	k := kind.Of(item)
	if k.Puzzle == nil {
		return Puzzle{}, NotAPuzzle(k.Noun)
	}
	sheet, err := k.Puzzle.Sheet(ctx, item)
	d := item.Describe()
	p := Puzzle{Title: d.Title, sheet: sheet, code: board.NewQRCode(sheet.Link), kind: k, author: d.Author, text: d.Text}
	return p, cmp.Or(err, ctx.Err())
}

// NotAPuzzle returns the error for adding something else to a booklet, such as "a punch card".
func NotAPuzzle(noun string) error {
	return fmt.Errorf("this is %s, and a booklet takes only puzzles", noun)
}

// String returns the puzzle's title or else its kind, and its size and grade.
func (p Puzzle) String() string {
	return commaList(cmp.Or(oneLine(p.Title, maxName), p.kind.Name), p.sheet.Size, p.sheet.Rating.String())
}

// Grade returns how hard the puzzle is.
func (p Puzzle) Grade() puzzle.Difficulty { return p.sheet.Rating.Grade }

// Cells returns about how many cells it has.
func (p Puzzle) Cells() int {
	bounds := p.sheet.Question.Bounds()
	return int(bounds.W) * int(bounds.H)
}

// SameAs reports whether two puzzles have the same clues, whatever they are called.
func (p Puzzle) SameAs(other Puzzle) bool { return p.text == other.text }

// printed returns the puzzle and its answer, with the words around them.
func (p Puzzle) printed(number int) (question, answer board.Printed) {
	heading := strings.TrimSpace(fmt.Sprintf("%d. %s", number, oneLine(p.Title, maxName)))
	note := commaList(cmp.Or(p.sheet.Size, p.kind.Name), p.sheet.Note, p.sheet.Rating.String())
	question = board.Printed{Picture: p.sheet.Question, Heading: heading, Note: note}
	if author := oneLine(p.author, maxName); author != "" {
		question.Credit = "by " + author
	}

	answer = board.Printed{Picture: p.sheet.Answer, Heading: heading, Note: p.sheet.Note}
	if p.sheet.Rating.Verdict != puzzle.Unique {
		answer.Note = commaList(p.sheet.Rating.String(), p.sheet.Note)
	}
	return question, answer
}
