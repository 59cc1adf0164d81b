package printing

// This file words the warning about characters that no font has, which are drawn as boxes.

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/core/words"
)

// maxNamed is the most characters that a warning names.
const maxNamed = 8

// MissingCharacters collects the characters that could not be drawn because no font has them. The zero value is
// ready to use. It is safe for concurrent use.
type MissingCharacters struct {
	mu  sync.Mutex
	set map[rune]bool
}

// Watch returns a context to render with. Rendering then adds any missing characters to c.
func (c *MissingCharacters) Watch(ctx context.Context) context.Context {
	return render.OnMissing(ctx, c.add)
}

func (c *MissingCharacters) add(r rune) {
	c.mu.Lock()
	defer c.mu.Unlock()

	if c.set == nil {
		c.set = map[rune]bool{}
	}
	c.set[r] = true
}

// Warning returns a warning that names the missing characters, or "" if there are none.
func (c *MissingCharacters) Warning() string {
	c.mu.Lock()
	defer c.mu.Unlock()

	chars := slices.Sorted(maps.Keys(c.set))
	switch len(chars) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("no installed font has %s, so it is drawn as a box", name(chars[0]))
	}

	var names []string
	for _, r := range chars[:min(len(chars), maxNamed)] {
		names = append(names, name(r))
	}
	list := strings.Join(names, ", ")
	if len(chars) > maxNamed {
		list += fmt.Sprintf(" and %d more", len(chars)-maxNamed)
	}
	return fmt.Sprintf("no installed font has %s, so they are drawn as boxes", list)
}

// Wrote returns the window's message for a file that has been written. It includes the warning, if there is
// one.
func (c *MissingCharacters) Wrote(path string) (words.Tone, string) {
	if warning := c.Warning(); warning != "" {
		return words.Notice, fmt.Sprintf("Wrote %s, but %s", path, warning)
	}
	return words.Good, "Wrote " + path
}

// name returns a character's code point, followed by the character itself if that is safe to print.
func name(r rune) string {
	if !unicode.IsGraphic(r) {
		return fmt.Sprintf("%U", r)
	}
	return fmt.Sprintf("%U (%c)", r, r)
}
