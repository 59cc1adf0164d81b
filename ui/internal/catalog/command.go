package catalog

import (
	"regexp"
	"strings"
)

// Command returns the line with which a POSIX shell would draw a figure.
// Parameters that have their defaults are left out, except the depth.
func (e Entry) Command(values Values, colorByDepth bool) string {
	words := []string{"puzzlebench draw", e.Name}
	for _, p := range e.Params {
		if text := e.Value(values, p.Key); text != p.Default || p.Key == Depth {
			words = append(words, "--"+string(p.Key), shellWord(text))
		}
	}
	if colorByDepth && e.Counter.Key == Depth {
		words = append(words, "--color-by-depth")
	}
	return strings.Join(append(words, "-o", e.Name+".png"), " ")
}

var plainWord = regexp.MustCompile(`^[\w.,-]+$`)

// shellWord quotes text so that a shell takes all of it as it is.
func shellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
