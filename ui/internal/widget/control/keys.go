package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"puzzlebench/solvers/grid"
)

// IsEnter reports whether key is either of the two Enter keys.
func IsEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }

// IsPress reports whether key is Space or Enter, which stand for a click.
func IsPress(key fyne.KeyName) bool { return key == fyne.KeySpace || IsEnter(key) }

// IsErase reports whether key is Delete or Backspace.
func IsErase(key fyne.KeyName) bool { return key == fyne.KeyDelete || key == fyne.KeyBackspace }

func isFunctionKey(key fyne.KeyName) bool { return len(key) > 1 && key[0] == 'F' }

func isModifier(key fyne.KeyName) bool {
	switch key {
	case desktop.KeyShiftLeft, desktop.KeyShiftRight, desktop.KeyControlLeft, desktop.KeyControlRight,
		desktop.KeyAltLeft, desktop.KeyAltRight, desktop.KeySuperLeft, desktop.KeySuperRight:
		return true
	}
	return false
}

// isMovement reports whether key moves the cursor or zooms. People hold these keys on purpose, so they always
// repeat.
func isMovement(key fyne.KeyName) bool {
	_, isArrow := Arrow(key)
	return isArrow || key == fyne.KeyPageUp || key == fyne.KeyPageDown
}

// Arrow returns the step that an arrow key stands for.
func Arrow(key fyne.KeyName) (step grid.Cell, ok bool) {
	switch key {
	case fyne.KeyUp:
		return grid.Cell{Row: -1}, true
	case fyne.KeyDown:
		return grid.Cell{Row: 1}, true
	case fyne.KeyLeft:
		return grid.Cell{Col: -1}, true
	case fyne.KeyRight:
		return grid.Cell{Col: 1}, true
	}
	return grid.Cell{}, false
}
