package notation

// This file decides where plain grids start and end. It works in three steps:
//
//  1. Collect a run: lines that could be rows, with nothing but blank lines between them.
//  2. Cut the run into blocks: at blank lines, where a size says that a grid ends, and at a spreadsheet's empty rows.
//  3. Read each block, in grids.go. A blank line in the middle of a grid is a common accident, so neighbours
//     are joined again if their clues fill a board only together, and get a doubt if they could be one grid.

import (
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/internal/source"
)

const (
	maxGridLines = 2*grid.MaxSide + 8              // room for a header, and for a rule under every row
	maxRunLines  = 2 * grid.MaxSide * grid.MaxSide // room for a triple or a rectangle for every cell
)

var (
	errGridTooLarge = fmt.Errorf("the grid is past the limit of %d×%[1]d", grid.MaxSide)
	errTableTooLong = fmt.Errorf("%w, and what follows it was not searched", errGridTooLarge)
)

// A row is a line of a run.
type row struct {
	cursor
	gap int // how many blank lines stand above it
}

// A block is a part of a run that may be one grid.
type block []row

// readGrids accepts a run of rows, and makes a candidate of each grid in it.
func readGrids(at cursor, above heading) ([]candidate, cursor) {
	if !isRow(at, "") {
		return nil, at
	}
	run := collectRun(at)
	if len(run) > maxRunLines {
		return []candidate{at.part(at.line(), formFile, refuse(errTableTooLong))}, cursor{}
	}
	var blocks []block
	for _, b := range cutAtGaps(run) {
		for _, sized := range cutAtSizes(b) {
			blocks = append(blocks, cutAtEmptyRows(sized)...)
		}
	}
	return gridsOf(blocks, above), run.end()
}

// collectRun returns the rows from at on, without the rules that a table draws between them.
// It ends a long run early, between two grids, so that a large file is not held in memory twice.
func collectRun(at cursor) block {
	run := block{{cursor: at}}
	head := at.raw()   // the row above, if it is the first since a gap
	start, gap := 0, 0 // start is the index of the first row after the last gap
	for at = at.next(); !at.atEnd() && len(run) <= maxRunLines; at = at.next() {
		above := run[len(run)-1].raw()
		switch {
		case isBlank(at.raw()), at.line() == "" && !tab.isIn(above) && !tab.isIn(at.next().raw()):
			gap++
		case isTableRule(at.line(), head):
			head, gap = "", 0
		case gap > 0 && len(run)-start > 2 && len(run) > 2*maxGridLines:
			return run
		case isRow(at, above) && !hasOtherNotation(at), gap == 0 && interrupts(at, run[start:]):
			head = ""
			if gap > 0 {
				head, start = at.raw(), len(run)
			}
			run = append(run, row{cursor: at, gap: gap})
			gap = 0
		default:
			return run
		}
	}
	return run
}

// hasOtherNotation reports whether any reader but readGrids accepts a line.
func hasOtherNotation(at cursor) bool {
	all := readers()
	found, _ := ask(all[:len(all)-1], at, heading{})
	return found != nil
}

// interrupts reports whether a line of prose stands inside a grid: the rows above and below it fill a board
// only together. The line is then kept as a row, so that the grid is refused and not read as two halves.
func interrupts(at cursor, above block) bool {
	first := at.next()
	if len(above) > grid.MaxSide || !above.matches(first) {
		return false
	}
	end := first
	for end.number <= at.number+grid.MaxSide && !isBlank(end.raw()) && isRow(end, "") {
		end = end.next()
	}
	return isFillable(above.text()+"\n"+first.textUntil(end)) && !isFillable(above.text())
}

// isFillable reports whether a text is a grid that its clues fill, perhaps with the help of a "?".
func isFillable(text string) bool {
	game, err := parsePlain(text, heading{})
	return err == nil && misfit(game.Board) == 0
}

// A shape is the separator of a row and the number of its cells, with no other rows to go by.
type shape struct {
	sep  separator
	cols int
}

func shapeOf(at cursor) shape {
	if len(at.raw()) > maxRowLength {
		return shape{}
	}
	line := source.Line{Text: stripRow(at.raw())}
	sep := separatorOf([]source.Line{line})
	return shape{sep: sep, cols: len(sep.split(line.Text))}
}

// matches reports whether a line has the shape of the block's last row.
func (b block) matches(at cursor) bool { return shapeOf(at) == shapeOf(b[len(b)-1].cursor) }

func (b block) text() string { return b[0].textUntil(b.end()) }

// end returns the line after the block.
func (b block) end() cursor { return b[len(b)-1].next() }

// header returns the size that the block could start with.
func (b block) header() header {
	if len(b) == 1 {
		return headerIn(b[0].raw(), "")
	}
	return headerIn(b[0].raw(), b[1].raw())
}

// isSize reports whether the block is a size and nothing else. A 1 over a 1 is likelier a board, and
// numbers with separators after them are likelier a spreadsheet's row.
func (b block) isSize() bool {
	h := b.header()
	return h.lines == len(b) && (len(b) == 1 || !h.hasArea(1)) && strings.TrimRight(b.text(), tableSeparators) == b.text()
}

// cutAtGaps cuts a run into its paragraphs, except where one paragraph continues another.
func cutAtGaps(run block) []block {
	var blocks []block
	for _, b := range run.paragraphs() {
		if len(blocks) > 0 && continues(blocks[len(blocks)-1], b) {
			last := &blocks[len(blocks)-1]
			*last = (*last)[:len(*last)+len(b)] // the two are neighbours in the run's array
		} else {
			blocks = append(blocks, b)
		}
	}
	return blocks
}

// paragraphs cuts a block at its blank lines. If every row has some after it, as in a double-spaced mail,
// the block is cut only where it has more.
func (b block) paragraphs() []block {
	spacing := maxRunLines
	for _, r := range b[1:] {
		spacing = min(spacing, r.gap)
	}
	var blocks []block
	start := 0
	for i := 1; i < len(b); i++ {
		if b[i].gap > spacing {
			blocks = append(blocks, b[start:i])
			start = i
		}
	}
	return append(blocks, b[start:])
}

// continues reports whether two blocks belong together although a gap parts them. A size belongs to the grid
// under it. A single row belongs to a neighbour of its shape.
func continues(upper, lower block) bool {
	if upper.isSize() && !lower.isSize() {
		return true
	}
	h := upper.header()
	hasOneRow := len(upper) == 1 || len(upper) == h.lines+1 && min(h.rows, h.cols) != 1
	first := lower[0].cursor
	return (hasOneRow || len(lower) == 1) && upper.matches(first) && (shapeOf(first).cols == 2 || !lower.isSize())
}

// cutAtSizes cuts a block of grids that follow each other with no gap, each under its size.
func cutAtSizes(b block) []block {
	var blocks []block
	for end := sizedLength(b); end > 0; end = sizedLength(b) {
		blocks = append(blocks, b[:end])
		b = b[end:]
	}
	return append(blocks, b)
}

// sizedLength returns the length of the grid under a size that b starts with, if another follows it, or else 0.
func sizedLength(b block) int {
	if len(b) > 2 && len(sidesIn(b[0].raw())) == 1 && len(sidesIn(b[1].raw())) == 2 && !b[:2].matches(b[2].cursor) {
		return 1 // the number of puzzles, as programming contests have it
	}
	h := b.header()
	if h.lines == 0 || h.lines+h.rows == len(b) {
		return 0
	}
	for _, s := range []size{h.size, h.transposed()} {
		end := h.lines + s.rows
		if s.cols <= 2 || end >= len(b) || shapeOf(b[end-1].cursor).cols != s.cols {
			continue
		}
		next := b[end:].header()
		isPencilbox := h.lines == 2 && next.lines == 1
		startsWithRow := len(sidesIn(b[0].raw())) == 1 && b[:end].matches(b[0].cursor) // as "3,," is
		if !startsWithRow && !isPencilbox && next.lines > 0 && end+next.lines < len(b) {
			return end
		}
	}
	return 0
}

// cutAtEmptyRows cuts a spreadsheet's grids apart where one empty row parts them, if each is then filled.
func cutAtEmptyRows(b block) []block {
	isGap := func(r row) bool { return isEmptyRow(r.raw()) && !isBlank(r.next().raw()) }
	if !slices.ContainsFunc(b, isGap) || isFillable(b.text()) {
		return []block{b}
	}
	var blocks []block
	start := 0
	for i, r := range b {
		if 2 <= i-start && i-start <= grid.MaxSide && isGap(r) && isFillable(b[start:i].text()) {
			blocks = append(blocks, b[start:i])
			start = i + 1
		}
	}
	rest := b[start:]
	switch {
	case len(rest) == 0: // the empty row is above the next grid's title
		return blocks
	case !isFillable(rest.text()):
		return []block{b}
	}
	return append(blocks, rest)
}
