package rectangula

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/internal/source"
)

// String returns the board as a plain grid with a dot for each blank, which [Parse] reads back.
func (b Board) String() string {
	width := 1
	for _, clue := range b.Clues() {
		width = max(width, len(clue.Label()))
	}
	var lines []string
	if b.cols <= 2 {
		// Without a header, the first row could pass for one, and 12 for two cells.
		lines = append(lines, fmt.Sprint(b.rows, b.cols))
	}
	for row := range slices.Chunk(b.cells, max(b.cols, 1)) {
		labels := make([]string, len(row))
		for col, area := range row {
			label := "."
			if area != 0 {
				label = Clue{Area: int(area)}.Label()
			}
			labels[col] = fmt.Sprintf("%*s", width, label)
		}
		lines = append(lines, strings.Join(labels, " "))
	}
	return strings.Join(lines, "\n")
}

// parseGrid reads a plain grid, perhaps under a title and a header with its size.
func parseGrid(text string) (Game, error) {
	lines, err := gridLines(text)
	if err != nil {
		return Game{}, err
	}
	var game Game
	for len(lines) > 1 && isTitle(lines[0].Text, lines[1].Text) {
		if game.Title == "" {
			game.Title = strings.Trim(lines[0].Text, " \t,;|\"#")
		}
		lines = lines[1:]
	}
	if board, ok := readUnderHeader(lines); ok {
		game.Board = board
		return game, nil
	}
	if game.Board, err = readRows(lines, splitterFor(lines)); err != nil {
		return Game{}, err
	}
	if game.Title != "" && len(lines) > 1 && strings.Trim(lines[0].Text, " \t,;") == "" {
		// A spreadsheet writes the gap under a title just as it writes an empty first row.
		if rest, err := readRows(lines[1:], splitterFor(lines)); err == nil && rest.addsUp() {
			game.Board = rest
			game.Doubt = fmt.Sprintf("line %d was taken as a gap under the title, because the clues fill the board without it", lines[0].Number)
		}
	}
	if strings.ContainsAny(lines[0].Text, ",;\t") && game.Board.looksPadded() {
		game.Doubt = "the last rows or columns are empty and were kept, though the clues would fill the board without them"
	}
	return game, nil
}

// looksPadded reports whether the clues would fill the board without some of its empty last rows and columns.
func (b Board) looksPadded() bool {
	used := grid.Cell{}
	for _, clue := range b.Clues() {
		used = grid.Cell{Row: max(used.Row, clue.Row), Col: max(used.Col, clue.Col)}
	}
	total, open := b.Sum()
	for rows := used.Row + 1; rows <= b.rows && open == 0 && total < len(b.cells); rows++ {
		if cols := total / rows; total%rows == 0 && cols > used.Col && cols <= b.cols {
			return true
		}
	}
	return false
}

// addsUp reports whether the numbered clues fill the board exactly.
func (b Board) addsUp() bool {
	total, _ := b.Sum()
	return total == len(b.cells)
}

// gridLines returns the lines that are not blank. A line of tabs is a spreadsheet's empty row.
func gridLines(text string) ([]source.Line, error) {
	const maxLines, maxLength = 2*grid.MaxSide + 8, 32 * grid.MaxSide
	var lines []source.Line
	for line := range source.Lines(text) {
		if strings.TrimFunc(line.Text, func(r rune) bool { return r != '\t' && unicode.IsSpace(r) }) == "" {
			continue
		}
		if lines = append(lines, line); len(lines) > maxLines || len(line.Text) > maxLength {
			return nil, line.Errorf("the grid is past the limit of %d×%[1]d", grid.MaxSide)
		}
	}
	if len(lines) == 0 {
		return nil, errors.New("there is no puzzle here: the text is empty")
	}
	return lines, nil
}

func looseFields(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;|", r) })
}

// isTitle is true of a line with a word in it, unless it has the shape of the
// next row and is mostly cells: that is a mistyped row, which must not vanish.
func isTitle(line, next string) bool {
	if !source.HasWord(line) {
		return false
	}
	fields, cells := looseFields(line), 0
	for _, field := range fields {
		if _, ok := readCell(field); ok {
			cells++
		}
	}
	sameShape := len(fields) == len(looseFields(next)) || strings.ContainsAny(next, ",;\t|") && strings.ContainsAny(line, ",;\t|")
	return !sameShape || 2*cells < len(fields) || cells == 0
}

// readUnderHeader reads the lines after the first, if the first gives their size.
func readUnderHeader(lines []source.Line) (Board, bool) {
	header := looseFields(strings.ReplaceAll(lines[0].Text, "x", " "))
	if len(header) != 2 || len(lines) < 2 {
		return Board{}, false
	}
	first, _ := wholeNumber(header[0])
	second, _ := wholeNumber(header[1])
	split := splitterFor(lines[1:])
	if second == 1 {
		split = strings.Fields
	}
	b, err := readRows(lines[1:], split)
	// A header padded with separators to the grid's width may as well be a row.
	padded := b.cols > 2 && len(split(lines[0].Text)) == b.cols && strings.ContainsAny(lines[0].Text, ",;\t|")
	matches := first == b.rows && second == b.cols || first == b.cols && second == b.rows && b.cols != 2
	return b, err == nil && matches && (!padded || b.addsUp())
}

// A splitter cuts a line into cells. It returns none for a line that is only decoration.
type splitter func(line string) []string

func splitterFor(lines []source.Line) splitter {
	some := func(holds func(string) bool) bool {
		return slices.ContainsFunc(lines, func(l source.Line) bool { return holds(l.Text) })
	}
	has := func(separator string) bool {
		return some(func(l string) bool { return strings.Contains(l, separator) })
	}
	isSpaced := func(text string) bool { return len(strings.Fields(text)) > 1 }
	at := func(separator string) splitter {
		return func(line string) []string {
			if separator != "\t" && strings.TrimSpace(line) == "" || separator == "|" && isTableRule(line) {
				return nil
			}
			return strings.Split(line, separator)
		}
	}
	switch {
	case has(";"):
		return at(";")
	case has(","):
		return at(",")
	case has("|"):
		return unframed(lines, at("|"))
	case !some(isSpaced) && !sameTabs(lines):
		return func(line string) []string { return strings.Split(strings.TrimSpace(line), "") }
	case has("\t") && !some(func(l string) bool { return slices.ContainsFunc(strings.Split(l, "\t"), isSpaced) }):
		return at("\t")
	}
	return strings.Fields
}

// sameTabs reports whether the lines are a spreadsheet's range with at most one
// filled cell in a row, rather than compact rows with tabs around them.
func sameTabs(lines []source.Line) bool {
	tabs := strings.Count(lines[0].Text, "\t")
	return tabs > 0 && !slices.ContainsFunc(lines, func(l source.Line) bool {
		cell := strings.TrimSpace(l.Text)
		_, isCell := readCell(cell)
		return strings.Count(l.Text, "\t") != tabs || !isCell || len(cell) > 1 && strings.HasPrefix(cell, "0")
	})
}

func isTableRule(line string) bool {
	return strings.Contains(line, "--") && strings.Trim(line, "-+|: \t") == ""
}

// unframed drops the bars that open and close every row of a table, unless the
// clues show that they stand beside empty first and last columns.
func unframed(lines []source.Line, split splitter) splitter {
	for _, line := range lines {
		if text := strings.TrimSpace(line.Text); split(text) != nil && (len(text) < 2 || text[0] != '|' || text[len(text)-1] != '|') {
			return split
		}
	}
	if b, err := readRows(lines, split); err == nil && b.addsUp() {
		return split
	}
	return func(line string) []string {
		if fields := split(line); len(fields) >= 2 {
			return fields[1 : len(fields)-1]
		}
		return nil
	}
}

func readRows(lines []source.Line, split splitter) (Board, error) {
	var rows [][]int
	for _, line := range lines {
		fields := split(line.Text)
		if len(fields) == 0 {
			continue
		}
		row := make([]int, len(fields))
		for col, field := range fields {
			var ok bool
			if row[col], ok = readCell(field); !ok {
				return Board{}, line.Errorf("cell %d is %s: expected a number, ? or a blank (0 . - _)", col+1, source.Quote(strings.TrimSpace(field)))
			}
			if row[col] > MaxClue {
				return Board{}, line.Errorf("cell %d is past the limit of %d for a clue", col+1, MaxClue)
			}
		}
		if len(rows) > 0 && len(row) != len(rows[0]) {
			return Board{}, line.Errorf("this row has %d cells, but the rows above have %d", len(row), len(rows[0]))
		}
		rows = append(rows, row)
	}
	return NewBoard(rows)
}

func readCell(field string) (area int, ok bool) {
	field = strings.TrimSpace(field)
	if len(field) >= 2 && field[0] == '"' && field[len(field)-1] == '"' {
		field = strings.TrimSpace(field[1 : len(field)-1])
	}
	switch field {
	case "", ".", "-", "_", "·", "–":
		return 0, true
	case "?":
		return AnyArea, true
	}
	if area, ok = wholeNumber(field); ok || !isDigit(field[0]) || strings.ContainsAny(field, "xX_") {
		return area, ok
	}
	// A spreadsheet may write 2 as 2.0 or 2E+00. In 1.000 the dot may part thousands, so that is refused.
	_, decimals, _ := strings.Cut(field, ".")
	f, err := strconv.ParseFloat(field, 64)
	return int(min(f, MaxClue+1)), err == nil && f == math.Trunc(f) && len(decimals) != 3 && isDigit(field[len(field)-1])
}
