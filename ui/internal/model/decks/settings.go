package decks

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/core/printing"
)

// A Format is a kind of file of cards at true size.
type Format string

// The formats. Print is a PDF to print and cut by hand, and the others are for a cutter.
const (
	Print Format = "print"
	SVG   Format = "svg"
	DXF   Format = "dxf"
	PDF   Format = "pdf"
)

// Formats lists every format.
var Formats = []Format{Print, SVG, DXF, PDF}

// Extension returns the format's file name extension, such as ".svg".
func (f Format) Extension() string {
	if f == Print {
		return PDF.Extension()
	}
	return "." + string(f)
}

// CutSettings say how cards are cut. They are kept with a deck, so that a card that is cut again matches the rest.
// Lengths are in millimetres.
type CutSettings struct {
	Format Format  `json:"format"`
	Pitch  float64 `json:"pitch"`
	Hole   float64 `json:"hole"`
	// Kerf, Bed and Colors apply only to the formats for a cutter, and Paper only to Print.
	Kerf   float64 `json:"kerf,omitempty"`
	Bed    Bed     `json:"bed,omitzero"`
	Colors Colors  `json:"colors,omitzero"`
	Paper  string  `json:"paper"`
}

// DefaultCutSettings are the settings of cards that have never been cut.
var DefaultCutSettings = CutSettings{
	Format: Print, Pitch: board.DefaultPitch, Hole: board.DefaultHole, Paper: printing.UsualSheet().Name,
}

// Validate returns an error if the format or the paper is unknown. [NewLayout] checks the lengths, because
// their limits depend on the cards.
func (s CutSettings) Validate() error {
	if !slices.Contains(Formats, s.Format) {
		return fmt.Errorf("cards cannot be cut from the format %.20q", s.Format)
	}
	if _, found := printing.FindPaper(s.Paper); !found {
		return fmt.Errorf("there is no paper %.20q", s.Paper)
	}
	return nil
}

// Cutting combines cards with those of the settings that apply to the format. It adds the pitch to each card's
// note, because cards of one deck fit each other only if they have the same pitch.
func (s CutSettings) Cutting(cards []board.Card) board.Cutting {
	cards = slices.Clone(cards)
	for i, card := range cards {
		if card.Note != "" {
			cards[i].Note = fmt.Sprintf("%s, %.5g mm", card.Note, s.Pitch)
		}
	}
	cutting := board.Cutting{Cards: cards, Pitch: s.Pitch, Hole: s.Hole}
	if s.Format != Print {
		cutting.Kerf = s.Kerf
		cutting.Bed = board.Paper(s.Bed)
		cutting.Colors = board.CutColors(s.Colors)
	}
	return cutting
}

// TypedCutSettings holds the text of the export dialog's fields. The Print format ignores the last three.
type TypedCutSettings struct{ Pitch, Hole, Kerf, Bed, Colors string }

// With parses the typed settings, and returns a copy of s that has their values.
func (s CutSettings) With(typed TypedCutSettings) (CutSettings, error) {
	var err error
	s.Pitch, err = parseLength(typed.Pitch)
	if err != nil {
		return s, fmt.Errorf("the pitch: %w", err)
	}
	s.Hole, err = parseLength(typed.Hole)
	if err != nil {
		return s, fmt.Errorf("the hole: %w", err)
	}
	if s.Format == Print {
		return s, nil
	}
	s.Kerf, err = parseLength(cmp.Or(strings.TrimSpace(typed.Kerf), "0"))
	if err != nil {
		return s, fmt.Errorf("the kerf: %w", err)
	}
	if err := s.Bed.UnmarshalText([]byte(typed.Bed)); err != nil {
		return s, err
	}
	err = s.Colors.UnmarshalText([]byte(typed.Colors))
	return s, err
}
