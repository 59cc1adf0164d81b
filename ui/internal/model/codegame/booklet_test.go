package codegame

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/puzzle"
)

func kitOf(t *testing.T, count int, paper board.Paper, pitch, hole float64) Kit {
	deck, err := DesignDeck(t.Context(), 3)
	if err != nil {
		t.Fatal(err)
	}
	challenges, err := GenerateChallenges(t.Context(), count, codebreaker.MaxCheckers, puzzle.Medium, 3)
	if err != nil {
		t.Fatal(err)
	}
	return Kit{Deck: deck, Challenges: challenges, Paper: paper, Pitch: pitch, Hole: hole}
}

// flatten appends shapes where they lie, without the pictures that have been scaled.
func flatten(flat, shapes []canvas.Shape) []canvas.Shape {
	for _, shape := range shapes {
		group, isGroup := shape.(canvas.Group)
		switch {
		case !isGroup:
			flat = append(flat, shape)
		case group.Offset == canvas.Point{}:
			flat = flatten(flat, group.Shapes)
		}
	}
	return flat
}

// A piece is what lies within one outline on a page, measured from the top-left corner of that.
type piece struct {
	label   canvas.Text
	width   float64
	holes   []canvas.Circle
	strokes [][]canvas.Point
}

// cutOut knows nothing of cards but what is drawn.
func cutOut(pages iter.Seq[canvas.Scene]) []piece {
	var pieces []piece
	for page := range pages {
		shapes := flatten(nil, page.Shapes)
		for _, shape := range shapes {
			if outline, ok := shape.(canvas.Polygon); ok {
				pieces = append(pieces, pieceWithin(boundsOf(outline.Points), shapes))
			}
		}
	}
	return pieces
}

func boundsOf(points []canvas.Point) canvas.Rect {
	low, high := points[0], points[0]
	for _, p := range points {
		low = canvas.Pt(min(low.X, p.X), min(low.Y, p.Y))
		high = canvas.Pt(max(high.X, p.X), max(high.Y, p.Y))
	}
	return canvas.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}

func pieceWithin(bounds canvas.Rect, shapes []canvas.Shape) piece {
	p := piece{width: bounds.W}
	for _, shape := range shapes {
		switch shape := shape.(type) {
		case canvas.Text:
			if bounds.Contains(shape.At) && shape.Size > p.label.Size { // the label is the largest text
				p.label = shape
				p.label.At = shape.At.Sub(bounds.Min())
			}
		case canvas.Circle:
			if bounds.Contains(shape.Center) {
				p.holes = append(p.holes, canvas.Circle{Center: shape.Center.Sub(bounds.Min()), Radius: shape.Radius})
			}
		case canvas.Line:
			if bounds.Contains(shape.Points[0]) {
				var stroke []canvas.Point
				for _, point := range shape.Points {
					stroke = append(stroke, point.Sub(bounds.Min()))
				}
				p.strokes = append(p.strokes, stroke)
			}
		}
	}
	return p
}

// shows reports whether a point of what lies under a piece can be seen.
func (p piece) shows(point canvas.Point) bool {
	return slices.ContainsFunc(p.holes, func(hole canvas.Circle) bool {
		return math.Hypot(point.X-hole.Center.X, point.Y-hole.Center.Y) < hole.Radius
	})
}

// stackOf picks the pieces whose tabs spell a code.
func stackOf(deck []piece, code codebreaker.Code) []piece {
	return slices.DeleteFunc(slices.Clone(deck), func(p piece) bool {
		place := int(p.label.At.X / p.width * codebreaker.Digits)
		return p.label.Text != strconv.Itoa(code[place])
	})
}

// seenThrough returns the number of points that show of each stroke: {3} for a tick, and {2, 2} for a cross.
func seenThrough(stack []piece, answerCard piece) []int {
	var seen []int
	for _, stroke := range answerCard.strokes {
		points := 0
		for _, point := range stroke {
			if !slices.ContainsFunc(stack, func(p piece) bool { return !p.shows(point) }) {
				points++
			}
		}
		if points > 0 {
			seen = append(seen, points)
		}
	}
	return seen
}

func TestEveryStackShowsTheRightMarkOnEveryAnswerCard(t *testing.T) {
	for _, kit := range []Kit{kitOf(t, 12, board.A4, 6, 4), kitOf(t, 2, board.Letter, 4.5, 3.5)} {
		deck := cutOut(kit.Cutting().Pages(kit.Paper))
		answerCards := map[string]piece{}
		for _, p := range cutOut(kit.answerPages()) {
			for _, number := range strings.Fields(p.label.Text)[2:] {
				answerCards[number] = p
			}
		}
		numbers := slices.Concat(AnswerNumbers(kit.Challenges)...)
		for i, checker := range slices.Concat(kit.Challenges...) {
			answerCard := answerCards[strconv.Itoa(numbers[i])]
			for _, code := range codebreaker.Codes() {
				want := []int{2, 2}
				if checker.Rule().MetBy(code) {
					want = []int{3}
				}
				stack := stackOf(deck, code)
				if got := seenThrough(stack, answerCard); !slices.Equal(got, want) || len(stack) != codebreaker.Digits {
					t.Fatalf("%q: the %d cards of %v show strokes of %v points", checker.Rule().Text, len(stack), code, got)
				}
			}
		}
	}
}

func textOf(pages iter.Seq[canvas.Scene]) string {
	var words []string
	for page := range pages {
		for _, shape := range flatten(nil, page.Shapes) {
			if text, ok := shape.(canvas.Text); ok {
				words = append(words, text.Text)
			}
		}
	}
	return strings.Join(words, " ")
}

func TestTheListsNameEachChallengesCardsAndCode(t *testing.T) {
	kit := kitOf(t, 30, board.A4, 6, 4)
	challenges := textOf(kit.challengePages())
	solutions := textOf(kit.solutionPages())
	for i, challenge := range kit.Challenges {
		entry := fmt.Sprintf("Challenge %d, medium  Checker Answer card", i+1)
		for j, checker := range challenge {
			entry += fmt.Sprintf(" %s %d %d", codebreaker.Letter(j), checker.Kind, AnswerNumbers(kit.Challenges)[i][j])
		}
		solution := fmt.Sprintf("Challenge %d: the code is %v", i+1, challenge.Code())
		if !strings.Contains(challenges, entry) || !strings.Contains(solutions, solution) {
			t.Errorf("%q or %q is missing", entry, solution)
		}
	}
}

func TestNoTwoCardsShareANumber(t *testing.T) {
	taken := map[int]bool{}
	for kind := codebreaker.Kind(1); kind <= codebreaker.Kinds; kind++ {
		for secret := range kind.Rules() {
			for alias := range memory {
				number := answerNumber(codebreaker.Checker{Kind: kind, Secret: secret}, alias)
				if taken[number] || number < 1000 || number > 9999 {
					t.Fatalf("rule %d of checker %d has the number %d", secret, kind, number)
				}
				taken[number] = true
			}
		}
	}
}

func TestNoNumberComesTwiceInTwelveChallenges(t *testing.T) {
	varied, err := GenerateChallenges(t.Context(), 100, codebreaker.MinCheckers, puzzle.Hard, 1)
	if err != nil {
		t.Fatal(err)
	}
	for _, challenges := range [][]codebreaker.Challenge{varied, slices.Repeat(varied[:1], 40)} {
		lastUse := map[int]int{}
		owners := map[int]codebreaker.Checker{}
		for i, numbers := range AnswerNumbers(challenges) {
			for j, number := range numbers {
				last, wasUsed := lastUse[number]
				if wasUsed && (i-last < 12 || owners[number] != challenges[i][j]) {
					t.Fatalf("challenges %d and %d both have card %d", last+1, i+1, number)
				}
				lastUse[number] = i
				owners[number] = challenges[i][j]
			}
		}
	}
}

func TestEveryPageAndCardNamesItsDeck(t *testing.T) {
	kit := kitOf(t, 2, board.A4, 6, 4)
	identity := kit.Deck.Identity()
	for page := range kit.pages() {
		if text := textOf(slices.Values([]canvas.Scene{page})); !strings.Contains(text, identity) {
			t.Errorf("deck %s is not named in: %s", identity, text)
		}
	}
	if count := strings.Count(textOf(kit.answerPages()), identity+", 6 mm"); count != len(kit.answerCards()) {
		t.Errorf("%d of %d answer cards name their deck", count, len(kit.answerCards()))
	}
}
