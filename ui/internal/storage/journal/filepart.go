package journal

import "encoding/json"

// A FilePart is a model that can be written to a section of a .puzzlebench file, and read back from one.
type FilePart interface {
	// Present returns an encoder for the present state and the settings, without the earlier steps.
	Present() SectionEncoder
	// Decode checks a section without changing the model, so it may be called in the background. Call open on
	// the window's thread to show the section's state, as a step that can be undone.
	Decode(json.RawMessage) (open func(), err error)
}
