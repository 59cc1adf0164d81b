package notation

// A link to puzz.link, or to another site that runs pzprjs, ends in ?shikaku/WIDTH/HEIGHT/CELLS.
// The cells are in reading order. The letters g to z are runs of 1 to 20 blanks, a dot is a "?",
// and a clue is in hexadecimal. A link to Tatham's Rectangles has a game ID after rect.html#.

import (
	"errors"
	"fmt"
	"net/url"
	"path"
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
		value := area - form.offset
		if value < 1<<(4*form.digits) {
			return fmt.Sprintf("%s%0*x", form.prefix, form.digits, value), true
		}
	}
	return "", false
}

// looksLikeLink reports whether a word is a link, perhaps without its scheme or host.
func looksLikeLink(text string) bool {
	for _, part := range []string{"://", ".html#", "/p?", "/p.html?", "shikaku.html?"} {
		if strings.Contains(text, part) {
			return true
		}
	}
	return strings.Contains(text, "shikaku") && strings.Count(text, "/") >= 2
}

var (
	errNoPuzzleInLink = errors.New(
		"this link holds no puzzle: expected shikaku/WIDTH/HEIGHT/CELLS after ?, or a game ID after rect.html#")
	errPenpa = otherPuzzleError{errors.New(
		"this is a Penpa+ link, which cannot be read: use a puzz.link link, a game ID or a grid")}
)

// An otherPuzzleError refuses a link to another kind of puzzle, or to a program whose links cannot be read.
type otherPuzzleError struct{ error }

// parseLink reads any kind of link or, if that holds no puzzle, a link inside it. It never fetches one.
func parseLink(link string) (Game, error) {
	const maxNesting = 3
	game, err := parseOwnLink(link)
	for i := 0; i < maxNesting && err != nil; i++ {
		link = innerLink(link)
		inner, innerErr := parseOwnLink(link)
		if innerErr == nil || strings.Contains(link, "?shikaku/") {
			game, err = inner, innerErr
		}
	}
	return game, err
}

// innerLink returns the link that is in the path or a parameter of another, or "".
func innerLink(link string) string {
	start := strings.Index(link[min(1, len(link)):], "http")
	if start < 0 {
		return ""
	}
	inner := link[start+1:]
	address, _, _ := strings.Cut(inner, "?")
	if !strings.Contains(address, "%") {
		return inner
	}
	inner, _, _ = strings.Cut(inner, "&")
	inner, _ = url.PathUnescape(inner) // what cannot be unescaped is no link
	return inner
}

// parseOwnLink reads the puzzle that a link holds itself.
func parseOwnLink(link string) (Game, error) {
	address, fragment, hasFragment := strings.Cut(link, "#")
	page, query, hasQuery := strings.Cut(address, "?")
	kind := strings.TrimSuffix(path.Base(page), ".html") // Tatham and Kanpen name a page after its kind of puzzle
	switch {
	case strings.Contains(strings.ToLower(address), "penpa") && !strings.Contains(address, "?shikaku/"):
		return Game{}, errPenpa
	case hasQuery:
		return parseQuery(kind, query)
	case hasFragment && strings.HasSuffix(page, ".html"):
		return parseTathamLink(kind, fragment)
	}
	return parseQuery("", address)
}

func parseTathamLink(kind, escapedID string) (Game, error) {
	id, err := url.PathUnescape(escapedID)
	switch {
	case kind != "rect" && !startsWithAny(escapedID, digits):
		return Game{}, errNoPuzzleInLink
	case kind != "rect":
		return Game{}, otherKind(kind, "Rectangles")
	case err != nil || !looksLikeID(id):
		return Game{}, fmt.Errorf("expected a game ID after rect.html#, found %s", source.Quote(escapedID))
	}
	return parseID(id)
}

func otherKind(kind, wanted string) error {
	return otherPuzzleError{fmt.Errorf("this is a link to a %s puzzle, not to %s", source.Quote(kind), wanted)}
}

// unescapePath undoes the escapes that a link's cells may have. Any other % is the prefix of a clue.
var unescapePath = strings.NewReplacer("%2F", "/", "%2B", "+")

// parseQuery finds the puzzle among the parameters of a link to the named page.
func parseQuery(page, query string) (Game, error) {
	for parameter := range strings.SplitSeq(query, "&") {
		if startsPzpr(parameter) {
			return parseEscapedPzpr(parameter)
		}
		parameter = unescapePath.Replace(parameter)
		kind, rest, hasSlash := strings.Cut(parameter, "/")
		kind = strings.ToLower(kind)
		name, value, _ := strings.Cut(parameter, "=")
		isKanpen := name == "problem" || name == "pzpr"
		switch {
		case !hasSlash:
		case isKanpen && page != "shikaku":
			return Game{}, otherKind(page, "Shikaku")
		case name == "problem":
			return parseKanpenProblem(value)
		case name == "pzpr":
			return parseLinkPath(value)
		case kind == "shikaku", kind == "shikaku_edit", kind == "shikaku_play":
			return parseLinkPath(rest)
		case !strings.ContainsAny(kind, "=:."):
			kind, _, _ = strings.Cut(kind, "_")
			return Game{}, otherKind(kind, "Shikaku")
		}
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

// linkSize matches the start of WIDTH/HEIGHT/CELLS, after any flags or version that come before them.
var linkSize = lazyRegexp(`^(?:/|[^/]*[^\d/][^/]*/)*?(\d+)/(\d+)(?:/|$)`)

// parseLinkPath reads what follows shikaku/ in a link. It ignores any segments after the cells.
func parseLinkPath(segments string) (Game, error) {
	match := linkSize().FindStringSubmatch(segments)
	if match == nil {
		return Game{}, errors.New("the link needs a width and a height after shikaku/")
	}
	cells, _, hasMore := strings.Cut(segments[len(match[0]):], "/")
	sides := wholeNumbers(match[1:])
	g, err := board.New(sides[1], sides[0])
	if err != nil {
		return Game{}, err
	}
	if err := fillFromLink(g, cells); err != nil {
		return Game{}, err
	}
	if !hasMore && strings.HasSuffix(cells, ".") {
		return decideFinalDot(g), nil
	}
	return Game{Board: g}, nil
}

// decideFinalDot decides whether the dot at the end of a link is a "?" or a full stop. It is a full stop
// if the other clues fill the board, unless the dot stands for the last cell, where a complete link ends.
func decideFinalDot(g board.Grid) Game {
	total, open := g.Sum()
	if open != 1 || total != len(g.Cells) {
		return Game{Board: g}
	}
	last := slices.Index(g.Cells, board.AnyArea)
	if last == len(g.Cells)-1 {
		return Game{Board: g, Doubt: "the dot that ends the link was taken as a ? clue, not as a full stop"}
	}
	g.Cells[last] = 0
	return Game{Board: g, Doubt: "the dot that ends the link was taken as a full stop, not as a ? clue"}
}

// fillFromLink sets the cells of g. If the link describes too few cells, the rest stay blank.
func fillFromLink(g board.Grid, cells string) error {
	filled := 0
	for i := 0; i < len(cells); {
		if 'g' <= cells[i] && cells[i] <= 'z' {
			filled += int(cells[i]-'g') + 1
			i++
			continue
		}

		area, length := leadingLinkClue(cells[i:])
		if length == 0 {
			return fmt.Errorf("character %d of the link's cells: %.1q starts no clue", i+1, cells[i:])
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
		value, err := strconv.ParseUint(rest[:form.digits], 16, 32)
		if err == nil {
			return form.offset + int(value), len(form.prefix) + form.digits
		}
	}
	return 0, 0
}
