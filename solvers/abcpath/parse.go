package abcpath

// A puzzle has two notations, and a title may stand above either. One is a line such as
// "CHJXBOVLFNURGPEKWTSQDYMI 0 4". The other is a picture of the board inside its border, which
// numbers.go reads with numbers for its letters.

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/internal/source"
)

// Parse reads a puzzle on one line or as a picture, perhaps under a title. An error names the cause and the place.
// A picture that is filled in with a solution is read as the puzzle that it solves.
func Parse(text string) (Puzzle, error) {
	lines, ok := puzzleLines(text)
	if !ok {
		return Puzzle{}, errors.New("expected 24 letters with the row and column of A, or a picture of 7 lines")
	}
	if line, ok := soleLine(lines); ok {
		return parseOneLine(line)
	}
	if picture, ok := solePicture(text); ok {
		return parsePicture(picture)
	}
	return parsePicture(skipTitles(lines))
}

// solePicture returns the rows of the picture in a text, if there is just one.
func solePicture(text string) ([]source.Line, bool) {
	var rows []source.Line
	rest := source.Clean(text)
	for number := 1; rest != ""; number++ {
		if picture, _, found := CutPicture(rest); found {
			if rows != nil {
				return nil, false
			}
			rows, _ = puzzleLines(strings.Repeat("\n", number-1) + picture)
		}
		_, rest, _ = strings.Cut(rest, "\n")
	}
	return rows, rows != nil
}

// Recognises reports whether text looks like a puzzle in either notation, even one with mistakes.
func Recognises(text string) bool {
	lines, ok := puzzleLines(text)
	if !ok {
		return false
	}
	if _, ok := soleLine(lines); ok {
		return true
	}

	const minRows = pictureSide - 2 // so that a picture with mistakes still counts
	rows := 0
	for _, line := range lines {
		if looksLikePictureRow(line.Text) {
			rows++
		}
	}
	return rows >= minRows
}

// puzzleLines returns the lines that are not blank. It reports false if there are none, or if the
// text is too long to be a puzzle.
func puzzleLines(text string) ([]source.Line, bool) {
	const (
		maxBytes = 4096
		maxLines = pictureSide + 3
	)
	if len(text) > maxBytes {
		return nil, false
	}
	lines := slices.Collect(source.Filled(text))
	lines = slices.DeleteFunc(lines, func(line source.Line) bool { return isBoxLine(line.Text) })
	for i := range lines {
		lines[i].Text = withoutTableBars(lines[i].Text)
	}
	return lines, len(lines) > 0 && len(lines) <= maxLines
}

// soleLine returns the line that holds the puzzle, if lines are a one-line puzzle with at most a title above it.
func soleLine(lines []source.Line) (string, bool) {
	last := lines[len(lines)-1].Text
	return last, len(lines) <= 2 && IsOneLine(last)
}

// oneLinePattern matches the border loosely, so that a mistake in it gets its own message.
var oneLinePattern = regexp.MustCompile(`^` +
	`(?:solveABC)?\(?` + // the call in the exercise
	`["']?([^\s"',;:/\[]{12,40})["']?[\s,;]+` + // the border
	`[(\[]?\s*(-?\d+)[\s,;]+(-?\d+)\s*[)\]]*` + // the row and the column
	`(?:[\s,;]+([A-Ya-y]))?` + // the given letter
	`$`)

// IsOneLine reports whether line looks like a puzzle in the one-line notation, even one with mistakes.
func IsOneLine(line string) bool {
	// These quick checks come first, because every line of an imported file is tested and the pattern
	// is slow to fail.
	const (
		maxBytes   = 80
		minLetters = 6
	)
	line = strings.TrimSpace(line)
	if len(line) > maxBytes || strings.Contains(line, ":") {
		return false
	}
	end := strings.IndexAny(line, " \t,;")
	if end < 0 || countLetters(line[:end]) < minLetters {
		return false
	}

	match := oneLinePattern.FindStringSubmatch(line)
	if match == nil {
		return false
	}
	border := match[1]
	return countLetters(border) >= len(border)/2
}

// parseOneLine reads a line that oneLinePattern matches.
func parseOneLine(line string) (Puzzle, error) {
	match := oneLinePattern.FindStringSubmatch(line)
	border, rowText, colText, givenText := match[1], match[2], match[3], match[4]

	// A number too large to read comes back as the largest int, which is off the board too.
	row, _ := strconv.Atoi(rowText)
	col, _ := strconv.Atoi(colText)
	given := First
	if givenText != "" {
		given, _ = LetterOf(rune(givenText[0])) // the pattern allows only a letter
	}
	return newPuzzle(border, given, grid.Cell{Row: row, Col: col})
}

func countLetters(text string) int {
	count := 0
	for _, r := range text {
		if unicode.IsLetter(r) {
			count++
		}
	}
	return count
}

// looksLikePictureRow reports whether a line, which is not empty, has a letter at each end, and no digit or #.
func looksLikePictureRow(line string) bool {
	runes := []rune(line)
	first := runes[0]
	last := runes[len(runes)-1]
	return unicode.IsLetter(first) && unicode.IsLetter(last) && !strings.ContainsAny(line, "0123456789#")
}

// skipTitles drops titles and headers from above a picture, while there are more lines than it needs.
func skipTitles(lines []source.Line) []source.Line {
	for len(lines) > pictureSide {
		// A title can be as wide as a row. Then the next line, all letters, is the top of the border.
		isRow := len(pictureRow(lines[0].Text)) == pictureSide
		nextIsTop := countLetters(lines[1].Text) >= pictureSide
		if isRow && !nextIsTop {
			break
		}
		lines = lines[1:]
	}
	return lines
}

func parsePicture(lines []source.Line) (Puzzle, error) {
	if len(lines) != pictureSide {
		last := lines[len(lines)-1]
		return Puzzle{}, last.Errorf("the picture has %d lines, and needs %d", len(lines), pictureSide)
	}

	ignored := solvedLetters(lines)
	var p Puzzle
	for i, line := range lines {
		if err := p.readPictureRow(i-1, line, ignored); err != nil {
			return Puzzle{}, err
		}
	}
	return p, p.Validate()
}

// solvedLetters returns the letters to ignore inside a picture that shows a solution. They are the letters of the
// border, since only the given letter is missing from there. It returns "" if the picture has a blank cell.
func solvedLetters(lines []source.Line) string {
	border := ""
	for i, line := range lines {
		row := pictureRow(line.Text)
		if len(row) != pictureSide || countLetters(string(row)) != pictureSide {
			return ""
		}
		if i > 0 && i < pictureSide-1 {
			row = []rune{row[0], row[pictureSide-1]}
		}
		border += string(row)
	}
	return strings.ToUpper(border)
}

// readPictureRow adds the letters of a row to the puzzle. Rows run from -1 to Side.
// Inside the board it skips the ignored letters.
func (p *Puzzle) readPictureRow(row int, line source.Line, ignored string) error {
	characters := pictureRow(line.Text)
	if len(characters) != pictureSide {
		return line.Errorf("this row has %d characters, and needs %d with a letter at each end",
			len(characters), pictureSide)
	}

	for i, r := range characters {
		letter, ok := blankOrLetter(r)
		if !ok {
			return line.Errorf("character %d is %q, which is %w", i+1, r, ErrNotALetter)
		}
		if letter == 0 {
			continue
		}

		cell := grid.Cell{Row: row, Col: i - 1}
		index, onBorder := BorderIndex(cell)
		switch {
		case onBorder:
			p.Border[index] = letter
		case strings.ContainsRune(ignored, unicode.ToUpper(r)):
		case p.Given != 0:
			return line.Errorf("%v is a second letter inside the board: a puzzle gives only one", letter)
		default:
			p.Given = letter
			p.At = cell
		}
	}
	return nil
}

// pictureRow returns a line's cells, which may have a space, tab, comma, semicolon or bar between each two.
func pictureRow(line string) []rune {
	const noBreakSpace = "\u00a0"
	line = joinSpreadsheetRow(line)
	line = strings.ReplaceAll(line, noBreakSpace, " ")
	return withoutSpacing(withoutBox([]rune(line)))
}

var toCommas = strings.NewReplacer("\t", ",", ";", ",", "|", ",")

// joinSpreadsheetRow runs together the fields of a line that has one for each cell, with a dot for
// an empty one. It returns any other line as it is.
func joinSpreadsheetRow(line string) string {
	fields := strings.Split(toCommas.Replace(line), ",")
	if len(fields) != pictureSide {
		return line
	}
	for i, field := range fields {
		fields[i] = cmp.Or(strings.Trim(field, ` "`), ".")
	}
	return strings.Join(fields, "")
}

// withoutSpacing returns the cells of a row that has one space between each two, and any other row as it is.
func withoutSpacing(row []rune) []rune {
	if len(row) != 2*pictureSide-1 {
		return row
	}
	var cells []rune
	for i, r := range row {
		if i%2 == 0 {
			cells = append(cells, r)
		} else if r != ' ' {
			return row
		}
	}
	return cells
}
