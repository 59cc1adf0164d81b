package exercise

import (
	"math"
	"strconv"
)

// Points are what an exercise is worth, or what an answer has earned. They count to two decimal places.
type Points float64

// UsualPoints is the worth of an exercise for which the course names none.
const UsualPoints Points = 5

// Plus returns the sum, without the error that adding fractions such as 0.1 leaves.
func (p Points) Plus(q Points) Points { return Points(math.Round(float64(p+q)*100) / 100) }

// Share returns part out of whole of the points, rounded down.
func (p Points) Share(part, whole int) Points {
	hundredths := int(math.Round(float64(p) * 100))
	return Points(hundredths*part/whole) / 100
}

func (p Points) String() string { return strconv.FormatFloat(float64(p), 'f', -1, 64) }

// Phrase returns "1 point" or "2.5 points".
func (p Points) Phrase() string {
	if p == 1 {
		return "1 point"
	}
	return p.String() + " points"
}

// Points returns what all the exercises are worth.
func (l List) Points() Points {
	var sum Points
	for _, e := range l {
		sum = sum.Plus(e.Points)
	}
	return sum
}
