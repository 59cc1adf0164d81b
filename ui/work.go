package ui

// This file keeps the window's work: by itself as it changes, and in a file on Save.

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/cli"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/store"
)

// saveDelay is the longest that a change waits to be saved, together with any that follow it.
const saveDelay = 200 * time.Millisecond

const windowKey store.Key = "window"

// savedWindow is the window's own section.
type savedWindow struct {
	Tab    cli.Tab `json:"tab"`
	Width  float32 `json:"width"`
	Height float32 `json:"height"`
	// Dark is missing while the theme follows the system's.
	Dark *bool `json:"dark,omitempty"`
}

// size returns the saved size if it is a sensible one, and otherwise the size of a first start.
func (s savedWindow) size() fyne.Size {
	const smallest, largest = 300, 16_384
	if min(s.Width, s.Height) < smallest || max(s.Width, s.Height) > largest {
		return fyne.NewSize(1120, 740)
	}
	return fyne.NewSize(s.Width, s.Height)
}

// claim takes a file in a folder to keep the work in, and reads how the window was left.
func (w *window) claim(folder string) {
	w.autosave = store.OpenAutosave(folder, func(err error) { w.host.Jobs.Post(func() { w.saved(err) }) })
	if data, found := w.autosave.Found()[windowKey]; found {
		w.damage = append(w.damage, json.Unmarshal(data, &w.left))
	}
}

// resume brings back the work that was left in a tab, whatever is wrong with that of others.
func (w *window) resume(p *page) {
	if w.autosave == nil {
		return
	}
	if work, found, err := p.decode(w.autosave.Found()); err != nil {
		w.damage = append(w.damage, err)
	} else if found {
		work.Resume()
	}
}

// reportResuming tells of anything amiss, once every tab has been resumed.
func (w *window) reportResuming() {
	if w.autosave == nil {
		w.saved(errors.New("there is no configuration folder: set HOME or XDG_CONFIG_HOME"))
	} else if err := w.autosave.Settle(errors.Join(w.damage...)); err != nil {
		w.host.Announce(control.Bad, "Your saved work could not all be opened", err.Error())
	} else if w.autosave.Number > 1 {
		w.host.Announce(control.Plain, "Another window is open", "this one keeps its work apart, in "+w.autosave.Path())
	}
}

func (p *page) decode(document store.Document) (work host.Work, found bool, err error) {
	data, found := document[store.Key(p.name)]
	if found {
		if work, err = p.Decode(data); err != nil {
			err = fmt.Errorf("the part for %s is damaged: %w", p.title, err)
		}
	}
	return work, found, err
}

func (w *window) saveSoon() {
	if w.autosave != nil && !w.saving.Running() {
		w.saving.Start(saveDelay, func() bool {
			w.autosave.Save(w.snapshot())
			return false
		})
	}
}

func (w *window) snapshot() store.Snapshot {
	size := w.host.Window.Canvas().Size()
	snapshot := store.Snapshot{windowKey: store.SectionOf(savedWindow{w.front.name, size.Width, size.Height, w.left.Dark})}
	for _, p := range w.pages {
		snapshot[store.Key(p.name)] = p.Snapshot()
	}
	return snapshot
}

// saved reports the first of a run of failures, and the success that ends it.
func (w *window) saved(err error) {
	switch {
	case err != nil && !w.unsaved:
		w.host.Announce(control.Bad, "Your work is not being saved", err.Error()+". You can go on, and use File > Save to keep it somewhere else")
	case err == nil && w.unsaved:
		w.host.Announce(control.Good, "Your work is being saved again", "")
	}
	w.unsaved = err != nil
}

// stop ends the background work, and saves for the last time.
func (w *window) stop() {
	w.saving.Stop()
	for _, p := range w.pages {
		p.SetShown(false)
	}
	if autosave := w.autosave; autosave != nil {
		w.autosave = nil
		autosave.Save(w.snapshot())
		autosave.Close()
	}
	w.host.Jobs.Close()
}

// decodeAll returns the function that opens a saved file, if all of it is sound. It may be called in the background.
func (w *window) decodeAll(document store.Document) (open func(), _ error) {
	var opens []func()
	for _, p := range w.pages {
		work, found, err := p.decode(document)
		if err != nil {
			return nil, err
		}
		if found {
			opens = append(opens, func() { w.show(p.name) }, work.Open)
		}
	}
	if len(opens) == 0 {
		return nil, errors.New("it holds no work for any tab")
	}
	return func() {
		for _, step := range opens {
			step()
		}
	}, nil
}
