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
	// FileExtension is the extension of the files that File > Save writes.
	FileExtension = ".puzzlebench"

	formatName = "puzzlebench"
	// fileVersion is the version of the format that this program writes, and the newest that it reads. Raise it
	// for any change that an older program would misread or drop.
	fileVersion = 2
)

// errNewer is returned for a file from a later release.
var errNewer = errors.New("it was saved by a newer version of Puzzlebench")

// A File holds the sections of a .puzzlebench file. Each is still JSON, for its [FilePart] to decode.
type File map[library.KindID]json.RawMessage

type envelope struct {
	Format   string `json:"format"`
	Version  int    `json:"version"`
	Sections File   `json:"sections"`
}

// IsFile reports whether text is meant as a .puzzlebench file, even if it is damaged.
func IsFile(text string) bool {
	text = strings.TrimLeft(text, "\uFEFF \t\r\n")
	return strings.HasPrefix(text, "{") && strings.Contains(text, `"`+formatName+`"`)
}

// DecodeFile checks the format and version of a .puzzlebench file, and returns its sections.
func DecodeFile(data []byte) (File, error) {
	var e envelope
	err := json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &e)
	syntax, isSyntax := errors.AsType[*json.SyntaxError](err)
	switch {
	case e.Format == formatName && e.Version > fileVersion: // first, since a newer file may not decode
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

// A SectionEncoder returns the JSON of one section. It is called in the background.
type SectionEncoder func() ([]byte, error)

// A Snapshot holds work as it was at one moment. It is quick to take, because nothing is encoded until it is
// written.
type Snapshot map[library.KindID]SectionEncoder

// Encode writes the snapshot as a .puzzlebench file.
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
