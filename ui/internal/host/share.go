package host

// This file takes a tab's work out of the window: to the clipboard, or to a file that can be opened again.

import (
	"bytes"
	"context"
	"errors"
	"io"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/input"
	"puzzlebench/ui/internal/job"
	"puzzlebench/ui/internal/store"
)

// Copy is the Action that copies a tab's first text form.
func (h *Host) Copy(c Commands) func() { return h.CopyAs(0)(c) }

// CopyAs returns the action that copies one of a tab's text forms.
func (h *Host) CopyAs(index int) Action {
	return func(c Commands) func() {
		if index >= len(c.Copy) {
			return nil
		}
		return func() { h.copy(c.Copy[index]) }
	}
}

func (h *Host) copy(form TextForm) {
	text, err := form.Text()
	if err != nil {
		h.Warn(err)
		return
	}
	fyne.CurrentApp().Clipboard().SetContent(text)
	h.Say(control.Good, "Copied as "+form.Name+".")
}

// Save is the Action that asks for a file, and writes a tab's present state to it.
func (h *Host) Save(c Commands) func() {
	return func() {
		name, section := c.Save()
		snapshot := store.Snapshot{h.CurrentKey(): section}
		h.ChooseFile(FileRequest{
			Title: "Save", Action: "Save", Purpose: ToSave, Name: name, Extensions: []string{store.Extension},
			Chosen: func(path string) {
				h.WriteFile(path, func(_ context.Context, out io.Writer, _ job.Progress) error { return writeOpenable(out, snapshot) })
			},
		})
	}
}

// writeOpenable refuses to write a file that Open would refuse to read.
func writeOpenable(out io.Writer, snapshot store.Snapshot) error {
	var encoded bytes.Buffer
	if err := snapshot.Encode(&encoded); err != nil {
		return err
	}
	if encoded.Len() > input.MaxSize {
		return errors.New("it would be past the limit of 16 MiB for a file that can be opened")
	}
	_, err := encoded.WriteTo(out)
	return err
}
