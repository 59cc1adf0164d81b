package drawing

import (
	"errors"
	"strings"

	"puzzlebench/solvers/literal"
)

// parseCells reads a grid of texts. The grid is either a Python list of rows, or plain text with semicolons or
// newlines between its rows and commas or tabs between its cells.
func parseCells(text string) ([][]string, error) {
	if strings.HasPrefix(text, "[") || strings.HasPrefix(text, "Grid.build") {
		return literalCells(text)
	}
	var rows [][]string
	for _, row := range splitAtAny(text, "\n;") {
		cells := strings.Split(strings.ReplaceAll(row, "\t", ","), ",")
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		rows = append(rows, cells)
	}
	return rows, nil
}

func literalCells(text string) ([][]string, error) {
	value, err := literal.Parse(text)
	if err != nil {
		return nil, err
	}
	return cellsOf(value)
}

func cellsOf(value literal.Value) ([][]string, error) {
	items, _ := literal.Items(value)
	rows := make([][]string, len(items))
	for i, item := range items {
		cells, ok := literal.Items(item)
		if !ok {
			return nil, errors.New("a grid is a list of rows, and each row a list")
		}
		for _, cell := range cells {
			rows[i] = append(rows[i], cellText(cell))
		}
	}
	return rows, nil
}

// cellText converts a value to text as Python's str does.
func cellText(cell literal.Value) string {
	if text, ok := cell.(literal.Str); ok {
		return string(text)
	}
	return literal.Repr(cell)
}
