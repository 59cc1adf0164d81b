package viewport

import (
	"math"
	"testing"

	"puzzlebench/canvas"
)

var bounds = canvas.Rect{W: 100, H: 100}

func viewOf(c Camera) canvas.View { return c.View(bounds, 400, 400, 0) }

func TestZoomingKeepsThePointUnderThePointerAndStopsAtBothEnds(t *testing.T) {
	var c Camera
	pointer := canvas.Pt(100, 300)
	fixed := viewOf(c).ToScene(pointer)

	c = c.ZoomedAbout(viewOf(c), fixed, 4, 40)
	if off := viewOf(c).ToScene(pointer).Sub(fixed); math.Hypot(off.X, off.Y) > 1e-9 || math.Abs(c.Zoom-4) > 1e-9 {
		t.Errorf("at zoom %v the point moved by %v", c.Zoom, off)
	}
	c = c.ZoomedAbout(viewOf(c), fixed, 99, 40)
	if scale := viewOf(c).Scale; math.Abs(scale-40) > 1e-9 {
		t.Errorf("the closest scale is %v", scale)
	}
	c = c.ZoomedAbout(viewOf(c), fixed, -99, 40)
	if c != (Camera{}) {
		t.Errorf("zoomed out to %+v", c)
	}
}

func TestRevealingPansNoFurtherThanItMust(t *testing.T) {
	c := Camera{Zoom: 5, Center: canvas.Pt(50, 50)}
	centers := map[canvas.Rect]canvas.Point{
		{X: 45, Y: 45, W: 1, H: 1}: {X: 50, Y: 50},
		{X: 70, Y: 45, W: 1, H: 1}: {X: 61, Y: 50},
		{X: 45, Y: 0, W: 1, H: 40}: {X: 50, Y: 20},
	}
	for target, want := range centers {
		if got := c.Revealing(viewOf(c), target).Center; got != want {
			t.Errorf("for %v the centre is %v, want %v", target, got, want)
		}
	}
}

func TestACameraFromAFileIsBroughtWithinThePicture(t *testing.T) {
	got := Camera{Zoom: 1e300, Center: canvas.Pt(-5, 1e9)}.Within(bounds)
	if want := (Camera{Zoom: maxZoom, Center: canvas.Pt(0, 100)}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
