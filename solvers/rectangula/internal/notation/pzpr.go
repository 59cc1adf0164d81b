package notation

// A pzprv3 file opens with four lines: pzprv3, shikaku, the height and the width. Three sections
// follow, each with a line for a row and a token for a cell: the clues, the edges to the left of
// cells, and the edges above cells. The last two may be missing. A slash may stand for a line end.

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/rectangula/internal/board"
)

// pzprSections returns the cells that have a token in each section. The border has none.
func pzprSections(g board.Grid) (clues, left, top board.Rect) {
	left = board.Rect{Col: 1, Width: g.Cols - 1, Height: g.Rows}
	top = board.Rect{Row: 1, Width: g.Cols, Height: g.Rows - 1}
	return g.Bounds(), left, top
}

// A pzprEdge is what is written on one edge.
type pzprEdge struct{ wall, join bool }

// pzprEdges is the last two sections, with an item for each cell in reading order.
type pzprEdges struct {
	board     board.Grid
	left, top []pzprEdge
}

func newPzprEdges(g board.Grid) pzprEdges {
	return pzprEdges{board: g, left: make([]pzprEdge, len(g.Cells)), top: make([]pzprEdge, len(g.Cells))}
}

// at returns the item for an edge of the board.
func (p pzprEdges) at(e board.Edge) *pzprEdge {
	if e.A.Row == e.B.Row {
		return &p.left[p.board.Index(e.B)]
	}
	return &p.top[p.board.Index(e.B)]
}

// write records those parts of a position that lie on the board.
func (p pzprEdges) write(position board.Position) {
	walls := slices.Clone(position.Walls)
	for _, r := range position.Rects {
		if p.board.Holds(r) {
			walls = append(walls, p.board.Outline(r)...)
		}
	}
	for _, e := range walls {
		if p.board.HasEdge(e) {
			p.at(e).wall = true
		}
	}
	for _, e := range position.Joins {
		if p.board.HasEdge(e) {
			p.at(e).join = true
		}
	}
}

// game returns the board with the progress that the edges record.
func (p pzprEdges) game() Game {
	w := newWalls(p.board)
	var joins []board.Edge
	for e := range p.board.Edges() {
		if p.at(e).wall {
			w.add(e)
		}
		if p.at(e).join {
			joins = append(joins, e)
		}
	}
	game := w.game(p.board)
	game.Joins = joins
	return game
}

// Pzpr writes g and a position on it as a pzprv3 file, in which a rectangle is the walls around it.
func Pzpr(g board.Grid, position board.Position) string {
	edges := newPzprEdges(g)
	edges.write(position)

	var out strings.Builder
	writeSection := func(section board.Rect, token func(index int) string) {
		for row := section.Row; row < section.EndRow(); row++ {
			for col := section.Col; col < section.EndCol(); col++ {
				out.WriteString(token(row*g.Cols + col))
				out.WriteByte(' ')
			}
			out.WriteByte('\n')
		}
	}

	fmt.Fprintf(&out, "pzprv3\nshikaku\n%d\n%d\n", g.Rows, g.Cols)
	clues, left, top := pzprSections(g)
	writeSection(clues, func(i int) string { return formatPzprCell(g.Cells[i]) })
	writeSection(left, func(i int) string { return formatPzprEdge(edges.left[i]) })
	writeSection(top, func(i int) string { return formatPzprEdge(edges.top[i]) })
	return out.String()
}

func formatPzprCell(area int32) string {
	switch area {
	case 0:
		return "."
	case board.AnyArea:
		return "-"
	}
	return strconv.Itoa(int(area))
}

func formatPzprEdge(e pzprEdge) string {
	switch {
	case e.wall && e.join:
		return "2"
	case e.wall:
		return "1"
	case e.join:
		return "-1"
	}
	return "0"
}

func startsPzpr(line string) bool { return strings.HasPrefix(line, "pzprv3") }

func isOneLinePzpr(line string) bool { return startsPzpr(line) && strings.Contains(line, "/") }

// findPzpr takes as many lines as the file's size calls for, and then its tail.
func findPzpr(s *search, at cursor) (cursor, bool) {
	if !startsPzpr(at.line()) {
		return at, false
	}

	const headerLines = 4
	var header []string
	end := at
	for count := 0; count < pzprLength(header); {
		next := end.skipBlank()
		line := next.line()
		isProse := count >= headerLines && (isFence(line) || source.HasWord(line) && !isMistypedRow(line, line))
		if next.atEnd() || isProse || count > 0 && (startsPzpr(line) || isBareID(line)) {
			break
		}
		for part := range pzprLines(line) {
			if count < headerLines {
				header = append(header, part.Text)
			}
			count++
		}
		end = next.next()
	}
	end = skipPzprTail(end)

	p := at.until(end, formOther, readText(parsePzpr))
	p.OneLine = end.number == at.number+1
	s.offer(p)
	return end, true
}

// pzprLength returns how many lines that are not blank a file has before its tail, as far as its first lines tell.
func pzprLength(header []string) int {
	if len(header) < 4 {
		return 4
	}
	rows, _ := wholeNumber(header[2])
	rows = min(rows, grid.MaxSide)
	if header[3] == "1" {
		return 4 + rows + rows - 1
	}
	return 4 + rows + rows + rows - 1
}

// skipPzprTail returns the line after the objects, such as info:{…}, that may end a file.
func skipPzprTail(end cursor) cursor {
	for {
		next := end.skipBlank()
		name, _, found := strings.Cut(next.raw(), ":{")
		if !found || name != "info" && name != "history" {
			return end
		}
		length, _ := measureLiteral(next.rest[len(name):])
		end = next.after(len(name) + length)
	}
}

func parsePzpr(text string) (Game, error) {
	body, metadata := cutPzprInfo(text)
	game, err := parsePzprBody(body)
	game.Title = metadata.title()
	game.Author = metadata.Author
	return game, err
}

func parsePzprBody(text string) (Game, error) {
	pull, stop := iter.Pull(pzprLines(text))
	defer stop()
	r := &pzprReader{pull: pull}
	r.advance()

	g, err := r.readHeader()
	if err != nil {
		return Game{}, err
	}
	clues, left, top := pzprSections(g)
	if err := readSection(r, clues, g.Cells, parsePzprCell, "a clue, . or -"); err != nil {
		return Game{}, err
	}
	if !r.more || strings.HasPrefix(r.next.Text, "history:") {
		return Game{Board: g}, nil
	}

	const anEdge = "an edge (0, 1, 2 or -1)"
	edges := newPzprEdges(g)
	if err := readSection(r, left, edges.left, parsePzprEdge, anEdge); err != nil {
		return Game{}, err
	}
	if err := readSection(r, top, edges.top, parsePzprEdge, anEdge); err != nil {
		return Game{}, err
	}
	return edges.game(), nil
}

func parsePzprCell(token string) (area int32, ok bool) {
	switch token {
	case ".":
		return 0, true
	case "-":
		return board.AnyArea, true
	}
	n, ok := wholeNumber(token)
	return int32(n), ok && n <= board.MaxClue
}

func parsePzprEdge(token string) (e pzprEdge, ok bool) {
	switch token {
	case "0":
		return pzprEdge{}, true
	case "1":
		return pzprEdge{wall: true}, true
	case "-1":
		return pzprEdge{join: true}, true
	case "2":
		return pzprEdge{wall: true, join: true}, true
	}
	return pzprEdge{}, false
}

// pzprLines yields the lines that are not blank. Those parted by slashes share a line number.
func pzprLines(text string) iter.Seq[source.Line] {
	return func(yield func(source.Line) bool) {
		for line := range source.Filled(text) {
			for part := range strings.SplitSeq(line.Text, "/") {
				part = strings.TrimSpace(part)
				if part != "" && !yield(source.Line{Number: line.Number, Text: part}) {
					return
				}
			}
		}
	}
}

// A pzprReader reads lines with one line of lookahead.
type pzprReader struct {
	pull    func() (source.Line, bool)
	current source.Line // the line read last
	next    source.Line
	more    bool // whether there is a next line
}

func (r *pzprReader) advance() {
	r.current = r.next
	r.next, r.more = r.pull()
}

// readLine returns the next line. If there is none, the error says what was expected.
func (r *pzprReader) readLine(expected string) (source.Line, error) {
	if !r.more {
		return source.Line{}, r.current.Errorf("the pzprv3 file ends here, before %s", expected)
	}
	r.advance()
	return r.current, nil
}

func (r *pzprReader) readNumber(expected string) (int, error) {
	line, err := r.readLine(expected)
	if err != nil {
		return 0, err
	}
	n, ok := wholeNumber(line.Text)
	if !ok {
		return 0, line.Errorf("expected %s, found %s", expected, source.Quote(line.Text))
	}
	return n, nil
}

// readHeader reads the first four lines, and returns a blank grid of the size that they give.
func (r *pzprReader) readHeader() (board.Grid, error) {
	if _, err := r.readLine("pzprv3"); err != nil {
		return board.Grid{}, err
	}
	kind, err := r.readLine("the kind of puzzle")
	if err != nil {
		return board.Grid{}, err
	}
	if kind.Text != "shikaku" {
		return board.Grid{}, kind.Errorf("this is a %s puzzle, not Shikaku", source.Quote(kind.Text))
	}

	rows, err := r.readNumber("the height")
	if err != nil {
		return board.Grid{}, err
	}
	cols, err := r.readNumber("the width")
	if err != nil {
		return board.Grid{}, err
	}
	return board.New(rows, cols)
}

// readSection parses a token for each cell of a section into values, which has an item for each cell of the board.
func readSection[T any](
	r *pzprReader, section board.Rect, values []T, parse func(token string) (T, bool), expected string,
) error {
	if section.Width == 0 {
		return nil // its lines are blank, and so have been skipped
	}
	cols := section.EndCol() // every section ends at the board's last column

	for row := section.Row; row < section.EndRow(); row++ {
		line, err := r.readLine("its last row")
		if err != nil {
			return err
		}

		count := 0
		for token := range strings.FieldsSeq(line.Text) {
			if count < section.Width {
				value, ok := parse(token)
				if !ok {
					return line.Errorf("item %d is %s: expected %s", count+1, source.Quote(token), expected)
				}
				values[row*cols+section.Col+count] = value
			}
			count++
		}
		if count != section.Width {
			return line.Errorf("this row has %d items, but should have %d", count, section.Width)
		}
	}
	return nil
}
