package workbench

// This file reads a grid that has been pasted, and keeps the other inputs in step with a grid's size.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/words"
)

// Range returns the least and the most that a NumberField takes, beside the other inputs.
func (in Inputs) Range(field Field) (least, most int) {
	if field.Key == columnKey {
		return 0, len(in.Grid()[0]) - 1
	}
	return field.Min, field.Max
}

// gridMove returns the move that sets the grid. It brings a column that would be off the grid back onto it.
func (s State) gridMove(text string) Move {
	set := Inputs{gridKey: text}
	lastColumn := len(set.Grid()[0]) - 1
	if s.presentInputs().Number(columnKey) > lastColumn {
		set[columnKey] = strconv.Itoa(lastColumn)
	}
	return Move{Exercise: s.Exercise, Set: set}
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

// gridInput returns a list of rows as a GridField holds it, if the exercise's brushes could have painted it.
func (e Exercise) gridInput(v literal.Value) (string, error) {
	rows, _ := literal.Items(v)
	if len(rows) == 0 {
		return "", fmt.Errorf("%s is not a list of rows", literal.Brief(v))
	}
	g := make(grid.Grid, len(rows))
	for y, row := range rows {
		cells, isList := literal.Items(row)
		if !isList {
			return "", fmt.Errorf("the row y = %d is %s, which is not a list", y, literal.Brief(row))
		}
		for x, cell := range cells {
			square, found := e.squareOf(cell)
			if !found {
				return "", fmt.Errorf("the square at x = %d, y = %d is %s, and %s has only %s",
					x, y, literal.Brief(cell), e.Title, e.squareNames())
			}
			g[y] = append(g[y], square)
		}
	}

	if err := g.Validate(); err != nil {
		return "", err
	}
	if max(len(g), len(g[0])) > LargestGrid {
		return "", fmt.Errorf("the grid is %s, and the window takes up to %s: puzzlebench eval takes more",
			words.Size(len(g), len(g[0])), words.Size(LargestGrid, LargestGrid))
	}
	return gridText(g), nil
}

func (e Exercise) squareOf(cell literal.Value) (square grid.Square, found bool) {
	if _, isNone := cell.(literal.None); isNone {
		return grid.Empty, true
	}
	letter, _ := cell.(literal.Str)
	i := slices.IndexFunc(e.Brushes, func(b Brush) bool { return letter == literal.Str(rune(b.Square)) })
	if i < 0 {
		return grid.Empty, false
	}
	return e.Brushes[i].Square, true
}

func (e Exercise) squareNames() string {
	var names []string
	for _, brush := range e.Brushes {
		names = append(names, fmt.Sprintf("'%c'", brush.Square))
	}
	return strings.Join(names, ", ") + " and None"
}
