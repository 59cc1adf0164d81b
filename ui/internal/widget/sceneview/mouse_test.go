package sceneview

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

func TestWhichPressesPan(t *testing.T) {
	const (
		left, right, middle = desktop.MouseButtonPrimary, desktop.MouseButtonSecondary, desktop.MouseButtonTertiary
		ctrl, cmd, shift    = fyne.KeyModifierControl, fyne.KeyModifierSuper, fyne.KeyModifierShift
	)
	// The button and the modifier are as Fyne's convertMouseButton reports them.
	tests := []struct {
		name, goos     string
		button         desktop.MouseButton
		modifier, held fyne.KeyModifier
		want           bool
	}{
		{name: "left", goos: "darwin", button: left},
		{name: "right", goos: "darwin", button: right},
		{name: "middle", goos: "darwin", button: middle, want: true},
		{name: "Shift+left", goos: "darwin", button: left, modifier: shift, held: shift},
		{name: "Cmd+left", goos: "darwin", button: left, modifier: ctrl, held: cmd, want: true},
		{name: "Ctrl+left", goos: "darwin", button: right, held: ctrl, want: true},
		{name: "right", goos: "linux", button: right},
		{name: "middle", goos: "linux", button: middle, want: true},
		{name: "Ctrl+left", goos: "linux", button: left, modifier: ctrl, held: ctrl, want: true},
		{name: "Super+left", goos: "linux", button: left, modifier: cmd, held: cmd},
		{name: "Ctrl+left", goos: "windows", button: left, modifier: ctrl, held: ctrl, want: true},
	}
	for _, test := range tests {
		e := &desktop.MouseEvent{Button: test.button, Modifier: test.modifier}
		if got := pans(test.goos, e, test.held); got != test.want {
			t.Errorf("%s on %s: pans is %v", test.name, test.goos, got)
		}
	}
}
