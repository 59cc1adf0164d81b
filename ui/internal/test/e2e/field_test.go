//go:build linux

package e2e

import (
	"fmt"
	"image"
	"strings"
	"testing"
)

func TestAFullFieldCanBeEditedAndLosesNothing(t *testing.T) {
	var words strings.Builder
	for i := range 3000 {
		fmt.Fprintf(&words, "w%04d ", i)
	}
	text := words.String()

	fields := []struct {
		name, keys string
		start      image.Point // of its first word
	}{
		{name: "one line", keys: "ctrl+5 F4 F4 F4", start: image.Pt(170, 157)},
		{name: "wrapped", keys: "ctrl+2 F4 F4", start: image.Pt(955, 288)},
		{name: "many lines", keys: "F4 F4 F4 F4", start: image.Pt(955, 288)},
	}
	a := newDesktop(t).launch()
	for _, field := range fields {
		t.Log(field.name)
		a.keys(field.keys)
		a.waitFor("the field", func() bool {
			a.click(field.start)
			a.keys("ctrl+a q ctrl+a ctrl+c")
			return a.clipboard() == "q"
		})
		a.paste(text)
		a.keys("End z Home")

		a.doubleClick(field.start)
		a.wantCopy("w0000")
		a.drag(field.start.Add(image.Pt(42, 0)), field.start.Sub(image.Pt(30, 0)))
		a.keys("ctrl+c")
		a.waitFor("the drag's selection", func() bool { return strings.HasPrefix(a.clipboard(), "w0000 ") })

		a.keys("ctrl+a")
		a.wantCopy(text + "z")
		a.keys("End ctrl+v Home a ctrl+a") // the paste would pass the limit
		a.wantCopy("a" + text + "z")
		a.keys("Escape Escape")
	}
}
