package words

import "testing"

func TestWording(t *testing.T) {
	tests := []struct{ got, want string }{
		{Capital(""), ""},
		{Capital("élan"), "Élan"},
		{Sentence(""), ""},
		{Sentence("it is empty"), "It is empty."},
		{Sentence("is it?"), "Is it?"},
		{Sentence("work.json is empty"), "work.json is empty."},
		{Count(1, "hole"), "1 hole"},
		{Count(1_002_003, "hole"), "1,002,003 holes"},
		{Count(1, "entry"), "1 entry"},
		{Count(2, "entry"), "2 entries"},
		{Count(2, "day"), "2 days"},
		{Clock(75), "1:15"},
		{Clock(3675), "1:01:15"},
		{Printable("a\tb\n\x1b[2J\u202e"), "a b\n\uFFFD[2J\uFFFD"},
	}
	for _, test := range tests {
		if test.got != test.want {
			t.Errorf("got %q, want %q", test.got, test.want)
		}
	}
}
