package notation

// This file cuts the lines of a plain grid into fields, and reads those as cells.

import (
	"encoding/csv"
	"slices"
	"strings"
	"unicode"

	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A separator is what stands between the cells of a row.
type separator string

const (
	semicolon separator = ";"
	comma     separator = ","
	bar       separator = "|"
	tab       separator = "\t"
	spaces    separator = " " // any number of spaces or tabs
	nothing   separator = ""  // every character is a cell

	spreadsheetSeparators = ",;\t"
	tableSeparators       = spreadsheetSeparators + "|"
)

// separatorOf returns the separator that suits all the lines.
func separatorOf(lines []source.Line) separator {
	anyLine := func(holds func(string) bool) bool {
		return slices.ContainsFunc(lines, func(line source.Line) bool { return holds(line.Text) })
	}
	for _, sep := range []separator{semicolon, comma, bar} {
		if anyLine(sep.isIn) {
			return sep
		}
	}

	hasSpacesBetweenCells := func(line string) bool { return slices.ContainsFunc(strings.Split(line, "\t"), hasGap) }
	// Tabs around a single word part cells, as in a spreadsheet's range, unless they indent a row such as 2..3.
	isIndentedRow := func(line string) bool {
		hasLeadingZero := strings.HasPrefix(strings.TrimSpace(line), "0") && len(strings.TrimSpace(line)) > 1
		return !isCell(line) || hasLeadingZero || strings.Count(line, "\t") != strings.Count(lines[0].Text, "\t")
	}
	switch {
	case anyLine(hasSpacesBetweenCells):
		return spaces
	case anyLine(tab.isIn) && (anyLine(hasGap) || !anyLine(isIndentedRow)):
		return tab
	}
	return nothing
}

// hasGap reports whether a text has spaces or tabs between other characters.
func hasGap(text string) bool { return strings.ContainsFunc(strings.TrimSpace(text), unicode.IsSpace) }

func (sep separator) isIn(line string) bool { return strings.Contains(line, string(sep)) }

// split cuts a line into fields.
func (sep separator) split(line string) []string {
	switch {
	case sep == nothing:
		return strings.Split(strings.TrimSpace(line), "")
	case sep == spaces, sep != tab && strings.TrimSpace(line) == "":
		return strings.Fields(line)
	case strings.Contains(line, `"`):
		r := csv.NewReader(strings.NewReader(line))
		r.Comma = rune(sep[0])
		fields, err := r.Read()
		if err == nil {
			return fields
		}
	}
	return strings.Split(line, string(sep))
}

// looseFields splits a line at every kind of separator, and drops the empty fields.
func looseFields(line string) []string { return strings.FieldsFunc(line, isSeparator) }

func isSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' || r == '|' }

// A table is the rows of a grid, cut into fields.
type table []tableRow

type tableRow struct {
	line   source.Line
	fields []string // without the spaces around them
}

func newTable(lines []source.Line, sep separator) table {
	var t table
	for _, line := range lines {
		fields := sep.split(line.Text)
		for i, field := range fields {
			fields[i] = strings.TrimSpace(field)
		}
		if len(fields) > 0 {
			t = append(t, tableRow{line: line, fields: fields})
		}
	}
	return t
}

func (t table) hasZero() bool {
	return slices.ContainsFunc(t, func(r tableRow) bool { return slices.Contains(r.fields, "0") })
}

// isEmptyColumn reports whether every row has an empty field in a column. Column -1 is each row's last.
func (t table) isEmptyColumn(col int) bool {
	return len(t) > 0 && !slices.ContainsFunc(t, func(r tableRow) bool {
		return len(r.fields) < 2 || r.fields[(col+len(r.fields))%len(r.fields)] != ""
	})
}

// withoutColumns returns the table without so many fields at the left and the right of each row.
func (t table) withoutColumns(left, right int) table {
	t = slices.Clone(t)
	for i, r := range t {
		t[i].fields = r.fields[left : len(r.fields)-right]
	}
	return t
}

// withoutPadding returns the table without its empty rows and its empty last columns.
func (t table) withoutPadding() table {
	t = slices.DeleteFunc(slices.Clone(t), func(r tableRow) bool { return strings.Join(r.fields, "") == "" })
	for t.isEmptyColumn(-1) {
		t = t.withoutColumns(0, 1)
	}
	return t
}

// game reads every field as a cell.
func (t table) game() (Game, error) {
	filler := t.filler()
	g, err := t.grid(filler)
	if err != nil || filler == "" || isFilled(g) && !isMissingValue(filler) {
		return Game{Board: g}, err
	}

	// Unless the sum confirms it, a filler among few clues or many could be a typing mistake.
	clues := len(slices.Collect(g.Clues()))
	if !isFilled(g) && (clues == 0 || 2*clues > len(g.Cells) || g.Rows == 1) {
		_, err := t.grid("")
		return Game{}, err
	}
	return Game{Board: g, Doubt: source.Quote(filler) + " was taken as a blank"}, nil
}

// filler returns the mark, such as *, that the table has for every blank. It returns "" if there are usual blanks.
func (t table) filler() string {
	const maxLength = 4
	filler := ""
	for _, r := range t {
		for _, field := range r.fields {
			area, ok := parseCell(field)
			switch {
			case ok && area != 0:
			case ok, filler != "" && field != filler, len(field) > maxLength:
				return ""
			case strings.ContainsAny(field, digits) && field != "-1":
				return ""
			default:
				filler = field
			}
		}
	}
	return filler
}

// grid returns the cells, with a blank for the filler.
func (t table) grid(filler string) (board.Grid, error) {
	rows := make([][]int, len(t))
	for i, r := range t {
		rows[i] = make([]int, len(r.fields))
		for col, field := range r.fields {
			area, ok := parseCell(field)
			if !ok && field != filler {
				return board.Grid{}, r.line.Errorf("cell %d is %s: expected a number, ? or a blank (0 . - _) in this grid",
					col+1, source.Quote(field))
			}
			if area > board.MaxClue {
				return board.Grid{}, r.line.Errorf("cell %d is past the limit of %d for a clue", col+1, board.MaxClue)
			}
			rows[i][col] = area
		}
		if len(rows[i]) != len(rows[0]) {
			return board.Grid{}, r.line.Errorf("this row has %d cells, but the rows above have %d", len(rows[i]), len(rows[0]))
		}
	}
	return board.FromRows(rows)
}
