package exercise

// This file draws rows of tiles. A row wraps as a paragraph does, at the width that makes its tiles largest.

import (
	"math"
	"strconv"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/words"
)

// The measures of the picture, in which a tile and the gap after it are one unit wide.
const (
	tileWidth   = 0.9
	tileHeight  = 1.15
	indexHeight = 0.55 // under each tile
	tilePitch   = tileHeight + indexHeight + 0.1
	titleHeight = 0.8
	textGap     = 0.6 // between two texts of a row
	rowGap      = 0.25
	leastAcross = 8
	mostAcross  = 60
)

// A TilePicture is a [canvas.Picture] of rows of tiles.
type TilePicture struct {
	rows   []placedRow
	bounds canvas.Rect
}

type placedRow struct {
	title string
	top   float64
	tiles []placedTile
}

type placedTile struct {
	Tile
	rect canvas.Rect
}

// NewTilePicture lays rows out for a room. The room is measured in tiles of the largest size that is wanted, so
// a text that fits at that size takes as few lines as it can.
func NewTilePicture(rows []TileRow, width, height float64) TilePicture {
	var best TilePicture
	bestScale := -1.0
	for across := leastAcross; across <= mostAcross; across++ {
		p := wrapTiles(rows, float64(across))
		scale := min(width/p.bounds.W, height/p.bounds.H, 1)
		if scale > bestScale || scale == bestScale && p.bounds.H < best.bounds.H {
			best, bestScale = p, scale
		}
	}
	return best
}

func wrapTiles(rows []TileRow, across float64) TilePicture {
	p := TilePicture{bounds: canvas.Rect{W: leastAcross}}
	for _, row := range rows {
		placed := placedRow{title: row.Title, top: p.bounds.H}
		at := canvas.Pt(0, placed.top+titleHeight)
		for _, text := range row.Texts {
			if at.X > 0 && at.X+float64(len(text)) > across {
				at = canvas.Pt(0, at.Y+tilePitch)
			}
			for _, tile := range text {
				if at.X+1 > across {
					at = canvas.Pt(0, at.Y+tilePitch)
				}
				rect := canvas.Rect{X: at.X, Y: at.Y, W: tileWidth, H: tileHeight}
				placed.tiles = append(placed.tiles, placedTile{Tile: tile, rect: rect})
				p.bounds.W = max(p.bounds.W, rect.Max().X)
				at.X++
			}
			at.X += textGap
		}
		p.rows = append(p.rows, placed)
		p.bounds.H = at.Y + tilePitch + rowGap
	}
	p.bounds.H -= rowGap
	return p
}

// Nearest returns the tile of the first row that is nearest to a point, and whether the point is on that tile or
// its index. It returns the zero Tile if the row is empty.
func (p TilePicture) Nearest(at canvas.Point) (nearest Tile, isOn bool) {
	const lineWeight = 1000 // any tile of the nearest line is nearer than those of another line
	least := math.Inf(1)
	for _, tile := range p.rows[0].tiles {
		area := canvas.Rect{X: tile.rect.X, Y: tile.rect.Y, W: 1, H: tilePitch}
		offset := at.Sub(area.Center())
		if distance := lineWeight*math.Abs(offset.Y) + math.Abs(offset.X); distance < least {
			least = distance
			nearest, isOn = tile.Tile, area.Contains(at)
		}
	}
	return nearest, isOn
}

// Bounds implements [canvas.Picture].
func (p TilePicture) Bounds() canvas.Rect { return p.bounds.Inset(-0.1) }

// Scene implements [canvas.Picture].
func (p TilePicture) Scene(view canvas.View) canvas.Scene {
	const legible = 10 // pixels
	scene := canvas.Scene{View: view, Background: canvas.Backdrop}
	titleSize := min(max(0.36, 1.15*legible*view.Pixel()), 0.9*titleHeight)
	indexSize := min(max(0.3, legible*view.Pixel()), 1.1*indexHeight)
	for _, row := range p.rows {
		at := canvas.Pt(0, row.top+0.45*titleHeight)
		scene.Add(canvas.Text{
			At: at, Text: row.title, Size: titleSize, Bold: true, Align: canvas.Start, Paint: canvas.Ink,
			MaxWidth: p.bounds.W,
		})
		for _, tile := range row.tiles {
			tile.addTo(&scene)
			tile.addIndex(&scene, indexSize)
		}
		if len(row.tiles) == 0 {
			at.Y = row.top + titleHeight + tileHeight/2
			scene.Add(canvas.Text{At: at, Text: "Nothing", Size: titleSize, Align: canvas.Start, Paint: canvas.Muted})
		}
	}
	return scene
}

// addTo draws a lit tile filled and bold, so that colour is not all that tells it apart.
func (t placedTile) addTo(scene *canvas.Scene) {
	edge := canvas.Stroke{Paint: canvas.Faint, Width: scene.View.Pixel()}
	box := canvas.Box{Rect: t.rect, Radius: 0.14, Fill: canvas.Paper, Stroke: edge}
	char := canvas.Text{At: t.rect.Center(), Text: words.Printable(string(t.Char)), Size: 0.66, Paint: canvas.Ink}
	char.MaxWidth = 0.9 * tileWidth
	if t.Lit {
		box.Fill = canvas.Accent
		box.Stroke = canvas.Stroke{}
		char.Paint = canvas.Paper
		char.Bold = true
	}
	scene.Add(box, char)
}

// addIndex writes the tile's index under it. Indices that would touch each other are thinned to every fifth.
func (t placedTile) addIndex(scene *canvas.Scene, size float64) {
	const digitWidth = 0.58 // in sizes of the text
	text := strconv.Itoa(t.Index)
	if float64(len(text))*digitWidth*size > tileWidth && t.Index%5 != 0 {
		return
	}
	at := canvas.Pt(t.rect.Center().X, t.rect.Max().Y+indexHeight/2+0.03)
	scene.Add(canvas.Text{At: at, Text: text, Size: size, Paint: canvas.Muted})
}
