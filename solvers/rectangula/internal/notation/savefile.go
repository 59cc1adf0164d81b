package notation

// A save file of Simon Tatham's Rectangles has a record on each line. Some records give the board.
// Others are the moves, undone ones included, and STATEPOS is 1 more than the number in force.

import (
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A record is a line of the form KEY:length:value.
type record struct {
	source.Line
	key, value string
}

// A saveFile is the records that matter to a reader.
type saveFile struct {
	headers map[string]record // by key
	moves   []record
}

var (
	headerKeys = []string{"GAME", "CPARAMS", "DESC", "STATEPOS"}
	moveKeys   = []string{"MOVE", "RESTART", "SOLVE"}
)

func startsSaveFile(line string) bool { return strings.HasPrefix(line, "SAVEFILE") }

// findSaveFile takes the records up to the next save file. A line between two records is a damaged one.
func findSaveFile(s *search, at cursor) (cursor, bool) {
	if !startsSaveFile(at.line()) {
		return at, false
	}
	end := at.next()
	for {
		next := end.skipBlank()
		continues := looksLikeRecord(next.line()) || looksLikeRecord(next.next().line())
		if !continues || startsSaveFile(next.line()) {
			break
		}
		end = next.next()
	}
	s.offer(at.until(end, formOther, readText(parseSaveFile)))
	return end, true
}

// looksLikeRecord reports whether a line starts with a key and a length, and is not the first of a file.
func looksLikeRecord(line string) bool {
	key, rest, _ := strings.Cut(line, ":")
	isKey := key != "" && strings.Trim(key, "ABCDEFGHIJKLMNOPQRSTUVWXYZ ") == ""
	return isKey && rest != "" && isDigit(rest[0]) && !startsSaveFile(line)
}

// parseSaveFile reads the board and replays the moves.
func parseSaveFile(text string) (Game, error) {
	file, err := readRecords(text)
	if err != nil {
		return Game{}, err
	}
	if err := file.checkHeaders(); err != nil {
		return Game{}, err
	}
	g, err := file.grid()
	if err != nil {
		return Game{}, err
	}
	moves, err := file.movesInForce()
	if err != nil {
		return Game{}, err
	}

	w := newWalls(g)
	for _, move := range moves {
		if !replay(w, move) {
			return Game{}, move.Errorf("%s is not a move on this board", source.Quote(move.value))
		}
	}
	return w.game(g), nil
}

func readRecords(text string) (saveFile, error) {
	file := saveFile{headers: map[string]record{}}
	for line := range source.Filled(text) {
		r, err := parseRecord(line)
		if err != nil {
			return saveFile{}, err
		}

		switch {
		case slices.Contains(moveKeys, r.key):
			file.moves = append(file.moves, r)
		case slices.Contains(headerKeys, r.key):
			if _, again := file.headers[r.key]; again {
				return saveFile{}, line.Errorf("a second %s record: expected one saved game", r.key)
			}
			file.headers[r.key] = r
		}
	}
	return file, nil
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

// checkHeaders returns an error unless the file is a saved game of Rectangles with every header.
func (f saveFile) checkHeaders() error {
	if game, ok := f.headers["GAME"]; ok && game.value != "Rectangles" {
		return game.Errorf("this is a saved game of %s, not of Rectangles", source.Quote(game.value))
	}
	for _, key := range headerKeys {
		if _, ok := f.headers[key]; !ok {
			return fmt.Errorf("the save file has no %s record: it is damaged or cut short", key)
		}
	}
	return nil
}

// grid reads the two records that are the halves of a game ID.
func (f saveFile) grid() (board.Grid, error) {
	size, cells := f.headers["CPARAMS"], f.headers["DESC"]
	if _, _, ok := parseParameters(size.value); !ok {
		return board.Grid{}, size.Errorf("%s is not a size", source.Quote(size.value))
	}
	g, err := parseID(size.value + ":" + cells.value)
	if err != nil {
		return board.Grid{}, cells.Errorf("%w", err)
	}
	return g, nil
}

// movesInForce returns the moves that the player has not undone.
func (f saveFile) movesInForce() ([]record, error) {
	header := f.headers["STATEPOS"]
	position, ok := wholeNumber(header.value)
	count := position - 1
	if !ok || count < 0 || count > len(f.moves) {
		return nil, header.Errorf("STATEPOS is %s, but the file has %d moves: it is damaged or cut short",
			source.Quote(header.value), len(f.moves))
	}
	return f.moves[:count], nil
}

// replay applies a move to the walls, and reports whether it was a valid one.
// A move is a letter for its kind, and then its arguments.
func replay(w walls, move record) bool {
	if move.key == "RESTART" {
		w.eraseInside(board.Rect{Width: w.cols, Height: w.rows})
		return true
	}
	if move.value == "" {
		return false
	}

	kind := move.value[0]
	arguments := move.value[1:]
	switch kind {
	case 'R', 'E':
		return replayDrag(w, kind, arguments)
	case 'H', 'V':
		return replayToggle(w, kind, arguments)
	case 'S':
		return replaySolution(w, arguments)
	}
	return false
}

// replayDrag erases the walls inside the rectangle x,y,width,height. A move of kind R also outlines it.
func replayDrag(w walls, kind byte, arguments string) bool {
	numbers, ok := parseNumbers(arguments, 4)
	if !ok {
		return false
	}
	r := board.Rect{Col: numbers[0], Row: numbers[1], Width: numbers[2], Height: numbers[3]}
	if r.Width == 0 || r.Height == 0 || r.EndCol() > w.cols || r.EndRow() > w.rows {
		return false
	}

	w.eraseInside(r)
	if kind == 'R' {
		w.outline(r)
	}
	return true
}

// replayToggle draws or erases a wall of the cell x,y: the one above it for kind H, and to its left for V.
func replayToggle(w walls, kind byte, arguments string) bool {
	numbers, ok := parseNumbers(arguments, 2)
	if !ok {
		return false
	}
	col, row := numbers[0], numbers[1]
	if col >= w.cols || row >= w.rows {
		return false
	}

	if kind == 'H' {
		w.setAbove(row, col, !w.above(row, col))
	} else {
		w.setLeftOf(row, col, !w.leftOf(row, col))
	}
	return true
}

// replaySolution reads a bit for every wall between columns, and then for every wall between rows.
func replaySolution(w walls, bits string) bool {
	betweenCols := board.Rect{Col: 1, Width: w.cols - 1, Height: w.rows}
	betweenRows := board.Rect{Row: 1, Width: w.cols, Height: w.rows - 1}
	if len(bits) != betweenCols.Area()+betweenRows.Area() || strings.Trim(bits, "01") != "" {
		return false
	}

	next := 0
	for cell := range betweenCols.Cells() {
		w.setLeftOf(cell.Row, cell.Col, bits[next] == '1')
		next++
	}
	for cell := range betweenRows.Cells() {
		w.setAbove(cell.Row, cell.Col, bits[next] == '1')
		next++
	}
	return true
}

// parseNumbers reads exactly count whole numbers with commas between them.
func parseNumbers(text string, count int) ([]int, bool) {
	fields := strings.SplitN(text, ",", count)
	numbers := make([]int, len(fields))
	for i, field := range fields {
		n, ok := wholeNumber(field)
		if !ok {
			return nil, false
		}
		numbers[i] = n
	}
	return numbers, len(numbers) == count
}
