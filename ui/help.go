package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/screen/noticedialog"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
	"puzzlebench/ui/internal/widget/look"
	"puzzlebench/ui/internal/widget/sceneview"
)

// commonKeys are the same in every tab.
var commonKeys = []host.KeyHelp{
	{Key: "Wheel, Page Up, Page Down", Does: "Zoom in and out, as do Ctrl+= and Ctrl+-; " +
		"Home or Ctrl+0 fits the picture again. In a walk-through, Page Up and Page Down step"},
	{Key: "Ctrl+drag, Shift+arrows", Does: "Pan while zoomed in; so does a drag with the middle button"},
	{Key: "Tab, Esc", Does: "Go through the controls; go back to the picture"},
	{Key: "Ctrl+1 to 5", Does: "Pick a tab; Alt opens the menus"},
	{Key: "Ctrl+T", Does: "Switch between the light and the dark theme"},
	{Key: "F11", Does: "Present: full screen, with large text and no panel"},
	{Key: "Ctrl+Z, Ctrl+Y", Does: "Undo and redo"},
	{Key: "Ctrl+L", Does: "The library: packs, daily puzzles and statistics, and every game, card and deck"},
	{Key: "Ctrl+C, Ctrl+V", Does: "Copy as text (Share has other forms); open whatever is on the clipboard"},
	{Key: "Ctrl+N, O, S, E", Does: "New, Open, Save, Export (Cmd instead of Ctrl on a Mac)"},
}

// helpDialog returns the dialog with a tab's rules and keys.
func helpDialog(help host.Help) *dialog.Dialog {
	rules := control.Column(-2)
	for _, rule := range help.Rules {
		rules.Add(control.NewParagraph(rule))
	}
	content := container.NewVBox(rules)
	if help.Example != nil {
		example := sceneview.New(func() canvas.Picture { return help.Example })
		example.Least = look.Scaled(fyne.NewSize(220, 220))
		content = container.NewVBox(control.Leading(container.NewVBox(example), rules))
	}
	content.Add(control.Section("In this tab", keyTable(help.Keys)))
	content.Add(control.Section("Everywhere", keyTable(commonKeys)))

	scroll := container.NewVScroll(content)
	return &dialog.Dialog{
		Title:   "Rules and keys",
		Content: scroll,
		Size:    fyne.NewSize(720, 700),
		OnKey:   func(key fyne.KeyName) { control.ScrollByKey(scroll, key) },
	}
}

func keyTable(keys []host.KeyHelp) fyne.CanvasObject {
	table := control.Column(-8)
	for _, row := range keys {
		key := control.AtLeast(200, 0, control.NewHeading(row.Key))
		table.Add(control.Leading(key, control.NewParagraph(row.Does)))
	}
	return table
}

const aboutText = "Punch cards, recursive drawings, Rectangula and ABC Path. It never uses the network.\n\n" +
	"Made with Go and Fyne. Licences has the notices of the libraries, fonts and icons in it."

func aboutDialog(s services, about fyne.AppMetadata) *dialog.Dialog {
	icon := control.AtLeast(96, 96, widget.NewIcon(about.Icon))
	licenses := s.kit.Button("Licences…", nil, func() { s.dialogs.Show(noticedialog.New(s.kit)) })
	return &dialog.Dialog{
		Title:   "Puzzlebench " + about.Version,
		Content: control.Leading(icon, control.NewParagraph(aboutText)),
		Extras:  []fyne.CanvasObject{licenses},
		Size:    fyne.NewSize(480, 0),
	}
}
