package render

import (
	"image"
	"runtime"
	"sync"
	"sync/atomic"

	"puzzlebench/canvas"
)

// bandHeight is how many rows are painted at a time. A band fits the
// processor's cache, and bands share no pixels, so they are painted in parallel.
const bandHeight = 64

// Image paints the scene over the whole of dst, with the view's top-left corner at pixel (0, 0), which dst need not include.
func Image(dst *image.RGBA, scene canvas.Scene, palette *canvas.Palette) {
	var painters sync.WaitGroup
	var taken atomic.Int64
	bands := (dst.Rect.Dy() + bandHeight - 1) / bandHeight
	for range min(runtime.GOMAXPROCS(0), bands) {
		painters.Go(func() {
			r := raster{dst: dst}
			for {
				top := dst.Rect.Min.Y + int(taken.Add(1)-1)*bandHeight
				if r.band = dst.Rect.Intersect(image.Rect(dst.Rect.Min.X, top, dst.Rect.Max.X, top+bandHeight)); r.band.Empty() {
					return
				}
				r.clear(palette.Color(scene.Background))
				clip := canvas.Rect{X: float64(r.band.Min.X), Y: float64(top), W: float64(r.band.Dx()), H: float64(r.band.Dy())}
				walk(scene, palette, clip, &r)
			}
		})
	}
	painters.Wait()
}
