package rectangula

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"puzzlebench/solvers/internal/source"
)

// ID returns the board as a game ID of Simon Tatham's Rectangles, such as
// 5x4:2b3c3c2_2c2a3_3. It fails if the board has a "?", which an ID cannot hold.
func (b Board) ID() (string, error) {
	id := fmt.Appendf(nil, "%dx%d:", b.cols, b.rows)
	blanks, afterClue := 0, false
	for _, area := range b.cells {
		switch {
		case area == AnyArea:
			return "", errors.New("a game ID cannot hold a ? clue: use a link or a grid instead")
		case area == 0:
			blanks++
			continue
		case blanks == 0 && afterClue:
			id = append(id, '_')
		}
		id = strconv.AppendInt(appendBlanks(id, blanks, 'a'), int64(area), 10)
		blanks, afterClue = 0, true
	}
	return string(appendBlanks(id, blanks, 'a')), nil
}

// appendBlanks writes a run of blanks in letters, from one for a single blank up to z.
func appendBlanks(text []byte, blanks int, one byte) []byte {
	for longest := int('z'-one) + 1; blanks > 0; blanks -= longest {
		text = append(text, one+byte(min(blanks, longest)-1))
	}
	return text
}

// looksLikeID reports whether text starts with Tatham's parameters and a colon, or the # of a seed.
func looksLikeID(text string) bool {
	end := strings.IndexAny(text, ":#")
	if end < 0 {
		return false
	}
	_, _, ok := readParameters(text[:end])
	return ok
}

// readParameters reads a width, then optionally xHEIGHT, eFACTOR and a.
func readParameters(text string) (rows, cols int, ok bool) {
	size, factor, _ := strings.Cut(strings.TrimSuffix(text, "a"), "e")
	width, height, hasHeight := strings.Cut(strings.ReplaceAll(strings.ToLower(size), "×", "x"), "x")
	if !hasHeight {
		height = width
	}
	cols, colsOK := wholeNumber(width)
	rows, rowsOK := wholeNumber(height)
	return rows, cols, colsOK && rowsOK && strings.Trim(factor, "0123456789.") == ""
}

// wholeNumber reads digits alone. Any number past MaxClue comes back as one more than it.
func wholeNumber(digits string) (n int, ok bool) {
	for i := range len(digits) {
		if !isDigit(digits[i]) {
			return 0, false
		}
		n = int(min(int64(n)*10+int64(digits[i]-'0'), MaxClue+1))
	}
	return n, digits != ""
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// parseID reads text for which looksLikeID is true.
func parseID(text string) (Board, error) {
	end := strings.IndexAny(text, ":#")
	if text[end] == '#' {
		return Board{}, fmt.Errorf("%s is a seed for Tatham's generator, not a puzzle: copy the game ID from Game > Specific there", source.Quote(text))
	}
	rows, cols, _ := readParameters(text[:end])
	b, err := Blank(rows, cols)
	if err != nil {
		return Board{}, err
	}
	filled := 0
	for i := end + 1; i < len(text); i++ {
		switch c := text[i]; {
		case c >= 'a' && c <= 'z':
			filled += int(c-'a') + 1
		case isDigit(c):
			start := i
			for i+1 < len(text) && isDigit(text[i+1]) {
				i++
			}
			area, _ := wholeNumber(text[start : i+1])
			if area > MaxClue {
				return Board{}, fmt.Errorf("character %d of the game ID: this clue is past the limit of %d", start+1, MaxClue)
			}
			if filled < len(b.cells) {
				b.cells[filled] = int32(area)
			}
			filled++
		case c != '_':
			return Board{}, fmt.Errorf("character %d of the game ID: expected a digit, a to z or _, found %s", i+1, quoteFirst(text[i:]))
		}
	}
	if filled != len(b.cells) {
		return Board{}, fmt.Errorf("the game ID describes %d cells, but %d wide by %d high needs %d", filled, cols, rows, len(b.cells))
	}
	return b, nil
}

func quoteFirst(text string) string {
	for _, r := range text {
		return source.Quote(string(r))
	}
	return "the end"
}
