package control

import (
	"slices"
	"unicode"
)

// maxUndo is how many edits can be undone. Each may hold the whole text twice.
const maxUndo = 200

// A buffer holds a text, its selection and its undo history. Offsets count runes.
type buffer struct {
	text []rune
	// The selection lies between these, in either order.
	anchor, caret int

	done, undone []edit
}

// An edit replaces the runes removed, which start at offset at, with the runes inserted.
type edit struct {
	at                int
	removed, inserted []rune
}

// reset replaces the text and forgets the history. If the whole of the old text was selected, it selects the
// whole of the new text.
func (b *buffer) reset(text string) {
	start, end := b.selection()
	wasAllSelected := end > 0 && end-start == len(b.text)
	*b = buffer{text: []rune(text), caret: b.caret}
	b.moveTo(b.caret, false)
	if wasAllSelected {
		b.selectRange(0, len(b.text))
	}
}

func (b *buffer) selection() (start, end int) { return min(b.anchor, b.caret), max(b.anchor, b.caret) }

func (b *buffer) selected() []rune {
	start, end := b.selection()
	return b.text[start:end]
}

func (b *buffer) selectRange(start, end int) { b.anchor, b.caret = start, end }

// moveTo moves the caret to offset, clamped to the text. It extends the selection if extend is set, and
// otherwise clears it.
func (b *buffer) moveTo(offset int, extend bool) {
	b.caret = min(max(offset, 0), len(b.text))
	if !extend {
		b.anchor = b.caret
	}
}

// replace puts text in the place of the selection.
func (b *buffer) replace(text []rune) {
	start, _ := b.selection()
	e := edit{at: start, removed: slices.Clone(b.selected()), inserted: text}
	if len(e.removed) == 0 && len(text) == 0 {
		return
	}
	b.apply(e)
	b.undone = nil

	if last := len(b.done) - 1; last >= 0 && e.continuesWord(b.done[last]) {
		b.done[last].inserted = append(b.done[last].inserted, text...)
		return
	}
	b.done = append(b.done, e)
	if len(b.done) > maxUndo {
		b.done = slices.Delete(b.done, 0, 1)
	}
}

// continuesWord reports whether e adds one letter to the word that the edit before typed. Such edits are
// merged, so that Undo removes a word at a time.
func (e edit) continuesWord(before edit) bool {
	if len(e.removed) > 0 || len(e.inserted) != 1 || len(before.inserted) == 0 {
		return false
	}
	follows := e.at == before.at+len(before.inserted)
	return follows && isWordRune(e.inserted[0]) && isWordRune(before.inserted[len(before.inserted)-1])
}

func (b *buffer) apply(e edit) {
	b.text = slices.Replace(b.text, e.at, e.at+len(e.removed), e.inserted...)
	b.moveTo(e.at+len(e.inserted), false)
}

func (b *buffer) undo() { b.revert(&b.done, &b.undone) }

func (b *buffer) redo() { b.revert(&b.undone, &b.done) }

// revert pops an edit from one stack, applies its inverse, and pushes that inverse on the other stack.
func (b *buffer) revert(from, to *[]edit) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	e := (*from)[last]
	*from = (*from)[:last]

	inverse := edit{at: e.at, removed: e.inserted, inserted: e.removed}
	b.apply(inverse)
	*to = append(*to, inverse)
}

func isWordRune(r rune) bool { return r == '_' || unicode.In(r, unicode.L, unicode.N, unicode.M) }

func isWordGap(r rune) bool { return !isWordRune(r) && r != '\n' }

func isInLine(r rune) bool { return r != '\n' }

// startOf moves back from offset over the runes for which class is true, and returns where it stops.
func (b *buffer) startOf(class func(rune) bool, offset int) int {
	for offset > 0 && class(b.text[offset-1]) {
		offset--
	}
	return offset
}

// endOf moves forward from offset over the runes for which class is true, and returns where it stops.
func (b *buffer) endOf(class func(rune) bool, offset int) int {
	for offset < len(b.text) && class(b.text[offset]) {
		offset++
	}
	return offset
}

// previousWord returns the start of the word before the caret, or the end of the line before.
func (b *buffer) previousWord() int {
	return min(b.startOf(isWordRune, b.startOf(isWordGap, b.caret)), b.caret-1)
}

// nextWord returns the end of the word after the caret, or the start of the next line.
func (b *buffer) nextWord() int {
	return max(b.endOf(isWordRune, b.endOf(isWordGap, b.caret)), b.caret+1)
}

// selectRun selects the stretch of runes around the caret for which class is true.
func (b *buffer) selectRun(class func(rune) bool) {
	b.selectRange(b.startOf(class, b.caret), b.endOf(class, b.caret))
}

// selectWord selects the word that the caret touches. Between words, it selects the spaces and punctuation.
func (b *buffer) selectWord() {
	b.selectRun(isWordRune)
	if b.anchor == b.caret {
		b.selectRun(isWordGap)
	}
}
