package journal

import "encoding/json"

// A FilePart owns one section of a file.
type FilePart interface {
	// Present returns the present state, without its history.
	Present() SectionEncoder
	// Decode reads a section without changing anything, so it may be called in the background. It
	// returns the function that brings in the section's present state, so that Undo takes it back.
	Decode(json.RawMessage) (open func(), err error)
}
