package notation

// A pzprv3 file opens with four lines: pzprv3, shikaku, the height and the width. Three sections
// follow, each with a line for a row of the board: the clues, the vertical edges and the horizontal
// edges. The last two may be missing. A slash may stand for a line end.
//
// The file may end with "info:" and a JSON object, which holds its author and a comment. pzprjs has
// no field for a title and drops the fields that it does not know, so the comment serves as the title.

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/rectangula/internal/board"
)

const pzprHeaderLines = 4

// pzprMarks is how each mark is written.
var pzprMarks = []string{0: "0", wall: "1", join: "-1", wall | join: "2"}

// Pzpr writes a game as a pzprv3 file, in which a rectangle is the walls around it.
func Pzpr(game Game) string {
	g := game.Board
	e := newEdges(g)
	e.draw(wall, game.Walls...)
	e.draw(join, game.Joins...)
	for _, r := range game.Rects {
		if g.Holds(r) {
			e.draw(wall, g.Outline(r)...)
		}
	}

	formatMark := func(m mark) string { return pzprMarks[m] }
	return fmt.Sprintf("pzprv3\nshikaku\n%d\n%d\n", g.Rows, g.Cols) +
		formatSection(g.Cells, g.Rows, func(area int32) string { return formatCell(area, ".", "-") }) +
		formatSection(e.vertical, g.Rows, formatMark) +
		formatSection(e.horizontal, g.Rows-1, formatMark) +
		formatPzprInfo(game)
}

// formatSection writes values in so many rows of equal length.
func formatSection[T any](values []T, rows int, format func(T) string) string {
	var out strings.Builder
	for row := range rows {
		cols := len(values) / rows
		for _, value := range values[row*cols:][:cols] {
			out.WriteString(format(value) + " ")
		}
		out.WriteByte('\n')
	}
	return out.String()
}

// pzprEscapes hides the characters that pzprjs acts on even inside a string. It finds the end of
// the info by counting brackets, and takes any slash for a line end.
var pzprEscapes = strings.NewReplacer("/", `\u002f`, "{", `\u007b`, "}", `\u007d`, "[", `\u005b`, "]", `\u005d`)

func formatPzprInfo(game Game) string {
	if game.Title == "" && game.Author == "" {
		return ""
	}
	quote := func(text string) string {
		encoded, _ := json.Marshal(text) // a string can always be written
		return pzprEscapes.Replace(string(encoded))
	}
	const layout = "info:{\n \"metadata\": {\n  \"author\": %s,\n  \"comment\": %s\n }\n}\n"
	return fmt.Sprintf(layout, quote(game.Author), quote(game.Title))
}

func startsPzpr(line string) bool { return strings.HasPrefix(line, "pzprv3") }

// readPzpr accepts as many lines as the file's size calls for, and the objects such as info:{…} after them.
func readPzpr(at cursor, _ heading) ([]candidate, cursor) {
	if !startsPzpr(at.line()) {
		return nil, at
	}
	lines := pzprLines(at.line())
	end := at.next()
	for len(lines) < pzprLength(lines) {
		next := end.skipBlank()
		line := next.line()
		isText := isFence(line) || source.HasWord(line) && !isMostlyCells(line)
		if next.atEnd() || startsPzpr(line) || isBareID(line) || isText && len(lines) >= pzprHeaderLines {
			break
		}
		lines = append(lines, pzprLines(line)...)
		end = next.next()
	}
	for next := end.skipBlank(); startsPzprObject(next.rest); next = end.skipBlank() {
		_, object, _ := strings.Cut(next.rest, ":")
		_, rest, _ := cutLiteral(object) // a damaged object is no reason to refuse the puzzle
		end = next.skipTo(rest).next()
	}

	c := at.until(end, formFile, parsePzpr)
	c.OneLine = end.number == at.number+1
	return []candidate{c}, end
}

func startsPzprObject(text string) bool {
	return strings.HasPrefix(text, "info:{") || strings.HasPrefix(text, "history:{")
}

// pzprLength returns how many lines a file's header and sections have, as far as its first lines tell.
func pzprLength(lines []source.Line) int {
	if len(lines) < pzprHeaderLines {
		return pzprHeaderLines
	}
	rows, _ := wholeNumber(lines[2].Text)
	sections := 3
	if lines[3].Text == "1" {
		sections-- // a single column has no vertical edges
	}
	return pzprHeaderLines + sections*min(rows, grid.MaxSide) - 1
}

// pzprLines returns the lines that are not blank. Those parted by slashes share a line number.
func pzprLines(text string) []source.Line {
	const maxLines = pzprHeaderLines + 3*grid.MaxSide
	var lines []source.Line
	for line := range source.Filled(text) {
		for part := range strings.SplitSeq(line.Text, "/") {
			if !isBlank(part) && len(lines) < maxLines {
				lines = append(lines, source.Line{Number: line.Number, Text: strings.TrimSpace(part)})
			}
		}
	}
	return lines
}

func parsePzpr(text string) (Game, error) {
	body, object, _ := strings.Cut(text, "info:{")
	var info struct {
		Metadata struct{ Title, Comment, Author string } // only version 1.1.0 wrote a Title
	}
	_ = json.NewDecoder(strings.NewReader("{" + object)).Decode(&info) // the info is optional

	game, err := parsePzprLines(pzprLines(body))
	firstLine, _, _ := strings.Cut(info.Metadata.Comment, "\n")
	game.Title = cmp.Or(info.Metadata.Title, firstLine)
	game.Author = info.Metadata.Author
	return game, err
}

func parsePzprLines(lines []source.Line) (Game, error) {
	if len(lines) > 1 && lines[1].Text != "shikaku" {
		return Game{}, lines[1].Errorf("this is a %s puzzle, not Shikaku", source.Quote(lines[1].Text))
	}
	var sides [2]int
	rest, err := parseSection(lines[min(1, len(lines)-1):], sides[:], 1, wholeNumber, "the height or the width")
	if err != nil {
		return Game{}, err
	}
	g, err := board.New(sides[0], sides[1])
	if err != nil {
		return Game{}, err
	}
	rest, err = parseSection(rest, g.Cells, g.Cols, parsePzprCell, "a clue, . or -")
	if err != nil || len(rest) == 1 || strings.HasPrefix(rest[1].Text, "history:") {
		return Game{Board: g}, err
	}

	const anEdge = "an edge (0, 1, 2 or -1)"
	e := newEdges(g)
	rest, err = parseSection(rest, e.vertical, g.Cols-1, parsePzprMark, anEdge)
	if err == nil {
		_, err = parseSection(rest, e.horizontal, g.Cols, parsePzprMark, anEdge)
	}
	return e.game(), err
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

func parsePzprMark(token string) (m mark, ok bool) {
	return mark(slices.Index(pzprMarks, token)), slices.Contains(pzprMarks, token)
}

// parseSection fills values from the lines after the first, each of which must have cols tokens.
// It returns the lines from the last one that it read.
func parseSection[T any](
	lines []source.Line, values []T, cols int, parse func(token string) (T, bool), expected string,
) ([]source.Line, error) {
	for ; len(values) > 0; values = values[cols:] {
		if len(lines) == 1 {
			return nil, lines[0].Errorf("the pzprv3 file ends here, before its last row")
		}
		lines = lines[1:]
		tokens := strings.Fields(lines[0].Text)
		for i, token := range tokens[:min(len(tokens), cols)] {
			value, ok := parse(token)
			if !ok {
				return nil, lines[0].Errorf("item %d is %s: expected %s", i+1, source.Quote(token), expected)
			}
			values[i] = value
		}
		if len(tokens) != cols {
			return nil, lines[0].Errorf("this row has %d items, but should have %d", len(tokens), cols)
		}
	}
	return lines, nil
}
