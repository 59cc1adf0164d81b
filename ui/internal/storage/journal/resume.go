package journal

// This file brings back the work that a window was left with. All of it is read first, in the background,
// so that a tab never has to guess whether work that it cannot see is absent.

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"puzzlebench/ui/internal/storage/library"
)

// undoLimit is how many steps of a tab's own work outlast its window. A game keeps all of its steps.
const undoLimit = 5000

// ReadWindow returns a window's sections by name, each with the document that its tab had on show.
func ReadWindow(ctx context.Context, lib *library.Library, window int) (map[string]Saved, error) {
	sections, err := lib.Sections(ctx, window)
	if err != nil {
		return nil, err
	}
	all := map[string]Saved{}
	for name, section := range sections {
		saved := Saved{Section: section}
		if trail := recentOf(section); trail.has(0) {
			document, err := lib.Load(ctx, trail.Visits[trail.Current].ID)
			if err == nil {
				saved.Document = &document
			} else if !errors.Is(err, library.ErrNotFound) {
				return nil, err
			}
		}
		all[name] = saved
	}
	return all, nil
}

// recentOf returns a section's trail, or an empty one if it has none that makes sense.
func recentOf(section json.RawMessage) RecentDocuments {
	var saved struct {
		Trail RecentDocuments `json:"trail"`
	}
	if json.Unmarshal(section, &saved) != nil || !saved.Trail.has(0) {
		return RecentDocuments{}
	}
	return saved.Trail
}

// HasUnsavedWork implements [Resumable].
func (j *Journal[S, M, X]) HasUnsavedWork() bool {
	isUnsaved := func(d *document[S, M]) bool { return d.changed || d.saving }
	return j.used && slices.ContainsFunc(j.documents(), isUnsaved)
}

// Resume implements [Resumable]. Whatever cannot be put on show stays on the trail, behind what is.
func (j *Journal[S, M, X]) Resume(saved Saved) error {
	trail := recentOf(saved.Section)
	switch {
	case j.HasUnsavedWork():
		j.recent.prepend(trail)
		return nil
	case saved.Section == nil && !j.used:
		return nil
	case saved.Section == nil:
		j.startOver()
		j.owner.Resumed(j.defaults)
		return nil
	}

	j.startOver()
	d, documentErr := resumeDocument[S, M](saved.Document)
	if documentErr == nil {
		j.present = d
		j.recent = trail
		j.used = true
	} else {
		j.recent.prepend(trail)
	}
	settings, settingsErr := j.settingsOf(saved.Section)
	j.owner.Resumed(settings)
	return errors.Join(documentErr, settingsErr)
}

// settingsOf returns the defaults with an error if a section's settings are not sound.
func (j *Journal[S, M, X]) settingsOf(section json.RawMessage) (X, error) {
	saved := TabSection[X]{Settings: j.defaults}
	if err := json.Unmarshal(section, &saved); err != nil {
		return j.defaults, err
	}
	if err := saved.Settings.Validate(); err != nil {
		return j.defaults, err
	}
	return saved.Settings, nil
}

func resumeDocument[S State, M Move[S]](stored *library.Document) (*document[S, M], error) {
	if stored == nil {
		return nil, errors.New("what it had on show is no longer in the library")
	}
	d, err := decodeDocument[S, M](*stored)
	if err != nil {
		return nil, err
	}
	// A game that has moves is in the library's list, so only the work of a tab forgets its oldest steps.
	// Forgetting rewrites the document, so it waits until there is a good deal to forget.
	if !stored.Visible && stored.Cursor > 2*undoLimit && d.history.Forget(undoLimit) {
		d.markUnsavedFrom(0)
	}
	return d, nil
}
