// Package printing lists the sizes of paper, and warns of characters that no font can print.
package printing

import (
	"cmp"
	"os"
	"slices"
	"sync"

	"github.com/jeandeaual/go-locale"

	"strings"

	"puzzlebench/canvas/board"
)

// A Sheet is a size of paper with its name.
type Sheet struct {
	Name string
	Size board.Paper
}

// Sheets lists the sizes of paper on offer.
var Sheets = []Sheet{a4, letter}

var (
	a4     = Sheet{Name: "A4", Size: board.A4}
	letter = Sheet{Name: "Letter", Size: board.Letter}
)

// letterRegions are the countries that use Letter paper. All others use A4.
var letterRegions = strings.Fields("BZ CA CL CO CR GT MX NI PA PH PR SV US VE")

// UsualSheet returns the paper of the user's country.
var UsualSheet = sync.OnceValue(func() Sheet {
	if slices.Contains(letterRegions, region()) {
		return letter
	}
	return a4
})

// region returns the country of the user's locale, such as "US", or "". POSIX has a locale for paper alone.
func region() string {
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_PAPER"), os.Getenv("LANG"))
	if name == "" {
		country, _ := locale.GetRegion() // Windows and macOS keep it in their settings
		return country
	}
	_, country, _ := strings.Cut(name, "_") // as in en_US.UTF-8
	return country[:min(len(country), 2)]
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
