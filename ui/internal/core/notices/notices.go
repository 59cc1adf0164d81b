// Package notices has the licence notices of the modules, C libraries, fonts and icons in the program.
// scripts/notices writes them: run make notices after any change to what is linked.
package notices

import (
	_ "embed"
	"slices"
	"strings"
)

// Text is the file of notices that is shipped in the release packages. It is not loaded until it is read.
//
//go:embed notices.txt
var Text string

// A Notice holds the licence terms of one component.
type Notice struct {
	Name string
	Text string
}

// All splits Text into one notice for each component.
func All() []Notice {
	rule := "\n" + strings.Repeat("#", 78) + "\n"  // over and under each name
	text := strings.ReplaceAll(Text, "\r\n", "\n") // Git may have changed the line endings
	afterPreamble := strings.Split(text, rule)[1:]

	var all []Notice
	for pair := range slices.Chunk(afterPreamble, 2) {
		all = append(all, Notice{Name: pair[0], Text: strings.Trim(pair[1], "\n")})
	}
	return all
}
