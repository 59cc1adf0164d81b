package ui

// This file takes a tab's work out of the window: to the clipboard, or to a file that can be opened again.

import (
	"bytes"
	"context"
	"errors"
	"io"

	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/widget/chooser"
)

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
	c.Say(words.Good, "Copied as "+form.Name+".")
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
