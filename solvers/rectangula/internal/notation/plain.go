package notation

// A plain grid has a line for each row. It is whatever people type, or copy from a spreadsheet or a table,
// so its lines may also hold a size, labels or triples. Each such arrangement is a layout, and the first
// layout that accepts the lines reads them. Where a grid starts and ends is decided in block.go.

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A layout reads the lines of a grid in one way. It declines them with errDeclined.
type layout func(s sheet) (Game, error)

var errDeclined = errors.New("the lines do not have this layout")

// parsePlain reads a plain grid in whichever layout it has.
func parsePlain(text string, above heading) (Game, error) {
	lines, hasRule := gridLines(text)
	if len(lines) == 0 {
		return Game{}, errEmpty
	}
	for _, line := range lines {
		if len(line.Text) > maxRowLength {
			return Game{}, line.Errorf("%w", errGridTooLarge)
		}
	}
	s := sheet{above: above, hasRule: hasRule, hasTuples: strings.HasPrefix(strings.TrimSpace(text), "(")}
	return s.withLines(lines).read(
		asPencilbox,
		underSize,
		asNamedTriples,
		asTriples,
		withLabels,
		withoutFirstLine,
		underWrongSize,
		asCells,
	)
}

// A sheet is the lines of a grid, with what all the layouts need to know about them.
type sheet struct {
	above     heading
	hasRule   bool // whether a rule was drawn between two rows, as in a Markdown table
	hasTuples bool // whether the rows were in round brackets

	lines    []source.Line
	table    table
	plain    Game // the table with every field as a cell
	plainErr error
}

// withLines returns the sheet with other lines.
func (s sheet) withLines(lines []source.Line) sheet {
	sep := separatorOf(lines)
	if sep == nothing && s.above.size.cols == 1 {
		sep = spaces // in a single column, 12 is one cell
	}
	s.lines, s.table = lines, newTable(lines, sep)
	s.plain, s.plainErr = s.table.game()

	// Bars at both ends of every row are a frame, unless the clues need the empty columns outside the bars.
	if sep == bar && s.table.isEmptyColumn(0) && s.table.isEmptyColumn(-1) && (s.hasRule || !s.isFilled()) {
		s.table = s.table.withoutColumns(1, 1)
		s.plain, s.plainErr = s.table.game()
		if !s.hasRule && !s.isFilled() {
			s.plain.addDoubt("the bars at the ends of the rows were taken as a frame, not as empty columns")
		}
	}
	return s
}

// read returns the result of the first layout that accepts the sheet.
func (s sheet) read(layouts ...layout) (Game, error) {
	for _, read := range layouts {
		game, err := read(s)
		if !errors.Is(err, errDeclined) {
			return game, err
		}
	}
	return Game{}, errDeclined
}

func (s sheet) isFilled() bool { return isFilled(s.plain.Board) }

// header returns the size that the first lines could be. In a filled grid, a lone number is a clue.
func (s sheet) header() header {
	if len(s.lines) < 2 || s.isFilled() && len(sidesIn(s.lines[0].Text)) == 1 {
		return header{}
	}
	return headerIn(s.lines[0].Text, s.lines[1].Text)
}

// underSize is the layout of a size above a grid, or above triples.
func underSize(s sheet) (Game, error) {
	h := s.header()
	if h.lines == 0 || h.lines == len(s.lines) {
		return Game{}, errDeclined
	}
	game, err := s.readUnder(h)
	g := game.Board
	// Over two columns, or if a spreadsheet has padded it with separators, a size looks just like a row.
	isPadded := s.plain.Board.Cols > 2
	isWidthFirst := h.transposed().fits(g) && s.plain.Board.Cols != 2
	isInsideBorder := h.rows == g.Rows-2 && h.cols == g.Cols-2 && isABCPath(g)
	isConfirmed := !isPadded || isFilled(g) || len(sidesIn(s.lines[0].Text)) == 2 && !s.isFilled()
	if err != nil || !h.fits(g) && !isWidthFirst && !isInsideBorder || !isConfirmed {
		return Game{}, errDeclined
	}
	if (isPadded || s.isFilled()) && !isFilled(g) {
		game.addDoubt("the first row was taken as the size, not as clues")
	}
	game.sizeLines = h.lines
	return game, nil
}

// readUnder reads the lines under a header.
func (s sheet) readUnder(h header) (Game, error) {
	lines := s.lines[h.lines:]
	isCountOfTriples := strings.Trim(lines[0].Text, " ") == strconv.Itoa(len(lines)-1)
	if isCountOfTriples && len(looseFields(lines[len(lines)-1].Text)) == 3 {
		lines = lines[1:]
	}
	s.above.size = h.size
	body := s.withLines(lines)

	clues, isTriples := body.table.triples()
	g := body.plain.Board
	isSizedGrid := h.fits(g) || h.transposed().fits(g)
	switch {
	case s.above.columns != nil:
		return asNamedTriples(body)
	case isSizedGrid && (isFilled(g) || !isTriples):
		return body.plain, nil
	case h.fits(g) && (!clues.fill(h.size) || !body.table.hasZero()): // as [Plain] may write it
		body.plain.addDoubt("this was taken as a grid three wide, not as (row, column, area) triples")
		return body.plain, nil
	case isTriples:
		return clues.game(h.size)
	}
	return body.read(withLabels, asCells)
}

// underWrongSize refuses lines that are no grid as they stand, and start with a size that does not suit the rest.
func underWrongSize(s sheet) (Game, error) {
	h := s.header()
	if s.plainErr == nil || h.lines == 0 || len(s.lines) < 3 {
		return Game{}, errDeclined
	}
	game, err := s.readUnder(h)
	if err != nil {
		return Game{}, err
	}
	return Game{}, s.lines[0].Errorf("this looks like the size, %d by %d, but the grid under it has %d rows of %d cells",
		h.rows, h.cols, game.Board.Rows, game.Board.Cols)
}

// withoutFirstLine is the layout of a grid that its clues fill only without the first line. That line must be
// the puzzle's number, or an empty row: the gap under a spreadsheet's title, or the head that Markdown requires.
func withoutFirstLine(s sheet) (Game, error) {
	first := strings.TrimSpace(s.lines[0].Text)
	isNumber := strings.Trim(first, digits+".") == "" && s.plainErr != nil && len(s.lines) > 2
	isGap := isEmptyRow(first) && s.above.title != ""
	isEmptyHead := s.hasRule && strings.Trim(first, "| ") == ""
	if !isNumber && !isGap && !isEmptyHead || len(s.lines) < 2 || s.isFilled() {
		return Game{}, errDeclined
	}

	game, err := s.withLines(s.lines[1:]).read(withLabels, asCells)
	switch {
	case err != nil, !isEmptyHead && !isFilled(game.Board):
		return Game{}, errDeclined
	case !isEmptyHead, !isFilled(game.Board):
		game.addDoubt("the first line was not taken as a row, but as the puzzle's number, a table's head or a gap")
	}
	return game, nil
}

// isEmptyRow reports whether a line is a row of a spreadsheet with nothing in it.
func isEmptyRow(line string) bool { return strings.Trim(line, spreadsheetSeparators+" ") == "" }

// asCells is the layout in which every field is a cell. It accepts any lines.
func asCells(s sheet) (Game, error) {
	if s.plainErr != nil {
		return Game{}, s.plainErr
	}
	game := s.plain
	for _, way := range s.labellings() {
		game.addDoubt("%s taken as clues, not labels", way.subject)
	}
	if s.couldBeTriples() {
		game.addDoubt("this was taken as a grid three wide: if it is (row, column, area) triples, put the size above it")
	}
	if strings.ContainsAny(s.lines[0].Text, spreadsheetSeparators) && looksPadded(game.Board) {
		game.addDoubt("the last rows or columns are empty and were kept, though the clues would fill the board without them")
	}
	return game, s.checkOneGrid(game.Board)
}

// couldBeTriples reports whether the sheet is an overfull grid of several rows, each of which is a triple.
func (s sheet) couldBeTriples() bool {
	clues, _ := s.table.triples()
	return len(clues) > 3 && isOverfull(s.plain.Board)
}

// looksPadded reports whether the clues would fill g without some of its empty last rows and columns.
func looksPadded(g board.Grid) bool {
	total, open := g.Sum()
	if open > 0 || total >= len(g.Cells) {
		return false
	}
	isInside := func(s size) bool { return s.rows <= g.Rows && s.cols <= g.Cols }
	return slices.ContainsFunc(cluesInColumns(g, 0, g.Cols).sizes(), isInside)
}

// Plain writes g as a plain grid, with a dot for each blank.
func Plain(g board.Grid) string {
	cellWidth := longestLabel(g)
	rows := make([]string, g.Rows)
	labels := make([]string, g.Cols)
	for row := range rows {
		for col, area := range g.Row(row) {
			label := formatCell(area, ".", "?")
			labels[col] = strings.Repeat(" ", cellWidth-len(label)) + label
		}
		rows[row] = strings.Join(labels, " ")
	}
	text := strings.Join(rows, "\n")
	if needsSize(g, slices.Collect(source.Lines(text))) {
		return fmt.Sprintln(g.Rows, g.Cols) + text
	}
	return text
}

// needsSize reports whether the lines of g would be read as something else without their size above them.
func needsSize(g board.Grid, lines []source.Line) bool {
	switch {
	case g.Cols <= 2: // the first row could pass for a size, and 12 for two cells
		return true
	case g.Rows == 1 && !hasBlankMark(lines[0].Text): // a bare row of numbers
		return true
	case !isOverfull(g): // the spaces before short clues can look like the gap between two grids
		return longestLabel(g) > 1 && sheet{lines: lines}.checkOneGrid(g) != nil
	}
	// Only an overfull board, which is rare, can pass for triples or for a grid with labels.
	s := sheet{}.withLines(lines)
	_, err := s.read(asTriples, withLabels)
	return !errors.Is(err, errDeclined) || s.couldBeTriples() || s.checkOneGrid(g) != nil
}
