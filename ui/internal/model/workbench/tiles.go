package workbench

import "fmt"

// maxTiles keeps painting quick. The answer is always for the whole text.
const maxTiles = 300

// A TileRow is a text to be shown a character to a tile, with some of them lit.
type TileRow struct {
	Title string
	Chars []rune
	Lit   []bool
}

func newTileRow(title, text string) TileRow {
	chars := []rune(text)
	if len(chars) > maxTiles {
		chars = chars[:maxTiles]
		title += fmt.Sprintf(" (the first %d characters)", maxTiles)
	}
	return TileRow{Title: title, Chars: chars, Lit: make([]bool, len(chars))}
}

// light lights the tile of a character, if it has one.
func (r TileRow) light(index int) {
	if index < len(r.Lit) {
		r.Lit[index] = true
	}
}
