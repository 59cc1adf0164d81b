package workbenchtab

// This file is the mode Mark a class, while it shows one student's answer.

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/classroom"
	"puzzlebench/ui/internal/model/mycode"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
)

const backLabel = "Back to the class"

// student shows a [classroom.Visit].
type student struct {
	*codeView
	visit *classroom.Visit
	// back shows the class again.
	back func()

	walk              *control.Button
	list              *control.List
	name, place, note *control.Note
}

func newStudent(h host.Host, back func()) *student {
	s := &student{codeView: newCodeView(h, mycode.NewReviewedFile(h.Jobs(), h)), back: back}
	s.updatePanel = s.fillPanel
	kit := h.Kit()
	s.list = kit.List(control.ListSource{
		Len: s.countExercises,
		Row: func(i int) (fyne.Resource, string) {
			e := s.visit.Exercises[i]
			mark := s.visit.Sheet().Mark(e.Name)
			return stateIcon(mark.Tone()), pointsText(mark, e)
		},
		Chosen: func(i int, clicked bool) {
			s.visit.Exercise = s.visit.Exercises[i].Name
			s.model.Review(s.visit.Review())
			if clicked {
				h.FocusView()
			}
		},
	})
	s.name, s.place, s.note = control.NewParagraph("").Bold(), control.NewParagraph(""), control.NewNote("")
	room := listRoom{rows: s.countExercises, others: 240, pageHeight: func() float32 { return heightOf(s.page) }}
	steps := control.Row(
		kit.Button("Previous", theme.NavigateBackIcon(), func() { s.step(-1) }),
		kit.Button("Next student", theme.NavigateNextIcon(), func() { s.step(1) }))
	s.panel = container.NewVBox(
		kit.Button(backLabel, theme.GridIcon(), back), steps,
		control.Column(-12, s.name, s.place), container.New(room, s.list), s.note)
	s.walk = kit.Button(walkLabel, nil, s.walkThrough).Primary()
	s.foot = s.walk
	return s
}

func (s *student) countExercises() int {
	if s.visit == nil {
		return 0
	}
	return len(s.visit.Exercises)
}

func (s *student) step(students int) {
	s.visit.StepStudent(students)
	s.model.Review(s.visit.Review())
}

func (s *student) fillPanel() {
	s.name.Set(s.visit.Sheet().Student)
	s.place.Set(s.visit.Place())
	s.note.Set(s.visit.Notes())
	s.list.Refresh()
	s.list.Mark(slices.Index(s.visit.Exercises.Names(), s.visit.Exercise))
	control.Enable(s.model.CanRun(), s.walk)
	s.page.Relayout()
}

func (s *student) commands() host.Commands {
	return s.commandsWith([]control.Command{
		control.Command{Label: walkLabel, Key: fyne.KeyF5, Do: s.walkThrough}.If(s.model.CanRun()),
		{Label: "Previous student", Key: fyne.KeyLeft, Do: func() { s.step(-1) }},
		{Label: "Next student", Key: fyne.KeyRight, Do: func() { s.step(1) }},
		{Label: backLabel, Key: fyne.KeyEscape, Do: s.back},
	})
}

func (s *student) status() words.Status {
	status := s.visit.Status()
	if s.model.Walking() {
		status.Text += ": " + s.model.Status().Text
	}
	return status
}

func (s *student) key(key fyne.KeyName) {
	step, _ := control.Arrow(key)
	switch {
	case s.model.Walking():
		s.trace.Key(key)
	case key == fyne.KeyF5 || key == fyne.KeyF8 || control.IsEnter(key):
		s.walkThrough()
	case key == fyne.KeyEscape:
		s.back()
	case step.Col != 0:
		s.step(step.Col)
	case step.Row != 0:
		s.list.Step(key)
	}
}

func (s *student) typedRune(r rune) {
	if s.model.Walking() {
		s.trace.Rune(r)
	}
}
