package control

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Options is a column of radio buttons whose texts may be long enough to wrap.
type Options struct {
	Compound
	column *fyne.Container
	kit    *Kit
	chosen func(index int)
	rows   []optionRow
}

// An optionRow is a radio icon and a text, drawn over a blank button that handles the clicks and keys.
type optionRow struct {
	content *fyne.Container
	mark    *widget.Icon
	text    *Note
}

// Options returns an empty set of options.
func (k *Kit) Options(chosen func(index int)) *Options {
	o := &Options{column: container.NewVBox(), kit: k, chosen: chosen}
	o.Compose(o, o.column)
	return o
}

// Set replaces the options and marks the one at index chosen, without calling back.
func (o *Options) Set(texts []string, chosen int) {
	for len(o.rows) < len(texts) {
		o.addRow()
	}
	for i, row := range o.rows {
		Show(i < len(texts), row.content)
		if i >= len(texts) {
			continue
		}
		row.text.Set(texts[i])
		mark := theme.RadioButtonIcon()
		if i == chosen {
			mark = theme.RadioButtonCheckedIcon()
		}
		if row.mark.Resource != mark {
			row.mark.SetResource(mark)
		}
	}
	o.column.Refresh()
}

func (o *Options) addRow() {
	index := len(o.rows)
	row := optionRow{mark: widget.NewIcon(nil), text: NewParagraph("")}
	button := o.kit.Button("", nil, func() { o.chosen(index) })
	row.content = container.NewStack(button, Leading(Inset(row.mark, 0, 0, 6, -6), row.text))
	o.rows = append(o.rows, row)
	o.column.Add(row.content)
}
