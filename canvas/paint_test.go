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
		"gray90":   0xE5E5E5,
		"gray4":    0x0A0A0A,

		// The web and X11 differ on these, and Tk follows the web.
		"green":  0x008000,
		"gray":   0x808080,
		"maroon": 0x800000,
		"purple": 0x800080,

		"AntiqueWhite1":   0xFFEFDB,
		"green1":          0x00FF00,
		"LightSkyBlue2":   0xA4D3EE,
		"wheat3":          0xCDBA96,
		"red4":            0x8B0000,
		"SlateGray4":      0x6C7B8B,
		"yellow4":         0x8B8B00,
		"navy blue":       0x000080,
		"lightgoldenrod":  0xEEDD82,
		"lightgoldenrod1": 0xFFEC8B,
		"VioletRed":       0xD02090,
		"lightslateblue":  0x8470FF,
		"rebeccapurple":   0x663399,
		"X11Green":        0x00FF00,

		"#123456789":    0x124578,
		"#12ff34ff56ff": 0x123456,
		"#1280ff00007f": 0x12FF00,
	} {
		got, err := canvas.ParseColor(text)
		if err != nil || got != canvas.RGB(hex) {
			t.Errorf("ParseColor(%q) = %v, %v, want #%06X", text, got, err, hex)
		}
	}
}

func TestParseColorRefusesOtherText(t *testing.T) {
	for _, text := range []string{
		"", "reddish", "123456", "gray101", "gray-1", "4", "red0", "red5", "red11", "navy1", "navyblue1", "zinc1",
		"#", "#12", "#1234", "#12g", "#12345678", "#12345678g", "#123456789abcdef",
	} {
		if got, err := canvas.ParseColor(text); err == nil {
			t.Errorf("ParseColor(%q) = %v, want an error", text, got)
		}
	}
}

func BenchmarkParseColor(b *testing.B) {
	for _, text := range []string{"red", "#12ab9f", "LightSkyBlue2", "violetred"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				_, _ = canvas.ParseColor(text)
			}
		})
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
