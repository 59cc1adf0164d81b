package source_test

import (
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers/internal/source"
)

func TestLinesAreNumberedWhateverTheirEndings(t *testing.T) {
	const text = "\uFEFFa\r\n \r b \nc"

	want := []source.Line{
		{Number: 1, Text: "a"}, {Number: 2, Text: " "}, {Number: 3, Text: " b "}, {Number: 4, Text: "c"},
	}
	if got := slices.Collect(source.Lines(text)); !slices.Equal(got, want) {
		t.Errorf("Lines: got %#v, want %#v", got, want)
	}

	want = []source.Line{{Number: 1, Text: "a"}, {Number: 3, Text: "b"}, {Number: 4, Text: "c"}}
	if got := slices.Collect(source.Filled(text)); !slices.Equal(got, want) {
		t.Errorf("Filled: got %#v, want %#v", got, want)
	}
}

func TestErrorAtCountsCharactersEvenAfterBlank(t *testing.T) {
	const original = "títle\néé = x"
	blanked := source.Blank(original, strings.Index(original, "x"))
	if want := "     \n     x"; blanked != want {
		t.Errorf("Blank: got %q, want %q", blanked, want)
	}

	for _, text := range []string{original, blanked} {
		err := source.ErrorAt(text, strings.Index(text, "x"), "no %s", "value")
		if want := "line 2, column 6: no value"; err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestQuoteShortensAndEscapes(t *testing.T) {
	longest := strings.Repeat("é", 24)
	tests := map[string]string{
		"\x1b[2J":     `"\x1b[2J"`,
		longest:       `"` + longest + `"`,
		longest + "é": `"` + longest + `…"`,
	}
	for text, want := range tests {
		if got := source.Quote(text); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestHasWord(t *testing.T) {
	for text, want := range map[string]bool{"": false, "a b 3c": false, "No 7": true, "1 çà": true} {
		if got := source.HasWord(text); got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}
