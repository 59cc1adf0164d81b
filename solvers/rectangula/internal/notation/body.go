package notation

// puzzle-shikaku.com keeps a puzzle as the cells of a game ID, without the size: d3_4d2a4g4a4a4.

import (
	"fmt"
	"math"
	"regexp"
	"strings"

	"puzzlebench/solvers/rectangula/internal/board"
)

// bodyLine matches the cells alone, perhaps in quotes and after a name, as in the site's var task = '…'.
var bodyLine = regexp.MustCompile(`^(?:[\w ]{1,20}[=:]\s*)?["'` + "`" + `]?([a-z\d_]+)["'` + "`" + `]?[;,]?$`)

// findBody finds the cells of a game ID. Many words look like them, so they are weak unless they fill a board.
func findBody(s *search, at cursor) (cursor, bool) {
	line := at.line()
	if !strings.ContainsAny(line, digits) || !strings.ContainsFunc(line, isRunOfBlanks) {
		return at, false
	}
	match := bodyLine.FindStringSubmatch(line)
	if match == nil || !isBody(match[1]) {
		return at, false
	}

	p := Passage{Text: match[1], Line: at.number, read: readBody}
	cells, total := measureBody(p.Text)
	p.weak = cells != total
	isAmidText := s.isAmidText(at.next())
	if p.weak && (p.Text != line || total < 2 || isAmidText) {
		return at, false
	}
	if isAmidText {
		p.isLikely = isLikelyPuzzle
	}
	if !s.offer(p) {
		s.prose(line)
	}
	return at.next(), true
}

// isRunOfBlanks reports whether r is a letter of a game ID. An x is likelier a filler or a times sign.
func isRunOfBlanks(r rune) bool { return 'a' <= r && r <= 'z' && r != 'x' }

func isBody(text string) bool {
	onlyID := strings.Trim(text, digits+"_abcdefghijklmnopqrstuvwxyz") == ""
	return onlyID && strings.ContainsAny(text, digits) && strings.ContainsFunc(text, isRunOfBlanks)
}

// measureBody returns the number of cells in a body, and the sum of its clues.
func measureBody(body string) (cells, total int) {
	for i := 0; i < len(body); {
		area, length := leadingNumber(body[i:])
		switch {
		case length > 0:
			cells++
			total = min(total+area, tooLarge)
		case body[i] != '_':
			cells += int(body[i]-'a') + 1
		}
		i += max(length, 1)
	}
	return cells, total
}

func readBody(p Passage) (Game, error) { return parseBody(p.Text, p.size) }

// parseBody reads a body at the given size if that has as many cells, and otherwise as a square.
func parseBody(body string, given size) (Game, error) {
	var game Game
	cells, _ := measureBody(body)
	if !given.known() || cells/given.rows != given.cols || cells%given.rows != 0 {
		side := int(math.Sqrt(float64(cells)))
		if side*side != cells {
			return Game{}, fmt.Errorf("this looks like a game ID without its size, and its %d cells make no square: "+
				"put WIDTHxHEIGHT: in front of it", cells)
		}
		given = size{rows: side, cols: side}
		game.Doubt = fmt.Sprintf("the game ID has no size, and was taken as a square of %d×%[1]d", side)
	}

	g, err := board.New(given.rows, given.cols)
	if err != nil {
		return Game{}, err
	}
	game.Board = g
	return game, fillFromID(g, body, 0)
}
