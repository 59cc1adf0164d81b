package cardtab

// This file has the dialogs that list the possible codes, and that review a finished game.

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

func (m *gameMode) showPossible() {
	list := m.game.ListPossible()
	note := control.NewNote("Each fits the answers, and is the only code to pass some choice of rules in which " +
		"every checker is needed. This counts as a hint.")
	m.tab.host.ShowDialog(&dialog.Dialog{
		Title:   list.Headline,
		Content: container.NewVBox(control.NewParagraph(list.Detail), note),
		Size:    fyne.NewSize(520, 0),
	})
}

func (m *gameMode) showReview() {
	const width, rowHeight, chromeHeight = 560, 78, 130
	messages := m.game.Review()
	rows := container.NewVBox()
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
