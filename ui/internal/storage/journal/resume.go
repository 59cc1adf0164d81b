package journal

// This file restores the work that a window had when it was last closed. [ReadWindow] reads all of it before
// any tab resumes, so a tab is never left to guess whether its work is missing or has merely not been read yet.

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"puzzlebench/ui/internal/storage/library"
)

// undoLimit is how many steps are kept between sessions for a document that is not a game, such as the work of
// the Drawings tab. A game keeps all its steps.
const undoLimit = 5000

// ReadWindow reads a window's sections, by name, each with the document that its tab was showing. Call it in
// the background.
func ReadWindow(ctx context.Context, lib *library.Library, window int) (map[string]Saved, error) {
	sections, err := lib.Sections(ctx, window)
	if err != nil {
		return nil, err
	}
	all := map[string]Saved{}
	for name, section := range sections {
		saved := Saved{Section: section}
		if recent := recentOf(section); recent.has(0) {
			document, err := lib.Load(ctx, recent.Visits[recent.Current].ID)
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

// recentOf returns the recent documents in a section, or none if the section has no valid list of them.
func recentOf(section json.RawMessage) RecentDocuments {
	var saved struct {
		Recent RecentDocuments `json:"trail"`
	}
	if json.Unmarshal(section, &saved) != nil || !saved.Recent.has(0) {
		return RecentDocuments{}
	}
	return saved.Recent
}

// HasUnsavedWork implements [Resumable].
func (j *Journal[S, M, X]) HasUnsavedWork() bool {
	isUnsaved := func(d *document[S, M]) bool { return d.changed || d.saving }
	return j.used && slices.ContainsFunc(j.documents(), isUnsaved)
}

// Resume implements [Resumable]. If the saved document is not shown, because there is new work or because it
// cannot be read, it stays among the recent documents, where Undo can reach it.
func (j *Journal[S, M, X]) Resume(saved Saved) error {
	recent := recentOf(saved.Section)
	switch {
	case j.HasUnsavedWork():
		j.recent.prepend(recent)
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
		j.recent = recent
		j.used = true
	} else {
		j.recent.prepend(recent)
	}
	settings, settingsErr := j.settingsOf(saved.Section)
	j.owner.Resumed(settings)
	return errors.Join(documentErr, settingsErr)
}

// settingsOf returns the settings in a section. If they are invalid, it returns the defaults and an error.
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
	// Trim a long history, unless it is a game's: every game that has moves is visible. Trimming rewrites the
	// whole document, so wait until the history is twice the limit.
	if !stored.Visible && stored.Cursor > 2*undoLimit && d.history.Forget(undoLimit) {
		d.markUnsavedFrom(0)
	}
	return d, nil
}
