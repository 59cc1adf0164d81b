package notation

// A drawing is a board in a frame, as our solve command prints it in box-drawing characters, and
// Game > Copy in Tatham's Rectangles in + - and |. Lines of cells alternate with lines of walls.
// Every column takes the same number of characters, its pitch, which the parser has to work out.
// A frame around anything else is a table, and is read as a plain grid.

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/rectangula/internal/board"
)

const (
	topCorners      = "+┌┏╔╭"
	bottomCorners   = "└┗╚╰"
	horizontalWalls = "-─━"
	verticalWalls   = "|│┃"
)

var (
	frameLine   = lazyRegexp(`^[-=+|─-╿]+[-=─━═][-=+|─-╿]+$`) // such as the top and the bottom of a drawing
	insideFrame = lazyRegexp(`^[+|─-╿]`)
	boxDrawing  = lazyRegexp(`[─-╿]`)
)

// readDrawing accepts a frame, from its top line to its bottom line.
func readDrawing(at cursor, _ heading) ([]candidate, cursor) {
	if !startsWithAny(at.line(), topCorners) || !frameLine().MatchString(at.line()) {
		return nil, at
	}
	isDoubleSpaced := at.next().line() == ""
	last := at
	for !startsWithAny(last.line(), bottomCorners) {
		next := last.next().skipBlank()
		startsAnother := startsWithAny(next.line(), topCorners) || next.number > last.number+1 && !isDoubleSpaced
		if !insideFrame().MatchString(next.line()) || startsAnother && frameLine().MatchString(last.line()) {
			break
		}
		last = next
	}
	if last.number == at.number {
		return nil, at
	}
	return []candidate{at.until(last.next(), formDrawing, parseDrawing)}, last.next()
}

// A drawing is the characters of its lines.
type drawing [][]rune

// parseDrawing takes the pitch of the two programs if the drawing has their layout. Otherwise it takes the pitch
// at which the clues fill the board, or else the widest that suits.
func parseDrawing(text string) (Game, error) {
	const maxPitch = 12
	var d drawing
	for line := range source.Filled(text) {
		if len(d) > 2*grid.MaxSide+2 || len(line.Text) > 2*maxRowLength {
			return Game{}, fmt.Errorf("the drawn board is past the limit of %d×%[1]d", grid.MaxSide)
		}
		d = append(d, []rune(narrow(line.Text)))
	}
	if !frameLine().MatchString(string(d[len(d)-1])) {
		return Game{}, errors.New("the drawn board has no bottom line: copy the whole of it")
	}

	var games []Game
	for pitch := maxPitch; pitch >= 2; pitch-- {
		game, ok := d.atPitch(pitch)
		if ok && d.hasKnownLayout(game.Board, pitch) {
			return game, nil
		}
		if ok {
			games = append(games, game)
		}
	}
	filled := slices.IndexFunc(games, func(game Game) bool { return game.Board.AddsUp() })
	switch {
	case len(games) == 0:
		return parseFramedTable(text)
	case len(games) > 1 && filled < 0:
		games[0].addDoubt("the drawn board was taken to be %d cells wide", games[0].Board.Cols)
	}
	return games[max(filled, 0)], nil
}

// hasKnownLayout reports whether the clues are aligned right in at least two characters, as Tatham draws them,
// or are also followed by a space, as we draw them.
func (d drawing) hasKnownLayout(g board.Grid, pitch int) bool {
	padding := " "
	if d[0][0] == '+' {
		padding = ""
	}
	for clue := range g.Clues() {
		cell := d[2*clue.Row+1][clue.Col*pitch+1 : (clue.Col+1)*pitch]
		if !strings.HasSuffix(string(cell), clue.Label()+padding) {
			return false
		}
	}
	return pitch == 1+max(2, longestLabel(g))+len(padding)
}

// atPitch reads the drawing with the given pitch, and reports whether every character is then in a place for it.
func (d drawing) atPitch(pitch int) (Game, bool) {
	isRagged := slices.ContainsFunc(d, func(line []rune) bool { return len(line) != len(d[0]) })
	if isRagged || len(d)%2 == 0 || len(d[0])%pitch != 1 {
		return Game{}, false
	}
	g, err := board.New(len(d)/2, len(d[0])/pitch)
	if err != nil {
		return Game{}, false
	}

	e := newEdges(g)
	for cell := range g.Bounds().Cells() {
		x := cell.Col * pitch
		above, line := d[2*cell.Row], d[2*cell.Row+1]
		area, isArea := parseCell(string(line[x+1 : x+pitch]))
		left, isLeft := drawnMark(string(line[x]), verticalWalls, "═")
		top, isTop := drawnMark(string(above[x+1:x+pitch]), horizontalWalls, "║")
		isCorner := !isLetterOrDigit(above[x]) && above[x] != '.'
		if !isArea || area > board.MaxClue || !isCorner || !isLeft && cell.Col > 0 || !isTop && cell.Row > 0 {
			return Game{}, false
		}
		g.Cells[g.Index(cell)] = int32(area)
		e.draw(left, board.RightOf(cell.Add(stepLeft)))
		e.draw(top, board.Below(cell.Add(stepUp)))
	}

	// Walls around every cell are a table's rules, not progress.
	game := e.game()
	if len(game.Rects) == len(g.Cells) && slices.Contains(g.Cells, 0) {
		game.Position = board.Position{}
	}
	return game, true
}

// drawnMark reads the characters between two cells.
func drawnMark(text, wallSigns, joinSign string) (m mark, ok bool) {
	switch {
	case strings.Trim(text, wallSigns) == "":
		return wall, true
	case strings.TrimSpace(text) == joinSign:
		return join, true
	}
	return 0, strings.TrimSpace(text) == ""
}

// parseFramedTable reads what is inside a frame as a plain grid. Its clues must fill it, unless a bar stands
// between every two columns, for it could also be a drawing that has lost some spaces.
func parseFramedTable(text string) (Game, error) {
	var rows []string
	for line := range source.Filled(text) {
		if !frameLine().MatchString(line.Text) {
			row := boxDrawing().ReplaceAllString(line.Text, "|")
			rows = append(rows, strings.TrimSuffix(strings.TrimPrefix(row, "|"), "|"))
		}
	}
	game, err := parsePlain(strings.Join(rows, "\n"), heading{})
	if err != nil || !game.Board.AddsUp() && !bar.isIn(rows[0]) {
		return Game{}, errors.New("the cells of this drawn board do not line up: copy it again with all its spaces")
	}
	return game, nil
}
