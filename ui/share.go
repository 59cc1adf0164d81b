package ui

// This file takes a tab's work out of the window: it has the Share menu, Copy and Save.

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/widget/chooser"
	"puzzlebench/ui/internal/widget/control"
)

// shareCommands returns the items of the Share menu.
func (c *commands) shareCommands(tab host.Commands) []control.Command {
	var copies []control.Command
	for _, form := range tab.Copy {
		copies = append(copies, control.Command{Label: "Copy " + form.Name, Do: func() { c.copy(form) }})
	}
	commands := withShortcut(copies, fyne.KeyC)
	if len(commands) > 0 {
		commands = append(commands, control.Separator)
	}
	commands = append(commands, withShortcut(tab.Export, fyne.KeyE)...)
	if tab.Print.Do != nil {
		commands = append(commands, control.Command{Label: tab.Print.Label, Key: fyne.KeyP, Ctrl: true, Do: tab.Print.Do})
	}
	save := control.Command{Label: "Save to a file…", Key: fyne.KeyS, Ctrl: true, Do: c.saveAction(tab)}
	return append(commands, save)
}

// withShortcut returns a copy of commands in which the first shows Ctrl and a key.
func withShortcut(commands []control.Command, key fyne.KeyName) []control.Command {
	commands = slices.Clone(commands)
	if len(commands) > 0 {
		commands[0].Key = key
		commands[0].Ctrl = true
	}
	return commands
}

func exportAction(tab host.Commands) func() {
	if len(tab.Export) == 0 {
		return nil
	}
	return tab.Export[0].Do
}

// copyAction returns the action that copies one of a tab's text forms.
func (c *commands) copyAction(index int) action {
	return func(tab host.Commands) func() {
		if index >= len(tab.Copy) {
			return nil
		}
		return func() { c.copy(tab.Copy[index]) }
	}
}

func (c *commands) copy(form host.TextForm) {
	text, err := form.Text()
	if err != nil {
		c.Warn(err)
		return
	}
	c.clipboard.SetContent(text)
	c.Say(words.Good, "Copied "+form.Name+".")
}

func (c *commands) saveAction(tab host.Commands) func() {
	return func() { c.saveAs(tab.FileName) }
}

// saveAs asks for a file, and writes the present state of the tab in front to it.
func (c *commands) saveAs(name string) {
	onShow := c.tabs.front.Sections()[0]
	snapshot := journal.Snapshot{onShow.Key: onShow.Present()}
	write := func(_ context.Context, out io.Writer, _ job.Progress) error { return writeOpenable(out, snapshot) }
	c.chooser.Choose(chooser.Request{
		Title:      "Save",
		Action:     "Save",
		Purpose:    chooser.ToSave,
		Name:       name,
		Extensions: []string{journal.FileExtension},
		Chosen:     func(path string) { c.files.WriteFile(path, write) },
	})
}

// writeOpenable refuses to write a file that Open would refuse to read.
func writeOpenable(out io.Writer, snapshot journal.Snapshot) error {
	var encoded bytes.Buffer
	if err := snapshot.Encode(&encoded); err != nil {
		return err
	}
	if encoded.Len() > files.MaxTextSize {
		return errors.New("it would be past the limit of 16 MiB for a file that can be opened")
	}
	_, err := encoded.WriteTo(out)
	return err
}
