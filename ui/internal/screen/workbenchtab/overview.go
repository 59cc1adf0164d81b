package workbenchtab

// This file fills the overviews: a class's marks, its mistakes and its gallery, and an assignment's exercises.

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"fyne.io/fyne/v2/container"

	"puzzlebench/solvers/grid"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/classroom"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/marking"
	"puzzlebench/ui/internal/model/sketch"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
	"puzzlebench/ui/internal/widget/look"
	"puzzlebench/ui/internal/widget/sceneview"
)

// The overviews, in the order of their row.
const (
	marksOverview = iota
	mistakesOverview
	galleryOverview
	// exercisesOverview is not in the row. It is shown until there is a class.
	exercisesOverview
)

// whenEmpty has what each overview says if it has nothing to show.
var whenEmpty = map[int]string{
	mistakesOverview: "No answer has failed.",
	galleryOverview:  "Nobody has drawn Freddy, or a drawing of the assignment's own.",
}

func widthOf(text string) float32 {
	return fyne.MeasureText(text, theme.TextSize(), fyne.TextStyle{Bold: true}).Width + 3*theme.InnerPadding()
}

// marksContent has a row for each student: their name, their total, and their marks.
func (c *class) marksContent(width float32) cellContent {
	const nameColumn, totalColumn, firstExercise = -1, 0, 1
	marks := c.room.Marks
	if marks == nil {
		return cellContent{}
	}
	exercises := marks.Exercises()
	headings := slices.Concat([]string{fmt.Sprint("Total of ", exercises.Points())}, exercises.Names())
	widths, spare := make([]float32, len(headings)), width
	for col, heading := range headings {
		widths[col] = max(widthOf(heading), widthOf(string(marking.Missing))+theme.IconInlineSize())
		spare -= widths[col] + theme.Padding()
	}
	nameWidth := min(max(spare, width/4, 150*look.TextScale()), 460*look.TextScale())

	at := func(at grid.Cell) cell {
		student := at.Row
		if student < 0 {
			return cell{text: headings[at.Col], isBold: true}
		}
		sheet := marks.Sheets[student]
		switch {
		case at.Col == nameColumn:
			return cell{text: marks.Students[student].Name, open: c.opener(student, "")}
		case sheet == nil:
			return cell{}
		case at.Col == totalColumn:
			return cell{text: sheet.Total.String(), isBold: true, open: c.opener(student, "")}
		}
		mark := sheet.Mark(exercises[at.Col-firstExercise].Name)
		text := mark.Points.String()
		if !mark.IsStarted() {
			text = string(mark.Status)
		}
		return cell{icon: stateIcon(mark.Tone()), text: text, open: c.opener(student, mark.Exercise)}
	}
	return cellContent{rows: len(marks.Students), widths: widths, headingWidth: nameWidth, at: at}
}

func (c *class) opener(student int, exerciseName string) func() {
	return func() { c.visit(classroom.VisitStudent(c.room.Marks, student, exerciseName)) }
}

func (c *class) mistakesContent(width float32) cellContent {
	marks := c.room.Marks
	if marks == nil {
		return cellContent{}
	}
	groups := marks.Groups()
	at := func(at grid.Cell) cell {
		const mostNamed = 20
		g := groups[at.Row]
		var names []string
		for _, student := range g.Students[:min(len(g.Students), mostNamed)] {
			names = append(names, marks.Students[student].Name)
		}
		return cell{
			text: g.Heading(), isBold: true, details: [2]string{g.Symptom, strings.Join(names, ", ")},
			open: func() { c.visit(classroom.VisitGroup(marks, g)) },
		}
	}
	return cellContent{rows: len(groups), widths: []float32{width}, at: at}
}

func (c *class) galleryContent(width float32) cellContent {
	marks := c.room.Marks
	if marks == nil {
		return cellContent{}
	}
	across := max(int(width/(1.2*thumbnailSide*look.TextScale())), 1)
	var rows [][]cell
	for _, gallery := range marks.Galleries() {
		var tiles []cell
		if gallery.Wanted != nil {
			tiles = append(tiles, cell{picture: gallery.Wanted, text: "Wanted: " + gallery.Exercise, isBold: true})
		}
		for _, x := range gallery.Exhibits {
			tiles = append(tiles, cell{
				picture: x.Picture, icon: stateIcon(x.Mark.Tone()), text: marks.Students[x.Student].Name,
				open: c.opener(x.Student, gallery.Exercise),
			})
		}
		rows = slices.AppendSeq(rows, slices.Chunk(tiles, across))
	}
	at := func(at grid.Cell) cell {
		if at.Col >= len(rows[at.Row]) {
			return cell{}
		}
		return rows[at.Row][at.Col]
	}
	widths := slices.Repeat([]float32{width/float32(across) - theme.Padding()}, across)
	return cellContent{rows: len(rows), widths: widths, at: at}
}

func (c *class) exercisesContent(width float32) cellContent {
	exercises := c.room.Assignment.Exercises
	at := func(at grid.Cell) cell {
		e := exercises[at.Row]
		origin := "One of the course's exercises."
		if e.Own != nil {
			origin = "Click to see your model's answers to its " + words.Count(len(e.Own.Answers), "call") + "."
		}
		return cell{
			text: e.Signature() + ": " + e.Points.Phrase(), isBold: true,
			details: [2]string{strings.Join(strings.Fields(e.Task()), " "), origin},
			open:    func() { c.showExercise(e) },
		}
	}
	return cellContent{rows: len(exercises), widths: []float32{width}, at: at}
}

// showExercise shows a task, and what the teacher's model solution has answered.
func (c *class) showExercise(e exercise.Exercise) {
	const pictureSide = 200
	content := container.NewVBox(control.NewParagraph(e.Task()))
	if e.Own != nil {
		for _, answer := range e.Own.Answers {
			content.Add(control.Inset(control.NewParagraph(e.Own.Describe(answer)).Bold(), -6, -6, 0, 0))
			if len(answer.Drawing.Shapes) > 0 {
				content.Add(sceneview.NewStill(sketch.NewPicture(answer.Drawing), pictureSide, 8))
			}
		}
	}
	scroll := container.NewVScroll(content)
	c.host.ShowDialog(&dialog.Dialog{
		Title: e.Name, Content: scroll, Size: fyne.NewSize(640, 560),
		OnKey: func(key fyne.KeyName) { control.ScrollByKey(scroll, key) },
	})
}

func pointsText(mark marking.Mark, e exercise.Exercise) string {
	return fmt.Sprintf("%s: %v of %v", e.Name, mark.Points, e.Points)
}
