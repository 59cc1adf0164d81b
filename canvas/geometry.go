package canvas

// A Point is a position in a scene's own units, with y growing downwards.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Pt is shorthand for a Point.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the step from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// A Rect is an upright rectangle whose top-left corner is at X and Y.
type Rect struct{ X, Y, W, H float64 }

// Around returns the square that just holds a circle.
func Around(center Point, radius float64) Rect {
	return Rect{center.X - radius, center.Y - radius, 2 * radius, 2 * radius}
}

// Min returns the top-left corner.
func (r Rect) Min() Point { return Point{r.X, r.Y} }

// Max returns the bottom-right corner.
func (r Rect) Max() Point { return Point{r.X + r.W, r.Y + r.H} }

// Center returns the middle of r.
func (r Rect) Center() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset returns r with every side moved inwards by d, or outwards if d is negative.
func (r Rect) Inset(d float64) Rect { return Rect{r.X + d, r.Y + d, r.W - 2*d, r.H - 2*d} }

// Move returns r moved by step.
func (r Rect) Move(step Point) Rect { return Rect{r.X + step.X, r.Y + step.Y, r.W, r.H} }

// Contains reports whether p is in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H
}

// Overlaps reports whether r and s touch.
func (r Rect) Overlaps(s Rect) bool {
	return r.X <= s.X+s.W && s.X <= r.X+r.W && r.Y <= s.Y+s.H && s.Y <= r.Y+r.H
}

// Union returns the smallest rectangle around both.
func (r Rect) Union(s Rect) Rect {
	x, y := min(r.X, s.X), min(r.Y, s.Y)
	return Rect{x, y, max(r.X+r.W, s.X+s.W) - x, max(r.Y+r.H, s.Y+s.H) - y}
}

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
	size := Point{width / scale, height / scale}
	corner := bounds.Center().Sub(size.Mul(0.5))
	return View{Rect{corner.X, corner.Y, size.X, size.Y}, scale}
}

// Size returns the view's width and height in pixels.
func (v View) Size() (width, height float64) { return v.Area.W * v.Scale, v.Area.H * v.Scale }

// Pixel returns the length of one pixel in the scene's units.
func (v View) Pixel() float64 { return 1 / v.Scale }

// ToScene returns the point of the scene that is shown at a position in pixels.
func (v View) ToScene(pixel Point) Point { return v.Area.Min().Add(pixel.Mul(1 / v.Scale)) }
