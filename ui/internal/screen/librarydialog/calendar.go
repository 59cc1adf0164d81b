package librarydialog

// This file is the calendar of daily puzzles. Each day has a mark for each of its puzzles that has been played.

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/sceneview"
)

const (
	daysInWeek    = 7
	calendarWeeks = 6
	// weekdayHeight is the room over the days, for the names of their columns.
	weekdayHeight = 18
)

// A calendar shows the month of the chosen day. It implements [sceneview.Plot].
type calendar struct {
	dialog *Dialog
	day    library.Day
	chosen func()

	box   *fyne.Container
	month *widget.Label
	later *control.Button
	chart *sceneview.Chart
}

func newCalendar(d *Dialog, chosen func()) *calendar {
	c := &calendar{dialog: d, day: d.today, chosen: chosen, month: control.NewHeading("")}
	c.month.Alignment = fyne.TextAlignCenter
	earlier := d.Kit.Button("", theme.NavigateBackIcon(), func() { c.turn(-1) }).Repeating()
	c.later = d.Kit.Button("", theme.NavigateNextIcon(), func() { c.turn(1) }).Repeating()
	c.chart = sceneview.NewChart(c, 224, weekdayHeight+30*calendarWeeks)
	c.box = control.Headed(control.Between(earlier, c.month, c.later), c.chart)
	return c
}

// firstOfMonth returns the first day of the month on show, or of one some months later.
func (c *calendar) firstOfMonth(months int) time.Time {
	date := c.day.Time()
	return date.AddDate(0, months, 1-date.Day())
}

// turn chooses the last day of an earlier or a later month.
func (c *calendar) turn(months int) { c.choose(library.DayOf(c.firstOfMonth(months + 1)).Add(-1)) }

// choose chooses a day, or today if that day has yet to come.
func (c *calendar) choose(day library.Day) {
	c.day = min(day, c.dialog.today)
	c.update()
	c.chosen()
}

func (c *calendar) update() {
	control.SetText(c.month, c.day.Time().Format("January 2006"))
	control.Enable(library.DayOf(c.firstOfMonth(1)) <= c.dialog.today, c.later)
	c.chart.Refresh()
}

// dayAt returns the day in a place of the grid, which starts on a Monday, and whether that is in the month on show.
func (c *calendar) dayAt(place int) (day library.Day, inMonth bool) {
	first := c.firstOfMonth(0)
	daysSinceMonday := (int(first.Weekday()) + daysInWeek - 1) % daysInWeek
	date := first.AddDate(0, 0, place-daysSinceMonday)
	return library.DayOf(date), date.Month() == first.Month()
}

func cellAt(size canvas.Point, place int) canvas.Rect {
	width, height := size.X/daysInWeek, (size.Y-weekdayHeight)/calendarWeeks
	row, col := place/daysInWeek, place%daysInWeek
	return canvas.Rect{X: float64(col) * width, Y: weekdayHeight + float64(row)*height, W: width, H: height}
}

// Click implements [sceneview.Plot].
func (c *calendar) Click(size, at canvas.Point) {
	for place := range daysInWeek * calendarWeeks {
		day, inMonth := c.dayAt(place)
		if inMonth && day <= c.dialog.today && cellAt(size, place).Contains(at) {
			c.choose(day)
			return
		}
	}
}

// Shapes implements [sceneview.Plot].
func (c *calendar) Shapes(size canvas.Point) []canvas.Shape {
	var shapes []canvas.Shape
	for place := range daysInWeek * calendarWeeks {
		day, inMonth := c.dayAt(place)
		cell := cellAt(size, place)
		if place < daysInWeek {
			at := canvas.Pt(cell.Center().X, weekdayHeight/2)
			shapes = append(shapes, canvas.Text{At: at, Text: day.Time().Format("Mon")[:2], Size: 11, Paint: canvas.Muted})
		}
		if inMonth {
			shapes = append(shapes, c.dayShapes(day, cell.Inset(1))...)
		}
	}
	return append(shapes, legend(size)...)
}

// legend explains the marks. It stands in the sixth week, of which no month takes more than two days.
func legend(size canvas.Point) []canvas.Shape {
	var shapes []canvas.Shape
	for i, outcome := range []library.Status{library.Solved, library.Started, library.Lost} {
		at := canvas.Pt(size.X*(0.33+0.25*float64(i)), cellAt(size, daysInWeek*calendarWeeks-1).Center().Y)
		label := canvas.Text{At: at.Add(canvas.Pt(7, 0)), Text: string(outcome), Size: 11, Paint: canvas.Muted}
		label.Align = canvas.Start
		shapes = append(shapes, label, outcomeMark(outcome, at))
	}
	return shapes
}

func (c *calendar) dayShapes(day library.Day, cell canvas.Rect) []canvas.Shape {
	number := canvas.Text{At: cell.Center().Sub(canvas.Pt(0, 4)), Text: strconv.Itoa(day.Time().Day()), Size: 12.5}
	if day > c.dialog.today {
		number.Paint = canvas.Muted.Fade(0.5)
		return []canvas.Shape{number}
	}
	number.Paint = canvas.Ink
	number.Bold = day == c.dialog.today
	box := canvas.Box{Rect: cell, Radius: 4, Fill: canvas.Ink.Fade(0.06)}
	if day == c.day {
		box.Stroke = canvas.Stroke{Paint: canvas.Accent, Width: 2}
	}

	const spacing = 8
	shapes := []canvas.Shape{box, number}
	games, o := kind.Games(), c.dialog.overview
	for i, k := range games {
		at := cell.Center().Add(canvas.Pt(spacing*(float64(i)-float64(len(games)-1)/2), 7.5))
		if outcome := o.Outcome(o.DailyKey(day, k)); outcome != library.New {
			shapes = append(shapes, outcomeMark(outcome, at))
		}
	}
	return shapes
}

// outcomeMark returns a dot for a win, a ring for a game that is under way, and a dash for one that ended otherwise.
func outcomeMark(outcome library.Status, at canvas.Point) canvas.Shape {
	const radius = 3
	switch outcome {
	case library.Solved:
		return canvas.Circle{Center: at, Radius: radius, Fill: canvas.Good}
	case library.Started:
		return canvas.Circle{Center: at, Radius: radius - 0.5, Stroke: canvas.Stroke{Paint: canvas.Ink, Width: 1}}
	}
	half := canvas.Pt(radius-1, 0)
	return canvas.Rule{From: at.Sub(half), To: at.Add(half), Stroke: canvas.Stroke{Paint: canvas.Bad, Width: 2}}
}
