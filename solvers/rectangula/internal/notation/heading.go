package notation

// This file reads the prose above a puzzle.

import (
	"cmp"
	"slices"
	"strings"
)

// A heading is what the text since the last puzzle says about the next one.
type heading struct {
	title    string // the first line of the last paragraph
	size     size
	columns  *columnOrder // if a line is the head of a table of triples
	mention  mention
	lastLine string
	lines    int // how many lines there are, without comments

	endsInBlank   bool // whether the last paragraph has ended
	followsPuzzle bool // whether the text has had a puzzle
	touchesPuzzle bool // whether no blank line has come since the last puzzle
	followsAnswer bool // whether the answer to the last puzzle has come
	followsData   bool // whether numbers above were left out because they do not look like a puzzle
	depth         int  // how many strings of JSON or Python the text is inside
}

// maxHeading is the length of the longest line that is searched for more than a title.
const maxHeading = 120

var answerWords = []string{"solution", "answer", "solved", "output", "lösung", "解答", "答え"}

var answerHeading = lazyRegexp(`(?i)^\W*(the |its |an? )?(` + strings.Join(answerWords, "|") + `)s?[^\pL]*$` +
	`|\b(solution|answer)s?\b.*:\W*$|^\W*(solution|answer)s? (to|of|for)\b`)

// mentionsAnswer reports whether a text has one of the answerWords in it.
func mentionsAnswer(text string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(answerWords, func(word string) bool { return strings.Contains(text, word) })
}

// add takes in the next line of prose, which may be blank.
func (h *heading) add(line string) {
	if isBlank(line) {
		if h.touchesPuzzle {
			h.title = "" // what stands right under a puzzle is a remark on that puzzle
		}
		h.touchesPuzzle = false
		h.endsInBlank = true
		return
	}
	line = strings.TrimSpace(line)
	isExcelSetting := strings.HasPrefix(line, "sep=") && len(line) <= len("sep=;")
	if isFence(line) || isExcelSetting || !strings.ContainsFunc(line, isLetterOrDigit) {
		return
	}

	if h.title == "" || h.endsInBlank {
		h.title = strings.Trim(strings.TrimPrefix(line, "//"), tableSeparators+` "#*`)
	}
	if !isComment(line) {
		h.lines++
	}
	h.endsInBlank = false
	h.lastLine = line
	if len(line) <= maxHeading {
		h.size.update(line)
		h.columns = cmp.Or(parseColumnOrder(line), h.columns)
		h.mention.add(line)
	}
}

// announcesAnswer reports whether the last line is like "Solution:".
func (h heading) announcesAnswer() bool {
	return len(h.lastLine) <= maxHeading && mentionsAnswer(h.lastLine) && answerHeading().MatchString(h.lastLine)
}

// namesColumns reports whether the last line is the head of a table of data with so many columns.
func (h heading) namesColumns(count int) bool {
	isSeparator := func(r rune) bool { return strings.ContainsRune(tableSeparators, r) }
	return count > 1 && len(strings.FieldsFunc(h.lastLine, isSeparator)) == count
}

// isAmidText reports whether a candidate that ends before a line has more around it than a title above
// and a remark below. Comments do not count.
func (h heading) isAmidText(end cursor) bool {
	below := end.skipBlank()
	return h.lines > 1 || h.followsData || isProse(below.line()) && isProse(below.next().skipBlank().line())
}

func isProse(line string) bool {
	hasPuzzle := strings.Contains(line, "[[") || startsPzpr(line) || len(codesIn(line)) > 0
	return !hasPuzzle && !isFence(line) && !isComment(line) && hasWord(line)
}

// isFence reports whether a line opens or closes a block of Markdown, or a long string of Python.
func isFence(line string) bool {
	return strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~") || line == `"""` || line == "'''"
}

// spreadsheetError matches what a spreadsheet writes in a cell whose formula has failed, at the start of a row.
var spreadsheetError = lazyRegexp(`^#(N/A|[A-Z/0]+[!?])[,;\t]`)

// isComment reports whether a line starts with a # that is neither a number sign nor part of a cell.
func isComment(line string) bool {
	return strings.HasPrefix(line, "#") && !startsWithAny(line[1:], digits) && !spreadsheetError().MatchString(line)
}
