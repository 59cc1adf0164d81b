package sketch

// This file lets a drawing that a model solution has made be the wanted one, and writes it as text.

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/words"
)

// MostWanted is how many shapes a model solution may draw in one call.
const MostWanted = 2000

// AsWanted returns a drawing in the form that [Compare] needs of the wanted one. Its shapes are named by their
// order, as in "the third line".
func (s Sketch) AsWanted() Sketch {
	shapes := plainShapes(s, -1)
	last := map[string]int{} // of a shape that is drawn twice, only the second is seen
	for i, shape := range shapes {
		last[shape.look()] = i
	}
	wanted := Sketch{Width: s.Width, Height: s.Height}
	counts := map[Kind]int{}
	for i, shape := range shapes {
		counts[shape.Kind]++
		shape.Name = fmt.Sprintf("the %s %s", Ordinal(counts[shape.Kind]), shape.Kind)
		shape.Room = canvas.Rect{X: shape.Coords[0], Y: shape.Coords[1], W: 2 * tolerance, H: 2 * tolerance}
		shape.needsAnchor = true
		if last[shape.look()] == i {
			wanted.Shapes = append(wanted.Shapes, shape)
		}
	}
	return wanted
}

func (s Shape) look() string {
	return fmt.Sprint(s.Kind, s.Coords, s.Fill, s.Outline, s.Text, s.Start, s.Extent)
}

// CanBeWanted returns why a drawing cannot be the wanted one, or nil.
func (s Sketch) CanBeWanted() error {
	const farthest = 10_000
	if len(s.Shapes) > MostWanted {
		return errors.New("it draws more than " + words.Count(MostWanted, "shape") + ", which is the limit")
	}
	if invalid := s.Validate(); invalid != nil {
		return errors.New(invalid.Sentence)
	}
	area := canvas.Around(canvas.Point{}, farthest)
	for _, shape := range s.Shapes {
		if !shape.isWellFormed() {
			return fmt.Errorf("there is no shape %.40q with %s", shape.Kind, words.Count(len(shape.Coords), "coordinate"))
		}
		if box := shape.Bounds(); !area.Contains(box.Min()) || !area.Contains(box.Max()) {
			return fmt.Errorf("it draws more than %s pixels from the corner", words.Thousands(farthest))
		}
	}
	return nil
}

func (s Shape) isWellFormed() bool {
	count := len(s.Coords)
	switch s.Kind {
	case Text:
		return count == 2
	case Oval, Rectangle, Arc:
		return count == 4
	case Line, Polygon:
		return count >= 4 && count%2 == 0
	}
	return false
}

// JSON returns the drawing without the lines of code that drew it. [ParseWanted] reads it back.
func (s Sketch) JSON() string {
	s.Shapes, s.Faces = slices.Clone(s.Shapes), nil
	for i := range s.Shapes {
		s.Shapes[i].Origin = Origin{}
	}
	text, _ := json.Marshal(s) // every number is finite
	return string(text)
}

// ParseWanted reads a drawing that can be the wanted one.
func ParseWanted(text string) (Sketch, error) {
	var s Sketch
	if err := json.Unmarshal([]byte(text), &s); err != nil {
		return Sketch{}, err
	}
	return s, s.CanBeWanted()
}
