package notation

// This file deals with words on the same line as a row, such as "<- stuck here". Were such a line
// taken for prose, the grid would lose a row.

import (
	"fmt"
	"regexp"
	"strings"

	"puzzlebench/solvers/internal/source"
)

// minRemarkedCells is the fewest cells that make a row of a line with a remark. Two could be a size.
const minRemarkedCells = 3

var (
	// remarkBefore matches words that end in a colon, a forum's opening tag, or both.
	remarkBefore = regexp.MustCompile(`^(?:.*\pL{2}.*: )?\s*(?:\[\pL{2,}\]|<\pL{2,}>)?`)
	// remarkAfter matches from a closing tag, an arrow, a comment or words in brackets to the end of the line.
	remarkAfter = regexp.MustCompile(`\s*(?:\[/\pL|</\pL|<[-=]|←|\s(?:#|//|\()[^\pL\d]*\pL{2}).*`)
)

// withoutRemark returns a row without the remarks at its ends, if they are marked as such.
func withoutRemark(line string) string {
	hasMark := strings.ContainsAny(line, "[#(") || strings.Contains(line, ": ") || strings.Contains(line, "//")
	mayHaveRemark := strings.ContainsAny(line, "<←") || hasMark && hasWord(line)
	if !mayHaveRemark { // the patterns are slow to fail
		return line
	}
	row := remarkAfter.ReplaceAllString(line, "")
	row = row[len(remarkBefore.FindString(row)):]
	if hasWord(row) || len(looseFields(row)) == 0 {
		return line
	}
	return row
}

// isRemarkedRow reports whether a line has, among its words, a run of cells as wide as the row beside it.
// If the words are not marked as a remark, reading the row fails and names them.
func isRemarkedRow(line, beside string) bool {
	if len(line) > maxRowLength || len(beside) > maxRowLength || isComment(line) {
		return false
	}
	width := longestRunOfCells(line)
	return width >= minRemarkedCells && width == longestRunOfCells(beside) && !IsOneLine(line)
}

func longestRunOfCells(line string) int {
	longest, run := 0, 0
	for _, field := range looseFields(withoutRemark(line)) {
		run++
		if _, isCell := parseCell(field); !isCell {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest
}

// doubtRemarks says so if a row had a remark, unless the sum of the clues confirms that it is a row.
func doubtRemarks(game *Game, p Passage) {
	if game.Board.AddsUp() {
		return
	}
	for line := range source.Lines(p.Text) {
		if !isComment(line.Text) && withoutRemark(line.Text) != line.Text {
			game.addDoubt(fmt.Sprintf("line %d was taken as a row with a remark", p.Line+line.Number-1))
			return
		}
	}
}
