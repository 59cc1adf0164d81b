package render

// This file embeds the built-in font, cut down to the characters that the document uses. Those are known only after
// the last page, so fonts come at the end of the file. Each character's code is its Unicode number, in two bytes.
//
// Shaped text is drawn as outlines (pdfglyphs.go), so it needs a second, blank font to make it searchable. The
// blank font numbers characters in order of first use, and shows each as a space one em wide.

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf16"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"puzzlebench/canvas/internal/typeset"
)

// pdfEm is the size of an em in the numbers that describe a font.
const pdfEm = 1000

// A pdfFont is a typeface, and the characters that have been set in it.
type pdfFont struct {
	face  *typeset.Builtin
	blank bool
	name  string // by which a page selects it
	codes map[rune]uint16
}

// appendText appends text as a string of hexadecimal codes, in which no character can have another meaning.
func (f *pdfFont) appendText(b []byte, text string) []byte {
	b = append(b, '<')
	for _, r := range text {
		b = fmt.Appendf(b, "%04X", f.code(r))
	}
	return append(b, '>')
}

// code returns a character's code, assigning one at its first use. If all the codes are taken it
// returns 0, which stands for no character.
func (f *pdfFont) code(r rune) uint16 {
	code, ok := f.codes[r]
	if ok || len(f.codes) == math.MaxUint16 {
		return code
	}

	code = uint16(r)
	if f.blank {
		code = uint16(len(f.codes) + 1)
	}
	f.codes[r] = code
	return code
}

// shown returns the character whose glyph is drawn for r.
func (f *pdfFont) shown(r rune) rune {
	if f.blank {
		return ' '
	}
	return r
}

// embed writes the font to a file.
func (f *pdfFont) embed(file *pdfFile) (pdfRef, error) {
	chars := slices.Sorted(maps.Keys(f.codes))
	shown := strings.Map(f.shown, string(chars))
	subset := fpdf.UTF8CutFont(slices.Clone(f.face.File), shown) // it may write to the bytes that it is given
	glyphs, err := f.glyphIndexes(subset)
	if err != nil {
		return 0, fmt.Errorf("cannot embed the font: %w", err)
	}

	name := f.subsetName(chars)
	program := file.addStream(fmt.Sprintf(" /Length1 %d", len(subset)), func(w *bufio.Writer) { _, _ = w.Write(subset) })
	descriptor := file.addf("<</Type /FontDescriptor /FontName /%s /FontFile2 %v\n%s>>", name, program, f.metrics())
	glyphMap := file.addStream("", func(w *bufio.Writer) { _, _ = w.Write(glyphs) })
	descendant := file.addf("<</Type /Font /Subtype /CIDFontType2 /BaseFont /%s\n"+
		"/CIDSystemInfo <</Registry (Adobe) /Ordering (Identity) /Supplement 0>>\n"+
		"/FontDescriptor %v /CIDToGIDMap %v\n/W [%s]>>",
		name, descriptor, glyphMap, f.widths(chars))

	toUnicode := file.addStream("", func(w *bufio.Writer) { f.writeToUnicode(w, chars) })
	composite := file.addf("<</Type /Font /Subtype /Type0 /BaseFont /%s\n"+
		"/Encoding /Identity-H /DescendantFonts [%v] /ToUnicode %v>>",
		name, descendant, toUnicode)
	return composite, nil
}

// glyphIndexes returns the PDF's CIDToGIDMap: for each code up to the highest in use, two bytes with the index of
// its glyph in the font file.
func (f *pdfFont) glyphIndexes(file []byte) ([]byte, error) {
	parsed, err := sfnt.Parse(file)
	if err != nil {
		return nil, err
	}

	highest := slices.Max(slices.Collect(maps.Values(f.codes)))
	indexes := make([]byte, 2*(int(highest)+1))
	for r, code := range f.codes {
		index, err := parsed.GlyphIndex(nil, f.shown(r))
		if err != nil {
			return nil, err
		}
		binary.BigEndian.PutUint16(indexes[2*int(code):], uint16(index))
	}
	return indexes, nil
}

// subsetName returns a name such as "ABCDEF+LiberationSans". PDF requires the six capitals, which
// tell one subset of a font from another.
func (f *pdfFont) subsetName(chars []rune) string {
	var tag [6]byte
	hash := crc32.ChecksumIEEE([]byte(f.name + string(chars)))
	for i := range tag {
		tag[i] = 'A' + byte(hash%26)
		hash /= 26
	}
	name, _ := f.face.Font.Name(nil, sfnt.NameIDPostScript) // the font is built in, and has one
	return fmt.Sprintf("%s+%s", tag[:], name)
}

// metrics returns the entries that a font descriptor must have. In package sfnt y points down, and here up.
func (f *pdfFont) metrics() string {
	const (
		symbolic  = 4  // the flag for a font with characters beyond the standard Latin set
		stemWidth = 80 // nominal: it serves only to imitate a font that is not embedded
	)
	// The font is built in, so these cannot fail.
	bounds, _ := f.face.Font.Bounds(nil, fixed.I(pdfEm), font.HintingNone)
	metrics, _ := f.face.Font.Metrics(nil, fixed.I(pdfEm), font.HintingNone)

	return fmt.Sprintf("/Flags %d /FontBBox [%d %d %d %d] /ItalicAngle 0 /Ascent %d /Descent %d /CapHeight %g /StemV %d",
		symbolic, bounds.Min.X.Floor(), -bounds.Max.Y.Ceil(), bounds.Max.X.Ceil(), -bounds.Min.Y.Floor(),
		metrics.Ascent.Round(), -metrics.Descent.Round(), typeset.CapHeight*pdfEm, stemWidth)
}

// widths lists each character's code and advance.
func (f *pdfFont) widths(chars []rune) string {
	if f.blank {
		return fmt.Sprintf("0 %d %d", len(chars), pdfEm) // the first code, the last, and their width
	}

	var list strings.Builder
	for _, r := range chars {
		fmt.Fprintf(&list, "%d [%.2f]\n", r, f.face.Plain(r).Advance*pdfEm)
	}
	return list.String()
}

// writeToUnicode writes the map that lets text be searched and copied.
func (f *pdfFont) writeToUnicode(w *bufio.Writer, chars []rune) {
	const maxBlock = 100 // the format's limit
	fmt.Fprint(w, "/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n",
		"/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n",
		"/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n",
		"1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n")
	for block := range slices.Chunk(chars, maxBlock) {
		fmt.Fprintf(w, "%d beginbfchar\n", len(block))
		for _, r := range block {
			fmt.Fprintf(w, "<%04X> <", f.codes[r])
			for _, unit := range utf16.AppendRune(nil, r) {
				fmt.Fprintf(w, "%04X", unit)
			}
			fmt.Fprint(w, ">\n")
		}
		fmt.Fprint(w, "endbfchar\n")
	}
	fmt.Fprint(w, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n")
}
