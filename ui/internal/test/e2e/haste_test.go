//go:build linux

package e2e

import (
	"syscall"
	"testing"
)

// Fyne handles all the events that are waiting before it paints, so a control can be used before it is on a canvas.
func TestAControlThatHasYetToBePaintedOpensNoMenu(t *testing.T) {
	a := newDesktop(t).launch("--tab", "drawings")
	a.keys("F4")
	a.wantTitle("triangle")

	bursts := []string{
		a.moveTo(radiiField) + " key --delay 0 F4 click --delay 0 3",
		"key --delay 0 ctrl+e Tab space",
	}
	for _, burst := range bursts {
		_ = a.process.Process.Signal(syscall.SIGSTOP) // so that the events wait together
		a.xdo("%s", burst)
		_ = a.process.Process.Signal(syscall.SIGCONT)
		a.wantTitle("Bullseye")
		a.keys("Escape Escape Escape")
	}

	a.keys("Up")
	a.wantTitle("Rings: 7")
}
