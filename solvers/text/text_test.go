package text_test

import (
	"fmt"
	"iter"
	"slices"
	"testing"

	"puzzlebench/solvers/solvertest"
	"puzzlebench/solvers/text"
)

// describe writes each match as start:text.
func describe(matches iter.Seq[text.Match]) []string {
	var descriptions []string
	for match := range matches {
		descriptions = append(descriptions, fmt.Sprintf("%d:%s", match.Start, match.Text))
	}
	return descriptions
}

func TestBackwardHashtags(t *testing.T) {
	tests := map[string][]string{
		"Check out how hip# I am!!#. Tell the 106A students# good luck!# on their quiz#": {
			"14:hip#", "21:am!!#", "42:students#", "57:luck!#", "73:quiz#",
		},
		"":              nil,
		"no tags":       nil,
		"#forward":      {"0:#"},
		"a##":           {"0:a#", "2:#"},
		"it's# 106A#":   {"3:s#", "6:106A#"},
		"é… café# ½#":   {"3:café#", "9:½#"},
		"\xff\xffbyte#": {"2:byte#"},
	}
	for s, want := range tests {
		if got := describe(text.BackwardHashtags(s)); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", s, got, want)
		}
	}
}

func TestLikedWords(t *testing.T) {
	tests := []struct {
		s, liked string
		want     []string
	}{
		{s: "xxabad..A..BB", liked: "abc", want: []string{"2:aba", "11:BB"}},
		{s: "^^AB.BBD.CD.", liked: "abc", want: []string{"2:AB", "5:BB"}},
		{s: "abc", liked: ""},
		{s: "AA aa", liked: "A"},
		{s: "é Éé", liked: "é", want: []string{"2:Éé"}},
		{s: "iİi Ii", liked: "i", want: []string{"4:Ii"}},
	}
	for _, test := range tests {
		got := describe(text.LikedWords(test.s, []rune(test.liked)))
		if !slices.Equal(got, test.want) {
			t.Errorf("%q, liking %q: got %q, want %q", test.s, test.liked, got, test.want)
		}
	}
}

func TestIteratorsStopWhenAsked(t *testing.T) {
	const s = "ab# ab# ab#"
	for _, matches := range []iter.Seq[text.Match]{text.BackwardHashtags(s), text.LikedWords(s, []rune("ab"))} {
		calls := 0
		matches(func(text.Match) bool {
			calls++
			return false
		})
		if calls != 1 {
			t.Errorf("yield was called %d times, want 1", calls)
		}
	}
}

func TestCensorCountsCharacters(t *testing.T) {
	got, err := text.Censor("Zoë née X", "…x  xx X ")
	if want := "Zxë xxe X"; got != want || err != nil {
		t.Errorf("got %q, %v, want %q", got, err, want)
	}

	_, err = text.Censor("é", "xx")
	if want := "the message has 1 characters, but the pattern has 2"; fmt.Sprint(err) != want {
		t.Errorf("got error %v, want %s", err, want)
	}
}

func newKey(source1, slug1, source2, slug2 string) text.DoubleKey {
	return text.DoubleKey{
		Source1: []rune(source1), Slug1: []rune(slug1),
		Source2: []rune(source2), Slug2: []rune(slug2),
	}
}

func TestEncrypt(t *testing.T) {
	valid := newKey("abcd", "stuv", "efgi", "wxyz")
	shortSlugs := newKey("ab", "s", "ef", "w")
	tests := []struct {
		key  text.DoubleKey
		want map[rune]rune
	}{
		{key: valid, want: map[rune]rune{'A': 's', 'd': 'v', 'e': 'z', 'f': 'y', 'I': 'w'}},
		{key: valid, want: map[rune]rune{'$': '$', 'Q': 'Q', 'İ': 'İ'}},
		{key: shortSlugs, want: map[rune]rune{'a': 's', 'B': 'B', 'e': 'w', 'f': 'f'}},
	}
	for _, test := range tests {
		for r, want := range test.want {
			if got := test.key.Encrypt(r); got != want {
				t.Errorf("%c encrypts %q as %q, want %q", test.key, r, got, want)
			}
		}
	}
}

func TestValidateKey(t *testing.T) {
	tests := map[string]text.DoubleKey{
		"<nil>":                       newKey("ab", "st", "ef", "st"),
		"'a' is in both source lists": newKey("cba", "stu", "efa", "wxy"),
		"the four lists must be of one length, not 2, 1, 2 and 2": newKey("ab", "s", "ef", "wx"),
		"the four lists must be of one length, not 2, 2, 1 and 2": newKey("ab", "st", "e", "wx"),
		"the four lists must be of one length, not 2, 2, 2 and 1": newKey("ab", "st", "ef", "w"),
	}
	for want, key := range tests {
		if err := key.Validate(); fmt.Sprint(err) != want {
			t.Errorf("%c: got %v, want %s", key, err, want)
		}
	}
}

func TestNothingPanics(t *testing.T) {
	solvertest.CheckAPI(t, ".",
		text.Match{}, newKey("a", "s", "e", "w"),
		text.BackwardHashtags, text.LikedWords, text.Censor,
		"ab# c", 'a',
	)
}
