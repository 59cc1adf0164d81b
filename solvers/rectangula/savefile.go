package rectangula

import (
	"fmt"
	"strings"

	"puzzlebench/solvers/internal/source"
)

// A record is one line of a save file of Tatham's: KEY:length:value.
type record struct {
	source.Line
	key, value string
}

func readRecord(line source.Line) (record, error) {
	key, rest, _ := strings.Cut(line.Text, ":")
	digits, value, found := strings.Cut(rest, ":")
	length, ok := wholeNumber(digits)
	if !found || !ok {
		return record{}, line.Errorf("expected KEY:length:value, found %s", source.Quote(line.Text))
	}
	if key = strings.TrimSpace(key); len(value) != length && key != "SAVEFILE" && key != "SEED" {
		return record{}, line.Errorf("%s should be %d characters long, but is %d: the file is damaged or cut short", source.Quote(key), length, len(value))
	}
	return record{line, key, value}, nil
}

// parseSave reads a save file of Tatham's Rectangles and replays its moves.
func parseSave(text string) (Game, error) {
	headers := map[string]record{}
	var moves []record
	for line := range source.Filled(text) {
		r, err := readRecord(line)
		if err != nil {
			return Game{}, err
		}
		switch r.key {
		case "MOVE", "RESTART", "SOLVE":
			moves = append(moves, r)
		case "GAME", "CPARAMS", "DESC", "STATEPOS":
			if _, again := headers[r.key]; again {
				return Game{}, line.Errorf("a second %s record: expected one saved game", r.key)
			}
			headers[r.key] = r
		}
	}
	b, err := savedBoard(headers)
	if err != nil {
		return Game{}, err
	}
	position, ok := wholeNumber(headers["STATEPOS"].value)
	if !ok || position < 1 || position-1 > len(moves) {
		return Game{}, headers["STATEPOS"].Errorf("STATEPOS is %s, but the file has %d moves: it is damaged or cut short",
			source.Quote(headers["STATEPOS"].value), len(moves))
	}
	walls := newEdges(b)
	for _, move := range moves[:position-1] {
		if !walls.play(move) {
			return Game{}, move.Errorf("%s is not a move on this board", source.Quote(move.value))
		}
	}
	return walls.game(b), nil
}

func savedBoard(headers map[string]record) (Board, error) {
	for _, key := range []string{"GAME", "CPARAMS", "DESC", "STATEPOS"} {
		r, ok := headers[key]
		if !ok {
			return Board{}, fmt.Errorf("the save file has no %s record: it is damaged or cut short", key)
		}
		if key == "GAME" && r.value != "Rectangles" {
			return Board{}, r.Errorf("this is a saved game of %s, not of Rectangles", source.Quote(r.value))
		}
	}
	size, cells := headers["CPARAMS"], headers["DESC"]
	if _, _, ok := readParameters(size.value); !ok {
		return Board{}, size.Errorf("%s is not a size", source.Quote(size.value))
	}
	b, err := parseID(size.value + ":" + cells.value)
	if err != nil {
		return Board{}, cells.Errorf("%w", err)
	}
	return b, nil
}

// play applies a move and reports whether it was a valid one.
func (e edges) play(move record) bool {
	if move.key == "RESTART" {
		e.clear(Rect{Width: e.cols, Height: e.rows})
		return true
	}
	if move.value == "" {
		return false
	}
	kind, rest := move.value[0], move.value[1:]
	if kind == 'S' {
		return e.setAll(rest)
	}
	r, numbers := readMoveRect(rest)
	if r.Col+r.Width > e.cols || r.Row+r.Height > e.rows {
		return false
	}
	cell := r.Row*e.cols + r.Col
	switch {
	case kind == 'R' && numbers == 4:
		e.clear(r)
		e.outline(r)
	case kind == 'E' && numbers == 4:
		e.clear(r)
	case kind == 'H' && numbers == 2:
		e.top[cell] = !e.top[cell] && r.Row > 0
	case kind == 'V' && numbers == 2:
		e.left[cell] = !e.left[cell] && r.Col > 0
	default:
		return false
	}
	return true
}

// readMoveRect reads x,y,width,height, or x,y for one cell, and says how many numbers
// there were: none if the text is anything else.
func readMoveRect(text string) (r Rect, numbers int) {
	r = Rect{Width: 1, Height: 1}
	targets := []*int{&r.Col, &r.Row, &r.Width, &r.Height}
	for field := range strings.SplitSeq(text, ",") {
		n, ok := wholeNumber(field)
		if !ok || numbers == len(targets) || numbers >= 2 && n == 0 {
			return Rect{}, 0
		}
		*targets[numbers] = n
		numbers++
	}
	return r, numbers
}

// setAll reads a bit for every wall between columns, then for every wall between rows.
func (e edges) setAll(bits string) bool {
	if len(bits) != e.rows*(e.cols-1)+(e.rows-1)*e.cols || strings.Trim(bits, "01") != "" {
		return false
	}
	for cell := range e.left {
		if cell%e.cols > 0 {
			e.left[cell], bits = bits[0] == '1', bits[1:]
		}
	}
	for i := range len(bits) {
		e.top[e.cols+i] = bits[i] == '1'
	}
	return true
}
