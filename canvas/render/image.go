package render

import (
	"image"
	"runtime"
	"sync"

	"puzzlebench/canvas"
)

// bandHeight is how many rows are painted at a time. A band fits the
// processor's cache, and bands share no pixels, so they are painted in parallel.
const bandHeight = 64

// Image paints the scene over the whole of dst. The view's top-left corner is at
// pixel (0, 0), which dst need not include.
func Image(dst *image.RGBA, scene canvas.Scene, palette *canvas.Palette) {
	paintImage(dst, scene, palette, nil, nil)
}

// paintImage is like Image, but gives up as soon as stopped returns true. The function stopped may be nil.
func paintImage(
	dst *image.RGBA, scene canvas.Scene, palette *canvas.Palette, stopped func() bool, missing missingReporter,
) {
	bands := bandsOf(dst.Rect)
	queue := make(chan image.Rectangle, len(bands))
	for _, band := range bands {
		queue <- band
	}
	close(queue)

	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(bands)) {
		workers.Go(func() {
			r := newRaster(dst, missing)
			for band := range queue {
				r.paintBand(band, scene, palette, stopped)
			}
		})
	}
	workers.Wait()
}

// bandsOf cuts a rectangle into bands, from the top down.
func bandsOf(r image.Rectangle) []image.Rectangle {
	if r.Empty() {
		return nil
	}
	var bands []image.Rectangle
	for top := r.Min.Y; top < r.Max.Y; top += bandHeight {
		bottom := min(top+bandHeight, r.Max.Y)
		bands = append(bands, image.Rect(r.Min.X, top, r.Max.X, bottom))
	}
	return bands
}
