package drawing

import (
	"slices"
	"testing"
)

func TestCopiesAreWrittenAsTheyWereTyped(t *testing.T) {
	const text = "0, -1/3, 22.5, 0.7; 0.5, -3**0.5/6, -60, 2**0.5/2; 0.123456789, 2/7, 0, 2**0.5"
	copies, err := parseCopies(text)
	if got := formatCopies(copies); err != nil || got != text {
		t.Errorf("got %q and %v", got, err)
	}
}

func FuzzCopies(f *testing.F) {
	f.Add("0, 1, 25, 0.7;\n(1/3 -3**0.5/6 1e-9 -0)")
	f.Add("1/0, NaN, 0, 0")
	f.Fuzz(func(t *testing.T, text string) {
		copies, err := parseCopies(text)
		if err != nil {
			return
		}
		again, err := parseCopies(formatCopies(copies))
		if err != nil || !slices.Equal(again, copies) {
			t.Errorf("%v came back as %v, with %v", copies, again, err)
		}
	})
}
