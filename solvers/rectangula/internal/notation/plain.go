package notation

// A plain grid has a line for each row. It is whatever people type, or copy from a spreadsheet or a
// table, so reading one takes guesses. Its first line or two are a header if they give the size of
// the rest, which may also be a list of triples. Where it starts and ends is decided in block.go,
// what parts its cells in split.go, and what is a label in labels.go.

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/rectangula/internal/board"
)

const (
	spreadsheetSeparators = ",;\t"
	tableSeparators       = spreadsheetSeparators + "|"
)

// Plain writes g as a plain grid, with a dot for each blank.
func Plain(g board.Grid) string {
	width := 1
	for clue := range g.Clues() {
		width = max(width, len(clue.Label()))
	}

	var lines []string
	labels := make([]string, g.Cols)
	for row := range g.Rows {
		for col, area := range g.Row(row) {
			labels[col] = fmt.Sprintf("%*s", width, formatPlainCell(int(area)))
		}
		lines = append(lines, strings.Join(labels, " "))
	}

	text := strings.Join(lines, "\n")
	if needsHeader(g, text) {
		return fmt.Sprintln(g.Rows, g.Cols) + text
	}
	return text
}

// needsHeader reports whether the rows of g could be read as something else without their size above them.
func needsHeader(g board.Grid, rows string) bool {
	if g.Cols <= 2 {
		return true // the first row could pass for a header, and 12 for two cells
	}
	if g.Rows == 1 && !hasBlankMark(rows) {
		return true // a bare row of numbers
	}
	game, err := readPlain(Passage{Text: rows, Line: 1})
	return err != nil || game.Doubt != "" || game.Board.Rows != g.Rows || game.Board.Cols != g.Cols
}

func formatPlainCell(area int) string {
	if area == 0 {
		return "."
	}
	return board.Clue{Area: area}.Label()
}

func readPlain(p Passage) (Game, error) {
	lines, err := plainLines(p.Text)
	if err != nil {
		return Game{}, err
	}
	game, err := parseLines(lines, p)
	if err == nil {
		doubtRemarks(&game, p)
	}
	return game, err
}

func parseLines(lines []source.Line, p Passage) (Game, error) {
	if p.columns != nil {
		lines = slices.DeleteFunc(lines, func(line source.Line) bool { return isEmptyRow(line.Text) })
		if len(lines) == 0 {
			return Game{}, errEmpty
		}
	}
	if game, ok, err := parseWithHeader(lines, p.columns); ok {
		return game, err
	}

	game, err := parseWithoutHeader(lines, p)
	if hasEmptyTableHead(lines) && (err != nil || !isWhole(game.Board)) {
		return parseWithoutHeader(lines[2:], p)
	}
	if first := strings.TrimSpace(lines[0].Text); err != nil && len(lines) > 2 && isNumbered(first) {
		if rest, restErr := parseWithoutHeader(lines[1:], p); restErr == nil && isWhole(rest.Board) {
			rest.addDoubt(fmt.Sprintf("%s was taken as the puzzle's number, not a row", source.Quote(first)))
			return rest, nil
		}
	}
	return game, err
}

// hasEmptyTableHead reports whether the lines are a Markdown table with nothing in its head, which Markdown requires.
func hasEmptyTableHead(lines []source.Line) bool {
	if len(lines) < 3 || !strings.Contains(lines[0].Text, "|") {
		return false
	}
	isRule := strings.Contains(lines[1].Text, "-") && strings.Trim(lines[1].Text, "-|: ") == ""
	return isRule && strings.Trim(lines[0].Text, "| ") == ""
}

// isNumbered reports whether a line is a number, perhaps with a full stop.
func isNumbered(line string) bool {
	_, ok := wholeNumber(strings.TrimSuffix(line, "."))
	return ok
}

// parseWithoutHeader reads the lines of p as rows or as triples.
func parseWithoutHeader(lines []source.Line, p Passage) (Game, error) {
	split := guessSplitter(lines)
	t := newTable(lines, split)
	if p.columns != nil {
		return t.gameOfTriples(*p.columns, p.size)
	}
	game, err := t.game()
	if clues, ok := t.triples(); ok && (err != nil || isOverfull(game.Board) || game.Doubt != "") {
		if clues.fill(p.size) || clues.outweighGrid() || strings.Contains(p.Text, "(") {
			return clues.game(p.size)
		}
		if len(clues) > 3 {
			game.addDoubt("this was taken as a grid three wide: if it is (row, column, area) triples, put the size above it")
		}
	}
	if err != nil {
		return Game{}, explainHeader(lines, err)
	}
	if err := checkOneGrid(game.Board, lines); err != nil {
		return Game{}, err
	}

	// A spreadsheet writes the gap under a title just as it writes an empty first row.
	first := lines[0]
	if p.Title != "" && len(t) > 1 && isEmptyRow(first.Text) {
		if rest, err := t[1:].plainGame(); err == nil && isWhole(rest.Board) {
			game = rest
			game.addDoubt(fmt.Sprintf("line %d was taken as a gap under the title, "+
				"because the clues fill the board without it", p.Line+first.Number-1))
		}
	}
	if strings.ContainsAny(first.Text, spreadsheetSeparators) && looksPadded(game.Board) {
		game.addDoubt("the last rows or columns are empty and were kept, " +
			"though the clues would fill the board without them")
	}
	return game, nil
}

// explainHeader returns a better error than err if the lines are a sound grid under a size that is not its own.
func explainHeader(lines []source.Line, err error) error {
	sides := sizeLine(lines[0].Text)
	if len(sides) != 2 || len(lines) < 3 {
		return err
	}
	g, bodyErr := parseRows(lines[1:], guessSplitter(lines[1:]))
	if bodyErr != nil {
		return bodyErr
	}
	return lines[0].Errorf("this looks like the size, %d by %d, but the grid under it has %d rows of %d cells",
		sides[0], sides[1], g.Rows, g.Cols)
}

// plainLines returns the lines that have cells. A line of tabs is kept, as a spreadsheet's empty row.
func plainLines(text string) ([]source.Line, error) {
	var lines []source.Line
	for line := range source.Lines(text) {
		if isBlank(line.Text) || isComment(line.Text) && hasWord(line.Text) {
			continue
		}
		if len(line.Text) > maxRowLength {
			return nil, line.Errorf("%w", errGridTooLarge)
		}
		isUnderLabels := len(lines) == 1 && isSequence(looseFields(lines[0].Text), 2)
		if isUnderLabels && isFrameLine(strings.TrimSpace(line.Text)) && !isCompactLike(line.Text, lines[0].Text) {
			continue
		}
		line.Text = plainRow(line.Text)
		lines = append(lines, line)
	}

	if len(lines) == 0 {
		return nil, errEmpty
	}
	return lines, nil
}

// labelledRow matches a label and the one mark that parts it from a row of cells with spaces between.
var labelledRow = regexp.MustCompile(`^(\s*\w{0,3})\s*[|│:]((?:\s*[^\s|│:,;]+){2,}\s*)$`)

// plainRow returns a row without what may be around its cells: a quotation's >, a remark, brackets,
// or a bar after its label.
func plainRow(line string) string {
	line = withoutRemark(strings.TrimPrefix(narrow(line), "> "))
	trimmed := strings.TrimSuffix(strings.TrimSpace(line), ",")
	if startsWithAny(trimmed, "[(") && strings.LastIndexAny(trimmed, "])") == len(trimmed)-1 {
		return trimmed[1 : len(trimmed)-1]
	}
	if strings.Count(line, "|")+strings.Count(line, "│")+strings.Count(line, ":") == 1 {
		if match := labelledRow.FindStringSubmatch(line); match != nil && hasSeveralWords(match[2]) {
			return match[1] + " " + match[2]
		}
	}
	return line
}

// looseFields splits a line at every kind of separator, and drops the empty fields.
func looseFields(line string) []string { return strings.FieldsFunc(line, isSeparator) }

func isSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' || r == '|' }

// parseWithHeader reads the lines after the first one or two, and reports whether those give their size.
func parseWithHeader(lines []source.Line, order *columnOrder) (game Game, ok bool, err error) {
	first := sizeLine(lines[0].Text)
	if len(first) == 0 || len(lines) < 2 {
		return Game{}, false, nil
	}
	if len(first) == 2 {
		given := size{rows: first[0], cols: first[1]}
		if strings.ContainsAny(lines[0].Text, "xX×") && given.rows != len(lines)-1 {
			given = given.transposed()
		}
		return parseUnderSize(given, lines[0].Text, lines[1:], order)
	}

	// In a single column of numbers, only the sum tells a size from the clues.
	if column, err := parseRows(lines, guessSplitter(lines)); err == nil && column.AddsUp() {
		return Game{}, false, nil
	}
	if game, ok, err := parsePencilbox(lines); ok {
		return game, true, err
	}
	if second := sizeLine(lines[1].Text); len(second) == 1 && len(lines) > 2 {
		given := size{rows: first[0], cols: second[0]}
		if game, ok, err := parseUnderSize(given, lines[0].Text, lines[2:], order); ok {
			return game, true, err
		}
	}
	if first[0] == 1 {
		return Game{}, false, nil
	}
	return parseUnderSize(size{rows: first[0], cols: first[0]}, lines[0].Text, lines[1:], order)
}

// parseUnderSize reads the lines under a header, and reports whether they are a grid or triples of its size.
func parseUnderSize(given size, header string, body []source.Line, order *columnOrder) (game Game, ok bool, err error) {
	split := guessSplitter(body)
	if given.cols == 1 && !hasSeveralFields(body) {
		split = strings.Fields // in a single column, 12 is one cell
	}
	t := newTable(body, split)
	game, err = t.plainGame()
	if err != nil || !given.describes(game.Board, header) {
		game, err = t.game()
	}
	isGrid := err == nil && given.describes(game.Board, header)

	// A header that is padded with separators to the grid's width may as well be a row.
	cols := game.Board.Cols
	padded := cols > 2 && len(split(header)) == cols && strings.ContainsAny(header, tableSeparators)

	if len(t) > 1 && len(t[0].fields) == 1 && strings.TrimSpace(t[0].fields[0]) == strconv.Itoa(len(t)-1) {
		t = t[1:] // the number of triples
	}
	if order != nil && !padded {
		game, err := t.gameOfTriples(*order, given)
		return game, true, err
	}
	if clues, ok := t.inOrder(order).triples(); ok && hasSeveralFields(body) {
		hasZero := slices.ContainsFunc(clues, func(c board.Clue) bool { return c.Row == 0 || c.Col == 0 })
		// We write no zeros, and give the height first.
		mayBeOurs := !hasZero && game.Board.Rows == given.rows
		prefersGrid := isGrid && (isWhole(game.Board) || mayBeOurs)
		if !isGrid && !padded || clues.fill(given) && !prefersGrid {
			game, err := clues.game(given)
			return game, true, err
		}
	}
	return game, isGrid && (!padded || isWhole(game.Board)), nil
}

func hasSeveralFields(lines []source.Line) bool {
	return len(looseFields(lines[len(lines)-1].Text)) > 1
}

// describes reports whether a header gives the size of g. The width may come first,
// except over two columns, where the header could look just like a row.
func (s size) describes(g board.Grid, header string) bool {
	heightFirst := s.rows == g.Rows && s.cols == g.Cols
	widthFirst := s.rows == g.Cols && s.cols == g.Rows
	insideBorder := s.rows == g.Rows-2 && s.cols == g.Cols-2 && isABCPath(g)
	return heightFirst || insideBorder || widthFirst && (g.Cols != 2 || len(looseFields(header)) == 1)
}

// isEmptyRow reports whether a line is a row of a spreadsheet with nothing in it.
func isEmptyRow(line string) bool { return strings.Trim(line, spreadsheetSeparators+" ") == "" }

// looksPadded reports whether the clues would fill g without some of its empty last rows and columns.
func looksPadded(g board.Grid) bool {
	total, open := g.Sum()
	if open > 0 || total >= len(g.Cells) {
		return false
	}

	usedRows, usedCols := 1, 1
	for clue := range g.Clues() {
		usedRows = max(usedRows, clue.Row+1)
		usedCols = max(usedCols, clue.Col+1)
	}
	for rows := usedRows; rows <= g.Rows; rows++ {
		cols := total / rows
		if rows*cols == total && usedCols <= cols && cols <= g.Cols {
			return true
		}
	}
	return false
}
