package drawing

import (
	"regexp"
	"strings"
)

// Command returns the line with which a POSIX shell would draw the figure.
// Parameters that have their defaults are left out, except the depth.
func (d *Drawing) Command() string {
	command := []string{"puzzlebench draw", d.entry.Name}
	for _, p := range d.entry.Params {
		text := d.Value(p.Key)
		if text != p.Default || p.Key == Depth {
			command = append(command, "--"+string(p.Key), shellWord(text))
		}
	}
	if d.settings.ColorByDepth && d.IsFractal() {
		command = append(command, "--color-by-depth")
	}
	command = append(command, "-o", d.entry.Name+".png")
	return strings.Join(command, " ")
}

var plainWord = regexp.MustCompile(`^[\w.,-]+$`)

// shellWord quotes text so that a shell takes all of it as it is.
func shellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
