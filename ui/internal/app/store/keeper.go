package store

import "encoding/json"

// A Keeper owns one section of a file.
type Keeper interface {
	// Present returns the present state, without its history.
	Present() Section
	// Decode reads a section without changing anything, so it may be called in the background. It
	// returns the function that brings in the section's present state, so that Undo takes it back.
	Decode(json.RawMessage) (open func(), err error)
}
