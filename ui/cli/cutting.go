package cli

// This file is the flags of the commands that write cards to be cut out.

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/decks"
)

// sizeFlags is --pitch, --hole and --paper.
type sizeFlags struct {
	pitch float64
	hole  float64
	paper paperFlag
}

func (f *sizeFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Float64Var(&f.pitch, "pitch", board.DefaultPitch, "millimetres from one cell to the next")
	flags.Float64Var(&f.hole, "hole", 0, "a hole's diameter in millimetres (default: two thirds of the pitch)")
	f.paper.addTo(cmd)
}

// settings returns the settings that were kept with a deck, or else the defaults, changed by the flags that cmd was
// given.
func (f *sizeFlags) settings(cmd *cobra.Command, kept decks.CutSettings) (decks.CutSettings, error) {
	settings := cmp.Or(kept, decks.DefaultCutSettings)
	if cmd.Flags().Changed("pitch") && f.pitch != settings.Pitch {
		settings.Pitch = f.pitch
		settings.Hole = f.pitch * board.DefaultHole / board.DefaultPitch
	}
	if cmd.Flags().Changed("hole") {
		settings.Hole = f.hole
	}
	if !cmd.Flags().Changed("paper") {
		return settings, nil
	}
	settings.Paper = f.paper.name
	_, err := f.paper.value()
	return settings, err
}

// cuttingFlags is -o, the sizes, and what a cutter needs.
type cuttingFlags struct {
	sizeFlags
	output string
	kerf   float64
	bed    decks.Bed
	colors decks.Colors
	strips bool
}

func (f *cuttingFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVarP(&f.output, "output", "o", "", "write at true size, as .svg, .dxf or .pdf")
	flags.Float64Var(&f.kerf, "kerf", 0, "the width of the cut in millimetres, for which holes and outlines allow")
	flags.TextVar(&f.bed, "bed", decks.Bed{},
		"the cutter's bed, as `WxH` in millimetres, as 12x12in, or one of "+decks.BedNames()+" (default: one sheet for all)")
	flags.BoolVar(&f.strips, "kerf-strips", false, "write ten strips for measuring the kerf, in place of the cards")
	flags.TextVar(&f.colors, "colors", decks.Colors{},
		"a cutter's colours, as `HOLES,OUTLINES,ENGRAVING` (default: red,red,black)")
	f.sizeFlags.addTo(cmd)
}

// given reports whether cmd was given any of the flags.
func (f *cuttingFlags) given(cmd *cobra.Command) bool {
	return f.forCutter(cmd) || slices.ContainsFunc([]string{"output", "pitch", "hole"}, cmd.Flags().Changed)
}

// forCutter reports whether cmd was given a flag that only a cutter needs.
func (*cuttingFlags) forCutter(cmd *cobra.Command) bool {
	return slices.ContainsFunc([]string{"kerf", "bed", "colors", "kerf-strips"}, cmd.Flags().Changed)
}

// settings is [sizeFlags.settings] with the rest of the flags.
func (f *cuttingFlags) settings(cmd *cobra.Command, kept decks.CutSettings) (decks.CutSettings, error) {
	settings, err := f.sizeFlags.settings(cmd, kept)
	if err != nil {
		return settings, err
	}
	if cmd.Flags().Changed("kerf") {
		settings.Kerf = f.kerf
	}
	if cmd.Flags().Changed("bed") {
		settings.Bed = f.bed
	}
	if cmd.Flags().Changed("colors") {
		settings.Colors = f.colors
	}

	forCutter := f.forCutter(cmd)
	switch extension := strings.ToLower(filepath.Ext(f.output)); {
	case extension == ".dxf":
		settings.Format = decks.DXF
	case extension == ".svg", f.output == "" && forCutter && settings.Format == decks.Print:
		settings.Format = decks.SVG
	case extension == ".pdf" && (forCutter || settings.Format == decks.PDF):
		settings.Format = decks.PDF
	case extension == ".pdf":
		settings.Format = decks.Print
	case f.output != "":
		return settings, fmt.Errorf("cards at true size are written as .svg, .dxf or .pdf, not %q", filepath.Base(f.output))
	}
	return settings, nil
}

// A cutReport says how cards were laid out and written. It is zero if none of the cutting flags was given.
type cutReport struct {
	Sheets   int      `json:"sheets,omitempty"`
	Files    []string `json:"files,omitempty"`
	Warnings []string `json:"warnings,omitempty"`

	summary, advice string
}

// lines says what was written, or would be.
func (r cutReport) lines() []string {
	var lines []string
	for _, warning := range r.Warnings {
		lines = append(lines, "But at this size "+warning+".")
	}
	switch {
	case r.Files != nil:
		lines = append(lines, fmt.Sprintf("Wrote %s: %s", r.summary, strings.Join(r.Files, ", ")))
	case r.Sheets > 0:
		lines = append(lines, fmt.Sprintf("With -o, that is %s.", r.summary))
	}
	if r.advice != "" {
		lines = append(lines, r.advice)
	}
	return lines
}

// asComments puts each line after a #.
func asComments(lines []string) string {
	var text strings.Builder
	for _, line := range lines {
		fmt.Fprintln(&text, "#", strings.ReplaceAll(words.Printable(line), "\n", " "))
	}
	return text.String()
}

// cut lays cards out, warns of what is amiss, and writes them if -o asks for that.
func (f *cuttingFlags) cut(
	s *session, cmd *cobra.Command, sets []decks.Set, deckName string, settings decks.CutSettings,
) (cutReport, error) {
	if !f.given(cmd) {
		return cutReport{}, nil
	}
	if f.strips {
		sets, deckName = []decks.Set{decks.KerfStrips()}, ""
	}
	layout, err := decks.NewLayout(sets, deckName, settings)
	if err != nil && f.output == "" {
		s.warn(err.Error()) // without -o the sizes were never a reason to fail
		return cutReport{}, nil
	}
	if err != nil {
		return cutReport{}, err
	}
	report := cutReport{Sheets: layout.Count, Warnings: layout.Warnings, summary: layout.String()}
	if f.strips {
		report.advice = decks.KerfAdvice
	}
	for _, warning := range layout.Warnings {
		s.warn(warning)
	}
	if f.output == "" {
		return report, nil
	}

	var notes []string
	err = s.writing(cmd.Context(), func(ctx context.Context) (err error) {
		notes, err = layout.Write(ctx, f.output)
		return err
	})
	if err != nil {
		return report, err
	}
	for _, note := range notes {
		s.warn(note)
	}
	report.Files = layout.Paths(f.output)
	return report, nil
}
