package typeset

// This file puts text of mixed directions in order, by the Unicode Bidirectional Algorithm (UAX #9). That
// gives each character a level, which is even for left to right and odd for right to left. Names such as W1
// are the algorithm's rules. The marks U+200E, U+200F and U+061C are obeyed, but explicit embeddings,
// overrides and isolates are not.
//
// Package bidi supplies only the classes of characters, because its own ordering gets ordinary titles wrong.
// With capitals for Hebrew letters:
//
//	Text              Correct           Package bidi (x/text 0.45)
//	AB week 3 (hard)  week 3 (hard) BA  (week 3 (hard BA, since it never pairs two brackets
//	x AB 12 yz        x 12 BA yz        x  BA12 yz, since it merges the levels 0 and 2
//
// Version 0.2 of go-text calls package bidi. Version 0.3.5 has an algorithm of its own, which merges those levels too.

import (
	"cmp"
	"slices"

	"github.com/go-text/typesetting/unicodedata"
	"golang.org/x/text/unicode/bidi"
)

// A paragraph is the class of each character, which the rules narrow down to L, R, EN or AN.
type paragraph struct {
	classes []bidi.Class
	base    bidi.Class // L or R
}

// bidiLevels returns each character's level, and whether the line as a whole runs from right to left.
func bidiLevels(text []rune) (levels []int, rightToLeft bool) {
	p := newParagraph(text)
	p.resolveMarksAndArabic()
	p.resolveNumbers()
	for _, pair := range bracketPairs(text) {
		p.resolveBrackets(pair)
	}
	p.resolveNeutrals()

	levels = make([]int, len(text))
	for i, class := range p.classes { // I1 and I2
		switch {
		case class == bidi.R:
			levels[i] = 1
		case class != bidi.L || p.base == bidi.R:
			levels[i] = 2
		}
	}
	return levels, p.base == bidi.R
}

// newParagraph takes its direction from the first letter (P2 and P3).
func newParagraph(text []rune) paragraph {
	p := paragraph{classes: make([]bidi.Class, len(text)), base: bidi.L}
	for i, r := range text {
		properties, _ := bidi.LookupRune(r)
		p.classes[i] = properties.Class()
	}
	first := slices.IndexFunc(p.classes, isLetterClass)
	if first >= 0 && p.classes[first] != bidi.L {
		p.base = bidi.R
	}
	return p
}

func isLetterClass(c bidi.Class) bool { return c == bidi.L || c == bidi.R || c == bidi.AL }

// resolveMarksAndArabic applies W1 to W3. Joiners go with the character before them, as marks do.
func (p paragraph) resolveMarksAndArabic() {
	previous := p.base
	letter := p.base
	for i, class := range p.classes {
		if class == bidi.NSM || class == bidi.BN {
			class = previous
		}
		previous = class
		if isLetterClass(class) {
			letter = class
		}

		switch {
		case class == bidi.AL:
			class = bidi.R
		case class == bidi.EN && letter == bidi.AL:
			class = bidi.AN
		}
		p.classes[i] = class
	}
}

// resolveNumbers makes separators and signs such as % part of their numbers (W4 and W5). It then treats a number
// after a left-to-right letter as a left-to-right letter too (W7).
func (p paragraph) resolveNumbers() {
	c := p.classes
	for i := 1; i+1 < len(c); i++ {
		european := c[i-1] == bidi.EN && (c[i] == bidi.ES || c[i] == bidi.CS)
		arabic := c[i-1] == bidi.AN && c[i] == bidi.CS
		if (european || arabic) && c[i+1] == c[i-1] {
			c[i] = c[i-1]
		}
	}

	for i := 1; i < len(c); i++ {
		if c[i] == bidi.ET && c[i-1] == bidi.EN {
			c[i] = bidi.EN
		}
	}
	for i := len(c) - 2; i >= 0; i-- {
		if c[i] == bidi.ET && c[i+1] == bidi.EN {
			c[i] = bidi.EN
		}
	}

	letter := p.base
	for i, class := range c {
		if isLetterClass(class) {
			letter = class
		} else if class == bidi.EN && letter == bidi.L {
			c[i] = bidi.L
		}
	}
}

// A span is the characters from start up to, but not including, end.
type span struct{ start, end int }

// bracketPairs returns each pair of brackets with what it encloses, in order of their starts (BD16).
func bracketPairs(text []rune) []span {
	const maxDepth = 63
	var pairs []span
	var open []int
	for i, r := range text {
		properties, _ := bidi.LookupRune(r)
		if !properties.IsBracket() {
			continue
		}
		if properties.IsOpeningBracket() {
			if len(open) == maxDepth {
				return nil
			}
			open = append(open, i)
			continue
		}

		opener, _ := unicodedata.LookupMirrorChar(r)
		for depth, start := range slices.Backward(open) {
			if text[start] == opener {
				pairs = append(pairs, span{start: start, end: i + 1})
				open = open[:depth]
				break
			}
		}
	}
	slices.SortFunc(pairs, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	return pairs
}

// resolveBrackets gives both brackets of a pair one direction, if what they enclose has any (N0).
func (p paragraph) resolveBrackets(pair span) {
	resolved := bidi.ON
	for _, class := range p.classes[pair.start:pair.end] {
		direction := directionOf(class)
		if direction != bidi.ON && resolved != p.base {
			resolved = direction
		}
	}
	if resolved == bidi.ON {
		return
	}

	if resolved != p.base {
		resolved = p.directionBefore(pair.start)
	}
	p.classes[pair.start] = resolved
	p.classes[pair.end-1] = resolved
}

func (p paragraph) directionBefore(i int) bidi.Class {
	for _, class := range slices.Backward(p.classes[:i]) {
		if direction := directionOf(class); direction != bidi.ON {
			return direction
		}
	}
	return p.base
}

// resolveNeutrals gives spaces and punctuation the direction of both their neighbours, or else the
// line's (N1 and N2).
func (p paragraph) resolveNeutrals() {
	for start := 0; start < len(p.classes); {
		end := start
		for end < len(p.classes) && directionOf(p.classes[end]) == bidi.ON {
			end++
		}

		resolved := p.base
		if end < len(p.classes) && directionOf(p.classes[end]) == p.directionBefore(start) {
			resolved = directionOf(p.classes[end])
		}
		for i := start; i < end; i++ {
			p.classes[i] = resolved
		}
		start = end + 1
	}
}

// directionOf returns the direction that a class gives to neutral neighbours: L, R, or ON if it is neutral itself.
func directionOf(class bidi.Class) bidi.Class {
	switch class {
	case bidi.L:
		return bidi.L
	case bidi.R, bidi.EN, bidi.AN:
		return bidi.R
	}
	return bidi.ON
}

// reorder puts runs in order from left to right (L2).
func reorder(runs []run) {
	for level := 2; level >= 1; level-- {
		for start := 0; start < len(runs); {
			end := start
			for end < len(runs) && runs[end].level >= level {
				end++
			}
			slices.Reverse(runs[start:end])
			start = end + 1
		}
	}
}
