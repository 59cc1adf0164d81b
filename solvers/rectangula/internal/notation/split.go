package notation

// This file guesses what parts the cells of a plain grid.

import (
	"slices"
	"strings"

	"puzzlebench/solvers/internal/source"
)

// A splitter cuts a line into cells. It returns none for a line that is only decoration.
type splitter func(line string) []string

// guessSplitter returns the splitter that suits all the lines, of which there must be at least one.
func guessSplitter(lines []source.Line) splitter {
	switch {
	case anyContains(lines, ";"):
		return splitAt(";")
	case anyContains(lines, ","):
		return splitAt(",")
	case anyContains(lines, "|"):
		if isFramed(lines) {
			return splitInsideFrame
		}
		return splitAtBars
	case !anyLine(lines, hasSeveralWords) && !isSparseRange(lines):
		return splitCharacters
	case anyContains(lines, "\t") && !anyLine(lines, hasWordsBetweenTabs):
		return splitAtTabs
	}
	return strings.Fields
}

func splitAt(separator string) splitter {
	return func(line string) []string {
		if strings.TrimSpace(line) == "" {
			return nil
		}
		if strings.Contains(line, `"`) {
			if fields, err := csvFields(line, rune(separator[0])); err == nil {
				return fields
			}
		}
		return strings.Split(line, separator)
	}
}

// splitAtTabs takes a line of nothing but tabs as a row of blanks.
func splitAtTabs(line string) []string { return strings.Split(line, "\t") }

func splitCharacters(line string) []string { return strings.Split(strings.TrimSpace(line), "") }

func splitAtBars(line string) []string {
	if strings.TrimSpace(line) == "" || isTableRule(line) {
		return nil
	}
	return strings.Split(line, "|")
}

// splitInsideFrame is splitAtBars for a line that opens and closes with a bar.
func splitInsideFrame(line string) []string {
	fields := splitAtBars(line)
	if len(fields) < 2 {
		return nil
	}
	return fields[1 : len(fields)-1]
}

// isTableRule reports whether a line is like |---|:-:|.
func isTableRule(line string) bool {
	isDrawn := strings.Contains(line, "--") || strings.Contains(line, ":-") || strings.Contains(line, "-:")
	return isDrawn && strings.Trim(line, "-+|: \t") == ""
}

// isFramed reports whether a bar opens and closes every row. Such bars are not a frame if the
// clues add up with them, for then they stand beside empty first and last columns.
func isFramed(lines []source.Line) bool {
	for _, line := range lines {
		text := strings.TrimSpace(line.Text)
		if splitAtBars(text) != nil && !isEnclosed(text, '|') {
			return false
		}
	}
	g, err := parseRows(lines, splitAtBars)
	return err != nil || !isWhole(g)
}

// isSparseRange reports whether the lines are a spreadsheet's range with at most one filled cell
// in a row. They might otherwise be rows of one character a cell, with tabs around them.
func isSparseRange(lines []source.Line) bool {
	tabs := strings.Count(lines[0].Text, "\t")
	if tabs == 0 {
		return false
	}
	for _, line := range lines {
		text := strings.TrimSpace(line.Text)
		_, isCell := parseCell(text)
		leadingZero := len(text) > 1 && text[0] == '0'
		if !isCell || leadingZero || strings.Count(line.Text, "\t") != tabs {
			return false
		}
	}
	return true
}

func hasSeveralWords(text string) bool { return len(strings.Fields(text)) > 1 }

// hasWordsBetweenTabs reports whether spaces part cells within one of a line's fields.
func hasWordsBetweenTabs(line string) bool {
	return slices.ContainsFunc(splitAtTabs(line), hasSeveralWords)
}

func anyLine(lines []source.Line, holds func(text string) bool) bool {
	return slices.ContainsFunc(lines, func(line source.Line) bool { return holds(line.Text) })
}

func anyContains(lines []source.Line, separator string) bool {
	return anyLine(lines, func(text string) bool { return strings.Contains(text, separator) })
}
