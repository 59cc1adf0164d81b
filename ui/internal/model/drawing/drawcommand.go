package drawing

import (
	"regexp"
	"strings"
)

// Command returns the draw command for the figure, quoted for a POSIX shell. It leaves out the parameters that
// have their defaults, except the depth.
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

// shellWord quotes text, if need be, so that a shell reads it as one literal word.
func shellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
