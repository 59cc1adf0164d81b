package canvas_test

import (
	"testing"

	"puzzlebench/canvas"
)

func TestParseColorReadsEveryForm(t *testing.T) {
	for text, hex := range map[string]uint32{
		"red":      0xFF0000,
		"Sky Blue": 0x87CEEB,
		"#1aF":     0x11AAFF,
		"#12ab9F":  0x12AB9F,
		"gray0":    0x000000,
		"grey50":   0x7F7F7F,
		"gray100":  0xFFFFFF,
	} {
		got, err := canvas.ParseColor(text)
		if err != nil || got != canvas.RGB(hex) {
			t.Errorf("ParseColor(%q) = %v, %v, want #%06X", text, got, err, hex)
		}
	}
}

func TestParseColorRefusesOtherText(t *testing.T) {
	for _, text := range []string{"", "reddish", "123456", "#12", "#1234", "#12g", "gray101", "gray-1"} {
		if got, err := canvas.ParseColor(text); err == nil {
			t.Errorf("ParseColor(%q) = %v, want an error", text, got)
		}
	}
}

func TestTintsRepeatInBothDirections(t *testing.T) {
	for n := range canvas.Tints {
		tint := canvas.Tint(n)
		if tint != canvas.Tint(n+canvas.Tints) || tint != canvas.Tint(n-canvas.Tints) {
			t.Errorf("tint %d does not repeat", n)
		}
		if tint == canvas.Tint(n+1) {
			t.Errorf("tint %d is the same as the next", n)
		}
	}
}
