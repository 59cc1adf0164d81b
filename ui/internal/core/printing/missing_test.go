package printing

import "testing"

func TestWarning(t *testing.T) {
	for chars, want := range map[string]string{
		"":      "",
		"数数":    "no installed font has U+6570 (数), so it is drawn as a box",
		"数\x1b": "no installed font has U+001B, U+6570 (数), so they are drawn as boxes",
		"jihgfedcba": "no installed font has U+0061 (a), U+0062 (b), U+0063 (c), U+0064 (d), U+0065 (e), " +
			"U+0066 (f), U+0067 (g), U+0068 (h) and 2 more, so they are drawn as boxes",
	} {
		var c MissingCharacters
		for _, r := range chars {
			c.add(r)
		}
		if got := c.Warning(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
