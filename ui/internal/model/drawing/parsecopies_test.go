package drawing

import (
	"math"
	"slices"
	"testing"

	"puzzlebench/canvas/figure"
)

func TestCopiesAreWrittenAsTheyWereTyped(t *testing.T) {
	const text = "0, -1/3, 22.5, 0.7; 0.5, -3**0.5/6, -60, 2**0.5/2; 0.123456789, 2/7, 0, 2**0.5; " +
		"0, 1, 5, 0.5, -1; 0, 1, 5, 0.5, 1, 1/3, royal blue; matrix 0.85, 0.04, -0.04, 0.85, 0, 1.6, #102030"
	copies, err := parseCopies(text)
	if got := formatCopies(copies); err != nil || got != text {
		t.Errorf("got %q and %v", got, err)
	}
}

func FuzzCopies(f *testing.F) {
	f.Add("0, 1, 25, 0.7;\n(1/3 -3**0.5/6 1e-9 -0)")
	f.Add("matrix 0 0 0 0.16 0 0 red; 0 1 2 0.5 -1 0.2 #abc")
	f.Add("1/0, NaN, 0, 0")
	f.Fuzz(func(t *testing.T, text string) {
		copies, err := parseCopies(text)
		if err != nil || (figure.SelfSimilar{Copies: copies}).Validate() != nil {
			return
		}
		again, err := parseCopies(formatCopies(copies))
		if err != nil || !slices.EqualFunc(again, copies, samePlace) {
			t.Errorf("%v came back as %v, with %v", copies, again, err)
		}
	})
}

// samePlace allows for the rounding of a copy that is written as a matrix.
func samePlace(a, b figure.Copy) bool {
	m, n := a.Matrix(), b.Matrix()
	apart := math.Abs(m.A-n.A) + math.Abs(m.B-n.B) + math.Abs(m.C-n.C) + math.Abs(m.D-n.D)
	return apart < 1e-9 && m.E == n.E && m.F == n.F && a.Color == b.Color
}

func FuzzFractal(f *testing.F) {
	f.Add("Fractal(branch, all, 9; 0, 1, 25, 0.74, -1, red)")
	f.Add("Fractal(square, all, 3; 1, 1, 0, 2, 1e-300, 0.5)")
	f.Add("Fractal(curve last 0)")
	f.Fuzz(func(t *testing.T, text string) {
		read, err := ParseFractal(text)
		if err != nil {
			return
		}
		again, err := ParseFractal(read.Text())
		if err != nil || !slices.EqualFunc(again.Figure().Copies, read.Figure().Copies, samePlace) {
			t.Errorf("%s came back as %s, with %v", read.Text(), again.Text(), err)
		}
	})
}
