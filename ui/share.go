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
func (w *window) copyAction(index int) action {
	return func(c host.Commands) func() {
		if index >= len(c.Copy) {
			return nil
		}
		return func() { w.copy(c.Copy[index]) }
	}
}

func (w *window) copy(form host.TextForm) {
	text, err := form.Text()
	if err != nil {
		w.Warn(err)
		return
	}
	w.app.Clipboard().SetContent(text)
	w.Say(words.Good, "Copied as "+form.Name+".")
}

func (w *window) saveAction(c host.Commands) func() {
	return func() { w.saveAs(c.FileName) }
}

// saveAs asks for a file, and writes the present state of the tab in front to it.
func (w *window) saveAs(name string) {
	onShow := w.front.Sections()[0]
	snapshot := journal.Snapshot{onShow.Key: onShow.Present()}
	write := func(_ context.Context, out io.Writer, _ job.Progress) error { return writeOpenable(out, snapshot) }
	w.ChooseFile(chooser.Request{
		Title:      "Save",
		Action:     "Save",
		Purpose:    chooser.ToSave,
		Name:       name,
		Extensions: []string{journal.FileExtension},
		Chosen:     func(path string) { w.WriteFile(path, write) },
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
