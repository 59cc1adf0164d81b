package noticedialog

import (
	"slices"
	"testing"
)

func TestWrap(t *testing.T) {
	for text, want := range map[string][]string{
		"":             {""},
		"ab cd\n\n\te": {"ab cd", "", "    e"},
		"ab cd ef":     {"ab cd", "ef"},
		"a Löwy":       {"a", "Löwy"},
		"ééééééééééé":  {"ééééé", "ééééé", "é"},
	} {
		if got := wrap(text, 5, func(rune) float32 { return 1 }); !slices.Equal(got, want) {
			t.Errorf("wrap(%q, 5) = %q, want %q", text, got, want)
		}
	}
}
