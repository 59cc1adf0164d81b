package notation

// This file tells the rows of a plain grid from the lines around them, and strips a row to its cells.
// A line with a word in it may still be a row, mistyped or with a remark such as "<- stuck here". If it were
// taken for prose, the grid would lose a row without a message.

import (
	"slices"
	"strings"
	"unicode"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/internal/source"
)

const maxRowLength = 32 * grid.MaxSide

// puzzleNumber matches a title that is only a number, such as "#2", "2." or "2)".
var puzzleNumber = lazyRegexp(`^(#+ ?\d+|\(?\d+\)|\d+[:.])$`)

// isRow reports whether a line could belong to a grid. above is the row above it, or "".
func isRow(at cursor, above string) bool {
	line := at.line()
	below := at.next().raw()
	switch {
	case isFence(line), strings.Contains(line, "[["), startsWithAny(line, "{"):
		return false
	case line == string(unicode.ReplacementChar): // a byte that is not text
		return false
	case len(line) < 8 && puzzleNumber().MatchString(line), isRule(line):
		return matchesCompactRow(at.raw(), above) || matchesCompactRow(at.raw(), below)
	case hasWord(line):
		cells := withoutRemark(line)
		isRemarked := cells != line && hasBlankMark(cells) && hasGap(cells) && !isComment(line)
		return isRemarked || isRowLike(line, above) || isRowLike(line, below)
	case hasCluesAndBlanks(line) && strings.TrimFunc(line, isLetterOrDigit) == "": // a name such as 3b
		return false
	}
	return unclosedBrackets(line) <= 0
}

// isRule reports whether a line is one mark drawn across the page.
func isRule(line string) bool {
	return len(line) >= 3 && startsWithAny(line, "-=_*#") && strings.Trim(line, line[:1]) == ""
}

// matchesCompactRow reports whether a line such as ---- is as long as another that has one character for each
// cell, such as 2--2. The line is then a row too.
func matchesCompactRow(line, other string) bool {
	isIndentedAlike := strings.Count(line, "\t") == strings.Count(other, "\t")
	line, other = strings.TrimSpace(line), strings.TrimSpace(other)
	isCompact := !hasWord(other) && !strings.ContainsFunc(other, isSeparator)
	return isIndentedAlike && isCompact && len(other) == len(line) && line[0] != '='
}

// isTableRule reports whether a line is drawn across a table, as |---|:-:| is. head is the line above it,
// if that is the table's first.
func isTableRule(line, head string) bool {
	if !strings.ContainsAny(line, "-=─━═") || strings.Trim(line, "-=+|:─━═┼│ \t") != "" {
		return false
	}
	isDrawn := strings.Contains(line, "--") || strings.Contains(line, ":")
	partsColumns := strings.ContainsAny(line, "|+") && line[0] != '+' // a + would start a drawing
	isUnderHead := isSequence(looseFields(head), 2) || bar.isIn(head) && strings.Trim(head, "| ") == ""
	isRowOfBlanks := strings.HasPrefix(line, "-|") || strings.ContainsAny(line, " \t") && !strings.HasPrefix(line, "|")
	return isDrawn && partsColumns || isUnderHead && !isRowOfBlanks
}

// isRowLike reports whether a line with a word in it has the shape of the row beside it. Either most of its
// fields are cells, or it has a run of cells as long as that row's.
func isRowLike(line, beside string) bool {
	const minRun = 3 // two numbers could be a size
	if max(len(line), len(beside)) > maxRowLength || strings.TrimSpace(beside) == "" || isComment(line) {
		return false
	}
	areBothInTable := strings.ContainsAny(line, tableSeparators) && strings.ContainsAny(beside, tableSeparators)
	if isMostlyCells(line) && (areBothInTable || len(looseFields(line)) == len(looseFields(beside))) {
		return true
	}
	run := longestRunOfCells(line)
	return run >= minRun && run == longestRunOfCells(beside)
}

// isMostlyCells reports whether at least half of a line's fields are cells. It is true of ". oops", but not of
// a title such as "Puzzle 1".
func isMostlyCells(line string) bool {
	fields := looseFields(line)
	others := slices.DeleteFunc(slices.Clone(fields), isCell)
	isTitle := len(fields) == 0 || !isCell(fields[0]) && len(fields[0]) > 2 && strings.Contains(line, fields[0]+" ")
	return 2*len(others) < len(fields) || 2*len(others) == len(fields) && !isTitle
}

func longestRunOfCells(line string) int {
	longest, run := 0, 0
	for _, field := range looseFields(withoutRemark(line)) {
		run++
		if !isCell(field) {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest
}

// gridLines returns the rows in a text, stripped to their cells, and reports whether a rule was drawn between them.
func gridLines(text string) (lines []source.Line, hasRule bool) {
	for line := range source.Lines(text) {
		head := ""
		if len(lines) == 1 && !hasRule {
			head = lines[0].Text
		}
		switch {
		case isBlank(line.Text), isComment(line.Text) && hasWord(line.Text):
		case isTableRule(strings.TrimSpace(line.Text), head):
			hasRule = true
		default:
			lines = append(lines, source.Line{Number: line.Number, Text: stripRow(line.Text)})
		}
	}
	return lines, hasRule
}

var (
	// labelledRow matches a label and the one mark that parts it from a row of cells with spaces between.
	labelledRow = lazyRegexp(`^(\s*\w{0,3})\s*[|│:]((?:\s*[^\s|│:,;]+)(?:\s+[^\s|│:,;]+)+\s*)$`)
	// remarkBefore matches words that end in a colon, a forum's opening tag, or both.
	remarkBefore = lazyRegexp(`^(?:.*\pL{2}.*: )?\s*(?:\[\pL{2,}\]|<\pL{2,}>)?`)
	// remarkAfter matches from a closing tag, an arrow, a comment or words in brackets to the end of the line.
	remarkAfter = lazyRegexp(`\s*(?:\[/\pL|</\pL|<[-=]|←|\s(?:#|//|\()[^\pL\d]*\pL{2}).*`)
)

// stripRow returns a row without what may be around its cells: a quotation's >, a remark, brackets,
// or a bar after its label.
func stripRow(line string) string {
	line = withoutRemark(strings.TrimPrefix(narrow(line), "> "))
	trimmed := strings.TrimSuffix(strings.TrimSpace(line), ",")
	if startsWithAny(trimmed, "[(") && strings.LastIndexAny(trimmed, "])") == len(trimmed)-1 {
		return trimmed[1 : len(trimmed)-1]
	}
	if countAny(line, "|│:") == 1 {
		return labelledRow().ReplaceAllString(line, "$1 $2")
	}
	return line
}

// withoutRemark returns a row without the remarks at its ends, if they are marked as such.
func withoutRemark(line string) string {
	hasMark := strings.ContainsAny(line, "[#(") || strings.Contains(line, ": ") || strings.Contains(line, "//")
	mayHaveRemark := strings.ContainsAny(line, "<←") || hasMark && hasWord(line)
	if !mayHaveRemark { // the patterns are slow to fail
		return line
	}
	row := remarkAfter().ReplaceAllString(line, "")
	row = row[len(remarkBefore().FindString(row)):]
	if hasWord(row) || len(looseFields(row)) == 0 {
		return line
	}
	return row
}

// hasBlankMark reports whether a text has a cell that only someone who types a board would write.
func hasBlankMark(text string) bool {
	for field := range strings.FieldsFuncSeq(text, isSeparator) {
		if strings.Trim(field, "._·?") == "" {
			return true
		}
	}
	return false
}
