package exercise

import "fmt"

// maxTiles is the most characters that a row shows, so that painting stays quick.
const maxTiles = 300

// A TileRow shows a text with each character on a tile of its own. Some of the tiles are lit.
type TileRow struct {
	Title string
	Chars []rune
	Lit   []bool
}

// NewTileRow returns the row for a text, with no tile lit. A long text is cut, and the title says so.
func NewTileRow(title, text string) TileRow {
	chars := []rune(text)
	if len(chars) > maxTiles {
		chars = chars[:maxTiles]
		title += fmt.Sprintf(" (the first %d characters)", maxTiles)
	}
	return TileRow{Title: title, Chars: chars, Lit: make([]bool, len(chars))}
}

// Light lights the tile of the character at an index, unless that character has been cut.
func (r TileRow) Light(index int) {
	if index < len(r.Lit) {
		r.Lit[index] = true
	}
}
