package typeset

// This file finds a system font for characters that the built-in font lacks. Package fontscan keeps an index of the
// fonts and their characters, and [style.compare] ranks the fonts that would do. The FontMap of fontscan is not
// used, because it matches single characters, and so would split emoji sequences and marks between fonts.

import (
	"bytes"
	"cmp"
	"io"
	"log"
	"math"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
)

// scanSystemFonts lists the system's fonts, or none if they cannot be read.
func scanSystemFonts() []fontscan.Footprint {
	// Fyne keeps the same index in the same folder, so it is made only once.
	// Package fontscan finds nothing unless it can save the index somewhere.
	folder, err := os.UserCacheDir()
	if err != nil || !isWritable(folder) {
		folder, err = os.MkdirTemp("", "puzzlebench-fonts-")
		if err != nil {
			return nil
		}
		defer os.RemoveAll(folder)
	}

	fonts, _ := fontscan.SystemFonts(log.New(io.Discard, "", 0), folder) // the characters are reported as missing
	return fonts
}

func isWritable(folder string) bool {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return false
	}
	probe, err := os.MkdirTemp(folder, "puzzlebench-")
	return err == nil && os.Remove(probe) == nil
}

// A fontSet loads fonts as they are needed, and keeps them. It is not safe for concurrent use.
type fontSet struct {
	index    func() []fontscan.Footprint
	ranked   map[style][]fontscan.Footprint
	files    map[fontscan.Location]*font.Font // nil for one that cannot be read
	faces    map[faceKey]*face
	builtins map[*Builtin]*face
}

type faceKey struct {
	font   *font.Font
	weight font.Weight
}

func newFontSet(scan func() []fontscan.Footprint) *fontSet {
	return &fontSet{
		index:    sync.OnceValue(scan),
		ranked:   map[style][]fontscan.Footprint{},
		files:    map[fontscan.Location]*font.Font{},
		faces:    map[faceKey]*face{},
		builtins: map[*Builtin]*face{},
	}
}

func (s *fontSet) builtinFace(b *Builtin) *face {
	if s.builtins[b] == nil {
		parsed, err := font.ParseTTF(bytes.NewReader(b.File))
		if err != nil {
			panic("typeset: the built-in font is damaged: " + err.Error())
		}
		s.builtins[b] = newFace(parsed)
	}
	return s.builtins[b]
}

// find returns the best of the system's faces that has all the characters, or nil.
func (s *fontSet) find(chars []rune, want style) *face {
	if _, ok := s.ranked[want]; !ok {
		s.ranked[want] = slices.SortedStableFunc(slices.Values(s.index()), want.compare)
	}

	visible := slices.DeleteFunc(slices.Clone(chars), isInvisible)
	for _, candidate := range s.ranked[want] {
		lacks := func(r rune) bool { return !candidate.Runes.Contains(r) }
		if slices.ContainsFunc(visible, lacks) || isPlaceholder(candidate) {
			continue
		}
		if f := s.face(candidate.Location, want.weight()); f != nil && f.covers(chars) {
			return f
		}
	}
	return nil
}

// isPlaceholder reports whether a font is the kind that has a box for every character.
func isPlaceholder(f fontscan.Footprint) bool { return strings.Contains(f.Family, "lastresort") }

// face returns the face of a font, or nil if the font cannot be read. A variable font is set to the given weight.
func (s *fontSet) face(location fontscan.Location, weight font.Weight) *face {
	if _, ok := s.files[location]; !ok {
		s.files[location] = readFont(location)
	}
	key := faceKey{font: s.files[location], weight: weight}
	if key.font != nil && s.faces[key] == nil {
		weighted := font.NewFace(key.font)
		weighted.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(weight)}})
		s.faces[key] = newFace(weighted)
	}
	return s.faces[key]
}

// readFont reads one font of a file, which may be a collection, or returns nil.
func readFont(location fontscan.Location) *font.Font {
	file, err := os.Open(location.File)
	if err != nil {
		return nil
	}
	defer file.Close()

	loaders, err := opentype.NewLoaders(file)
	if err != nil || int(location.Index) >= len(loaders) {
		return nil
	}
	parsed, err := font.NewFont(loaders[location.Index])
	if err != nil {
		return nil
	}
	return parsed
}

// A style is what is wanted of a font, besides its characters.
type style struct{ bold, emoji bool }

func (s style) weight() font.Weight {
	if s.bold {
		return font.WeightBold
	}
	return font.WeightNormal
}

// compare orders fonts from the most suitable to the least. The file and index only make ties repeatable.
func (s style) compare(a, b fontscan.Footprint) int {
	weightError := func(f fontscan.Footprint) float64 { return math.Abs(float64(f.Aspect.Weight - s.weight())) }
	stretchError := func(f fontscan.Footprint) float64 { return math.Abs(float64(f.Aspect.Stretch - font.StretchNormal)) }
	return cmp.Or(
		cmp.Compare(a.Aspect.Style, b.Aspect.Style), // upright before italic
		cmp.Compare(s.familyRank(a.Family), s.familyRank(b.Family)),
		cmp.Compare(stretchError(a), stretchError(b)),
		cmp.Compare(weightError(a), weightError(b)),
		cmp.Compare(a.Location.File, b.Location.File),
		cmp.Compare(a.Location.Index, b.Location.Index),
	)
}

// Parts of the names of families, as fontscan spells them, best first.
var (
	emojiFamilies = []string{"coloremoji", "emoji", "joypixels", "symbola"}
	// These go well with Liberation Sans: those of Linux, Windows and macOS, and then any without serifs.
	textFamilies = []string{
		"notosans", "dejavusans",
		"segoeui", "nirmala", "leelawadee", "yahei", "yugothic", "malgun",
		"pingfang", "hiragino", "applesdgothic", "geeza", "kohinoor", "thonburi",
		"arial", "sans", "gothic", "hei",
	}
	// These have many characters, but are made for another purpose.
	poorFamilies = []string{"mono", "math", "emoji", "unifont"}
)

// familyRank is lower for a better family.
func (s style) familyRank(family string) int {
	matches := func(part string) bool { return strings.Contains(family, part) }
	if i := slices.IndexFunc(emojiFamilies, matches); s.emoji && i >= 0 {
		return i - len(emojiFamilies)
	}
	if slices.ContainsFunc(poorFamilies, matches) {
		return len(textFamilies) + 1
	}
	if i := slices.IndexFunc(textFamilies, matches); i >= 0 {
		return i
	}
	return len(textFamilies)
}
