package abcpath

// This file finds pictures of puzzles in a longer text.

import (
	"slices"
	"strings"
)

// CutPicture splits a text that starts with the picture of a puzzle into the picture and the rest. The picture may
// have mistakes. Its board may be in a box and filled in, as the solve command prints it.
func CutPicture(text string) (picture, rest string, found bool) {
	const maxLineLength = 80
	rest = text
	rows := 0
	for rows < pictureSide {
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		line = withoutTableBars(strings.TrimSpace(line))
		if rows > 0 && isBoxLine(line) {
			continue
		}
		if len(line) < pictureSide || len(line) > maxLineLength || !isPictureRow(line, rows) {
			return "", text, false
		}
		rows++
	}
	return text[:len(text)-len(rest)], rest, true
}

// isPictureRow reports whether a line has the shape of the row of a picture with that index.
func isPictureRow(line string, index int) bool {
	if !looksLikePictureRow(strings.Trim(line, `"`)) {
		return false
	}
	cells := pictureRow(line)
	if len(cells) != pictureSide {
		return false
	}
	if index > 0 && index < pictureSide-1 {
		return true
	}

	// Unlike a word of seven letters, the top and the bottom of the border are in one case.
	text := string(cells)
	inOneCase := text == strings.ToUpper(text) || text == strings.ToLower(text)
	return inOneCase && countLetters(text) == pictureSide
}

// isBoxLine reports whether a line only draws a horizontal line of a box or a table, such as "+-----+".
func isBoxLine(line string) bool {
	return strings.ContainsAny(line, "|-=─") && strings.Trim(line, "|-=+: ─│┌┐└┘├┤┬┴┼") == ""
}

// withoutTableBars returns a row of a Markdown table with commas between its cells, and any other line as it is.
func withoutTableBars(line string) string {
	if !strings.HasPrefix(line, "|") || isBoxLine(line) {
		return line
	}
	return strings.ReplaceAll(strings.Trim(line, "| "), "|", ",")
}

// withoutBox returns a row as it would be without a box around the board, and any other row as it is.
func withoutBox(row []rune) []rune {
	const boxedWidth = 2*pictureSide + 3
	const tightWidth = pictureSide + 2
	if len(row) == tightWidth && strings.ContainsRune("|│", row[1]) && row[1] == row[tightWidth-2] {
		return slices.Concat(row[:1], row[2:tightWidth-2], row[tightWidth-1:])
	}
	if len(row) != boxedWidth || !strings.ContainsRune("|│ ", row[2]) || row[2] != row[boxedWidth-3] {
		return row
	}
	return slices.Concat(row[:2], row[4:boxedWidth-3], row[boxedWidth-1:])
}
