package librarydialog

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/widget/control"
)

// An emptyView stands in place of a list that has no rows. It says why, and offers a newcomer something to play.
type emptyView struct {
	content  *fyne.Container
	headline *control.Note
	detail   *control.Note
	dailies  *fyne.Container
}

func (d *Dialog) newEmptyView() *emptyView {
	v := &emptyView{
		headline: control.NewParagraph("").Prominent().Centered(),
		detail:   control.NewParagraph("").Centered(),
	}
	buttons := container.NewHBox()
	for _, k := range kind.Games() {
		buttons.Add(d.Kit.Button(k.Name, d.Icon(k), func() { d.playDaily(k) }))
	}
	invitation := control.NewNote("Start with one of today's puzzles").Centered()
	v.dailies = control.Inset(container.NewVBox(invitation, container.NewCenter(buttons)), 16, 0, 0, 0)
	column := container.NewVBox(layout.NewSpacer(), v.headline, v.detail, v.dailies, layout.NewSpacer())
	v.content = control.Inset(column, 0, 0, 24, 24)
	return v
}
