// Emptywindow is a Fyne window with nothing in it, against which Puzzlebench's start-up is measured.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
)

func main() {
	window := app.New().NewWindow("Empty")
	window.Resize(fyne.NewSize(1120, 740))
	window.ShowAndRun()
}
