package exercise

import (
	"fmt"
	"slices"
)

// MostTiles is the most characters that a row shows, so that painting stays quick.
const MostTiles = 300

// A Tile is one character, with its index in the text or the list that it comes from.
type Tile struct {
	Char  rune
	Index int
	Lit   bool
}

// A TileRow shows one text, or several short ones, with each character on a tile of its own.
type TileRow struct {
	Title string
	Texts [][]Tile
	// Cut is set if some characters are left out.
	Cut bool
}

// TilesOf returns the tiles of a text. isLit is given each index.
func TilesOf(text string, isLit func(index int) bool) []Tile {
	var tiles []Tile
	for i, char := range []rune(text) {
		tiles = append(tiles, Tile{Char: char, Index: i, Lit: isLit(i)})
	}
	return tiles
}

// NewTileRow returns the row for some texts. It keeps the first [MostTiles] tiles, and its title says if there
// were more.
func NewTileRow(title string, texts ...[]Tile) TileRow {
	row := TileRow{Title: title}
	room := MostTiles
	for _, text := range texts {
		kept := text[:min(len(text), room)]
		room -= len(kept)
		if len(kept) > 0 {
			row.Texts = append(row.Texts, kept)
		}
		row.Cut = row.Cut || len(kept) < len(text)
	}
	if row.Cut {
		row.Title += fmt.Sprintf(" (the first %d characters)", MostTiles)
	}
	return row
}

// WithLit returns a copy of the row in which the tiles with the indices from first to last are lit or unlit.
func (r TileRow) WithLit(first, last int, lit bool) TileRow {
	r.Texts = slices.Clone(r.Texts)
	for i, text := range r.Texts {
		r.Texts[i] = slices.Clone(text)
		for j, tile := range text {
			if first <= tile.Index && tile.Index <= last {
				r.Texts[i][j].Lit = lit
			}
		}
	}
	return r
}
