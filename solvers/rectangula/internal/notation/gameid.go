package notation

// A game ID of Simon Tatham's Rectangles is the size, a colon and the cells in reading order, as in
// 5x4:2b3c3c2_2c2a3_3. The width comes first. The letters a to z are runs of 1 to 26 blanks, and
// an underscore parts two clues in a row.

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/rectangula/internal/board"
)

// GameID writes g as a game ID. It fails if g has a "?".
func GameID(g board.Grid) (string, error) {
	id := fmt.Appendf(nil, "%dx%d:", g.Cols, g.Rows)
	blanks := 0
	for i, area := range g.Cells {
		if area == board.AnyArea {
			return "", errors.New("a game ID cannot hold a ? clue: use a link or a grid instead")
		}
		if area == 0 {
			blanks++
			continue
		}

		if blanks == 0 && i > 0 {
			id = append(id, '_')
		}
		id = appendBlanks(id, blanks, 'a')
		id = strconv.AppendInt(id, int64(area), 10)
		blanks = 0
	}
	return string(appendBlanks(id, blanks, 'a')), nil
}

// looksLikeID reports whether text starts with Tatham's parameters, and then a colon or the # of a seed.
func looksLikeID(text string) bool {
	end := strings.IndexAny(text, ":#")
	if end < 0 {
		return false
	}
	_, _, ok := parseParameters(text[:end])
	return ok
}

// parseParameters reads a width, then optionally xHEIGHT, eFACTOR and a. The last two matter only
// to Tatham's generator.
func parseParameters(text string) (rows, cols int, ok bool) {
	size, factor, _ := strings.Cut(strings.TrimSuffix(text, "a"), "e")
	size = strings.ReplaceAll(strings.ToLower(size), "×", "x")
	width, height, hasHeight := strings.Cut(size, "x")
	if !hasHeight {
		height = width
	}

	cols, colsOK := wholeNumber(width)
	rows, rowsOK := wholeNumber(height)
	factorOK := strings.Trim(factor, "0123456789.") == ""
	return rows, cols, colsOK && rowsOK && factorOK
}

// parseID reads a text for which looksLikeID is true.
func parseID(id string) (board.Grid, error) {
	end := strings.IndexAny(id, ":#")
	if id[end] == '#' {
		return board.Grid{}, fmt.Errorf(
			"%s is a seed for Tatham's generator, not a puzzle: copy the game ID from Game > Specific there",
			source.Quote(id))
	}

	rows, cols, _ := parseParameters(id[:end])
	g, err := board.New(rows, cols)
	if err != nil {
		return board.Grid{}, err
	}
	if err := fillFromID(g, id, end+1); err != nil {
		return board.Grid{}, err
	}
	return g, nil
}

// fillFromID sets the cells of g from the part of a game ID that begins at start.
func fillFromID(g board.Grid, id string, start int) error {
	filled := 0
	for i := start; i < len(id); {
		switch c := id[i]; {
		case 'a' <= c && c <= 'z':
			filled += int(c-'a') + 1
			i++
		case c == '_':
			i++
		case isDigit(c):
			area, length := leadingNumber(id[i:])
			if area > board.MaxClue {
				return fmt.Errorf("character %d of the game ID: this clue is past the limit of %d", i+1, board.MaxClue)
			}
			if filled < len(g.Cells) {
				g.Cells[filled] = int32(area)
			}
			filled++
			i += length
		default:
			return fmt.Errorf("character %d of the game ID: expected a digit, a to z or _, found %s",
				i+1, quoteFirst(id[i:]))
		}
	}

	if filled != len(g.Cells) {
		return fmt.Errorf("the game ID describes %d cells, but %d wide by %d high needs %d",
			filled, g.Cols, g.Rows, len(g.Cells))
	}
	return nil
}
