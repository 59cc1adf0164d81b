package notation

// A link to puzz.link, or to another site that runs pzprjs, ends in ?shikaku/WIDTH/HEIGHT/CELLS.
// The cells are in reading order. The letters g to z are runs of 1 to 20 blanks, a dot is a "?",
// and a clue is in hexadecimal. A link to Tatham's Rectangles has a game ID after rect.html#.

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"puzzlebench/solvers/internal/source"
	"puzzlebench/solvers/rectangula/internal/board"
)

// A hexForm is one of the ways in which a link writes a clue: the prefix, and then the clue less
// the offset in a fixed number of hexadecimal digits.
type hexForm struct {
	prefix string
	digits int
	offset int
}

// hexForms is in the order in which a writer prefers them.
var hexForms = []hexForm{
	{prefix: "", digits: 1},
	{prefix: "-", digits: 2},
	{prefix: "+", digits: 3},
	{prefix: "=", digits: 3, offset: 4096},
	{prefix: "@", digits: 3, offset: 8192},
	{prefix: "%", digits: 3, offset: 8192},
	{prefix: "*", digits: 4, offset: 12240},
	{prefix: "$", digits: 5, offset: 77776},
}

// Link writes g as a link to puzz.link. It fails if a clue is too large for one.
func Link(g board.Grid) (string, error) {
	link := fmt.Appendf(nil, "https://puzz.link/p?shikaku/%d/%d/", g.Cols, g.Rows)
	written := 0
	for clue := range g.Clues() {
		text, ok := formatLinkClue(clue.Area)
		if !ok {
			return "", fmt.Errorf("%v is too large for a link", clue)
		}
		index := g.Index(clue.Cell)
		link = appendBlanks(link, index-written, 'g')
		link = append(link, text...)
		written = index + 1
	}
	return string(appendBlanks(link, len(g.Cells)-written, 'g')), nil
}

func formatLinkClue(area int) (text string, ok bool) {
	if area == board.AnyArea {
		return ".", true
	}
	for _, form := range hexForms {
		if value := area - form.offset; value < 1<<(4*form.digits) {
			return fmt.Sprintf("%s%0*x", form.prefix, form.digits, value), true
		}
	}
	return "", false
}

// looksLikeLink reports whether text is a link, perhaps without its scheme or host.
func looksLikeLink(text string) bool {
	if strings.ContainsAny(text, " \t") {
		return false
	}
	for _, part := range []string{"://", ".html#", "/p?", "/p.html?", "shikaku.html?"} {
		if strings.Contains(text, part) {
			return true
		}
	}
	return strings.Contains(text, "shikaku") && strings.Count(text, "/") >= 2
}

var errNoPuzzleInLink = errors.New(
	"this link holds no puzzle: expected shikaku/WIDTH/HEIGHT/CELLS after ?, or a game ID after rect.html#")

// An otherPuzzleError refuses a link to another kind of puzzle, or to a program whose links cannot be read.
type otherPuzzleError struct{ error }

// parseLink reads any kind of link or, if that holds no puzzle, a link inside it. It never fetches one.
func parseLink(link string) (Game, error) {
	const maxNesting = 3
	game, outerErr := parseOwnLink(link)
	err := outerErr
	for range maxNesting {
		if err == nil {
			break
		}
		link = innerLink(link)
		game, err = parseOwnLink(link)
		if err != nil && strings.Contains(link, "?shikaku/") {
			outerErr = err
		}
	}
	if err != nil {
		return Game{}, outerErr
	}
	return game, nil
}

// innerLink returns the link that is in the path or a parameter of another, or "".
func innerLink(link string) string {
	start := strings.Index(link[min(1, len(link)):], "http")
	if start < 0 {
		return ""
	}
	inner := link[start+1:]
	if scheme, _, _ := strings.Cut(inner, "?"); !strings.Contains(scheme, "%") {
		return inner
	}
	inner, _, _ = strings.Cut(inner, "&")
	inner, _ = url.PathUnescape(inner) // what cannot be unescaped is no link
	return inner
}

// parseOwnLink reads the puzzle that a link holds itself.
func parseOwnLink(link string) (Game, error) {
	page, _, _ := strings.Cut(link, "#")
	if strings.Contains(strings.ToLower(page), "penpa") && !strings.Contains(page, "?shikaku/") {
		return Game{}, otherPuzzleError{errors.New(
			"this is a Penpa+ link, which cannot be read: use a puzz.link link, a game ID or a grid")}
	}
	if page, id, found := strings.Cut(link, ".html#"); found && !strings.Contains(page, "?") {
		g, err := parseTathamLink(page, id)
		return Game{Board: g}, err
	}
	return parseQuery(link)
}

// parseTathamLink reads the parts of a link before and after ".html#".
func parseTathamLink(page, escapedID string) (board.Grid, error) {
	game := page[strings.LastIndexByte(page, '/')+1:]
	if game != "rect" && (escapedID == "" || !isDigit(escapedID[0])) {
		return board.Grid{}, errNoPuzzleInLink
	}
	if game != "rect" {
		return board.Grid{}, otherKind(game, "Rectangles")
	}
	id, err := url.PathUnescape(escapedID)
	if err != nil || !looksLikeID(id) {
		return board.Grid{}, fmt.Errorf("expected a game ID after rect.html#, found %s", source.Quote(escapedID))
	}
	return parseID(id)
}

func otherKind(kind, wanted string) error {
	return otherPuzzleError{fmt.Errorf("this is a link to a %s puzzle, not to %s", source.Quote(kind), wanted)}
}

// unescapePath undoes the escapes that a link's cells may have. Any other % is the prefix of a clue.
var unescapePath = strings.NewReplacer("%2F", "/", "%2B", "+")

// parseQuery finds the puzzle among the parameters of a link's query.
func parseQuery(link string) (Game, error) {
	page, query, found := strings.Cut(link, "?")
	if !found {
		query = link
	}
	query, _, _ = strings.Cut(query, "#")

	for parameter := range strings.SplitSeq(query, "&") {
		if startsPzpr(parameter) {
			return parseEscapedPzpr(parameter)
		}
		if strings.Contains(parameter, "%") {
			parameter = unescapePath.Replace(parameter)
		}
		kind, path, found := strings.Cut(parameter, "/")
		if name, value, _ := strings.Cut(parameter, "="); found && (name == "problem" || name == "pzpr") {
			return parseKanpenLink(page, name, value)
		}
		if !found || strings.ContainsAny(kind, "=:.") {
			continue
		}

		kind = strings.TrimSuffix(kind, "_edit")
		kind = strings.TrimSuffix(kind, "_play")
		if kind != "shikaku" {
			return Game{}, otherKind(kind, "Shikaku")
		}
		return parseLinkPath(path)
	}
	return Game{}, errNoPuzzleInLink
}

// parseEscapedPzpr reads the file in a link that puzz.link's Duplicate makes.
func parseEscapedPzpr(escaped string) (Game, error) {
	text, err := url.PathUnescape(escaped)
	if err != nil {
		return Game{}, errors.New("the pzprv3 file in this link is damaged or cut short")
	}
	return parsePzpr(strings.TrimSuffix(text, "/."))
}

// parseKanpenLink reads a parameter of a link to Kanpen, whose page is named after the kind of puzzle.
func parseKanpenLink(page, name, value string) (Game, error) {
	kind := strings.TrimSuffix(page[strings.LastIndexByte(page, '/')+1:], ".html")
	switch {
	case kind != "shikaku":
		return Game{}, otherKind(kind, "Shikaku")
	case name == "pzpr":
		return parseLinkPath(value)
	}
	return parseKanpenProblem(value)
}

// parseLinkPath reads WIDTH/HEIGHT/CELLS. Flags or a version may come before them, and anything after.
func parseLinkPath(path string) (Game, error) {
	width, rest, _ := strings.Cut(path, "/")
	for rest != "" && (width == "" || strings.Trim(width, digits) != "") {
		width, rest, _ = strings.Cut(rest, "/")
	}
	height, rest, _ := strings.Cut(rest, "/")
	cells, _, _ := strings.Cut(rest, "/")

	cols, colsOK := wholeNumber(width)
	rows, rowsOK := wholeNumber(height)
	if !colsOK || !rowsOK {
		return Game{}, errors.New("the link needs a width and a height after shikaku/")
	}
	g, err := board.New(rows, cols)
	if err != nil {
		return Game{}, err
	}
	if err := fillFromLink(g, cells); err != nil {
		return Game{}, err
	}
	if strings.HasSuffix(path, ".") && strings.HasSuffix(cells, ".") {
		return weighFullStop(g), nil
	}
	return Game{Board: g}, nil
}

// weighFullStop decides whether the dot that ends a link is a "?" or ends a sentence. It ends a
// sentence if the other clues fill the board, unless it is in the last cell: links are written to that.
func weighFullStop(g board.Grid) Game {
	if total, open := g.Sum(); open != 1 || total != len(g.Cells) {
		return Game{Board: g}
	}
	last := slices.Index(g.Cells, board.AnyArea)
	if last == len(g.Cells)-1 {
		return Game{Board: g, Doubt: "the dot that ends the link was taken as a ? clue, not as a full stop"}
	}
	g.Cells[last] = 0
	return Game{Board: g, Doubt: "the dot that ends the link was taken as a full stop, not as a ? clue"}
}

// fillFromLink sets the cells of g. Those that the link does not get to stay blank.
func fillFromLink(g board.Grid, cells string) error {
	filled := 0
	for i := 0; i < len(cells); {
		if c := cells[i]; 'g' <= c && c <= 'z' {
			filled += int(c-'g') + 1
			i++
			continue
		}

		area, length := leadingLinkClue(cells[i:])
		if length == 0 {
			return fmt.Errorf("character %d of the link's cells: %s starts no clue", i+1, quoteFirst(cells[i:]))
		}
		if filled >= len(g.Cells) {
			return fmt.Errorf("character %d of the link's cells: more than the %d cells of %d wide by %d high",
				i+1, len(g.Cells), g.Cols, g.Rows)
		}
		g.Cells[filled] = int32(area)
		filled++
		i += length
	}
	return nil
}

// leadingLinkClue returns the clue that text starts with and its length, which is 0 if there is none.
func leadingLinkClue(text string) (area, length int) {
	if text[0] == '.' {
		return board.AnyArea, 1
	}
	for _, form := range hexForms {
		rest, ok := strings.CutPrefix(text, form.prefix)
		if !ok || len(rest) < form.digits {
			continue
		}
		if value, err := strconv.ParseUint(rest[:form.digits], 16, 32); err == nil {
			return form.offset + int(value), len(form.prefix) + form.digits
		}
	}
	return 0, 0
}
