package notices

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestEachKindOfComponentHasItsTerms(t *testing.T) {
	texts := map[string]string{}
	for _, notice := range All() {
		if notice.Text == "" || strings.Contains(notice.Name, "\n") || texts[notice.Name] != "" {
			t.Errorf("the notice of %q is empty, misplaced or repeated", notice.Name)
		}
		texts[notice.Name] = notice.Text
	}

	for name, want := range map[string]string{
		"Go":                                   "The Go Authors",
		"GLFW":                                 "Marcus Geelnard",
		"musl libc":                            "Rich Felker",
		"Noto Sans font":                       "SIL OPEN FONT LICENSE",
		"EmojiOne font":                        "CC-BY 4.0",
		"golang.org/x/text":                    "--- PATENTS ---",
		"github.com/fyne-io/image":             "--- ico/LICENSE-reader ---",
		"github.com/inconshreveable/mousetrap": "Apache License", // only on Windows
	} {
		if !strings.Contains(texts[name], want) {
			t.Errorf("the notice of %s lacks %q", name, want)
		}
	}
}

func TestTheTextIsSafeToPrint(t *testing.T) {
	isControl := func(r rune) bool { return unicode.IsControl(r) && !strings.ContainsRune("\t\r\n", r) }
	if !utf8.ValidString(Text) || strings.ContainsFunc(Text, isControl) {
		t.Error("the notices are not plain UTF-8 text")
	}
}
