package rectangula

import (
	"fmt"
	"iter"
	"strings"

	"puzzlebench/solvers/internal/source"
)

// Pzpr returns the game as a pzprv3 file, with its rectangles as walls.
func (g Game) Pzpr() string {
	b, walls := g.Board, newEdges(g.Board)
	for _, r := range g.Rects {
		if b.Judge(r) != OffBoard {
			walls.outline(r)
		}
	}
	var out strings.Builder
	fmt.Fprintf(&out, "pzprv3\nshikaku\n%d\n%d\n", b.rows, b.cols)
	writeRows := func(firstRow, firstCol int, token func(cell int) string) {
		for row := firstRow; row < b.rows; row++ {
			for col := firstCol; col < b.cols; col++ {
				out.WriteString(token(row*b.cols+col) + " ")
			}
			out.WriteByte('\n')
		}
	}
	bit := map[bool]string{false: "0", true: "1"}
	writeRows(0, 0, func(cell int) string {
		switch area := b.cells[cell]; area {
		case 0:
			return "."
		case AnyArea:
			return "-"
		default:
			return fmt.Sprint(area)
		}
	})
	writeRows(0, 1, func(cell int) string { return bit[walls.left[cell]] })
	writeRows(1, 0, func(cell int) string { return bit[walls.top[cell]] })
	return out.String()
}

// A pzprReader hands out the lines of a pzprv3 file, in which / may stand for a line end.
type pzprReader struct {
	next func() (source.Line, bool)
	last source.Line
}

func pzprLines(text string) iter.Seq[source.Line] {
	return func(yield func(source.Line) bool) {
		for line := range source.Filled(text) {
			for part := range strings.SplitSeq(line.Text, "/") {
				if part = strings.TrimSpace(part); part != "" && !yield(source.Line{Number: line.Number, Text: part}) {
					return
				}
			}
		}
	}
}

func parsePzpr(text string) (Game, error) {
	next, stop := iter.Pull(pzprLines(text))
	defer stop()
	r := &pzprReader{next: next}
	b, err := r.header()
	if err != nil {
		return Game{}, err
	}
	err = r.section(b, 0, 0, "a clue, . or -", func(cell int, token string) bool {
		area, ok := wholeNumber(token)
		if token == "-" {
			area = AnyArea
		}
		b.cells[cell] = int32(area)
		return ok && area <= MaxClue || token == "." || token == "-"
	})
	if err != nil {
		return Game{}, err
	}
	walls := newEdges(b)
	into := func(set []bool) func(int, string) bool {
		return func(cell int, token string) bool {
			set[cell] = token == "1" || token == "2"
			return set[cell] || token == "0" || token == "-1"
		}
	}
	if !r.more() {
		return Game{Board: b}, nil // a puzzle without the sections for progress
	}
	if err := r.section(b, 0, 1, "an edge (0, 1, 2 or -1)", into(walls.left)); err != nil {
		return Game{}, err
	}
	if err := r.section(b, 1, 0, "an edge (0, 1, 2 or -1)", into(walls.top)); err != nil {
		return Game{}, err
	}
	return walls.game(b), nil
}

// more reports whether a line is left, without using it up.
func (r *pzprReader) more() bool {
	line, ok := r.next()
	rest := r.next
	r.next = func() (source.Line, bool) {
		r.next = rest
		return line, ok
	}
	return ok
}

func (r *pzprReader) line(expected string) (string, error) {
	line, ok := r.next()
	if !ok {
		return "", r.last.Errorf("the pzprv3 file ends here, before %s", expected)
	}
	r.last = line
	return line.Text, nil
}

func (r *pzprReader) header() (Board, error) {
	var size [2]int
	for i, expected := range []string{"pzprv3", "the kind of puzzle", "the height", "the width"} {
		text, err := r.line(expected)
		if err != nil {
			return Board{}, err
		}
		if i == 1 && text != "shikaku" {
			return Board{}, r.last.Errorf("this is a %s puzzle, not Shikaku", source.Quote(text))
		}
		if i >= 2 {
			var ok bool
			if size[i-2], ok = wholeNumber(text); !ok {
				return Board{}, r.last.Errorf("expected %s, found %s", expected, source.Quote(text))
			}
		}
	}
	return Blank(size[0], size[1])
}

// section reads a token for every cell from firstRow and firstCol on.
func (r *pzprReader) section(b Board, firstRow, firstCol int, expected string, take func(cell int, token string) bool) error {
	for row := firstRow; row < b.rows && firstCol < b.cols; row++ {
		text, err := r.line("its last row")
		if err != nil {
			return err
		}
		col := firstCol
		for token := range strings.FieldsSeq(text) {
			if col < b.cols && !take(row*b.cols+col, token) {
				return r.last.Errorf("item %d is %s: expected %s", col-firstCol+1, source.Quote(token), expected)
			}
			col++
		}
		if col != b.cols {
			return r.last.Errorf("this row has %d items, but should have %d", col-firstCol, b.cols-firstCol)
		}
	}
	return nil
}
