package decks

import (
	"context"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/canvas/render"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/core/printing"
	"puzzlebench/ui/internal/core/words"
)

// maxFiles limits the number of sheets in the formats that write each sheet to its own file.
const maxFiles = 200

// A Layout is an arrangement of cards on sheets, ready to be written.
type Layout struct {
	// Count is the number of sheets, and Size is the size of a sheet in millimetres.
	Count int
	Size  canvas.Point
	// Warnings holds the result of [board.Cutting.Warnings].
	Warnings []string

	format  Format
	cutting board.Cutting
	sheets  iter.Seq[canvas.Scene]
}

// NewLayout arranges cards on sheets, or returns an error that says why they cannot be cut. name is the name of
// their deck, or "" for cards that belong to none.
func NewLayout(cards []board.Card, name string, settings CutSettings) (Layout, error) {
	cutting := settings.Cutting(cards)
	cutting.Name = name
	if err := cutting.Validate(); err != nil {
		return Layout{}, err
	}
	if settings.Format == DXF {
		if err := checkDXFColors(cutting.Colors); err != nil {
			return Layout{}, err
		}
	}
	l := Layout{Warnings: cutting.Warnings(), format: settings.Format, cutting: cutting}

	if settings.Format == Print {
		size, _ := printing.FindPaper(settings.Paper) // valid settings name a known paper
		l.sheets = cutting.Pages(size)
		l.measure(withoutHoles(cutting).Pages(size))
		return l, nil
	}
	sheets, err := cutting.Sheets()
	if err != nil {
		return Layout{}, err
	}
	l.sheets = slices.Values(sheets)
	l.measure(l.sheets)
	if l.Count > maxFiles && !l.isPDF() {
		return Layout{}, fmt.Errorf("that takes %d sheets, which is past the limit of %d files", l.Count, maxFiles)
	}
	return l, nil
}

// withoutHoles returns a copy of cutting whose cards are blank. It takes the same pages, and is much quicker to
// lay out when they only need to be counted.
func withoutHoles(cutting board.Cutting) board.Cutting {
	cutting.Cards = slices.Clone(cutting.Cards)
	var blank punchcard.Card // shared, since a deck can have thousands of large cards
	for i, card := range cutting.Cards {
		if blank.Rows() != card.Card.Rows() || blank.Cols() != card.Card.Cols() {
			blank, _ = punchcard.New(card.Card.Rows(), card.Card.Cols()) // cannot fail: the size is a real card's
		}
		cutting.Cards[i].Card = blank
	}
	return cutting
}

func (l *Layout) measure(sheets iter.Seq[canvas.Scene]) {
	for sheet := range sheets {
		l.Count++
		l.Size = sheet.View.Area.Max()
	}
}

// String says how many cards go on how many sheets.
func (l Layout) String() string {
	card := l.cutting.CardSize()
	return fmt.Sprintf("%s of %.5g×%.5g mm on %s of %.5g×%.5g mm",
		words.Count(len(l.cutting.Cards), "card"), card.X, card.Y, words.Count(l.Count, "sheet"), l.Size.X, l.Size.Y)
}

// Paths returns the files that [Layout.Write] writes for name. A PDF or a single sheet goes in name itself.
// Otherwise each sheet gets a numbered file, so deck.svg becomes deck-1.svg, deck-2.svg and so on.
func (l Layout) Paths(name string) []string {
	if l.Count == 1 || l.isPDF() {
		return []string{name}
	}
	paths := make([]string, l.Count)
	for i := range paths {
		paths[i] = numberedPath(name, i+1)
	}
	return paths
}

// numberedPath returns the path of one of several sheets.
func numberedPath(name string, number int) string {
	extension := filepath.Ext(name)
	return fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), number, extension)
}

func (l Layout) isPDF() bool { return l.format == Print || l.format == PDF }

// A writer fills one file.
type writer func(context.Context, io.Writer) error

// writers returns a writer for each file of [Layout.Paths], in order.
func (l Layout) writers() []writer {
	if l.isPDF() {
		return []writer{func(ctx context.Context, w io.Writer) error { return render.PDF(ctx, w, l.sheets, canvas.Print()) }}
	}
	var writers []writer
	for sheet := range l.sheets {
		writers = append(writers, func(ctx context.Context, w io.Writer) error {
			if l.format == DXF {
				return writeDXF(ctx, w, sheet, l.cutting.Colors)
			}
			return render.SVG(ctx, w, sheet, canvas.Print())
		})
	}
	return writers
}
