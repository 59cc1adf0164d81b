package typeset

import (
	"sync"
	"sync/atomic"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"puzzlebench/canvas"
)

// The built-in font is Liberation Sans. It has the widths of Arial and Helvetica, so
// an SVG is laid out the same on a machine that has only those.
const (
	Family    = "'Liberation Sans', Arial, Helvetica, sans-serif" // as CSS names it
	CapHeight = 0.69
)

// Builtin is one weight of the built-in font. It is read with package sfnt, which parses only what is asked for.
type Builtin struct {
	Bold   bool
	File   []byte // for a PDF to embed
	Font   *sfnt.Font
	glyphs sync.Map // what Plain gave for each rune

	// ascii is a faster cache for the commonest characters. It saves 0.6% of the instructions of BenchmarkDrag.
	ascii [unicode.MaxASCII + 1]atomic.Pointer[Glyph]
}

var (
	regularFace = sync.OnceValue(func() *Builtin { return newBuiltin(liberationsansregular.TTF, false) })
	boldFace    = sync.OnceValue(func() *Builtin { return newBuiltin(liberationsansbold.TTF, true) })
)

func builtinFor(bold bool) *Builtin {
	if bold {
		return boldFace()
	}
	return regularFace()
}

func newBuiltin(file []byte, bold bool) *Builtin {
	parsed, err := sfnt.Parse(file)
	if err != nil {
		panic("typeset: the built-in font is damaged: " + err.Error())
	}
	return &Builtin{Bold: bold, File: file, Font: parsed}
}

// Plain returns a character's glyph, or nil if the font lacks the character or it has to be shaped.
func (b *Builtin) Plain(r rune) *Glyph {
	isASCII := r >= 0 && r <= unicode.MaxASCII
	if isASCII {
		if g := b.ascii[r].Load(); g != nil {
			return g
		}
	}
	if cached, ok := b.glyphs.Load(r); ok {
		return cached.(*Glyph)
	}

	g := b.load(r)
	b.glyphs.Store(r, g)
	if isASCII {
		b.ascii[r].Store(g)
	}
	return g
}

var sfntOps = [...]Op{
	sfnt.SegmentOpMoveTo: MoveTo,
	sfnt.SegmentOpLineTo: LineTo,
	sfnt.SegmentOpQuadTo: QuadTo,
	sfnt.SegmentOpCubeTo: CubeTo,
}

func (b *Builtin) load(r rune) *Glyph {
	// The font is built in, so the only failure is a missing character, which gives index 0.
	index, _ := b.Font.GlyphIndex(nil, r)
	if index == 0 || needsShaping(r) {
		return nil
	}
	em := fixed.I(int(b.Font.UnitsPerEm()))
	advance, _ := b.Font.GlyphAdvance(nil, index, em, font.HintingNone)
	segments, _ := b.Font.LoadGlyph(nil, index, em, nil)

	g := newGlyph(float64(advance) / float64(em))
	for _, s := range segments {
		var points [3]canvas.Point
		for i, p := range s.Args {
			points[i] = canvas.Pt(float64(p.X), float64(p.Y)).Mul(1 / float64(em))
		}
		g.add(sfntOps[s.Op], points)
	}
	return g
}

// needsShaping reports whether a character of the built-in font cannot simply be drawn after the one
// before: it is a mark, a format character or Hebrew. Characters beyond 16 bits are shaped too,
// because plain text in a PDF has two-byte codes.
func needsShaping(r rune) bool {
	return r > 0xFFFF || unicode.In(r, unicode.Mark, unicode.Cf, unicode.Hebrew)
}
