package control

import (
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// A Switch is a row of options, one of which is chosen. The chosen one is outlined rather than filled, so that it
// does not look like the primary button.
type Switch struct {
	Compound
	buttons  []*Button
	outlines []*background
	chosen   int
}

// Switch returns a switch with its first option chosen.
func (k *Kit) Switch(options []string, chosen func(index int)) *Switch {
	s := &Switch{}
	row := container.New(unevenRow{})
	for i, option := range options {
		button := k.Button(option, nil, func() {
			s.Set(i)
			chosen(i)
		})
		button.Importance = widget.LowImportance
		outline := newChosenOutline(i)
		s.buttons = append(s.buttons, button)
		s.outlines = append(s.outlines, outline)
		// The button lies inside the outline, which its hover would otherwise cover.
		row.Objects = append(row.Objects, container.NewStack(outline, Inset(button, 2, 2, 3, 3)))
	}
	track := newBackground(theme.ColorNameButton, theme.InputRadiusSize())
	track.border = theme.ColorNameSeparator
	s.Compose(s, container.NewStack(track, row))
	return s
}

// Set marks an option without calling back.
func (s *Switch) Set(index int) {
	s.chosen = index
	for i, outline := range s.outlines {
		Show(i == index, outline)
	}
}

// EnableOption enables or disables one option.
func (s *Switch) EnableOption(index int, enabled bool) { Enable(enabled, s.buttons[index]) }

// Commands returns the options as items for a menu.
func (s *Switch) Commands() []Command {
	var commands []Command
	for i, button := range s.buttons {
		command := Command{Label: button.Text, Do: button.action, Checked: i == s.chosen}
		commands = append(commands, command.If(!button.Disabled()))
	}
	return commands
}
