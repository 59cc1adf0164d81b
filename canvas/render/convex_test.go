package render

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"puzzlebench/canvas"
)

func blankRaster() *raster {
	var missing missingReporter
	r := newRaster(image.NewRGBA(image.Rect(0, 0, 100, 100)), missing)
	r.band = r.dst.Rect
	return r
}

// The polygons go either way round, and some are slivers, cross themselves or reach outside the image.
func TestSpansPaintAPolygonAsAMaskDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	ink := color.NRGBA{A: fullAlpha}
	painted := 0
	for range 1000 {
		corners := make([]canvas.Point, 3+rng.IntN(3))
		for i := range corners {
			corners[i] = canvas.Pt(140*rng.Float64()-20, 140*rng.Float64()-20)
		}
		spans := blankRaster()
		area := spans.pixelsOf(boundsOf(corners...))
		if area.Empty() || !spans.convex(corners, area, ink) {
			continue
		}
		painted++
		mask := blankRaster()
		mask.maskedPolygons(corners, len(corners), area, ink)

		for i, got := range spans.dst.Pix {
			want := mask.dst.Pix[i]
			if math.Abs(float64(got)-float64(want)) > fullAlpha/3 {
				t.Fatalf("%v: pixel %d has %d, want %d", corners, i/bytesPerPixel, got, want)
			}
		}
	}
	if painted < 300 {
		t.Errorf("only %d polygons were painted in spans", painted)
	}
}
