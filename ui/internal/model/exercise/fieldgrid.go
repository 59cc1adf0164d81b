package exercise

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/words"
)

// LargestGrid is the most rows or columns that a form's grid may have, so that its squares stay legible.
// puzzlebench eval takes grids up to [grid.MaxSide].
const LargestGrid = 24

// GridKey is the key that a field of the type [Grid] must have. A form has at most one such field.
const GridKey Key = "grid"

// Grid is the type of a field that is painted on the page's picture. Its text is rows of letters with spaces
// between the rows, and a dot for an empty square: "s. .r".
type Grid struct{ Brushes []Brush }

// A Brush paints one kind of square.
type Brush struct {
	Label  string
	Square grid.Square
}

// Brushes returns the brushes of the form's grid, or nil if it has no grid.
func (f Form) Brushes() []Brush {
	for _, field := range f.Fields {
		if g, isGrid := field.Type.(Grid); isGrid {
			return g.Brushes
		}
	}
	return nil
}

// Grid returns the form's grid.
func (in Inputs) Grid() grid.Grid { return parseGrid(in[GridKey]) }

func parseGrid(text string) grid.Grid {
	var g grid.Grid
	for row := range strings.FieldsSeq(text) {
		g = append(g, []grid.Square(strings.ReplaceAll(row, ".", "\x00")))
	}
	return g
}

// GridText returns a grid as its field holds it.
func GridText(g grid.Grid) string {
	rows := make([]string, len(g))
	for y, row := range g {
		rows[y] = strings.ReplaceAll(string(row), "\x00", ".")
	}
	return strings.Join(rows, " ")
}

// KeepColumnsOnGrid adds to some changed inputs. If they make the grid too narrow for the number in a field
// that names a column, that field is set to the last column.
func (f Form) KeepColumnsOnGrid(changed, before Inputs) {
	for _, field := range f.Fields {
		number, _ := field.Type.(Number)
		if !number.IsColumn {
			continue
		}
		if _, last := number.Range(changed); before.Number(field.Key) > last {
			changed[field.Key] = strconv.Itoa(last)
		}
	}
}

// Parse implements [FieldType].
func (Grid) Parse(text string) (literal.Value, error) { return GridValue(parseGrid(text)), nil }

// Format implements [FieldType]. It takes only a grid that the brushes could have painted.
func (t Grid) Format(v literal.Value, _ Inputs) (string, error) {
	rows, _ := literal.Items(v)
	if len(rows) == 0 {
		return "", fmt.Errorf("%s is not a list of rows", literal.Brief(v))
	}
	for y, row := range rows {
		cells, isList := literal.Items(row)
		if !isList {
			return "", fmt.Errorf("the row y = %d is %s, which is not a list", y, literal.Brief(row))
		}
		for x, cell := range cells {
			if !t.canPaint(squareOf(cell)) {
				return "", fmt.Errorf("the square at x = %d, y = %d is %s, and this grid has only %s",
					x, y, literal.Brief(cell), t.squareNames())
			}
		}
	}

	g := GridOf(v)
	if err := g.Validate(); err != nil {
		return "", err
	}
	if max(len(g), len(g[0])) > LargestGrid {
		return "", fmt.Errorf("the grid is %s, and the window takes up to %s: puzzlebench eval takes more",
			words.Size(len(g), len(g[0])), words.Size(LargestGrid, LargestGrid))
	}
	return GridText(g), nil
}

func (t Grid) canPaint(square grid.Square) bool {
	return square == grid.Empty || slices.ContainsFunc(t.Brushes, func(b Brush) bool { return b.Square == square })
}

func (t Grid) squareNames() string {
	var names []string
	for _, brush := range t.Brushes {
		names = append(names, fmt.Sprintf("'%c'", brush.Square))
	}
	return strings.Join(names, ", ") + " and None"
}

// Paste implements [FieldType]. It takes a Python list of rows, or rows of letters and dots.
func (t Grid) Paste(_ context.Context, clipboard string) (string, error) {
	value, err := literal.Parse(WithoutPrompt(clipboard))
	if err != nil && strings.Contains(clipboard, "[") {
		return "", err
	}
	if _, isList := value.(literal.List); !isList {
		value = letterRows(clipboard)
	}
	return t.Format(value, nil)
}

// letterRows reads rows of letters, with a dot for an empty square. The rows are lines, or the words of one line.
func letterRows(text string) literal.List {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	if len(lines) == 1 {
		lines = strings.Fields(text)
	}
	var rows literal.List
	for _, line := range lines {
		var row literal.List
		for _, letter := range strings.Join(strings.Fields(line), "") {
			if letter == '.' {
				row = append(row, literal.None{})
			} else {
				row = append(row, literal.Str(letter))
			}
		}
		rows = append(rows, row)
	}
	return rows
}
