package notation

// A save file of Simon Tatham's Rectangles has a record on each line, of the form KEY:length:value.
// Some records give the board. Others are the moves, undone ones included, and STATEPOS is 1 more
// than the number of moves that are not undone.

import (
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/rectangula/internal/board"
)

type record struct {
	source.Line
	key, value string
}

var (
	headerKeys = []string{"GAME", "CPARAMS", "DESC", "STATEPOS"}
	moveKeys   = []string{"MOVE", "RESTART", "SOLVE"}
	recordKey  = lazyRegexp(`^[A-Z ]+:\d`)
)

func startsSaveFile(at cursor) bool { return strings.HasPrefix(at.line(), "SAVEFILE") }

// readSaveFile accepts the records up to the next save file. A line between two records is a damaged record.
func readSaveFile(at cursor, _ heading) ([]candidate, cursor) {
	if !startsSaveFile(at) {
		return nil, at
	}
	isRecord := func(at cursor) bool { return recordKey().MatchString(at.line()) && !startsSaveFile(at) }
	end := at.next()
	for next := end.skipBlank(); isRecord(next) || isRecord(next.next()) && !startsSaveFile(next); {
		end = next.next()
		next = end.skipBlank()
	}
	return []candidate{at.until(end, formFile, parseSaveFile)}, end
}

// parseSaveFile reads the board and replays the moves.
func parseSaveFile(text string) (Game, error) {
	headers, moves, err := parseRecords(text)
	if err != nil {
		return Game{}, err
	}
	id := headers["CPARAMS"].value + ":" + headers["DESC"].value
	if !looksLikeID(id) {
		return Game{}, headers["CPARAMS"].Errorf("%s is not a size", source.Quote(headers["CPARAMS"].value))
	}
	game, err := parseID(id)
	if err != nil {
		return Game{}, headers["DESC"].Errorf("%w", err)
	}
	position, _ := wholeNumber(headers["STATEPOS"].value)
	if position < 1 || position > len(moves)+1 {
		return Game{}, headers["STATEPOS"].Errorf("STATEPOS is %s, but the file has %d moves: it is damaged or cut short",
			source.Quote(headers["STATEPOS"].value), len(moves))
	}

	e := newEdges(game.Board)
	for _, move := range moves[:position-1] {
		if !replay(e, move) {
			return Game{}, move.Errorf("%s is not a move on this board", source.Quote(move.value))
		}
	}
	return e.game(), nil
}

// parseRecords returns the headers by key, and the moves. It fails unless the file is a whole game of Rectangles.
func parseRecords(text string) (headers map[string]record, moves []record, err error) {
	headers = map[string]record{}
	for line := range source.Filled(text) {
		r, err := parseRecord(line)
		_, isRepeated := headers[r.key]
		switch {
		case err != nil:
			return nil, nil, err
		case isRepeated:
			return nil, nil, line.Errorf("a second %s record: expected one saved game", r.key)
		case r.key == "GAME" && r.value != "Rectangles":
			return nil, nil, line.Errorf("this is a saved game of %s, not of Rectangles", source.Quote(r.value))
		case slices.Contains(headerKeys, r.key):
			headers[r.key] = r
		case slices.Contains(moveKeys, r.key):
			moves = append(moves, r)
		}
	}

	for _, key := range headerKeys {
		if headers[key].key == "" {
			return nil, nil, fmt.Errorf("the save file has no %s record: it is damaged or cut short", key)
		}
	}
	return headers, moves, nil
}

func parseRecord(line source.Line) (record, error) {
	key, rest, _ := strings.Cut(line.Text, ":")
	digits, value, found := strings.Cut(rest, ":")
	length, ok := wholeNumber(digits)
	if !found || !ok {
		return record{}, line.Errorf("expected KEY:length:value, found %s", source.Quote(line.Text))
	}

	key = strings.TrimSpace(key)
	isFreeText := key == "SAVEFILE" || key == "SEED"
	if len(value) != length && !isFreeText {
		return record{}, line.Errorf("%s should be %d characters long, but is %d: the file is damaged or cut short",
			source.Quote(key), length, len(value))
	}
	return record{Line: line, key: key, value: value}, nil
}

// replay applies a move, which is a letter and its arguments, and reports whether the move is valid.
func replay(e edges, move record) bool {
	if move.key == "RESTART" {
		e.eraseInside(e.board.Bounds())
		return true
	}
	if move.value == "" {
		return false
	}

	kind, arguments := move.value[0], move.value[1:]
	n := wholeNumbers(strings.Split(arguments, ","))
	switch {
	case kind == 'S':
		return replaySolution(e, arguments)
	case kind == 'R' && len(n) == 4, kind == 'E' && len(n) == 4:
		return replayDrag(e, kind, board.Rect{Col: n[0], Row: n[1], Width: n[2], Height: n[3]})
	case kind == 'H' && len(n) == 2:
		return toggleWall(e, grid.Cell{Col: n[0], Row: n[1]}, stepUp)
	case kind == 'V' && len(n) == 2:
		return toggleWall(e, grid.Cell{Col: n[0], Row: n[1]}, stepLeft)
	}
	return false
}

// replayDrag erases the walls inside a rectangle. A move of kind R also outlines the rectangle.
func replayDrag(e edges, kind byte, r board.Rect) bool {
	if !e.board.Holds(r) {
		return false
	}
	e.eraseInside(r)
	if kind == 'R' {
		e.draw(wall, e.board.Outline(r)...)
	}
	return true
}

// toggleWall draws or erases the wall on one side of a cell, and reports whether the cell is on the board.
func toggleWall(e edges, cell, side grid.Cell) bool {
	edge, _ := board.EdgeBetween(cell, cell.Add(side))
	if e.board.HasEdge(edge) {
		*e.at(edge) ^= wall
	}
	return cell.In(e.board.Rows, e.board.Cols)
}

// replaySolution reads a bit for every vertical edge, and then one for every horizontal edge.
func replaySolution(e edges, bits string) bool {
	if len(bits) != len(e.vertical)+len(e.horizontal) || strings.Trim(bits, "01") != "" {
		return false
	}
	marks := make([]mark, len(bits))
	for i := range marks {
		if bits[i] == '1' {
			marks[i] = wall
		}
	}
	copy(e.vertical, marks)
	copy(e.horizontal, marks[len(e.vertical):])
	return true
}
