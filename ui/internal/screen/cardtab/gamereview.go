package cardtab

// This file has the dialogs that list the possible codes, and that review a finished game.

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

func (m *gameMode) showPossible() {
	list := m.game.ListPossible()
	note := control.NewNote(codegame.WhyFewCodes + " This list counts as a hint.")
	m.tab.host.ShowDialog(&dialog.Dialog{
		Title:   list.Headline,
		Content: container.NewVBox(control.NewParagraph(list.Detail), note),
		Size:    fyne.NewSize(520, 0),
	})
}

func (m *gameMode) showReview() {
	const width, rowHeight, chromeHeight = 560, 74, 170
	messages := m.game.Review()
	rows := container.NewVBox(control.NewNote(codegame.WhyFewCodes))
	for _, message := range messages {
		badge := control.NewBadge()
		badge.Set(message)
		rows.Add(badge)
	}
	scroll := container.NewVScroll(rows)
	m.tab.host.ShowDialog(&dialog.Dialog{
		Title:   "Your questions, against the best ones",
		Content: scroll,
		OnKey:   func(key fyne.KeyName) { control.ScrollByKey(scroll, key) },
		Size:    fyne.NewSize(width, float32(chromeHeight+rowHeight*len(messages))),
	})
}
