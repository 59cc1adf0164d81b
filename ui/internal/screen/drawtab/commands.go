package drawtab

// This file lists the tab's commands for the menus.

import (
	"slices"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
)

// Labels that a control and a menu item share.
const (
	growLabel         = "Watch it grow"
	colorByDepthLabel = "Colour by depth"
	newFractalLabel   = "New fractal…"
	savedLabel        = "My fractals…"
	mirrorLabel       = "Mirror"
	addCopyLabel      = "Add a copy"
	leavesOnlyLabel   = "Only the base case draws"
)

// Commands implements [host.Tab].
func (t *Tab) Commands() host.Commands {
	return host.Commands{
		History:  t.drawing,
		New:      t.startAfresh,
		Export:   []control.Command{{Label: "Export the picture…", Do: t.export}},
		Print:    control.Command{Label: "Print the picture…", Do: t.print},
		Walking:  t.drawing.Walking(),
		FileName: t.fileName(),
		Copy:     []host.TextForm{{Name: "the Python", Text: t.python}, host.Form("a draw command", t.drawing.Command)},
		Actions:  slices.Concat(t.buttonCommands(), []control.Command{control.Separator}, t.moreCommands()),
	}
}

// buttonCommands returns what the buttons beside the picture do.
func (t *Tab) buttonCommands() []control.Command {
	d := t.drawing
	if d.Editing() {
		return t.editor.commands()
	}
	if d.Walking() {
		return t.trace.Commands()
	}
	mine := control.Command{Label: "Draw with my code", Key: fyne.KeyF3, Checked: d.IsMine()}
	mine.Do = func() { t.setMine(!d.IsMine()) }
	return []control.Command{t.panel.primaryCommand(), mine.If(d.CanBeMine())}
}

// moreCommands returns the items under the More button.
func (t *Tab) moreCommands() []control.Command {
	d := t.drawing
	colorByDepth := control.Command{
		Label:   colorByDepthLabel,
		Do:      func() { d.SetColorByDepth(!d.ColorByDepth()) },
		Checked: d.ColorByDepth() && d.IsFractal(),
	}
	reset := control.Command{Label: "Reset the figure", Key: fyne.KeyN, Ctrl: true, Do: d.Reset}
	return []control.Command{
		{Label: "Next figure", Key: fyne.KeyRightBracket, Do: func() { d.ShowNext(1) }},
		{Label: "Previous figure", Key: fyne.KeyLeftBracket, Do: func() { d.ShowNext(-1) }},
		{Label: "Type " + d.Figure().Counter.Noun() + "…", Do: t.askCount},
		colorByDepth.If(d.IsFractal() && !d.IsMine()),
		{Label: "Show the whole figure", Key: fyne.KeyHome, Do: t.view.Fit},
		reset.If(!d.IsOwn()),
		control.Separator,
		{Label: newFractalLabel, Do: t.askForFractal},
		control.Command{Label: "Rename the fractal…", Do: t.askForName}.If(d.IsOwn() && d.HasOwn()),
		{Label: savedLabel, Do: t.showSaved},
	}
}

func (t *Tab) python() (string, error) {
	if err := t.drawing.MayRevealCode(); err != nil {
		return "", err
	}
	return t.drawing.Python(), nil
}
