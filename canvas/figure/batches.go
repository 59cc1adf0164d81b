package figure

// This file gathers the small parts of a self-similar figure into batches, which are much quicker to paint than a
// shape for each part. The view is divided into a grid, and each cell of the grid has a batch for each colour.

import (
	"puzzlebench/canvas"
)

// cellSide is the side of a cell in pixels, unless the view is huge.
const cellSide = 24

// batches holds the small parts of one picture.
type batches struct {
	cellSide      float64
	columns, rows int
	colors        int
	indexAt       []int32 // by cell and colour, one more than the batch's index, or 0 if it has none yet
	colorOf       []uint8 // by index

	dashes    []inBatch[[2]canvas.Point]
	triangles []inBatch[[3]canvas.Point]
}

// inBatch is a dash or a triangle with the index of its batch.
type inBatch[T any] struct {
	points T
	batch  int32
}

// reset empties the batches, for a view of the given size.
func (b *batches) reset(corner canvas.Point, colors int) {
	const mostCells = 512 // along a side
	b.cellSide = max(cellSide, max(corner.X, corner.Y)/mostCells)
	b.columns = int(corner.X/b.cellSide) + 1
	b.rows = int(corner.Y/b.cellSide) + 1
	b.colors = colors
	b.indexAt = make([]int32, b.columns*b.rows*colors)
	b.colorOf = b.colorOf[:0]
	b.dashes = b.dashes[:0]
	b.triangles = b.triangles[:0]
}

// indexFor returns the index of the batch for a colour at a point. New batches are numbered in turn.
func (b *batches) indexFor(at canvas.Point, color uint8) int32 {
	column := min(max(int(at.X/b.cellSide), 0), b.columns-1)
	row := min(max(int(at.Y/b.cellSide), 0), b.rows-1)
	index := &b.indexAt[(row*b.columns+column)*b.colors+int(color)]
	if *index == 0 {
		b.colorOf = append(b.colorOf, color)
		*index = int32(len(b.colorOf))
	}
	return *index - 1
}

func (b *batches) addDash(batch int32, from, to canvas.Point) {
	b.dashes = append(withRoom(b.dashes), inBatch[[2]canvas.Point]{[2]canvas.Point{from, to}, batch})
}

func (b *batches) addTriangle(batch int32, corners [3]canvas.Point) {
	b.triangles = append(withRoom(b.triangles), inBatch[[3]canvas.Point]{corners, batch})
}

// withRoom quadruples the capacity of a slice that is full. append grows a long slice by only a quarter, and would
// copy a deep figure's points many times over.
func withRoom[T any](items []T) []T {
	if len(items) < cap(items) {
		return items
	}
	return append(make([]T, 0, 4*len(items)), items...)
}

// shapes returns the triangles of every batch, and over them the dashes.
func (b *batches) shapes(paints []canvas.Paint) []canvas.Shape {
	var shapes []canvas.Shape
	for i, corners := range byBatch(b.triangles, len(b.colorOf)) {
		if len(corners) > 0 {
			bounds := boundsOfAll(len(corners), func(j int) []canvas.Point { return corners[j][:] })
			shapes = append(shapes, canvas.Triangles{Bounds: bounds, Corners: corners, Fill: paints[b.colorOf[i]]})
		}
	}
	for i, ends := range byBatch(b.dashes, len(b.colorOf)) {
		if len(ends) > 0 {
			bounds := boundsOfAll(len(ends), func(j int) []canvas.Point { return ends[j][:] })
			stroke := canvas.Stroke{Paint: paints[b.colorOf[i]], Width: lineWidth}
			shapes = append(shapes, canvas.Dashes{Bounds: bounds, Ends: ends, Stroke: stroke})
		}
	}
	return shapes
}

// boundsOfAll returns the smallest rectangle around the points of one or more items.
func boundsOfAll(count int, pointsOf func(item int) []canvas.Point) canvas.Rect {
	low, high := pointsOf(0)[0], pointsOf(0)[0]
	for i := range count {
		for _, p := range pointsOf(i) {
			low = canvas.Pt(min(low.X, p.X), min(low.Y, p.Y))
			high = canvas.Pt(max(high.X, p.X), max(high.Y, p.Y))
		}
	}
	return boundsOf(low, high)
}

// byBatch sorts items into their batches, by counting.
func byBatch[T any](items []inBatch[T], count int) [][]T {
	sizes := make([]int, count)
	for i := range items {
		sizes[items[i].batch]++
	}
	room := make([]T, len(items))
	sorted := make([][]T, count)
	for i, size := range sizes {
		sorted[i] = room[:0:size]
		room = room[size:]
	}
	for i := range items {
		batch := &sorted[items[i].batch]
		*batch = append(*batch, items[i].points)
	}
	return sorted
}
