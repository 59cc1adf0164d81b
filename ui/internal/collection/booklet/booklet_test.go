package booklet

import "testing"

func TestALineIsCutBetweenClusters(t *testing.T) {
	for text, want := range map[string]string{
		"abcde":           "abcde",
		"abcdef":          "abcd…",
		"abce\u0301f":     "abc…",
		"ab👩\u200D🔬c":     "ab…",
		"a🇯🇵🇫🇷b":          "a🇯🇵…",
		"\u200Fab \n c\a": "ab c\uFFFD",
	} {
		if got := oneLine(text, 5); got != want {
			t.Errorf("%+q: got %+q, want %+q", text, got, want)
		}
	}
}
