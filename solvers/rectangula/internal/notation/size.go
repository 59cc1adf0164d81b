package notation

// This file reads the size of a board from prose, and from the lines above a grid.

import (
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A size is the height and width that a text gives for a board. A side that it does not give is 0.
type size struct {
	rows, cols int
	isNamed    bool // whether the text says which side is which
}

func sizeOf(g board.Grid) size { return size{rows: g.Rows, cols: g.Cols} }

func (s size) isKnown() bool { return s.rows > 0 && s.cols > 0 }

func (s size) transposed() size { return size{rows: s.cols, cols: s.rows} }

func (s size) hasArea(cells int) bool {
	return s.isKnown() && cells/s.rows == s.cols && cells%s.rows == 0
}

func (s size) fits(g board.Grid) bool { return s.rows == g.Rows && s.cols == g.Cols }

var (
	widthByHeight  = lazyRegexp(`(\d+) ?[x×X] ?(\d+)`)
	heightAndWidth = lazyRegexp(`(?i)(?:^|\bsize\W+)(\d+)[\s,;|]+(\d+)\W*$`)
	namedNumber    = lazyRegexp(`(\w+)\W+(\d+)\b`)
)

// update takes what a line of prose says of the size, as in "6x4", "size 4 6" or "width = 6".
func (s *size) update(line string) {
	if !strings.ContainsAny(line, digits) {
		return
	}
	for _, match := range namedNumber().FindAllStringSubmatch(line, -1) {
		n, _ := wholeNumber(match[2])
		s.set(match[1], n)
	}
	product, pair := widthByHeight().FindStringSubmatch(line), heightAndWidth().FindStringSubmatch(line)
	if product != nil {
		sides := wholeNumbers(product[1:])
		*s = size{rows: sides[1], cols: sides[0]}
	} else if pair != nil {
		sides := wholeNumbers(pair[1:])
		*s = size{rows: sides[0], cols: sides[1]}
	}
}

// set takes a number if its name is one for a side.
func (s *size) set(name string, n int) {
	switch strings.TrimPrefix(strings.ToLower(name), "num_") {
	case "height", "h", "rows", "nrows", "puzzleheight":
		*s = size{rows: n, cols: s.cols, isNamed: true}
	case "width", "w", "cols", "columns", "ncols", "puzzlewidth":
		*s = size{rows: s.rows, cols: n, isNamed: true}
	case "size", "n":
		*s = size{rows: n, cols: n}
	}
}

// A header is a size that stands above a grid.
type header struct {
	size
	lines int // 1 or 2, or 0 if there is no header
}

// headerIn returns the size that the first two lines of a grid could give.
func headerIn(first, second string) header {
	sides, width := sidesIn(first), sidesIn(second)
	switch {
	case len(sides) == 2 && strings.ContainsAny(first, "xX×"):
		return header{size: size{rows: sides[1], cols: sides[0]}, lines: 1}
	case len(sides) == 2:
		return header{size: size{rows: sides[0], cols: sides[1]}, lines: 1}
	case len(sides) == 0 || sides[0] > grid.MaxSide:
		return header{}
	case len(width) == 1 && width[0] <= grid.MaxSide:
		return header{size: size{rows: sides[0], cols: width[0]}, lines: 2}
	}
	return header{size: size{rows: sides[0], cols: sides[0]}, lines: 1}
}

// sidesIn returns the numbers of a line that has one or two, and nothing else. A spreadsheet pads such a line
// with empty fields, but a line with an empty field before a number is a row.
func sidesIn(line string) []int {
	line = strings.TrimRight(line, tableSeparators+" ")
	fields := strings.FieldsFunc(line, func(r rune) bool { return isSeparator(r) || r == 'x' || r == 'X' || r == '×' })
	if len(fields) > 2 || len(fields) <= countAny(line, tableSeparators) {
		return nil
	}
	var sides []int
	for _, field := range fields {
		side, _ := parseCell(field)
		if side < 1 {
			return nil
		}
		sides = append(sides, side)
	}
	return sides
}
