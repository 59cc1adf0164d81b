package journal

// This file saves the entries that have no history of their own, such as cards. Each is a part of a tab's state, so
// the steps for Undo are in that tab's journal.

import (
	"time"

	"puzzlebench/ui/internal/storage/library"
)

// A Versioned item has an entry in the library, which each version of the item overwrites.
type Versioned[I any] interface {
	// Version returns the item as the library saves it, given the version that it replaces. It is called in the
	// background.
	Version(replaces I, changed time.Time) library.Version
}

// Versions holds the items that need saving. The zero Versions is ready to use.
type Versions[I Versioned[I]] struct{ unsaved map[library.ID]version[I] }

type version[I any] struct {
	item     I
	replaces I // the version that was last saved, or item itself if it is new
	changed  time.Time
}

// Mark records that an item needs saving in place of an earlier version. A new item replaces itself.
func (v *Versions[I]) Mark(id library.ID, item, replaces I) {
	if waiting, found := v.unsaved[id]; found {
		replaces = waiting.replaces
	}
	if v.unsaved == nil {
		v.unsaved = map[library.ID]version[I]{}
	}
	v.unsaved[id] = version[I]{item: item, replaces: replaces, changed: time.Now()}
}

// TakeChanges returns the change that saves the marked items, if there are any.
func (v *Versions[I]) TakeChanges() []Change {
	if len(v.unsaved) == 0 {
		return nil
	}
	taken := v.unsaved
	v.unsaved = map[library.ID]version[I]{}

	addTo := func(batch *library.Batch) error {
		for _, one := range taken {
			batch.Versions = append(batch.Versions, one.item.Version(one.replaces, one.changed))
		}
		return nil
	}
	done := func(_ library.Refusals, err error) bool {
		if err != nil {
			v.putBack(taken)
		}
		return err != nil
	}
	return []Change{{AddTo: addTo, Done: done}}
}

// putBack marks versions as unsaved again after a failed write. If an item has changed since, the newer version
// is kept.
func (v *Versions[I]) putBack(taken map[library.ID]version[I]) {
	for id, one := range taken {
		if newer, found := v.unsaved[id]; found {
			newer.replaces = one.replaces
			one = newer
		}
		v.unsaved[id] = one
	}
}
