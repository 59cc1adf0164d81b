package render

import (
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"puzzlebench/canvas"
)

// Text is set in Liberation Sans. It has the widths of Arial and Helvetica, so
// an SVG is laid out the same on a machine that has only those.
const (
	fontFamily = "'Liberation Sans', Arial, Helvetica, sans-serif"
	capHeight  = 0.69 // in ems
)

type typeface struct {
	bold   bool
	file   []byte
	font   *sfnt.Font
	glyphs sync.Map // rune to *glyph
}

// A glyph is a character's outline and advance, in ems from the left end of its baseline.
type glyph struct {
	advance float64
	outline []segment
	missing bool // the font lacks the character, and this is its box for such
}

// A segment starts a contour at to, or continues one with a quadratic curve.
type segment struct {
	starts, curved bool
	control, to    canvas.Point
}

var (
	regularFace = sync.OnceValue(func() *typeface { return newTypeface(liberationsansregular.TTF, false) })
	boldFace    = sync.OnceValue(func() *typeface { return newTypeface(liberationsansbold.TTF, true) })
)

func typefaceFor(bold bool) *typeface {
	if bold {
		return boldFace()
	}
	return regularFace()
}

func newTypeface(file []byte, bold bool) *typeface {
	parsed, err := sfnt.Parse(file)
	if err != nil {
		panic("render: the built-in font is damaged: " + err.Error())
	}
	return &typeface{bold: bold, file: file, font: parsed}
}

// width returns the length of text in ems.
func (f *typeface) width(text string) float64 {
	width := 0.0
	for _, r := range text {
		width += f.glyph(r).advance
	}
	return width
}

func (f *typeface) glyph(r rune) *glyph {
	if known, ok := f.glyphs.Load(r); ok {
		return known.(*glyph)
	}
	// The font is built in, so the only failure is a missing character, which gives index 0: the box.
	em := fixed.I(int(f.font.UnitsPerEm()))
	index, _ := f.font.GlyphIndex(nil, r)
	advance, _ := f.font.GlyphAdvance(nil, index, em, font.HintingNone)
	segments, _ := f.font.LoadGlyph(nil, index, em, nil)
	inEms := func(p fixed.Point26_6) canvas.Point {
		return canvas.Pt(float64(p.X), float64(p.Y)).Mul(1 / float64(em))
	}
	g := &glyph{advance: float64(advance) / float64(em), missing: index == 0}
	for _, s := range segments {
		if s.Op == sfnt.SegmentOpQuadTo {
			g.outline = append(g.outline, segment{curved: true, control: inEms(s.Args[0]), to: inEms(s.Args[1])})
		} else {
			g.outline = append(g.outline, segment{starts: s.Op == sfnt.SegmentOpMoveTo, to: inEms(s.Args[0])})
		}
	}
	f.glyphs.Store(r, g)
	return g
}
