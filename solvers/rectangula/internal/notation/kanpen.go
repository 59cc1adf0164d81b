package notation

// Kanpen's links end in ?problem=HEIGHT/WIDTH/ROW/ROW, with an underscore for each space. The files
// of its Pencilbox have the same on lines of their own, and then the player's rectangles: their
// number, and a line "top left bottom right" for each.

import (
	"errors"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/rectangula/internal/board"
)

// parseKanpenProblem reads what follows problem= in a link.
func parseKanpenProblem(problem string) (Game, error) {
	text := strings.NewReplacer("/", "\n", "_", " ", "%20", " ").Replace(problem)
	lines, _ := gridLines(text)
	game, err := sheet{lines: lines}.read(asPencilbox, underSize)
	if err != nil {
		return Game{}, errors.New("this Kanpen link is damaged or cut short: expected problem=HEIGHT/WIDTH/ROW/ROW")
	}
	return game, nil
}

// asPencilbox is the layout of a Pencilbox file that has its list of rectangles.
func asPencilbox(s sheet) (Game, error) {
	h := s.header()
	if h.lines != 2 || len(s.lines) <= 2+h.rows {
		return Game{}, errDeclined
	}
	rows, rest := s.lines[2:2+h.rows], s.lines[2+h.rows:]
	game, err := newTable(rows, spaces).game()
	if err != nil || game.Board.Cols != h.cols {
		return Game{}, errDeclined
	}

	count, isCount := wholeNumber(strings.TrimSpace(rest[0].Text))
	if !isCount || game.Board.Cols == 1 && count != len(rest)-1 {
		return Game{}, errDeclined
	}
	if count != len(rest)-1 {
		return Game{}, rest[0].Errorf("the Pencilbox file should have %d rectangles, but has %d", count, len(rest)-1)
	}
	e := newEdges(game.Board)
	for _, line := range rest[1:] {
		r, ok := parseCorners(line.Text)
		if !ok || !e.board.Holds(r) {
			return Game{}, line.Errorf("expected a rectangle on the board, as top left bottom right, found %s",
				source.Quote(line.Text))
		}
		e.draw(wall, e.board.Outline(r)...)
	}
	return e.game(), nil
}

func parseCorners(line string) (board.Rect, bool) {
	n := wholeNumbers(strings.Fields(line))
	if len(n) != 4 || n[0] > n[2] || n[1] > n[3] {
		return board.Rect{}, false
	}
	return board.Span(grid.Cell{Row: n[0], Col: n[1]}, grid.Cell{Row: n[2], Col: n[3]}), true
}
