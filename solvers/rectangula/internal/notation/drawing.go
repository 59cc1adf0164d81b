package notation

// A drawing is a board in a frame, as our solve command prints it in box-drawing characters, and
// Game > Copy in Tatham's Rectangles in + - and |. Lines of cells alternate with lines of walls.
// Every column takes the same number of characters, its pitch, which the reader has to work out.
// A frame around anything else is a table, and is read as a plain grid.

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula/internal/board"
)

const (
	topCorners      = "+┌┏╔╭"
	bottomCorners   = "└┗╚╰"
	horizontalWalls = "-─━"
	verticalWalls   = "|│┃"
	joinAcross      = '═'
	joinDown        = '║'
)

func isBoxDrawing(r rune) bool { return '─' <= r && r <= '╿' }

func isFrame(r rune) bool { return isBoxDrawing(r) || r == '+' || r == '|' }

func startsWithAny(line, characters string) bool { return strings.IndexAny(line, characters) == 0 }

// isFrameLine reports whether a line is all frame, like the top and the bottom of a drawing.
func isFrameLine(line string) bool {
	inside := strings.TrimFunc(line, func(r rune) bool { return isFrame(r) || r == '-' || r == '=' })
	return inside == "" && len(line) >= len("+-+") && strings.ContainsAny(line, "-=─━═")
}

func findDrawing(s *search, at cursor) (cursor, bool) {
	if top := at.line(); !startsWithAny(top, topCorners) || !isFrameLine(top) {
		return at, false
	}

	end := at.next()
	for above := at.line(); strings.IndexFunc(end.line(), isFrame) == 0; {
		line := end.line()
		if startsWithAny(line, topCorners) && isFrameLine(above) {
			break // the top of the next drawing
		}
		end = end.next()
		above = line
		if startsWithAny(line, bottomCorners) {
			break
		}
	}
	if end.number == at.number+1 {
		return at, false
	}
	s.offer(at.until(end, formDrawing, readText(parseDrawing)))
	return end, true
}

// A drawing is the characters of its lines.
type drawing [][]rune

func parseDrawing(text string) (Game, error) {
	var d drawing
	for line := range strings.Lines(text) {
		if len(d) > 2*grid.MaxSide+2 || len(line) > 2*maxRowLength {
			return Game{}, fmt.Errorf("the drawn board is past the limit of %d×%[1]d", grid.MaxSide)
		}
		d = append(d, []rune(narrow(strings.TrimSpace(line))))
	}
	if !isFrameLine(string(d[len(d)-1])) {
		return Game{}, errors.New("the drawn board has no bottom line: copy the whole of it")
	}

	games := d.readings()
	if len(games) == 0 {
		return d.asTable()
	}
	if i := slices.IndexFunc(games, func(game Game) bool { return game.Board.AddsUp() }); i >= 0 {
		return games[i], nil
	}
	game := games[0]
	if len(games) > 1 {
		game.Doubt = fmt.Sprintf("the drawn board was taken to be %d cells wide", game.Board.Cols)
	}
	return game, nil
}

// readings returns the board at each pitch that suits the drawing, the widest first.
// If the drawing is laid out just as one of the two programs does it, there is only that reading.
func (d drawing) readings() []Game {
	width := len(d[0]) - 1
	isRagged := slices.ContainsFunc(d, func(line []rune) bool { return len(line) != width+1 })
	if isRagged || len(d)%2 == 0 || len(d) < 3 {
		return nil
	}

	const maxPitch = 12
	var games []Game
	for pitch := maxPitch; pitch >= 2; pitch-- {
		if width%pitch != 0 {
			continue
		}
		game, ok := d.atPitch(pitch)
		if ok && d.isNative(game.Board, pitch) {
			return []Game{game}
		}
		if ok {
			games = append(games, game)
		}
	}
	return games
}

// isNative reports whether the clues are set right in at least two places, and in ours followed by a space.
func (d drawing) isNative(g board.Grid, pitch int) bool {
	padding := 1
	if d[0][0] == '+' {
		padding = 0
	}
	labelWidth := 2
	for clue := range g.Clues() {
		labelWidth = max(labelWidth, len(clue.Label()))
		cell := d[2*clue.Row+1][clue.Col*pitch+1 : (clue.Col+1)*pitch]
		if !strings.HasSuffix(string(cell), clue.Label()+strings.Repeat(" ", padding)) {
			return false
		}
	}
	return pitch == 1+labelWidth+padding
}

// atPitch reads the drawing with the given pitch, if every character is then in a place for it.
func (d drawing) atPitch(pitch int) (Game, bool) {
	g, err := board.New(len(d)/2, len(d[0])/pitch)
	if err != nil {
		return Game{}, false
	}

	edges := newPzprEdges(g)
	for cell := range g.Bounds().Cells() {
		x := cell.Col * pitch
		above := d[2*cell.Row]
		line := d[2*cell.Row+1]
		area, isCell := parseCell(string(line[x+1 : x+pitch]))
		left, isLeft := drawnEdge(line[x:x+1], verticalWalls, joinAcross)
		top, isTop := drawnEdge(above[x+1:x+pitch], horizontalWalls, joinDown)
		isCorner := !isLetterOrDigit(above[x]) && above[x] != '.'
		if !isCell || area > board.MaxClue || !isCorner || !isLeft && cell.Col > 0 || !isTop && cell.Row > 0 {
			return Game{}, false
		}
		i := g.Index(cell)
		g.Cells[i] = int32(area)
		edges.left[i] = left
		edges.top[i] = top
	}

	// Walls around every cell are a table's rules, not progress.
	game := edges.game()
	if len(game.Rects) == len(g.Cells) && slices.Contains(g.Cells, 0) {
		game.Position = board.Position{}
	}
	return game, true
}

// drawnEdge reads the characters between two cells.
func drawnEdge(characters []rune, walls string, join rune) (e pzprEdge, ok bool) {
	text := string(characters)
	switch {
	case strings.Trim(text, walls) == "":
		return pzprEdge{wall: true}, true
	case strings.TrimSpace(text) == string(join):
		return pzprEdge{join: true}, true
	}
	return pzprEdge{}, strings.TrimSpace(text) == ""
}

// asTable reads what is inside the frame as a plain grid.
func (d drawing) asTable() (Game, error) {
	toBar := func(r rune) rune {
		if isBoxDrawing(r) {
			return '|'
		}
		return r
	}
	var text strings.Builder
	for _, characters := range d {
		line := string(characters)
		if !isFrameLine(line) {
			line = strings.Map(toBar, line)
			if strings.Count(line, "|") == 2 {
				line = strings.Trim(line, "|")
			}
			text.WriteString(line)
		}
		text.WriteByte('\n')
	}

	game, err := readPlain(Passage{Text: text.String(), Line: 1})
	if err != nil || !game.Board.AddsUp() && !d.isRuled() {
		return Game{}, errors.New("the cells of this drawn board do not line up: copy it again with all its spaces")
	}
	return game, nil
}

// isRuled reports whether the drawing has a line between every two columns, as a table has.
func (d drawing) isRuled() bool {
	bars := func(line []rune) int {
		return len(strings.FieldsFunc(string(line), func(r rune) bool { return !strings.ContainsRune(verticalWalls, r) }))
	}
	for _, line := range d {
		if !isFrameLine(string(line)) && (bars(line) <= 2 || bars(line) != bars(d[1])) {
			return false
		}
	}
	return true
}
