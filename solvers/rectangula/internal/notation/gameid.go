package notation

// A game ID of Simon Tatham's Rectangles is the size, a colon and the cells in reading order, as in
// 5x4:2b3c3c2_2c2a3_3. The width comes first. The letters a to z are runs of 1 to 26 blanks, and
// an underscore parts two clues in a row. puzzle-shikaku.com keeps the cells alone, without the size.

import (
	"errors"
	"fmt"
	"math"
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

// readID accepts a line that is a game ID and nothing else, as most lines of most long files are.
func readID(at cursor, _ heading) ([]candidate, cursor) {
	if !isBareID(at.line()) {
		return nil, at
	}
	return []candidate{at.oneLine(formCode, parseCode)}, at.next()
}

// isBareID reports whether text is a game ID with nothing around it.
func isBareID(text string) bool {
	// Every line of a batch comes here. On a long ID, this loop is about five times as fast as strings.ContainsAny.
	for _, separator := range []byte(" \t,;\n\r") {
		if strings.IndexByte(text, separator) >= 0 {
			return false
		}
	}
	return looksLikeID(text) && !strings.HasSuffix(text, ":")
}

// looksLikeID reports whether text starts with a size, and then a colon or the # of a seed.
func looksLikeID(text string) bool {
	_, rest := cutIDSize(text)
	return len(rest) < len(text) && (strings.HasPrefix(rest, ":") || strings.HasPrefix(rest, "#"))
}

// cutIDSize reads a width and an optional xHEIGHT. It also skips the settings of Tatham's generator, as in 5x4e0.5a.
func cutIDSize(text string) (s size, rest string) {
	cols, length := leadingNumber(text)
	if length == 0 {
		return size{}, text
	}
	s, rest = size{rows: cols, cols: cols}, text[length:]
	height := strings.TrimLeft(rest, "xX×")
	if height != "" && isDigit(height[0]) {
		s.rows, length = leadingNumber(height)
		rest = height[length:]
	}
	if strings.HasPrefix(rest, "e") {
		rest = strings.TrimLeft(rest[1:], digits+".")
	}
	return s, strings.TrimPrefix(rest, "a")
}

// parseID reads a text for which looksLikeID is true.
func parseID(id string) (Game, error) {
	s, rest := cutIDSize(id)
	if rest[0] == '#' {
		return Game{}, fmt.Errorf(
			"%s is a seed for Tatham's generator, not a puzzle: copy the game ID from Game > Specific there",
			source.Quote(id))
	}
	g, err := board.New(s.rows, s.cols)
	if err != nil {
		return Game{}, err
	}
	count, _, err := decodeCells(g.Cells, id, len(id)-len(rest)+1)
	if err == nil && count != len(g.Cells) {
		err = fmt.Errorf("the game ID describes %d cells, but %d wide by %d high needs %d",
			count, g.Cols, g.Rows, len(g.Cells))
	}
	return Game{Board: g}, err
}

// decodeCells reads id[start:] into cells, as far as there is room. It returns how many cells the ID
// describes, and the sum of their clues.
func decodeCells(cells []int32, id string, start int) (count, total int, err error) {
	for i := start; i < len(id); i++ {
		switch c := id[i]; {
		case 'a' <= c && c <= 'z':
			count += int(c-'a') + 1
		case isDigit(c):
			area, length := leadingNumber(id[i:])
			if area > board.MaxClue {
				return 0, 0, fmt.Errorf("character %d of the game ID: this clue is past the limit of %d", i+1, board.MaxClue)
			}
			if count < len(cells) {
				cells[count] = int32(area)
			}
			count++
			total = min(total+area, tooLarge)
			i += length - 1
		case c != '_':
			return 0, 0, fmt.Errorf("character %d of the game ID: expected a digit, a to z or _, found %.1q", i+1, id[i:])
		}
	}
	return count, total, nil
}

// idCellsLine matches the cells of an ID, perhaps in quotes and after a name, as in var task = 'd3_4d2a4g4a4a4'.
var idCellsLine = lazyRegexp("^(?:[\\w ]{1,20}[=:]\\s*)?[\"'`]?([a-z\\d_]+)[\"'`]?[;,]?$")

// readIDCells accepts the cells of a game ID without its size. Many words look like that, such as "mp3",
// so the candidate is weak unless its clues fill its cells.
func readIDCells(at cursor, above heading) ([]candidate, cursor) {
	if !hasCluesAndBlanks(at.line()) {
		return nil, at
	}
	match := idCellsLine().FindStringSubmatch(at.line())
	if match == nil || !hasCluesAndBlanks(match[1]) {
		return nil, at
	}
	cells := match[1]
	count, total, _ := decodeCells(nil, cells, 0)
	isAmidText := above.isAmidText(at.next())
	if count != total && (cells != at.line() || total < 2 || isAmidText) || count == 0 {
		return nil, at
	}

	c := at.part(cells, formIDCells, func(string) (Game, error) { return parseIDCells(cells, count, above.size) })
	c.isWeak = count != total
	if isAmidText {
		c.require(isLikelyPuzzle)
	}
	return []candidate{c}, at.next()
}

// hasCluesAndBlanks reports whether text has a digit and a small letter. An x is likelier a filler or a times sign.
func hasCluesAndBlanks(text string) bool {
	return strings.ContainsAny(text, digits) && strings.ContainsAny(text, "abcdefghijklmnopqrstuvwyz")
}

// parseIDCells reads so many cells at the given size if that has as many, and otherwise as a square.
func parseIDCells(cells string, count int, given size) (Game, error) {
	if given.hasArea(count) {
		return parseID(fmt.Sprintf("%dx%d:%s", given.cols, given.rows, cells))
	}
	side := int(math.Sqrt(float64(count)))
	if side*side != count {
		return Game{}, fmt.Errorf("this looks like a game ID without its size, and its %d cells make no square: "+
			"put WIDTHxHEIGHT: in front of it", count)
	}
	game, err := parseID(fmt.Sprintf("%d:%s", side, cells))
	game.Doubt = fmt.Sprintf("the game ID has no size, and was taken as a square of %d×%[1]d", side)
	return game, err
}
