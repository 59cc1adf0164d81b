package figure

import (
	"cmp"
	"math"

	"puzzlebench/canvas"
)

// Limits on the copies of a [SelfSimilar] figure.
const (
	MaxCopies  = 12
	MaxOffset  = 9 // of Right and Up, either way
	MinScale   = 0.01
	MaxScale   = 2
	MaxStretch = 9 // either way
	MaxShear   = 9 // either way
)

// A Copy says where a call puts one of the calls that it makes, relative to its own base shape. The copy is first
// stretched, then sheared, scaled, turned and moved.
type Copy struct {
	Right, Up float64 // in lengths of the base shape
	Turn      float64 // in degrees anticlockwise
	Scale     float64
	// Stretch multiplies the copy's width, so a negative one mirrors it from left to right. 0 means 1.
	Stretch float64
	// Flat leaves the copy no width at all, like the stem of Barnsley's fern.
	Flat bool
	// Shear is how far the copy leans to the right for each unit that it goes up.
	Shear float64
	// Color, unless it is zero, paints the whole copy. It takes the place of any colours within the copy.
	Color canvas.Paint
}

// Width returns the factor by which the copy's width is stretched. It is 0 for a flat copy.
func (c Copy) Width() float64 {
	if c.Flat {
		return 0
	}
	return cmp.Or(c.Stretch, 1)
}

// WithWidth returns the copy with Stretch and Flat set so that [Copy.Width] returns factor.
func (c Copy) WithWidth(factor float64) Copy {
	c.Flat = factor == 0
	c.Stretch = 0
	if factor != 0 && factor != 1 {
		c.Stretch = factor
	}
	return c
}

// A Matrix is a copy as books on iterated function systems give it. With y pointing up, it takes the point (x, y) to
// (A·x + B·y + E, C·x + D·y + F).
type Matrix struct{ A, B, C, D, E, F float64 }

// Matrix returns the copy's coefficients.
func (c Copy) Matrix() Matrix {
	sin, cos := math.Sincos(c.Turn * math.Pi / 180)
	sin, cos = c.Scale*sin, c.Scale*cos
	return Matrix{A: c.Width() * cos, B: c.Shear*cos - sin, C: c.Width() * sin, D: c.Shear*sin + cos, E: c.Right, F: c.Up}
}

// Copy returns the copy that has these coefficients. If they leave it no height, its Scale is 0, which is not valid.
func (m Matrix) Copy() Copy {
	// The copy's turn is that of its x axis, which a mirror reverses. A flat copy has only a y axis.
	x := canvas.Pt(m.A, m.C)
	switch {
	case m.A == 0 && m.C == 0:
		x = canvas.Pt(m.D, -m.B)
	case m.A*m.D < m.B*m.C:
		x = x.Mul(-1)
	}
	turn := math.Atan2(x.Y, x.X)
	sin, cos := math.Sincos(turn)

	c := Copy{Right: m.E, Up: m.F, Turn: turn * 180 / math.Pi, Scale: m.D*cos - m.B*sin}
	if c.Scale == 0 {
		return c
	}
	c.Shear = (m.B*cos + m.D*sin) / c.Scale
	return c.WithWidth((m.A*cos + m.C*sin) / c.Scale)
}

// Growth returns the most that the copy lengthens any line by. The copy shrinks if that is less than 1.
func (c Copy) Growth() float64 {
	width, shear := c.Width(), c.Shear
	return c.Scale * newAffine(canvas.Point{}, canvas.Pt(width, 0), canvas.Pt(shear, 1)).scale
}

func (c Copy) affine() affine {
	m := c.Matrix()
	return affine{origin: canvas.Pt(m.E, -m.F), x: canvas.Pt(m.A, -m.C), y: canvas.Pt(-m.B, m.D), scale: c.Growth()}
}

func (c Copy) validate() error {
	return cmp.Or(
		checkRange("the distance to the right", c.Right, -MaxOffset, MaxOffset),
		checkRange("the distance up", c.Up, -MaxOffset, MaxOffset),
		checkRange("the turn", c.Turn, -360, 360),
		checkRange("the scale", c.Scale, MinScale, MaxScale),
		checkRange("the stretch", c.Stretch, -MaxStretch, MaxStretch),
		checkRange("the shear", c.Shear, -MaxShear, MaxShear),
	)
}
