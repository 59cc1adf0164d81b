package typeset

// A line is shaped in four steps. First it is cut into runs of one direction and one script. The runs are cut again
// wherever the font has to change, between grapheme clusters if possible. Then the runs are put in order from left
// to right. Last, HarfBuzz chooses and places the glyphs of each run.

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
	"github.com/go-text/typesetting/unicodedata"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/width"

	"puzzlebench/canvas"
)

// A run is characters that are shaped together.
type run struct {
	span
	level  int
	script language.Script
	face   *face
}

func (r run) rightToLeft() bool { return r.level%2 == 1 }

// A shaper shapes one line.
type shaper struct {
	text     []rune
	language language.Language
	bold     bool
	builtin  *face
	fonts    *fontSet
	runs     []run
	shaped   Shaped
}

func shape(text string, builtin *Builtin, fonts *fontSet) Line {
	s := shaper{text: []rune(text), bold: builtin.Bold, builtin: fonts.builtinFace(builtin), fonts: fonts}
	s.language = languageOf(s.text)

	levels, rightToLeft := bidiLevels(s.text)
	s.shaped.RightToLeft = rightToLeft
	for _, r := range scriptRuns(s.text, levels) {
		s.splitByFace(r)
	}
	reorder(s.runs)
	for _, r := range s.runs {
		s.shapeRun(r)
	}

	line := Line{Text: text, Face: builtin, Shaped: &s.shaped}
	for _, cluster := range s.shaped.Clusters {
		line.Width += cluster.Width
	}
	return line
}

// languageOf guesses a text's language, which decides the regional form of Han characters. Kana mean Japanese and
// Hangul means Korean. Otherwise the user's locale decides.
func languageOf(text []rune) language.Language {
	for _, r := range text {
		switch language.LookupScript(r) {
		case language.Hiragana, language.Katakana:
			return "ja"
		case language.Hangul:
			return "ko"
		}
	}
	return language.DefaultLanguage()
}

// scriptRuns cuts text where its level or its script changes. Digits, punctuation and marks join the run they are in.
func scriptRuns(text []rune, levels []int) []run {
	var runs []run
	for i, char := range text {
		script := language.LookupScript(char)
		if script == language.Inherited || script == language.Unknown {
			script = language.Common
		}

		if i > 0 && levels[i] == levels[i-1] {
			last := &runs[len(runs)-1]
			if last.script == language.Common {
				last.script = script
			}
			if script == last.script || script == language.Common {
				last.end++
				continue
			}
		}
		runs = append(runs, run{span: span{start: i, end: i + 1}, level: levels[i], script: script})
	}
	return runs
}

// splitByFace adds a run to s.runs, split wherever the font has to change.
func (s *shaper) splitByFace(r run) {
	var graphemes segmenter.Segmenter
	graphemes.Init(s.text[r.start:r.end])
	preferred := s.faceOfLetters(r)

	r.end = r.start
	for it := graphemes.GraphemeIterator(); it.Next(); {
		cluster := it.Grapheme().Text
		whole := s.faceFor(cluster, preferred)
		for i := range cluster {
			next := whole
			if next == nil {
				next = s.faceFor(cluster[i:i+1], preferred)
			}
			if next == nil {
				next = s.builtin // it draws a box for the missing character
			}

			if r.face != nil && next != r.face {
				s.runs = append(s.runs, r)
				r.start = r.end
			}
			r.face = next
			r.end++
		}
	}
	s.runs = append(s.runs, r)
}

// faceOfLetters returns a face that has all of a run's letters, or nil. Using it keeps a word in a single font.
func (s *shaper) faceOfLetters(r run) *face {
	var letters []rune
	for _, char := range s.text[r.start:r.end] {
		if unicode.In(char, unicode.Letter, unicode.Mark) && language.LookupScript(char) == r.script {
			letters = append(letters, char)
		}
	}
	slices.Sort(letters)
	letters = slices.Compact(letters)

	if s.builtin.covers(letters) {
		return s.builtin
	}
	return s.fonts.find(letters, style{bold: s.bold})
}

// faceFor returns a face with all of a cluster's characters, or nil. The preferred face may be nil.
func (s *shaper) faceFor(cluster []rune, preferred *face) *face {
	emoji := isEmoji(cluster)
	switch {
	case unicode.IsControl(cluster[0]):
		return s.builtin
	case emoji:
		if found := s.fonts.find(cluster, style{emoji: true}); found != nil {
			return found
		}
	case preferred != nil && preferred.covers(cluster) && !isDigitOrPunctuation(cluster):
		return preferred
	}

	if s.builtin.covers(cluster) {
		return s.builtin
	}
	if preferred != nil && preferred.covers(cluster) {
		return preferred
	}
	return s.fonts.find(cluster, style{bold: s.bold})
}

// isDigitOrPunctuation reports whether a cluster is one that should look the same beside any script.
func isDigitOrPunctuation(cluster []rune) bool {
	return len(cluster) == 1 && cluster[0] <= unicode.MaxASCII && !unicode.IsLetter(cluster[0])
}

// isEmoji reports whether a grapheme cluster should be a picture, if there is one for it.
func isEmoji(cluster []rune) bool {
	const (
		textSelector  = '\uFE0E'
		emojiSelector = '\uFE0F'
		keycap        = '\u20E3'
	)
	first := cluster[0]
	switch {
	case slices.Contains(cluster, textSelector):
		return false
	case slices.Contains(cluster, emojiSelector), slices.Contains(cluster, keycap):
		return true
	case unicode.Is(unicodedata.Extended_Pictographic, first):
		// Without a selector, only the wide pictographs are shown as pictures.
		return len(cluster) > 1 || width.LookupRune(first).Kind() == width.EastAsianWide
	}
	return unicode.Is(unicode.Regional_Indicator, first)
}

// shapeRun adds a run's clusters to the right of those so far.
func (s *shaper) shapeRun(r run) {
	direction := di.DirectionLTR
	if r.rightToLeft() {
		direction = di.DirectionRTL
	}
	em := fixed.I(int(r.face.font.Upem()))
	inEms := func(length fixed.Int26_6) float64 { return float64(length) / float64(em) }
	glyphs := r.face.shaper.Shape(shaping.Input{
		Text:      s.text,
		RunStart:  r.start,
		RunEnd:    r.end,
		Direction: direction,
		Face:      r.face.font,
		Size:      em,
		Script:    r.script,
		Language:  s.language,
	}).Glyphs

	for len(glyphs) > 0 {
		first := glyphs[0]
		cluster := Cluster{Chars: s.text[first.ClusterIndex:][:first.RuneCount], RightToLeft: r.rightToLeft()}
		hasBox := false
		for _, g := range glyphs[:first.GlyphCount] {
			offset := canvas.Pt(cluster.Width+inEms(g.XOffset), -inEms(g.YOffset))
			cluster.glyphs = append(cluster.glyphs, placedGlyph{glyph: r.face.glyph(g.GlyphID), offset: offset})
			cluster.Width += inEms(g.XAdvance)
			hasBox = hasBox || g.GlyphID == notdef
		}

		if hasBox {
			s.recordMissing(cluster.Chars, r.face)
		}
		s.shaped.Clusters = append(s.shaped.Clusters, cluster)
		glyphs = glyphs[first.GlyphCount:]
	}
}

func (s *shaper) recordMissing(chars []rune, f *face) {
	for i, char := range chars {
		if !f.covers(chars[i : i+1]) {
			s.shaped.Missing = append(s.shaped.Missing, char)
		}
	}
}
