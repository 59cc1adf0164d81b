package rectangula

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"puzzlebench/solvers/internal/source"
)

// A hexForm is one of puzz.link's ways to write a clue: a prefix, then the clue less base in hex.
type hexForm struct {
	prefix       string
	digits, base int
}

// hexForms is in the order in which a writer prefers them.
var hexForms = []hexForm{
	{"", 1, 0}, {"-", 2, 0}, {"+", 3, 0}, {"=", 3, 4096}, {"@", 3, 8192}, {"%", 3, 8192}, {"*", 4, 12240},
}

// URL returns the board as a puzz.link link. It fails if a clue is too large for one.
func (b Board) URL() (string, error) {
	link := fmt.Appendf(nil, "https://puzz.link/p?shikaku/%d/%d/", b.cols, b.rows)
	blanks := 0
	for i, cell := range b.cells {
		area := int(cell)
		if area == 0 {
			blanks++
			continue
		}
		link, blanks = appendBlanks(link, blanks, 'g'), 0
		if area == AnyArea {
			link = append(link, '.')
			continue
		}
		at := slices.IndexFunc(hexForms, func(f hexForm) bool { return area-f.base < 1<<(4*f.digits) })
		if at < 0 {
			return "", fmt.Errorf("%v is too large for a link", Clue{b.cellAt(i), area})
		}
		link = fmt.Appendf(link, "%s%0*x", hexForms[at].prefix, hexForms[at].digits, area-hexForms[at].base)
	}
	return string(appendBlanks(link, blanks, 'g')), nil
}

// looksLikeLink reports whether text is a link, perhaps without its scheme or host.
func looksLikeLink(text string) bool {
	if strings.ContainsAny(text, " \t") {
		return false
	}
	return strings.Contains(text, "://") || strings.Contains(text, ".html#") ||
		strings.Contains(text, "shikaku") && strings.Count(text, "/") >= 2 ||
		strings.Contains(text, "/p?") || strings.Contains(text, "/p.html?")
}

// parseLink reads a link to Tatham's Rectangles or to a pzprjs site. It never fetches it.
func parseLink(link string) (Board, error) {
	if strings.Contains(strings.ToLower(link), "penpa") {
		return Board{}, errors.New("this is a Penpa+ link, which cannot be read: use a puzz.link link, a game ID or a grid")
	}
	if page, id, found := strings.Cut(link, ".html#"); found && !strings.Contains(page, "?") {
		return parseTathamLink(page[strings.LastIndexByte(page, '/')+1:], id)
	}
	query, _, _ := strings.Cut(link[strings.IndexByte(link, '?')+1:], "#")
	query = strings.ReplaceAll(strings.ReplaceAll(query, "%2F", "/"), "%2B", "+")
	for parameter := range strings.SplitSeq(query, "&") {
		if kind, path, found := strings.Cut(parameter, "/"); found && !strings.ContainsAny(kind, "=:.") {
			if kind = strings.TrimSuffix(strings.TrimSuffix(kind, "_edit"), "_play"); kind != "shikaku" {
				return Board{}, fmt.Errorf("this is a link to a %s puzzle, not to Shikaku", source.Quote(kind))
			}
			return parseLinkPath(strings.Split(path, "/"))
		}
	}
	return Board{}, errors.New("this link holds no puzzle: expected shikaku/WIDTH/HEIGHT/CELLS after ?, or a game ID after rect.html#")
}

func parseTathamLink(game, id string) (Board, error) {
	if game != "rect" {
		return Board{}, fmt.Errorf("this is a link to a %s puzzle, not to Rectangles", source.Quote(game))
	}
	if decoded, err := url.PathUnescape(id); err == nil && looksLikeID(decoded) {
		return parseID(decoded)
	}
	return Board{}, fmt.Errorf("expected a game ID after rect.html#, found %s", source.Quote(id))
}

func parseLinkPath(path []string) (Board, error) {
	if _, numeric := wholeNumber(path[0]); !numeric {
		path = path[1:] // flags or a version
	}
	path = append(path, "", "", "")
	cols, colsOK := wholeNumber(path[0])
	rows, rowsOK := wholeNumber(path[1])
	if !colsOK || !rowsOK {
		return Board{}, errors.New("the link needs a width and a height after shikaku/")
	}
	b, err := Blank(rows, cols)
	if err != nil {
		return Board{}, err
	}
	body, filled := path[2], 0
	for i := 0; i < len(body); {
		if c := body[i]; c >= 'g' && c <= 'z' {
			i, filled = i+1, filled+int(c-'g')+1
			continue
		}
		area, length := readLinkClue(body[i:])
		switch {
		case length == 0:
			return Board{}, fmt.Errorf("character %d of the link's cells: %s starts no clue", i+1, quoteFirst(body[i:]))
		case filled >= len(b.cells):
			return Board{}, fmt.Errorf("character %d of the link's cells: more than the %d cells of %d wide by %d high", i+1, len(b.cells), cols, rows)
		}
		b.cells[filled] = int32(area)
		i, filled = i+length, filled+1
	}
	return b, nil
}

// readLinkClue returns the clue that text starts with and its length, which is 0 if there is none.
func readLinkClue(text string) (area, length int) {
	if text[0] == '.' {
		return AnyArea, 1
	}
	for _, form := range hexForms {
		if rest, ok := strings.CutPrefix(text, form.prefix); ok && len(rest) >= form.digits {
			if n, err := strconv.ParseUint(rest[:form.digits], 16, 32); err == nil {
				return form.base + int(n), len(form.prefix) + form.digits
			}
		}
	}
	return 0, 0
}
