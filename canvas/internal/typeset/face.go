package typeset

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"

	"puzzlebench/canvas"
)

// notdef is the glyph that a font shows for a character that it lacks.
const notdef font.GID = 0

// A face is a font at one weight, as go-text reads it.
type face struct {
	font   *font.Face
	shaper shaping.HarfbuzzShaper
	glyphs map[font.GID]*Glyph
}

func newFace(f *font.Face) *face {
	created := &face{font: f, glyphs: map[font.GID]*Glyph{}}
	created.shaper.SetFontCacheSize(1)
	return created
}

// covers reports whether the face can draw all the characters. It looks at the glyphs as well as the character map,
// because go-text finds only blank glyphs in a font whose pictures it cannot read, such as COLR.
func (f *face) covers(chars []rune) bool {
	for _, char := range chars {
		if isInvisible(char) {
			continue
		}
		id, ok := f.font.NominalGlyph(char)
		if !ok || id == notdef {
			return false
		}
		if f.glyph(id).IsBlank() && !mayBeBlank(char) {
			return false
		}
	}
	return true
}

// isInvisible reports whether HarfBuzz does without a glyph for a character, as it does for a joiner.
func isInvisible(r rune) bool {
	if unicode.Is(unicode.Prepended_Concatenation_Mark, r) {
		return false
	}
	return unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

func mayBeBlank(r rune) bool {
	const blankBraille = '\u2800'
	return r == blankBraille || unicode.In(r, unicode.Space, unicode.Mark, unicode.Regional_Indicator)
}

func (f *face) glyph(id font.GID) *Glyph {
	if g, ok := f.glyphs[id]; ok {
		return g
	}

	g := newGlyph(f.point(f.font.HorizontalAdvance(id), 0).X)
	switch data := f.font.GlyphData(id).(type) {
	case font.GlyphOutline:
		f.addOutline(g, data)
	case font.GlyphSVG:
		f.addOutline(g, data.Outline)
	case font.GlyphBitmap:
		f.addPicture(g, id, data)
		if g.Picture == nil && data.Outline != nil {
			f.addOutline(g, *data.Outline)
		}
	}
	f.glyphs[id] = g
	return g
}

// point converts from the font's units, in which y points up.
func (f *face) point(x, y float32) canvas.Point {
	return canvas.Pt(float64(x), -float64(y)).Mul(1 / float64(f.font.Upem()))
}

var opentypeOps = [...]Op{
	opentype.SegmentOpMoveTo: MoveTo,
	opentype.SegmentOpLineTo: LineTo,
	opentype.SegmentOpQuadTo: QuadTo,
	opentype.SegmentOpCubeTo: CubeTo,
}

func (f *face) addOutline(g *Glyph, outline font.GlyphOutline) {
	var start canvas.Point
	closeContour := func() { // a CFF font does not close its contours itself
		if len(g.outline) > 0 && g.outline[len(g.outline)-1].To != start {
			g.add(LineTo, [3]canvas.Point{start})
		}
	}

	for _, s := range outline.Segments {
		var points [3]canvas.Point
		for i, p := range s.Args {
			points[i] = f.point(p.X, p.Y)
		}
		if s.Op == opentype.SegmentOpMoveTo {
			closeContour()
			start = points[0]
		}
		g.add(opentypeOps[s.Op], points)
	}
	closeContour()
}

// addPicture gives a glyph its bitmap, if that is a PNG, as those of colour emoji are.
func (f *face) addPicture(g *Glyph, id font.GID, bitmap font.GlyphBitmap) {
	extents, ok := f.font.GlyphExtents(id)
	if !ok || bitmap.Format != font.PNG {
		return
	}
	decoded, err := png.Decode(bytes.NewReader(bitmap.Data))
	if err != nil {
		return
	}
	g.Picture = image.NewRGBA(decoded.Bounds())
	draw.Draw(g.Picture, g.Picture.Rect, decoded, image.Point{}, draw.Src)

	corner := f.point(extents.XBearing, extents.YBearing)
	size := f.point(extents.Width, extents.Height)
	g.PictureArea = canvas.Rect{X: corner.X, Y: corner.Y, W: size.X, H: size.Y}
	g.include(g.PictureArea.Min())
	g.include(g.PictureArea.Max())
}
