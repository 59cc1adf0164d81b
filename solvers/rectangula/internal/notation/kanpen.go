package notation

// Kanpen's links end in ?problem=HEIGHT/WIDTH/ROW/ROW, with an underscore for each space. The files
// of its Pencilbox have the same on lines of their own, and then the player's rectangles: their
// number, and a line "top left bottom right" for each.

import (
	"errors"
	"strings"

	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/rectangula/internal/board"
)

// parseKanpenProblem reads what follows problem= in a link.
func parseKanpenProblem(problem string) (Game, error) {
	text := strings.NewReplacer("/", "\n", "_", " ", "%20", " ").Replace(strings.TrimRight(problem, "/"))
	lines, err := plainLines(text)
	if err == nil {
		if game, ok, err := parsePencilbox(lines); ok && err == nil {
			return game, nil
		}
	}
	return Game{}, errors.New("this Kanpen link is damaged or cut short: expected problem=HEIGHT/WIDTH/ROW/ROW")
}

// parsePencilbox reads a Pencilbox file. It reports false if the lines do not start as one.
func parsePencilbox(lines []source.Line) (game Game, ok bool, err error) {
	if len(lines) < 3 {
		return Game{}, false, nil
	}
	height, width := sizeLine(lines[0].Text), sizeLine(lines[1].Text)
	if len(height) != 1 || len(width) != 1 || len(lines) < 2+height[0] {
		return Game{}, false, nil
	}
	rest := lines[2+height[0]:]
	g, err := parseRows(lines[2:2+height[0]], strings.Fields)
	if err != nil || g.Cols != width[0] {
		return Game{}, false, nil //nolint:nilerr // then it is some other grid
	}
	if len(rest) == 0 {
		return Game{Board: g}, true, nil
	}

	count, isCount := wholeNumber(strings.TrimSpace(rest[0].Text))
	if !isCount || g.Cols == 1 && count != len(rest)-1 {
		return Game{}, false, nil
	}
	if count != len(rest)-1 {
		return Game{}, true, rest[0].Errorf("the Pencilbox file should have %d rectangles, but has %d", count, len(rest)-1)
	}
	w := newWalls(g)
	for _, line := range rest[1:] {
		r, ok := parseCorners(line.Text)
		if !ok || !g.Holds(r) {
			return Game{}, true, line.Errorf("expected a rectangle on the board, as top left bottom right, found %s",
				source.Quote(line.Text))
		}
		w.outline(r)
	}
	return w.game(g), true, nil
}

func parseCorners(line string) (board.Rect, bool) {
	n, ok := parseNumbers(strings.Join(strings.Fields(line), ","), 4)
	if !ok {
		return board.Rect{}, false
	}
	top, left, bottom, right := n[0], n[1], n[2], n[3]
	r := board.Rect{Row: top, Col: left, Width: right - left + 1, Height: bottom - top + 1}
	return r, top <= bottom && left <= right
}
