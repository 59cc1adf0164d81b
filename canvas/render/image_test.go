package render_test

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/canvas"
	"puzzlebench/canvas/render"
)

var (
	black = canvas.RGB(0x000000)
	white = canvas.RGB(0xFFFFFF)
)

// sceneOf returns a white square with shapes on it, at one pixel to the unit.
func sceneOf(side float64, shapes ...canvas.Shape) canvas.Scene {
	view := canvas.View{Area: canvas.Rect{W: side, H: side}, Scale: 1}
	return canvas.Scene{View: view, Background: white, Shapes: shapes}
}

func paint(scene canvas.Scene) *image.RGBA {
	width, height := scene.View.Size()
	img := image.NewRGBA(image.Rect(0, 0, int(width), int(height)))
	render.Image(img, scene, canvas.Print())
	return img
}

// darkness is 0 for a white pixel and 1 for a black one.
func darkness(img image.Image, x, y int) float64 {
	red, _, _, _ := img.At(x, y).RGBA()
	return 1 - float64(red)/0xffff
}

// A region reports whether a point is inside a shape.
type region func(canvas.Point) bool

// coverage is the slow, obvious rasteriser: it counts the points of a pixel that are inside.
func (inside region) coverage(x, y int) float64 {
	const samples = 8 // each way
	corner := canvas.Pt(float64(x), float64(y))
	count := 0
	for row := range samples {
		for col := range samples {
			offset := canvas.Pt(float64(col)+0.5, float64(row)+0.5).Mul(1.0 / samples)
			if inside(corner.Add(offset)) {
				count++
			}
		}
	}
	return float64(count) / (samples * samples)
}

func distance(a, b canvas.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func dot(a, b canvas.Point) float64 { return a.X*b.X + a.Y*b.Y }

func turnsRight(a, b, c canvas.Point) bool { return (b.X-a.X)*(c.Y-a.Y) > (b.Y-a.Y)*(c.X-a.X) }

// randomPoint returns a point in or near the picture, to a tenth of a pixel.
func randomPoint(t *rapid.T, name string) canvas.Point {
	tenths := rapid.IntRange(-200, 900)
	x, y := tenths.Draw(t, name+".X"), tenths.Draw(t, name+".Y")
	return canvas.Pt(float64(x)/10, float64(y)/10)
}

func randomStroke(t *rapid.T) canvas.Stroke {
	return canvas.Stroke{Paint: black, Width: rapid.Float64Range(1, 9).Draw(t, "width")}
}

func randomDisc(t *rapid.T) (canvas.Shape, region) {
	center := randomPoint(t, "center")
	radius := rapid.Float64Range(2, 60).Draw(t, "radius")
	inside := func(p canvas.Point) bool { return distance(p, center) < radius }
	return canvas.Circle{Center: center, Radius: radius, Fill: black}, inside
}

func randomRing(t *rapid.T) (canvas.Shape, region) {
	center := randomPoint(t, "center")
	radius := rapid.Float64Range(6, 64).Draw(t, "radius")
	stroke := randomStroke(t)
	inside := func(p canvas.Point) bool { return math.Abs(distance(p, center)-radius) < stroke.Width/2 }
	return canvas.Circle{Center: center, Radius: radius, Stroke: stroke}, inside
}

// randomHugeDisc returns a disc so large that its top looks straight.
func randomHugeDisc(t *rapid.T) (canvas.Shape, region) {
	const radius = 1e10
	top := randomPoint(t, "top")
	inside := func(p canvas.Point) bool { return p.Y > top.Y }
	return canvas.Circle{Center: top.Add(canvas.Pt(0, radius)), Radius: radius, Fill: black}, inside
}

func randomTriangle(t *rapid.T) (canvas.Shape, region) {
	a, b, c := randomPoint(t, "a"), randomPoint(t, "b"), randomPoint(t, "c")
	hasArea := turnsRight(a, b, c) != turnsRight(a, c, b)
	inside := func(p canvas.Point) bool {
		side := turnsRight(a, b, p)
		return hasArea && side == turnsRight(b, c, p) && side == turnsRight(c, a, p)
	}
	return canvas.Polygon{Points: []canvas.Point{a, b, c}, Fill: black}, inside
}

func randomLine(t *rapid.T) (canvas.Shape, region) {
	a, b := randomPoint(t, "a"), randomPoint(t, "b")
	stroke := randomStroke(t)
	step := b.Sub(a)
	inside := func(p canvas.Point) bool {
		along := dot(p.Sub(a), step) / max(dot(step, step), 1e-9)
		nearest := a.Add(step.Mul(min(max(along, 0), 1)))
		return distance(p, nearest) < stroke.Width/2
	}
	return canvas.Line{Points: []canvas.Point{a, b}, Stroke: stroke}, inside
}

// randomRoundedBox returns a box on whole pixels, which the renderer does not move.
func randomRoundedBox(t *rapid.T) (canvas.Shape, region) {
	const size = 40
	corner := randomPoint(t, "corner")
	rect := canvas.Rect{X: math.Round(corner.X), Y: math.Round(corner.Y), W: size, H: size}
	radius := rapid.Float64Range(2, size/2).Draw(t, "radius")
	low, high := rect.Inset(radius).Min(), rect.Inset(radius).Max()
	inside := func(p canvas.Point) bool {
		nearest := canvas.Pt(min(max(p.X, low.X), high.X), min(max(p.Y, low.Y), high.Y))
		return distance(p, nearest) < radius
	}
	return canvas.Box{Rect: rect, Radius: radius, Fill: black}, inside
}

func TestShapesAgreeWithPointSampling(t *testing.T) {
	const (
		side      = 70 // more than one band
		tolerance = 0.27
	)
	kinds := []func(*rapid.T) (canvas.Shape, region){
		randomDisc, randomRing, randomHugeDisc, randomTriangle, randomLine, randomRoundedBox,
	}
	rapid.Check(t, func(t *rapid.T) {
		kind := rapid.IntRange(0, len(kinds)-1).Draw(t, "kind")
		shape, inside := kinds[kind](t)
		img := paint(sceneOf(side, shape))
		for y := range side {
			for x := range side {
				got := darkness(img, x, y)
				want := inside.coverage(x, y)
				if math.Abs(got-want) > tolerance {
					t.Fatalf("pixel (%d, %d) is %.2f dark, want %.2f", x, y, got, want)
				}
			}
		}
	})
}

func TestRulesAreCrisp(t *testing.T) {
	const side = 8
	thin := canvas.Stroke{Paint: black, Width: 0.3}
	img := paint(sceneOf(side, canvas.Rule{From: canvas.Pt(3.4, 0), To: canvas.Pt(3.4, side), Stroke: thin}))

	var row []float64
	for x := range side {
		row = append(row, darkness(img, x, side/2))
	}
	if want := []float64{0, 0, 0, 1, 0, 0, 0, 0}; !slices.Equal(row, want) {
		t.Errorf("the row is %v, want %v", row, want)
	}
}

func TestFadedPaintMixesWithWhatIsUnderIt(t *testing.T) {
	const side = 4
	box := canvas.Box{Rect: canvas.Rect{W: side, H: side}, Fill: canvas.RGB(0x004080).Fade(0.25)}
	got := paint(sceneOf(side, box)).RGBAAt(1, 1)
	if want := (color.RGBA{R: 191, G: 207, B: 223, A: 255}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDashesLayDownTheirArea(t *testing.T) {
	for _, width := range []float64{0.5, 3} {
		for _, end := range []canvas.Point{{X: 0.3}, {X: 3, Y: 4}, {X: 30, Y: 40}} { // the last crosses two bands
			from := canvas.Pt(10.2, 40.7)
			scene := canvas.Scene{View: canvas.View{Area: canvas.Rect{W: 100, H: 100}, Scale: 1}}
			scene.Add(canvas.Dashes{
				Bounds: canvas.Rect{X: from.X, Y: from.Y, W: end.X, H: end.Y},
				Ends:   [][2]canvas.Point{{from, from.Add(end)}},
				Stroke: canvas.Stroke{Paint: black, Width: width},
			})
			img := image.NewRGBA(image.Rect(0, 0, 100, 100))
			render.Image(img, scene, canvas.Print())
			area := 0.0
			for pixel := range slices.Chunk(img.Pix, 4) {
				area += float64(pixel[3]) / 255
			}
			if want := width * math.Hypot(end.X, end.Y); math.Abs(area/want-1) > 0.06 {
				t.Errorf("a dash to %v, %v wide, covers %v, want %v", end, width, area, want)
			}
		}
	}
}
