package rectangula

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"puzzlebench/solvers/internal/source"
)

// A Game is a board as it was read, with whatever else its notation holds.
type Game struct {
	Board Board
	Title string
	Rects []Rect // the player's progress
	// LooseEdges counts the edges of the progress that close no rectangle, and so were left out.
	LooseEdges int
	// Doubt, unless it is empty, says how the text could have been meant another way.
	Doubt string
}

// Note returns what the user should be told about how the game was read, or "".
func (g Game) Note() string {
	switch g.LooseEdges {
	case 0:
		return g.Doubt
	case 1:
		return "1 loose edge closed no rectangle and was left out"
	}
	return fmt.Sprintf("%d loose edges closed no rectangle and were left out", g.LooseEdges)
}

// Parse reads one puzzle in whichever notation it is in: a plain grid, a Python
// or JSON list of rows, a game ID or save file of Simon Tatham's Rectangles, a
// link to that or to puzz.link, or a pzprv3 file. A title may stand above it.
// An error names the cause and the place.
func Parse(text string) (Game, error) {
	text = source.Clean(text)
	const titleLines = 3
	title, offset, seen := "", 0, 0
	for line := range source.Lines(text) {
		start, trimmed := offset, strings.TrimSpace(line.Text)
		offset += len(line.Text) + 1
		if trimmed == "" {
			continue
		}
		if read := readerFor(trimmed); read != nil {
			game, err := read(source.Blank(text, start))
			if game.Title == "" {
				game.Title = title
			}
			return game, err
		}
		if seen++; seen > titleLines || !source.HasWord(trimmed) {
			break
		}
		if title == "" {
			title = strings.TrimLeft(trimmed, "# ")
		}
	}
	return parseGrid(text)
}

var listStart = regexp.MustCompile(`^(\w+\s*=\s*)?[\[(]\s*($|[\[(#\d])`)

// readerFor returns the reader of the notation that starts with line, or nil for a plain grid or a title.
func readerFor(line string) func(text string) (Game, error) {
	switch _, _, isCode := findCode(line); {
	case strings.HasPrefix(line, "SAVEFILE"):
		return parseSave
	case strings.HasPrefix(line, "pzprv3"):
		return parsePzpr
	case isCode:
		return parseCode
	case listStart.MatchString(line):
		return func(text string) (Game, error) {
			b, err := parsePython(text)
			return Game{Board: b}, err
		}
	}
	return nil
}

// IsOneLine reports whether line is meant as a whole puzzle, well formed or
// not, so that a file of such lines can be told from a single grid.
func IsOneLine(line string) bool {
	line = strings.TrimSpace(line)
	if _, _, ok := findCode(line); ok {
		return true
	}
	return strings.HasPrefix(line, "pzprv3") && strings.Contains(line, "/") ||
		strings.HasSuffix(line, "]]") && strings.Count(line, "[") == strings.Count(line, "]")
}

// findCode finds a game ID or a link on a line. It may be one field among
// others, as in a table of puzzles; the first of the others is its title.
func findCode(line string) (code, title string, ok bool) {
	if looksLikeID(line) && !slices.ContainsFunc([]byte(" \t,;"), func(c byte) bool { return strings.IndexByte(line, c) >= 0 }) {
		return line, "", true
	}
	if !strings.ContainsAny(line, ":#/") {
		return "", "", false
	}
	for field := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune(" \t,;\"'<>\u00a0", r) }) {
		// Among other words, 12:30 is more likely a time than the ID of a square board.
		if size, _, _ := strings.Cut(field, ":"); looksLikeLink(field) || looksLikeID(field) && (strings.Contains(size, "x") || len(field) >= len(line)-2) {
			title, _, _ = strings.Cut(line[:strings.Index(line, field)], "\t")
			return field, strings.Trim(title, " ,;:\"'<"), true
		}
	}
	return "", "", false
}

func parseCode(text string) (Game, error) {
	var game Game
	for line := range source.Filled(text) {
		if game.Board.rows > 0 {
			return Game{}, line.Errorf("expected one puzzle, but %s follows it", source.Quote(line.Text))
		}
		code, title, _ := findCode(line.Text)
		read := parseLink
		if looksLikeID(code) {
			read = parseID
		}
		board, err := read(code)
		if err != nil && line.Number > 1 {
			return Game{}, line.Errorf("%w", err)
		} else if err != nil {
			return Game{}, err
		}
		game = Game{Board: board, Title: title}
	}
	return game, nil
}

// MarshalText writes the board as a game ID, or as a list of rows if it has a "?".
func (b Board) MarshalText() ([]byte, error) {
	if _, open := b.Sum(); open > 0 {
		return []byte(b.Python()), nil
	}
	id, err := b.ID()
	return []byte(id), err
}

// UnmarshalText reads the board as [Parse] does.
func (b *Board) UnmarshalText(text []byte) error {
	game, err := Parse(string(text))
	*b = game.Board
	return err
}
