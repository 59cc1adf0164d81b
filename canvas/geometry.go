package canvas

// A Point is a position in a scene's own units, with y growing downwards.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Pt is shorthand for a Point.
func Pt(x, y float64) Point { return Point{X: x, Y: y} }

// Add returns p moved by q.
func (p Point) Add(q Point) Point { return Pt(p.X+q.X, p.Y+q.Y) }

// Sub returns the step from q to p.
func (p Point) Sub(q Point) Point { return Pt(p.X-q.X, p.Y-q.Y) }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Pt(p.X*k, p.Y*k) }

// A Rect is an upright rectangle whose top-left corner is at X and Y.
type Rect struct{ X, Y, W, H float64 }

// Around returns the square that just holds a circle.
func Around(center Point, radius float64) Rect {
	return Rect{X: center.X - radius, Y: center.Y - radius, W: 2 * radius, H: 2 * radius}
}

// Min returns the top-left corner.
func (r Rect) Min() Point { return Pt(r.X, r.Y) }

// Max returns the bottom-right corner.
func (r Rect) Max() Point { return Pt(r.X+r.W, r.Y+r.H) }

// Center returns the middle of r.
func (r Rect) Center() Point { return Pt(r.X+r.W/2, r.Y+r.H/2) }

// Inset returns r with every side moved inwards by d, or outwards if d is negative.
func (r Rect) Inset(d float64) Rect {
	return Rect{X: r.X + d, Y: r.Y + d, W: r.W - 2*d, H: r.H - 2*d}
}

// Move returns r moved by step.
func (r Rect) Move(step Point) Rect {
	return Rect{X: r.X + step.X, Y: r.Y + step.Y, W: r.W, H: r.H}
}

// Contains reports whether p is in r. The top and left edges are in r, and the other two are not.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H
}

// Overlaps reports whether r and s have a point in common, if only on their edges.
func (r Rect) Overlaps(s Rect) bool {
	return r.X <= s.X+s.W && s.X <= r.X+r.W && r.Y <= s.Y+s.H && s.Y <= r.Y+r.H
}

// Union returns the smallest rectangle around both.
func (r Rect) Union(s Rect) Rect {
	left, top := min(r.X, s.X), min(r.Y, s.Y)
	right, bottom := max(r.X+r.W, s.X+s.W), max(r.Y+r.H, s.Y+s.H)
	return Rect{X: left, Y: top, W: right - left, H: bottom - top}
}
