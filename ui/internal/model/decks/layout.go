package decks

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"slices"
	"strconv"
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

// A Set is cards or other pieces that start on a sheet of their own.
type Set struct {
	Name   string // such as "blue cards"; it may be empty if there is only one set
	Cards  []board.Card
	Pieces []board.Piece
	// Exact makes no allowance for the kerf.
	Exact bool
}

// KerfStrips returns the set for measuring the kerf.
func KerfStrips() Set { return Set{Name: "kerf strips", Pieces: board.KerfStrips(), Exact: true} }

// KerfAdvice says how to use [KerfStrips].
const KerfAdvice = "Cut the ten strips, push them together side by side, and measure the row in millimetres. " +
	"The kerf is (100 − that) ÷ 10."

// A Layout is an arrangement of cards on sheets, ready to be written.
type Layout struct {
	// Count is the number of sheets, and Size is the size of the largest in millimetres.
	Count int
	Size  canvas.Point
	// Warnings holds the results of [board.Cutting.Warnings].
	Warnings []string

	format   Format
	sets     []laidSet
	twoSided bool // each sheet is printed with a back, since some cards have one
}

// A laidSet is a set on its sheets.
type laidSet struct {
	name    string
	cutting board.Cutting
	sheets  iter.Seq[canvas.Scene]
	backs   iter.Seq[canvas.Scene] // only on paper
	count   int
}

// NewLayout arranges one or more sets on sheets, or returns an error that says why they cannot be cut. name is the name
// of their deck, or "" for cards that belong to none.
func NewLayout(sets []Set, name string, settings CutSettings) (Layout, error) {
	l := Layout{format: settings.Format}
	for _, set := range sets {
		if err := l.add(set, name, settings); err != nil {
			return Layout{}, err
		}
	}
	if l.Count > maxFiles && !l.isPDF() {
		return Layout{}, fmt.Errorf("that takes %d sheets, which is past the limit of %d files", l.Count, maxFiles)
	}
	l.Warnings = slices.Compact(l.Warnings)
	return l, nil
}

func (l *Layout) add(set Set, deckName string, settings CutSettings) error {
	cutting := settings.Cutting(set.Cards)
	cutting.Pieces = set.Pieces
	cutting.Name = strings.Trim(deckName+", "+set.Name, ", ")
	if set.Exact {
		cutting.Kerf = 0
	}
	if err := checkCutting(cutting, settings.Format); err != nil {
		return err
	}
	l.Warnings = append(l.Warnings, cutting.Warnings()...)

	laid := laidSet{name: set.Name, cutting: cutting}
	if settings.Format == Print {
		size, _ := printing.FindPaper(settings.Paper) // valid settings name a known paper
		laid.sheets, laid.backs = cutting.Pages(size), cutting.Backs(size)
		laid.count = l.measure(withoutHoles(cutting).Pages(size))
		l.twoSided = l.twoSided || cutting.HasBacks()
	} else {
		sheets, err := cutting.Sheets()
		if err != nil {
			return err
		}
		laid.sheets = slices.Values(sheets)
		laid.count = l.measure(laid.sheets)
	}
	l.sets = append(l.sets, laid)
	return nil
}

func checkCutting(cutting board.Cutting, format Format) error {
	if err := cutting.Validate(); err != nil {
		return err
	}
	switch {
	case format == DXF:
		return checkDXFColors(cutting.Colors)
	case format == Print && len(cutting.Pieces) > 0:
		return errors.New("that is only for a cutter: choose one of its formats")
	}
	return nil
}

// sheets yields the front of every sheet.
func (l Layout) sheets(yield func(canvas.Scene) bool) {
	for _, set := range l.sets {
		for sheet := range set.sheets {
			if !yield(sheet) {
				return
			}
		}
	}
}

// pages yields the sheets, and if they are two-sided each one's back after it.
func (l Layout) pages(yield func(canvas.Scene) bool) {
	var backs []canvas.Scene
	for _, set := range l.sets {
		if l.twoSided {
			backs = slices.AppendSeq(backs, set.backs)
		}
	}
	index := 0
	for sheet := range l.sheets {
		if !yield(sheet) || l.twoSided && !yield(backs[index]) {
			return
		}
		index++
	}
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

// measure adds some sheets to Count and Size, and returns how many they are.
func (l *Layout) measure(sheets iter.Seq[canvas.Scene]) (count int) {
	for sheet := range sheets {
		count++
		l.Size = canvas.Pt(max(l.Size.X, sheet.View.Area.W), max(l.Size.Y, sheet.View.Area.H))
	}
	l.Count += count
	return count
}

// String says what goes on how many sheets.
func (l Layout) String() string {
	size := fmt.Sprintf("%.5g×%.5g mm", l.Size.X, l.Size.Y)
	if len(l.sets) > 1 && l.format != Print && l.sets[0].cutting.Bed == (board.Paper{}) {
		size = "up to " + size // each set's sheet is as large as it needs
	}
	sheets := words.Count(l.Count, "sheet") + " of " + size
	if l.twoSided {
		sheets += ", to print on both sides with a flip on the long edge"
	}
	if len(l.sets) == 1 && len(l.sets[0].cutting.Cards) > 0 {
		cutting := l.sets[0].cutting
		card := cutting.CardSize()
		return fmt.Sprintf("%s of %.5g×%.5g mm on %s", words.Count(len(cutting.Cards), "card"), card.X, card.Y, sheets)
	}

	var parts []string
	for _, set := range l.sets {
		parts = append(parts, fmt.Sprint(set.name, ": ", set.count))
	}
	return fmt.Sprintf("%s (%s)", sheets, strings.Join(parts, ", "))
}

// Paths returns the files that [Layout.Write] writes for name. A PDF or a single sheet goes in name itself.
// Otherwise each sheet gets a numbered file, so deck.svg becomes deck-1.svg, deck-2.svg and so on. Each of several
// sets has its own name, as in game-tray.svg.
func (l Layout) Paths(name string) []string {
	var paths []string
	for _, series := range l.series(name) {
		paths = append(paths, series.paths...)
	}
	return paths
}

// A series is the files that are numbered from one name.
type series struct {
	name  string
	paths []string
}

func (l Layout) series(name string) []series {
	if l.isPDF() {
		return []series{{name: name, paths: []string{name}}}
	}
	var all []series
	for _, set := range l.sets {
		s := series{name: name}
		if len(l.sets) > 1 {
			s.name = withSuffix(name, words.FileName(set.name))
		}
		for number := range set.count {
			s.paths = append(s.paths, numberedPath(s.name, number+1))
		}
		if set.count == 1 {
			s.paths = []string{s.name}
		}
		all = append(all, s)
	}
	return all
}

// numberedPath returns the path of one of several sheets.
func numberedPath(name string, number int) string { return withSuffix(name, strconv.Itoa(number)) }

func withSuffix(name, suffix string) string {
	extension := filepath.Ext(name)
	return strings.TrimSuffix(name, extension) + "-" + suffix + extension
}

func (l Layout) isPDF() bool { return l.format == Print || l.format == PDF }

// A writer fills one file.
type writer func(context.Context, io.Writer) error

// writers returns a writer for each file of [Layout.Paths], in order.
func (l Layout) writers() []writer {
	if l.isPDF() {
		return []writer{func(ctx context.Context, w io.Writer) error { return render.PDF(ctx, w, l.pages, canvas.Print()) }}
	}
	var writers []writer
	for sheet := range l.sheets {
		writers = append(writers, func(ctx context.Context, w io.Writer) error {
			if l.format == DXF {
				return writeDXF(ctx, w, sheet, l.sets[0].cutting.Colors)
			}
			return render.SVG(ctx, w, sheet, canvas.Print())
		})
	}
	return writers
}
