package canvas

// A View is the part of a scene that is shown, and how large. A figure uses it
// to leave out what is out of sight or smaller than a pixel.
type View struct {
	Area  Rect
	Scale float64 // pixels to one unit of the scene
}

// PixelsPerMillimetre is how SVG and PDF output turn pixels into lengths: 96 to the inch.
const PixelsPerMillimetre = 96 / 25.4

// Fit returns the view of the given size in pixels that shows all of bounds, centred and as large as can be.
func Fit(bounds Rect, width, height float64) View {
	scale := min(width/bounds.W, height/bounds.H)
	size := Pt(width/scale, height/scale)
	corner := bounds.Center().Sub(size.Mul(0.5))
	area := Rect{X: corner.X, Y: corner.Y, W: size.X, H: size.Y}
	return View{Area: area, Scale: scale}
}

// Size returns the view's width and height in pixels.
func (v View) Size() (width, height float64) { return v.Area.W * v.Scale, v.Area.H * v.Scale }

// Pixel returns the length of one pixel in the scene's units.
func (v View) Pixel() float64 { return 1 / v.Scale }

// ToScene returns the point of the scene that is shown at a position in pixels.
func (v View) ToScene(pixel Point) Point { return v.Area.Min().Add(pixel.Mul(v.Pixel())) }
