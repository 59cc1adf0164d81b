// Package typeset turns a line of text in any script into glyphs: outlines, or pictures for colour emoji.
//
// Most text is plain: each character is one glyph of the built-in font, and they run from left to right.
// Any other text is shaped (shape.go), and the system's fonts are read once it needs one (system.go).
//
// Lengths are in ems, and y points down. The exported functions are safe for concurrent use. The values that they
// return are shared, and must not be changed.
package typeset

import (
	"iter"
	"sync"

	"puzzlebench/canvas"
)

// A Line is text that has been turned into glyphs and measured.
type Line struct {
	Text  string
	Face  *Builtin // the weight of the built-in font
	Width float64
	// Shaped is nil if the text is plain.
	Shaped *Shaped
}

// Shaped is the result of shaping a line.
type Shaped struct {
	RightToLeft bool      // the direction of the line as a whole
	Clusters    []Cluster // from left to right
	Missing     []rune    // the characters that no font has, for each of which there is a box
}

// A Cluster is characters whose glyphs cannot be parted, such as a letter and its marks, or a ligature.
type Cluster struct {
	Chars       []rune // in the order of reading
	RightToLeft bool
	Width       float64
	glyphs      []placedGlyph
}

type placedGlyph struct {
	glyph  *Glyph
	offset canvas.Point // from the left end of the cluster's baseline
}

// Set typesets a line of text.
func Set(text string, bold bool) Line {
	line := Line{Text: text, Face: builtinFor(bold)}
	for _, r := range text {
		g := line.Face.Plain(r)
		if g == nil {
			return shapedLines.get(text, line.Face)
		}
		line.Width += g.Advance
	}
	return line
}

// Glyphs yields each glyph and its origin, for a line whose baseline starts at origin and whose em is size long.
// Call [Glyph.Path] on each to turn the text into paths.
func (l Line) Glyphs(origin canvas.Point, size float64) iter.Seq2[*Glyph, canvas.Point] {
	return func(yield func(*Glyph, canvas.Point) bool) {
		if l.Shaped != nil {
			l.Shaped.glyphs(origin, size, yield)
			return
		}
		pen := origin
		for _, r := range l.Text {
			g := l.Face.Plain(r)
			if !yield(g, pen) {
				return
			}
			pen.X += g.Advance * size
		}
	}
}

func (s *Shaped) glyphs(pen canvas.Point, size float64, yield func(*Glyph, canvas.Point) bool) {
	for _, cluster := range s.Clusters {
		for _, placed := range cluster.glyphs {
			if !yield(placed.glyph, pen.Add(placed.offset.Mul(size))) {
				return
			}
		}
		pen.X += cluster.Width * size
	}
}

// maxCachedBytes is how much text a lineCache holds before it is emptied.
const maxCachedBytes = 1 << 18

// A lineCache keeps shaped lines, since each is asked for again by every band of every frame.
type lineCache struct {
	mu    sync.Mutex // also guards fonts and their faces, which go-text does not make safe for concurrent use
	fonts *fontSet
	lines map[lineKey]Line
	bytes int
}

type lineKey struct {
	text string
	face *Builtin
}

var shapedLines = lineCache{fonts: newFontSet(scanSystemFonts), lines: map[lineKey]Line{}}

func (c *lineCache) get(text string, face *Builtin) Line {
	c.mu.Lock()
	defer c.mu.Unlock()

	key := lineKey{text: text, face: face}
	if line, ok := c.lines[key]; ok {
		return line
	}
	if c.bytes > maxCachedBytes {
		clear(c.lines)
		c.bytes = 0
	}

	line := shape(text, face, c.fonts)
	c.lines[key] = line
	c.bytes += len(text)
	return line
}
