package look

import (
	_ "embed"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

//go:embed window.png
var windowIcon []byte

// WindowIcon is the application's icon at the size of a task bar. Handing the large one to the
// window manager would slow the start.
var WindowIcon = fyne.NewStaticResource("window.png", windowIcon)

// The icons are single filled paths on a 24-unit square, which is all that Fyne can recolour.
// A hole is a contour that runs the other way round.
var (
	CardIcon = icon("card", "M7 3H20A1 1 0 0 1 21 4V20A1 1 0 0 1 20 21H4A1 1 0 0 1 3 20V7Z"+
		"M7 10A2 2 0 0 0 11 10A2 2 0 0 0 7 10ZM14 8A2 2 0 0 0 18 8A2 2 0 0 0 14 8ZM12 16A2 2 0 0 0 16 16A2 2 0 0 0 12 16Z")
	DrawingsIcon = icon("drawings", "M5 15A7 7 0 0 1 19 15A7 7 0 0 1 5 15Z"+
		"M1 7A3.5 3.5 0 0 1 8 7A3.5 3.5 0 0 1 1 7ZM16 7A3.5 3.5 0 0 1 23 7A3.5 3.5 0 0 1 16 7Z"+
		"M8.3 13A1.2 1.2 0 0 0 10.7 13A1.2 1.2 0 0 0 8.3 13ZM13.3 13A1.2 1.2 0 0 0 15.7 13A1.2 1.2 0 0 0 13.3 13Z"+
		"M9.7 17.5A2.3 2.3 0 0 0 14.3 17.5A2.3 2.3 0 0 0 9.7 17.5Z")
	RectangulaIcon = icon("rectangula", "M3 3H15V8H3ZM16.5 3H21V15H16.5Z"+
		"M9.5 16.5H21V21H9.5ZM3 9.5H8V21H3ZM9.5 9.5H15V15H9.5Z")
	ABCIcon = icon("abc", "M2 6A3.5 3.5 0 0 1 9 6A3.5 3.5 0 0 1 2 6ZM15 6A3.5 3.5 0 0 1 22 6A3.5 3.5 0 0 1 15 6Z"+
		"M2 18A3.5 3.5 0 0 1 9 18A3.5 3.5 0 0 1 2 18ZM15 18A3.5 3.5 0 0 1 22 18A3.5 3.5 0 0 1 15 18Z"+
		"M8 5H16V7H8ZM8 17H16V19H8ZM15.8 7.1L17.2 8.6L8.2 16.9L6.8 15.4Z")
	WorkbenchIcon = icon("workbench", "M8 2H16V4H15V9L21 19.5A1.6 1.6 0 0 1 19.6 22H4.4A1.6 1.6 0 0 1 3 19.5L9 9V4H8Z"+
		"M11 4V9.5L8.4 14H15.6L13 9.5V4Z")
	HintIcon = icon("hint", "M8.5 17V14.7A7 7 0 1 1 15.5 14.7V17ZM8.5 18.5H15.5V20.5L14 22H10L8.5 20.5Z")
)

func icon(name, path string) fyne.Resource {
	const opening = `<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">`
	svg := opening + `<path d="` + path + `"/></svg>`
	return theme.NewThemedResource(fyne.NewStaticResource(name+".svg", []byte(svg)))
}
