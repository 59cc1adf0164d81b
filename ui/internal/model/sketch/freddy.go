package sketch

// This file judges a student's Freddy. The face is theirs to design, so there is no wanted drawing to compare it
// with, and rules are checked in place of one.

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/words"
)

// A Face is one of Freddy's faces. Its line is the one that chose its place.
type Face struct {
	Origin
	X, Y, Radius float64
	Depth        int // how many calls were under way, or 0 if that is not known
}

func (f Face) center() canvas.Point { return canvas.Pt(f.X, f.Y) }

func (f Face) bounds() canvas.Rect { return canvas.Around(f.center(), math.Abs(f.Radius)) }

func (f Face) String() string {
	return fmt.Sprintf("a face of radius %s at %s", Number(f.Radius), PointText(f.center()))
}

func (f Face) isAt(other Face) bool {
	return distance(f.center(), other.center()) < 2*tolerance && math.Abs(f.Radius-other.Radius) < tolerance
}

func (f Face) fault(sentence string, want string) *Difference {
	marks := []canvas.Rect{f.bounds()}
	return &Difference{Sentence: sentence, Got: f.String(), Want: want, Origin: f.Origin, GotMarks: marks}
}

// circle returns the circle that a shape is, if it is round: an oval, an arc, or a polygon of many corners.
func (s Shape) circle() (circle Face, isRound bool) {
	const fewestCorners = 12
	box := s.Bounds()
	if s.Exact {
		box.W++
		box.H++
	}
	circle = Face{Origin: s.Origin, X: box.Center().X, Y: box.Center().Y, Radius: (box.W + box.H) / 4}
	isOff := func(p canvas.Point) bool {
		return math.Abs(distance(p, circle.center())-circle.Radius) > 0.05*circle.Radius
	}
	isCurve := s.Kind == Oval || s.Kind == Arc ||
		len(s.Coords) >= 2*fewestCorners && !slices.ContainsFunc(s.points(), isOff)
	return circle, isCurve && math.Abs(box.W-box.H) <= max(2*tolerance, 0.02*box.W)
}

// wholeCircle is the most degrees that Tk draws of an arc.
const wholeCircle = 359

// degrees returns how much of its circle a round shape draws.
func (s Shape) degrees() float64 {
	if s.Kind == Arc {
		return math.Abs(s.Extent)
	}
	return 360
}

func (s Sketch) circles() []Face {
	var circles []Face
	for _, shape := range s.Shapes {
		if circle, isRound := shape.circle(); isRound && shape.degrees() >= wholeCircle {
			circles = append(circles, circle)
		}
	}
	slices.SortStableFunc(circles, func(a, b Face) int { return cmp.Compare(b.Radius, a.Radius) })
	return circles
}

// JudgeFace returns why a drawing is not a round face at want that scales with its radius, or nil.
// large is what the same code drew for the face wantLarge.
func JudgeFace(got Sketch, want Face, large Sketch, wantLarge Face) *Difference {
	if invalid := got.Validate(); invalid != nil {
		return invalid
	}
	// The radius may be measured to the middle of the outline or to its outer edge.
	degrees := 0.0
	for _, shape := range got.Shapes {
		circle, isRound := shape.circle()
		outer := circle
		outer.Radius += shape.Width / 2
		if isRound && (circle.isAt(want) || outer.isAt(want)) {
			degrees += shape.degrees()
		}
	}
	circles := got.circles()
	switch {
	case degrees >= wholeCircle:
		return unscaledShape(got, want, large, wantLarge)
	case len(got.Shapes) == 0:
		return &Difference{Sentence: "It draws nothing.", Got: "an empty canvas", Want: want.String()}
	case len(circles) == 0 || circles[0].Radius < want.Radius/4 || !isLargest(circles[0], got):
		largest := slices.MaxFunc(got.Shapes, func(a, b Shape) int { return cmp.Compare(a.Bounds().W, b.Bounds().W) })
		return &Difference{
			Sentence: "The face is not round. It should be a circle of radius r about (xc, yc).",
			Got:      largest.String(), Want: want.String(), Origin: largest.Origin, GotMarks: marksOf([]Shape{largest}),
		}
	case math.Abs(circles[0].Radius-want.Radius) >= tolerance:
		sentence := fmt.Sprintf("The face has a radius of %s, and r is %s.", Number(circles[0].Radius), Number(want.Radius))
		return circles[0].fault(sentence, want.String())
	}
	return circles[0].fault("The face is "+misplacement(circles[0].center().Sub(want.center()))+".", want.String())
}

func isLargest(circle Face, s Sketch) bool {
	return !slices.ContainsFunc(s.Shapes, func(shape Shape) bool { return shape.Bounds().W > 2*circle.Radius+2 })
}

// unscaledShape finds a part of a face that is not where the larger face's part would be if that were shrunk. Code
// that draws a different number of shapes for each radius is let be, since its shapes cannot be paired.
func unscaledShape(got Sketch, face Face, large Sketch, largeFace Face) *Difference {
	if len(got.Shapes) != len(large.Shapes) {
		return nil
	}
	// Right code may round a unit such as r // 20, and may add a small fixed margin.
	isNear := func(a, b canvas.Point) bool { return distance(a, b) <= 4+0.15*math.Hypot(b.X, b.Y) }
	scale := face.Radius / largeFace.Radius
	for i, shape := range got.Shapes {
		box, largeBox := shape.Bounds(), large.Shapes[i].Bounds()
		offset := largeBox.Center().Sub(largeFace.center()).Mul(scale)
		size := canvas.Pt(largeBox.W, largeBox.H).Mul(scale)
		if isNear(box.Center().Sub(face.center()), offset) && isNear(canvas.Pt(box.W, box.H), size) {
			continue
		}
		const format = "This %s does not move and scale with the face. Work out its place and size from xc, yc and r."
		corner := face.center().Add(offset).Sub(size.Mul(0.5))
		return &Difference{
			Sentence: fmt.Sprintf(format, shape.Kind), Origin: shape.Origin, GotMarks: marksOf([]Shape{shape}),
			Got: shape.String(), Want: fmt.Sprintf("that shape from %s to %s", PointText(corner), PointText(corner.Add(size))),
		}
	}
	return nil
}

// smallestEar is the radius under which ears are not judged, since right code may round them or leave them out.
const smallestEar = 5

// faces returns the different faces of a drawing that are large enough to judge. If the code does not call
// teddyFace, they are the circles that are not inside a larger one.
func (s Sketch) faces() []Face {
	candidates := s.Faces
	if len(candidates) == 0 {
		candidates = s.circles()
	}
	var faces []Face
	for _, c := range candidates {
		holds := func(f Face) bool {
			return f.isAt(c) || len(s.Faces) == 0 && distance(f.center(), c.center())+c.Radius < f.Radius+2*tolerance
		}
		if math.Abs(c.Radius) >= smallestEar-tolerance && !slices.ContainsFunc(faces, holds) {
			faces = append(faces, c)
		}
	}
	return faces
}

// CountFaces returns how many different faces a Freddy has, leaving out the smallest.
func (s Sketch) CountFaces() int { return len(s.faces()) }

// JudgeFreddy returns why a drawing is not a Freddy at head with some levels of ears, or nil. With fewer than no
// levels, the head may be missing too.
func JudgeFreddy(got Sketch, head Face, levels int) *Difference {
	if invalid := got.Validate(); invalid != nil {
		return invalid
	}
	rest := got.faces()
	headIndex := slices.IndexFunc(rest, head.isAt)
	switch {
	case levels < 0 && len(rest) <= 1:
		return nil
	case len(rest) == 0:
		return &Difference{Sentence: "It draws no face, for which it needs teddyFace.", Got: "no face", Want: head.String()}
	case headIndex < 0:
		return &Difference{
			Sentence: "The face of radius r at (xc, yc) is missing. Every call must draw its own face.",
			Got:      "no face there", Want: head.String(), GotMarks: []canvas.Rect{head.bounds()},
		}
	}

	parents := []Face{rest[headIndex]}
	rest = slices.Delete(rest, headIndex, headIndex+1)
	for range levels {
		if parents[0].Radius/2 < smallestEar {
			return nil
		}
		var ears []Face
		for _, parent := range parents {
			left, right, found := earsOf(parent, rest)
			if !found {
				return wrongEars(parent, rest)
			}
			ears = append(ears, left, right)
			rest = slices.DeleteFunc(rest, func(f Face) bool { return f == left || f == right })
		}
		parents = ears
	}
	if len(rest) > 0 {
		return rest[0].fault(fmt.Sprintf("There are more faces than this level has: %s too many.",
			words.Thousands(len(rest))), "no face there")
	}
	return nil
}

// earsOf returns the nearest two faces that are right as the ears of parent.
func earsOf(parent Face, faces []Face) (left, right Face, found bool) {
	faces = slices.DeleteFunc(slices.Clone(faces), func(f Face) bool { return wrongEar(parent, f) != "" })
	sortByNearness(faces, parent)
	for _, left := range faces {
		i := slices.IndexFunc(faces, mirrored(left, parent).isMirroredAt)
		if left.X < parent.X && i >= 0 && faces[i] != left {
			return left, faces[i], true
		}
	}
	return Face{}, Face{}, false
}

// isMirroredAt is like isAt, but allows for the rounding of both ears and of their face.
func (f Face) isMirroredAt(other Face) bool {
	return distance(f.center(), other.center()) < 2.5*tolerance
}

func mirrored(ear, parent Face) Face {
	ear.X = 2*parent.X - ear.X
	return ear
}

func sortByNearness(faces []Face, to Face) {
	slices.SortStableFunc(faces, func(a, b Face) int {
		return cmp.Compare(distance(a.center(), to.center()), distance(b.center(), to.center()))
	})
}

// wrongEar says what is wrong with one ear, whatever the other is like. It returns "" if nothing is.
func wrongEar(parent, ear Face) string {
	switch {
	case math.Abs(ear.Radius-parent.Radius/2) >= tolerance:
		return fmt.Sprintf("has a radius of %s, and should have half that of its face, which is %s",
			Number(ear.Radius), Number(parent.Radius/2))
	case ear.Y > parent.Y-tolerance:
		return "is not above its face. On a canvas, y grows downwards"
	}
	return ""
}

// wrongEars says why parent has no pair of ears among some faces.
func wrongEars(parent Face, faces []Face) *Difference {
	ears := likeliestEars(parent, faces)
	want := fmt.Sprintf("two ears of radius %s, mirrored above %s", Number(parent.Radius/2), PointText(parent.center()))
	name := func(ear Face) string {
		if ear.X < parent.X {
			return "The left ear "
		}
		return "The right ear "
	}
	for _, ear := range ears {
		if wrong := wrongEar(parent, ear); wrong != "" {
			return ear.fault(name(ear)+wrong+".", want)
		}
	}
	switch len(ears) {
	case 0:
		return parent.fault("This face has no ears, and at this level it should have two.", want)
	case 1:
		return ears[0].fault("This ear has no partner. That is missing, or falls on another ear because "+
			"its distance from the face does not shrink with r.", want)
	}

	// Either ear could be mended to match the other. The one to blame is the one further from the usual place.
	oddness := func(ear Face) float64 {
		const usualOffset = 1.06 // in radii, across and up
		offset := canvas.Pt(math.Abs(ear.X-parent.X), parent.Y-ear.Y)
		return distance(offset, canvas.Pt(usualOffset, usualOffset).Mul(parent.Radius))
	}
	slices.SortStableFunc(ears, func(a, b Face) int { return cmp.Compare(oddness(a), oddness(b)) })
	good, odd := ears[0], ears[1]
	mirror := mirrored(good, parent)
	d := odd.fault(fmt.Sprintf("%sis %s to be the mirror image of the other.",
		name(mirror), misplacement(odd.center().Sub(mirror.center()))), mirror.String())
	d.GotMarks = append(d.GotMarks, mirror.bounds())
	return d
}

// likeliestEars returns the two faces, or fewer, that were most likely meant as the ears of parent. They are near
// it, and were drawn by the outermost calls or else are the largest.
func likeliestEars(parent Face, faces []Face) []Face {
	isFar := func(f Face) bool { return distance(f.center(), parent.center()) > 5*parent.Radius }
	faces = slices.DeleteFunc(slices.Clone(faces), isFar)
	sortByNearness(faces, parent)
	slices.SortStableFunc(faces, func(a, b Face) int { return cmp.Or(a.Depth-b.Depth, cmp.Compare(b.Radius, a.Radius)) })
	if len(faces) > 1 && faces[1].Depth > faces[0].Depth {
		return faces[:1]
	}
	return faces[:min(len(faces), 2)]
}
