package journal

// This file reads and writes .puzzlebench files. The format is described in docs/formats.md.

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"puzzlebench/ui/internal/storage/library"
)

const (
	// FileExtension is that of the files that Save writes.
	FileExtension = ".puzzlebench"

	formatName = "puzzlebench"
	// fileVersion is the newest that this program reads, and the one that it writes.
	// Raise it for any change that an older program would misread or drop.
	fileVersion = 2
)

// errNewer is returned for a file from a later release.
var errNewer = errors.New("it was saved by a newer version of Puzzlebench")

// A File is a file's sections, each still to be decoded by its owner.
type File map[library.KindID]json.RawMessage

type envelope struct {
	Format   string `json:"format"`
	Version  int    `json:"version"`
	Sections File   `json:"sections"`
}

// IsFile reports whether text is meant as a document, sound or not.
func IsFile(text string) bool {
	text = strings.TrimLeft(text, "\uFEFF \t\r\n")
	return strings.HasPrefix(text, "{") && strings.Contains(text, `"`+formatName+`"`)
}

// DecodeFile reads a document.
func DecodeFile(data []byte) (File, error) {
	var e envelope
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &e)
	syntax, isSyntax := errors.AsType[*json.SyntaxError](err)
	switch {
	case e.Format == formatName && e.Version > fileVersion: // whatever else has changed
		return nil, fmt.Errorf("%w (format %d, where this one reads up to %d)", errNewer, e.Version, fileVersion)
	case isSyntax:
		return nil, fmt.Errorf("it is damaged at byte %d: %w", syntax.Offset, err)
	case err != nil:
		return nil, fmt.Errorf("it is damaged: %w", err)
	case e.Format != formatName || e.Version < 1 || len(e.Sections) == 0:
		return nil, errors.New("it is damaged: its format, version or sections are missing")
	}
	return e.Sections, nil
}

// A SectionEncoder encodes one part of the work. It is called in the background.
type SectionEncoder func() ([]byte, error)

// A Snapshot is the work at one moment, cheap to take and not yet encoded.
type Snapshot map[library.KindID]SectionEncoder

// Encode writes the snapshot as a document.
func (s Snapshot) Encode(w io.Writer) error {
	e := envelope{Format: formatName, Version: fileVersion, Sections: File{}}
	for key, section := range s {
		data, err := section()
		if err != nil {
			return err
		}
		e.Sections[key] = data
	}
	return json.NewEncoder(w).Encode(e)
}
