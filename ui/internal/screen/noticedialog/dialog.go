// Package noticedialog shows the licence notices. It lists the components, and shows the terms of the chosen
// one.
package noticedialog

import (
	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/core/notices"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

const keysHelp = "Up and Down choose; Page Up and Page Down scroll the text."

// New returns the dialog, showing the first notice.
func New(kit *control.Kit) *dialog.Dialog {
	all := notices.All()
	d := &dialog.Dialog{Title: "Licences", Size: fyne.NewSize(1000, 700)}
	name := control.NewHeading("")
	name.Truncation = fyne.TextTruncateEllipsis
	text := newPager()

	show := func(index int, clicked bool) {
		name.SetText(all[index].Name)
		text.setText(all[index].Text)
		if clicked {
			d.SetFocus(nil) // if the list kept the focus, it would take Page Up and Page Down
		}
	}
	list := kit.List(control.ListSource{
		Len:    func() int { return len(all) },
		Row:    func(index int) (fyne.Resource, string) { return nil, all[index].Name },
		Chosen: show,
	})
	list.Mark(0)
	show(0, false)

	d.OnKey = func(key fyne.KeyName) {
		if key == fyne.KeyUp || key == fyne.KeyDown {
			list.Step(key)
		} else {
			text.scrollByKey(key)
		}
	}
	terms := control.Footed(control.Headed(name, text.scroll), control.NewNote(keysHelp))
	d.Content = control.Leading(control.AtLeast(260, 0, list), terms)
	return d
}
