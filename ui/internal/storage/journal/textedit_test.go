package journal

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzBetween(f *testing.F) {
	f.Add("café", "cafè")
	f.Add("aaa", "aa")
	f.Add("ж", "¶")
	f.Add("", "猫")
	f.Fuzz(func(t *testing.T, before, after string) {
		edit := TextEditBetween(before, after)
		got, err := edit.Apply(before)
		if err != nil || got != after {
			t.Fatalf("%+v gives %q and %v", edit, got, err)
		}
		if utf8.ValidString(after) && !utf8.ValidString(edit.Insert) {
			t.Errorf("%+v splits a character, which JSON would not keep", edit)
		}
	})
}

func TestAKeystrokeInALongTextIsASmallEdit(t *testing.T) {
	half := strings.Repeat("ab", 5000)
	want := TextEdit{At: len(half), Insert: "é"}
	if got := TextEditBetween(half+half, half+"é"+half); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestAnEditOutsideItsTextIsRefused(t *testing.T) {
	for _, edit := range []TextEdit{{At: -1}, {At: 3}, {Delete: -1}, {At: 1, Delete: 2}} {
		if _, err := edit.Apply("ab"); err == nil {
			t.Errorf("%+v was applied", edit)
		}
	}
}
