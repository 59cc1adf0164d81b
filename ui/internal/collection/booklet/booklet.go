// Package booklet prints puzzles as a PDF, numbered and graded, for the window and the command line alike.
// A [Composer] is a booklet while the user puts it together in the window.
package booklet

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/go-text/typesetting/segmenter"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
)

// A booklet's puzzles are held in memory until it is written, so it has limits.
const (
	maxPuzzles = 2000
	maxCells   = 500_000
)

// The most characters that are printed of the booklet's title, and of a puzzle's title or author.
const (
	maxTitle = 100
	maxName  = 40
)

// ErrTooLarge is returned for a puzzle that would take a booklet past its limits.
var ErrTooLarge = fmt.Errorf("the booklet is past the limit of %d puzzles or %d cells: print it in parts",
	maxPuzzles, maxCells)

// Layout is the choices for a booklet.
type Layout struct {
	Title   string      `json:"title"` // or "" for the names of its kinds of puzzle
	PerPage int         `json:"perPage"`
	Paper   board.Paper `json:"paper"`
	Cover   bool        `json:"cover"`
	Example bool        `json:"example"`
	Codes   bool        `json:"codes"` // a QR code for each puzzle that has a link
	Answers bool        `json:"answers"`
}

// A Booklet is puzzles in the order in which they are printed.
type Booklet struct {
	Layout
	Puzzles []Puzzle
}

// Add puts a puzzle at the end.
func (b *Booklet) Add(p Puzzle) error {
	cells := p.Cells()
	for _, other := range b.Puzzles {
		cells += other.Cells()
	}
	if cells > maxCells || len(b.Puzzles) >= maxPuzzles {
		return ErrTooLarge
	}
	b.Puzzles = append(b.Puzzles, p)
	return nil
}

// Plan lays the booklet out. Later changes to the booklet leave the plan as it is.
func (b *Booklet) Plan() Plan {
	book := board.Booklet{Paper: b.Paper, PerPage: b.PerPage}
	var names []string
	hasCodes := false
	rules := map[string][]string{} // by the name of their kind
	for i, p := range b.Puzzles {
		name := p.kind.Name
		if rules[name] == nil {
			names = append(names, name)
			rules[name] = []string{name + ": " + p.sheet.Rules[0]}
			if b.Example {
				book.Examples = append(book.Examples, workedExample(p.kind, p.sheet.Rules[0]))
			}
		}
		for _, rule := range p.sheet.Rules[1:] {
			if !slices.Contains(rules[name], rule) {
				rules[name] = append(rules[name], rule)
			}
		}
		question, answer := p.printed(i + 1)
		if b.Codes {
			question.Code = p.code
			hasCodes = hasCodes || p.code != nil
		}
		book.Puzzles = append(book.Puzzles, question)
		if b.Answers {
			book.Answers = append(book.Answers, answer)
		}
	}
	for _, name := range names {
		book.Rules = append(book.Rules, rules[name]...)
	}
	if hasCodes {
		book.Rules = append(book.Rules, "To play on a phone, point its camera at a square code. It opens puzz.link.")
	}
	book.Rules = wrapped(book.Rules)
	if b.Cover && len(b.Puzzles) > 0 {
		book.Cover = b.cover()
	}
	book.Title = cmp.Or(oneLine(b.Title, maxTitle), strings.Join(names, " and "))

	plan := Plan{Pages: book.Layout()}
	for i, page := range plan.Pages {
		for _, side := range page.CellSides() {
			plan.Places = append(plan.Places, Place{Page: i, CellSide: side})
		}
	}
	plan.Places = plan.Places[:len(b.Puzzles)] // the other places are those of the answers
	return plan
}

// wrapped breaks sentences into lines that fit across a page without being made smaller.
func wrapped(sentences []string) []string {
	const lineLength = 115
	var lines []string
	for _, sentence := range sentences {
		lines = append(lines, words.Wrap(sentence, lineLength)...)
	}
	return lines
}

// A Plan is a booklet that has been laid out.
type Plan struct {
	Pages  []board.BookletPage
	Places []Place // one for each puzzle
}

// A Place is where a puzzle is printed, and how large.
type Place struct {
	Page     int     // counted from 0
	CellSide float64 // in millimetres
}

// TooSmall reports whether the cells are too small to write in.
func (p Place) TooSmall() bool { return p.CellSide < board.MinCellSide }

// Warnings names each puzzle whose cells are too small. An answer is too small only if its puzzle is.
func (p Plan) Warnings() []string {
	var warnings []string
	for i, place := range p.Places {
		if place.TooSmall() {
			side := math.Floor(10*place.CellSide) / 10 // so that 4.96 does not read as 5.0
			const format = "puzzle %d is too large for the paper: its cells are %.1f mm, less than %d mm"
			warnings = append(warnings, fmt.Sprintf(format, i+1, side, board.MinCellSide))
		}
	}
	return warnings
}

// Write writes the PDF.
func (p Plan) Write(ctx context.Context, w io.Writer, progress job.Progress) error {
	scenes := func(yield func(canvas.Scene) bool) {
		for i, page := range p.Pages {
			progress(fmt.Sprintf("page %d of %d", i+1, len(p.Pages)))
			scene, err := page.Draw(ctx)
			if err != nil || !yield(scene) { // render.PDF reports that ctx has ended
				return
			}
		}
	}
	return render.PDF(ctx, w, scenes, canvas.Print())
}

// oneLine makes people's text fit to print on a line, and cuts it after a number of characters.
// It never parts a letter from its marks, nor cuts an emoji in two.
func oneLine(text string, limit int) string {
	line := []rune(words.Title(strings.Join(strings.Fields(text), " ")))
	if len(line) <= limit {
		return string(line)
	}

	var clusters segmenter.Segmenter
	clusters.Init(line[:limit])
	lastStart := 0
	for it := clusters.GraphemeIterator(); it.Next(); {
		lastStart = it.Grapheme().Offset
	}
	return string(line[:lastStart]) + "…"
}

// commaList joins the parts that are not empty.
func commaList(parts ...string) string {
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	return strings.Join(parts, ", ")
}
