package abcpath

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/internal/source"
)

const pictureSide = Side + 2

// String returns the puzzle on one line: the border, then the row and column of the given letter, and that letter unless it is A.
func (p Puzzle) String() string {
	var text strings.Builder
	for _, letter := range p.Border {
		text.WriteString(letter.String())
	}
	if fmt.Fprint(&text, " ", p.At.Row, p.At.Col); p.Given != First {
		text.WriteString(" " + p.Given.String())
	}
	return text.String()
}

// Picture returns a board inside the puzzle's border, as 7 lines of 7 characters with a dot for each blank.
func (p Puzzle) Picture(b Board) string {
	lines := make([]string, pictureSide)
	for i := range pictureSide * pictureSide {
		cell := grid.Cell{Row: i/pictureSide - 1, Col: i%pictureSide - 1}
		if place, onBorder := BorderIndex(cell); onBorder {
			lines[i/pictureSide] += p.Border[place].String()
		} else {
			lines[i/pictureSide] += b.At(cell).String()
		}
	}
	return strings.Join(lines, "\n")
}

// BorderIndex is the inverse of [BorderCell].
func BorderIndex(cell grid.Cell) (i int, onBorder bool) {
	for i := range BorderCells {
		if BorderCell(i) == cell {
			return i, true
		}
	}
	return 0, false
}

// oneLine matches the border, loosely so that a mistake in it gets its own message, and then the start.
var oneLine = regexp.MustCompile(`^(?:solveABC)?\(?["']?([^\s"',;:/]{12,40})["']?[\s,;]+[(\[]?\s*(-?\d+)[\s,;]+(-?\d+)\s*[)\]]*(?:[\s,;]+([A-Ya-y]))?$`)

// IsOneLine reports whether line is meant as a whole puzzle, well formed or not.
func IsOneLine(line string) bool {
	// The pattern is slow to fail, and this is asked of every line of a file of other puzzles.
	if len(line) > 80 || strings.Contains(line, ":") {
		return false
	}
	match := oneLine.FindStringSubmatch(strings.TrimSpace(line))
	return match != nil && countLetters(match[1]) >= len(match[1])/2
}

func countLetters(text string) (count int) {
	for _, r := range text {
		if unicode.IsLetter(r) {
			count++
		}
	}
	return count
}

// Recognises reports whether text is meant as a puzzle in either notation, well formed or not.
func Recognises(text string) bool {
	lines, ok := shortLines(text)
	if !ok || len(lines) == 0 {
		return false
	}
	ringed := 0 // lines that start and end in a letter, and have no digit
	for _, line := range lines {
		if runes := []rune(line.Text); unicode.IsLetter(runes[0]) && unicode.IsLetter(runes[len(runes)-1]) && !strings.ContainsAny(line.Text, "0123456789#") {
			ringed++
		}
	}
	return len(lines) <= 2 && IsOneLine(lines[len(lines)-1].Text) || ringed >= pictureSide-2
}

// shortLines returns the lines that are not blank, unless there are too many or too much for a puzzle.
func shortLines(text string) ([]source.Line, bool) {
	const longest, mostLines = 4096, pictureSide + 3
	if len(text) > longest {
		return nil, false
	}
	lines := slices.Collect(source.Filled(text))
	return lines, len(lines) <= mostLines
}

// Parse reads a puzzle on one line or as a picture, perhaps under a title. An error names the cause and the place.
func Parse(text string) (Puzzle, error) {
	lines, ok := shortLines(text)
	if !ok || len(lines) == 0 {
		return Puzzle{}, errors.New("expected 24 letters with the row and column of A, or a picture of 7 lines")
	}
	if last := lines[len(lines)-1]; len(lines) <= 2 && IsOneLine(last.Text) {
		return parseLine(oneLine.FindStringSubmatch(last.Text))
	}
	for len(lines) > pictureSide && (len(pictureRow(lines[0].Text)) != pictureSide || countLetters(lines[1].Text) >= pictureSide) {
		lines = lines[1:] // a title or a header, since it is no row or the top row is still to come
	}
	if len(lines) != pictureSide {
		return Puzzle{}, lines[len(lines)-1].Errorf("the picture has %d lines, and needs %d", len(lines), pictureSide)
	}
	return parsePicture(lines)
}

func parseLine(match []string) (Puzzle, error) {
	// A number too large to read comes back as the largest int, which is off the board too.
	row, _ := strconv.Atoi(match[2])
	col, _ := strconv.Atoi(match[3])
	given := First
	if match[4] != "" {
		given, _ = LetterOf(rune(match[4][0]))
	}
	return newPuzzle(match[1], given, grid.Cell{Row: row, Col: col})
}

// pictureRow returns a line's cells, which may have a space, tab or comma between each two.
func pictureRow(line string) []rune {
	if fields := strings.Split(strings.NewReplacer("\t", ",", ";", ",").Replace(line), ","); len(fields) == pictureSide {
		line = ""
		for _, field := range fields {
			line += cmp.Or(strings.Trim(field, ` "`), ".")
		}
	}
	cells := []rune(strings.ReplaceAll(line, "\u00a0", " "))
	if len(cells) != 2*pictureSide-1 {
		return cells
	}
	var packed []rune
	for i, r := range cells {
		if i%2 == 0 {
			packed = append(packed, r)
		} else if r != ' ' {
			return cells
		}
	}
	return packed
}

func parsePicture(lines []source.Line) (Puzzle, error) {
	var p Puzzle
	for row, line := range lines {
		cells := pictureRow(line.Text)
		if len(cells) != pictureSide {
			return Puzzle{}, line.Errorf("this row has %d characters, and needs %d with a letter at each end", len(cells), pictureSide)
		}
		for col, r := range cells {
			cell := grid.Cell{Row: row - 1, Col: col - 1}
			letter, ok := blankOrLetter(r)
			switch i, onBorder := BorderIndex(cell); {
			case !ok:
				return Puzzle{}, line.Errorf("character %d is %q, which is %w", col+1, r, ErrNotALetter)
			case onBorder:
				p.Border[i] = letter
			case letter != 0 && p.Given != 0:
				return Puzzle{}, line.Errorf("%v is a second letter inside the board: a puzzle gives only one", letter)
			case letter != 0:
				p.Given, p.At = letter, cell
			}
		}
	}
	return p, p.Validate()
}

// MarshalText writes the puzzle as [Puzzle.String] does, with a dot for each letter that is missing.
func (p Puzzle) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what MarshalText writes. Unlike [Parse], it accepts an unfinished puzzle.
func (p *Puzzle) UnmarshalText(text []byte) error {
	fields := append(strings.Fields(string(text)), First.String())
	if len(fields) < 4 || len(fields[0]) != BorderCells || len(fields[3]) != 1 {
		return fmt.Errorf("%s is not an ABC Path puzzle", source.Quote(string(text)))
	}
	row, rowErr := strconv.Atoi(fields[1])
	col, colErr := strconv.Atoi(fields[2])
	if p.At = (grid.Cell{Row: row, Col: col}); rowErr != nil || colErr != nil || !p.At.In(Side, Side) {
		return fmt.Errorf("the start is %w", ErrOffBoard)
	}
	var letters [Letters]Letter
	for i, c := range []byte(fields[0] + fields[3]) {
		var ok bool
		if letters[i], ok = blankOrLetter(rune(c)); !ok {
			return fmt.Errorf("%q is %w", c, ErrNotALetter)
		}
	}
	p.Border, p.Given = [BorderCells]Letter(letters[:]), letters[BorderCells]
	return nil
}
