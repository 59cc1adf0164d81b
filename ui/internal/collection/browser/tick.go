package browser

// This file chooses several entries at once. Ticks outlast a search, so that entries can be gathered from several.

import (
	"slices"

	"puzzlebench/ui/internal/storage/library"
)

// ticks is a set of entries that remembers the order in which they were ticked.
type ticks struct {
	order []library.ID
	has   map[library.ID]bool
}

func (t *ticks) add(ids []library.ID) {
	if t.has == nil {
		t.has = map[library.ID]bool{}
	}
	for _, id := range ids {
		if !t.has[id] {
			t.has[id] = true
			t.order = append(t.order, id)
		}
	}
}

// IsTicked reports whether an entry is ticked.
func (b *Browser) IsTicked(id library.ID) bool { return b.ticks.has[id] }

// Ticked returns how many entries are ticked.
func (b *Browser) Ticked() int { return len(b.ticks.order) }

// ToggleTick ticks or clears a row.
func (b *Browser) ToggleTick(index int) {
	if index < 0 || index >= len(b.ids) {
		return
	}
	id := b.ids[index]
	if b.ticks.has[id] {
		delete(b.ticks.has, id)
		b.ticks.order = slices.DeleteFunc(b.ticks.order, func(other library.ID) bool { return other == id })
	} else {
		b.ticks.add([]library.ID{id})
	}
	b.view.Changed()
}

// TickBetween ticks two rows and all those between them.
func (b *Browser) TickBetween(one, other int) {
	if min(one, other) >= 0 && max(one, other) < len(b.ids) {
		b.ticks.add(b.ids[min(one, other) : max(one, other)+1])
		b.view.Changed()
	}
}

// TickAll ticks every row of the list.
func (b *Browser) TickAll() { b.TickBetween(0, len(b.ids)-1) }

// ClearTicks clears every tick.
func (b *Browser) ClearTicks() {
	b.ticks = ticks{}
	b.view.Changed()
}

// Chosen returns the ticked entries or, if there are none, the selected one.
func (b *Browser) Chosen() []library.ID {
	if b.Ticked() > 0 || b.selected < 0 || b.Searching() { // the selection is about to change during a search
		return slices.Clone(b.ticks.order)
	}
	return []library.ID{b.ids[b.selected]}
}

// TickedOrListed returns the ticked entries or, if there are none, the whole list.
func (b *Browser) TickedOrListed() []library.ID {
	if b.Ticked() > 0 || b.Searching() {
		return slices.Clone(b.ticks.order)
	}
	return slices.Clone(b.ids)
}
