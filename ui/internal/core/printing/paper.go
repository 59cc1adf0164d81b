// Package printing lists the sizes of paper, and warns of characters that no font can print.
package printing

import (
	"strings"

	"puzzlebench/canvas/board"
)

// A Sheet is a size of paper with its name.
type Sheet struct {
	Name string
	Size board.Paper
}

// Sheets lists the sizes of paper on offer. The first is the default.
var Sheets = []Sheet{
	{Name: "A4", Size: board.A4},
	{Name: "Letter", Size: board.Letter},
}

// PaperNames returns the sheets' names, in order.
func PaperNames() []string {
	names := make([]string, len(Sheets))
	for i, sheet := range Sheets {
		names[i] = sheet.Name
	}
	return names
}

// FindPaper returns the size of the paper with the given name, ignoring case.
func FindPaper(name string) (size board.Paper, found bool) {
	for _, sheet := range Sheets {
		if strings.EqualFold(sheet.Name, name) {
			return sheet.Size, true
		}
	}
	return board.Paper{}, false
}
