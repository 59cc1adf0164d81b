package puzzletab

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/look"
)

// A coursePanel is the part of the panel for a lesson. Its buttons stand over the guidance, so that
// they stay put as that changes its length.
type coursePanel[S game.State, M journal.Move[S], K any] struct {
	game *game.Game[S, M, K]

	buttons    *fyne.Container
	section    *fyne.Container
	backButton *control.Button
	nextButton *control.Button
	guidance   *control.Badge
}

func newCoursePanel[S game.State, M journal.Move[S], K any](
	kit *control.Kit, g *game.Game[S, M, K],
) *coursePanel[S, M, K] {
	p := &coursePanel[S, M, K]{game: g, guidance: control.NewBadge()}
	p.backButton = kit.Button("Back", theme.NavigateBackIcon(), func() { p.turn(-1) })
	p.nextButton = kit.Button("", nil, p.next)
	p.buttons = control.Row(p.backButton, p.nextButton)
	p.section = container.NewVBox(
		p.guidance,
		control.Row(kit.Button("Hint", look.HintIcon, g.Hint), kit.Button("Right so far?", nil, g.Check)),
		control.Row(kit.Button("Start again", nil, func() { p.turn(0) }), kit.Button("Leave", nil, g.LeaveCourse)))
	return p
}

func (p *coursePanel[S, M, K]) next() { p.turn(1) }

func (p *coursePanel[S, M, K]) turn(step int) {
	number, _ := p.game.LessonNumber()
	p.game.ShowLesson(number + step)
}

func (p *coursePanel[S, M, K]) update() {
	number, count := p.game.LessonNumber()
	control.Enable(number > 0, p.backButton)

	label := "Skip"
	p.nextButton.Importance = widget.MediumImportance
	if p.game.Won() {
		label = "Next"
		p.nextButton.Importance = widget.HighImportance
	}
	if number == count-1 && p.game.Won() {
		label = "A real puzzle"
	}
	p.nextButton.Set(label, theme.NavigateNextIcon())

	message, _ := p.game.Guidance()
	p.guidance.Set(message)
}
