package exercise

import "testing"

func TestFloatsMayDifferOnlyByRounding(t *testing.T) {
	for args, want := range map[string]bool{
		"0.30000000000000004, 0.3":   true,
		"1, 0.9999999999999999":      true,
		"0.3000001, 0.3":             false,
		"0.0, 3e-19":                 false,
		"[0.0, 1.0], [1.2e-16, 1.0]": true,
		"(0.5,), [0.5]":              false,
		"10000000001, 10000000000":   false,
	} {
		values := MustParseArgs(args)
		if got := noiseIn([]Answer{{Value: values[1]}}).isNearly(values[0], values[1]); got != want {
			t.Errorf("%s: got %v", args, got)
		}
	}
}

func TestAShareOfPointsIsRoundedDown(t *testing.T) {
	if got := Points(0.29).Share(999, 1000).Plus(Points(0.1).Share(1, 1)).Plus(0.2).String(); got != "0.58" {
		t.Error(got)
	}
}
