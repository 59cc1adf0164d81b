package notation

// This file reads the prose above a puzzle, and sizes.

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
)

// A heading is what the prose since the last puzzle says about the next.
type heading struct {
	title    string // the first line of its last paragraph
	closed   bool   // whether that paragraph has ended
	size     size
	isAnswer bool         // whether its last line announces an answer
	columns  *columnOrder // if one of its lines is the head of a table of triples
	lines    int          // how many it has that are no comments
	lastLine string
	mention  mention
}

// maxHeading is the length of the longest line that is searched for a size or the word "answer".
const maxHeading = 120

var answerHeading = regexp.MustCompile(
	`(?i)^\W*(the |its |an? )?(solution|answer|solved|output|lösung|解答|答え)s?[^\pL]*$` +
		`|(?i)\b(solution|answer)s?\b.*:\W*$|(?i)^\W*(solution|answer)s? (to|of|for)\b`)

func (h *heading) add(line string) {
	namesSeparator := strings.HasPrefix(line, "sep=") && len(line) <= len("sep=;") // as Excel reads it
	if isFence(line) || namesSeparator || !strings.ContainsFunc(line, isLetterOrDigit) {
		return
	}
	if !isComment(line) {
		h.lines++
	}
	h.lastLine = line
	if len(line) <= maxHeading {
		h.mention.add(line)
		h.isAnswer = mentionsAnswer(line) && answerHeading.MatchString(line)
		h.size.update(line)
		h.columns = cmp.Or(parseColumnOrder(line), h.columns)
	}
	if h.title == "" || h.closed {
		h.title = cleanTitle(line)
		h.closed = false
	}
}

// namesColumns reports whether the last line is the head of a table of data, with a name for each of its columns.
func (h *heading) namesColumns(count int) bool {
	isSeparator := func(r rune) bool { return strings.ContainsRune(tableSeparators, r) }
	return count > 1 && len(strings.FieldsFunc(h.lastLine, isSeparator)) == count
}

var answerWords = []string{"solution", "answer", "solved", "output", "lösung", "解答", "答え"}

// mentionsAnswer reports whether text has a word for an answer in it.
func mentionsAnswer(text string) bool {
	text = strings.ToLower(text)
	for _, word := range answerWords {
		if strings.Contains(text, word) {
			return true
		}
	}
	return false
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// isFence reports whether a line opens or closes a block of Markdown, or a long string of Python.
func isFence(line string) bool {
	return strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~") || line == `"""` || line == "'''"
}

// cleanTitle removes the marks of comments, Markdown and tables from around a title.
func cleanTitle(line string) string {
	line = strings.TrimPrefix(line, "//")
	return strings.Trim(line, tableSeparators+` "#*`)
}

// A size is the height and width that a text gives for a board. A side that it does not give is 0.
type size struct {
	rows, cols int
	named      bool // whether the text says which is which
}

func (s size) known() bool { return s.rows > 0 && s.cols > 0 }

func (s size) transposed() size { return size{rows: s.cols, cols: s.rows} }

var sizeProduct = regexp.MustCompile(`(\d+) ?[x×X] ?(\d+)`)

// update takes what a line of prose says of the size, as in "6x4" or "width = 6".
func (s *size) update(line string) {
	if !strings.ContainsAny(line, digits) {
		return
	}
	if match := sizeProduct.FindStringSubmatch(line); match != nil {
		cols, _ := wholeNumber(match[1])
		rows, _ := wholeNumber(match[2])
		*s = size{rows: rows, cols: cols}
		return
	}
	if sides := sizeLine(line); len(sides) == 2 {
		*s = size{rows: sides[0], cols: sides[1]}
		return
	}
	words := strings.FieldsFunc(line, func(r rune) bool { return !isLetterOrDigit(r) && r != '_' })
	for i := 0; i+1 < len(words); i++ {
		n, isNumber := wholeNumber(words[i+1])
		if !isNumber {
			continue
		}
		s.set(words[i], n)
		if i+2 < len(words) && strings.EqualFold(words[i], "size") {
			cols, _ := wholeNumber(words[i+2])
			s.cols = cmp.Or(cols, n)
		}
	}
}

// set takes a number if its name is one for a side.
func (s *size) set(name string, n int) {
	switch strings.TrimPrefix(strings.ToLower(name), "num_") {
	case "height", "h", "rows", "nrows", "puzzleheight":
		s.rows = n
		s.named = true
	case "width", "w", "cols", "columns", "ncols", "puzzlewidth":
		s.cols = n
		s.named = true
	case "size", "n":
		*s = size{rows: n, cols: n}
	}
}

// sizeLine returns the one or two numbers of a line that holds nothing else, and could be a board's sides.
func sizeLine(line string) []int {
	const maxLength = 2048 // a spreadsheet pads the line with separators
	if len(line) > maxLength {
		return nil
	}
	var sides []int
	for field := range strings.FieldsFuncSeq(line, partsSides) {
		side, ok := parseCell(field)
		if !ok || side < 1 || len(sides) == 2 {
			return nil
		}
		sides = append(sides, side)
	}
	return sides
}

func partsSides(r rune) bool { return isSeparator(r) || r == 'x' || r == 'X' || r == '×' }
