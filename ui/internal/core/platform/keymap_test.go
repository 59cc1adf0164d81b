package platform

import "testing"

// differing returns a layout that differs from the US one in some keys.
func differing(keys map[rune]string) Keymap {
	return func(us rune) string {
		if typed, found := keys[us]; found {
			return typed
		}
		return USKeymap(us)
	}
}

var layouts = map[string]Keymap{
	"us": USKeymap,
	"de": differing(map[rune]string{'[': "ü", ']': "+", '=': "", 'y': "z", 'z': "y"}),
	"fr": differing(map[rune]string{'1': "&", '2': "é", '6': "-", '0': "à", 'q': "a", 'a': "q"}),
	"ru": differing(map[rune]string{'[': "х", ']': "ъ", 'w': "ц", ',': "б", '/': "."}),
}

func TestOnlyLettersOfOtherScriptsAreReplaced(t *testing.T) {
	tests := []struct{ layout, typed, want string }{
		{layout: "ru", typed: "хъцЦб.?7wж", want: "[]ww,.?7wж"},
		{layout: "de", typed: "ü+zy[", want: "ü+zy["},
		{layout: "fr", typed: "é-aq", want: "é-aq"},
	}
	for _, test := range tests {
		got := ""
		for _, r := range test.typed {
			got += string(layouts[test.layout].Latin(r))
		}
		if got != test.want {
			t.Errorf("%s: got %s, want %s", test.layout, got, test.want)
		}
	}
}

func TestTheDigitRowInShortcuts(t *testing.T) {
	tests := []struct {
		layout      string
		digit, want rune
		shift       bool
	}{
		{layout: "us", digit: '6', want: '6'},
		{layout: "us", digit: '1', shift: true},
		{layout: "us", digit: '0', shift: true},
		{layout: "de", digit: '0', shift: true, want: '='},
		{layout: "fr", digit: '6', want: '-'},
		{layout: "fr", digit: '6', shift: true, want: '6'},
		{layout: "fr", digit: '1', want: '1'},
		{layout: "fr", digit: '0', shift: true, want: '0'},
	}
	for _, test := range tests {
		if got := layouts[test.layout].Digit(test.digit, test.shift); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}
