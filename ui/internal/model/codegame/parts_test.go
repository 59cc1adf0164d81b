package codegame

// These tests know nothing of the parts but what is in the written SVG files. They read the engraved digits by their
// shapes.

import (
	"cmp"
	"encoding/xml"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/ui/internal/model/decks"
)

// A shape is the corners of a path.
type shape []canvas.Point

func (s shape) bounds() canvas.Rect {
	bounds := canvas.Rect{X: s[0].X, Y: s[0].Y}
	for _, p := range s {
		bounds = bounds.Union(canvas.Rect{X: p.X, Y: p.Y})
	}
	return bounds
}

func (s shape) moved(step canvas.Point) shape {
	moved := slices.Clone(s)
	for i := range moved {
		moved[i] = moved[i].Add(step)
	}
	return moved
}

func (s shape) encloses(p canvas.Point) bool {
	inside := false
	for i, a := range s {
		b := s[(i+1)%len(s)]
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			inside = !inside
		}
	}
	return inside
}

// isLike reports whether two shapes differ only in their place and size.
func (s shape) isLike(other shape) bool {
	a, b := s.bounds(), other.bounds()
	return slices.EqualFunc(s, other, func(p, q canvas.Point) bool {
		return distance(p.Sub(a.Min()).Mul(1/a.H), q.Sub(b.Min()).Mul(1/b.H)) < 0.01
	})
}

func distance(p, q canvas.Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

type hole struct {
	X      float64 `xml:"cx,attr"`
	Y      float64 `xml:"cy,attr"`
	Radius float64 `xml:"r,attr"`
}

// A cutPart is what lies within one outline, measured from the top-left corner of that once it has been cut.
type cutPart struct {
	sheet    int
	outline  shape
	holes    []hole
	engraved []shape
}

func (p cutPart) shows(point canvas.Point) bool {
	return slices.ContainsFunc(p.holes, func(h hole) bool { return distance(point, canvas.Pt(h.X, h.Y)) < h.Radius })
}

// cut writes sets for a 12-inch mat, and reads the parts back.
func cut(t *testing.T, kerf float64, sets func(decks.CutSettings) []decks.Set) []cutPart {
	settings := decks.CutSettings{Format: decks.SVG, Pitch: 6, Hole: 4, Kerf: kerf}
	err := settings.Bed.UnmarshalText([]byte("12x12in"))
	layout, layoutErr := decks.NewLayout(sets(settings), "", settings)
	name := filepath.Join(t.TempDir(), "game.svg")
	_, writeErr := layout.Write(t.Context(), name)
	if err := cmp.Or(err, layoutErr, writeErr); err != nil {
		t.Fatal(err)
	}
	var parts []cutPart
	for sheet, path := range layout.Paths(name) {
		for _, part := range readSheet(t, path, kerf) {
			part.sheet = sheet
			parts = append(parts, part)
		}
	}
	return parts
}

func readSheet(t *testing.T, path string, kerf float64) []cutPart {
	var svg struct {
		Layers []struct {
			Holes []hole `xml:"circle"`
			Paths []struct {
				Data string `xml:"d,attr"`
			} `xml:"path"`
		} `xml:"g"`
	}
	text, err := os.ReadFile(path)
	if err := cmp.Or(err, xml.Unmarshal(text, &svg)); err != nil {
		t.Fatal(err)
	}
	engraving, holes, outlines := svg.Layers[0], svg.Layers[1], svg.Layers[2]

	var parts []cutPart
	for _, path := range outlines.Paths {
		outline := parsePath(path.Data)
		if bounds := outline.bounds(); min(bounds.X, bounds.Y) < 0 || max(bounds.Max().X, bounds.Max().Y) > 304.8 {
			t.Errorf("a part lies at %v", bounds)
		}
		toCorner := outline.bounds().Inset(kerf / 2).Min().Mul(-1)
		part := cutPart{outline: outline.moved(toCorner)}
		for _, h := range holes.Holes {
			if outline.encloses(canvas.Pt(h.X, h.Y)) {
				part.holes = append(part.holes, hole{h.X + toCorner.X, h.Y + toCorner.Y, h.Radius + kerf/2})
			}
		}
		for _, path := range engraving.Paths {
			if mark := parsePath(path.Data); outline.encloses(mark[0]) {
				part.engraved = append(part.engraved, mark.moved(toCorner))
			}
		}
		parts = append(parts, part)
	}
	return parts
}

func parsePath(data string) (s shape) {
	numbers := strings.FieldsFunc(data, func(r rune) bool { return strings.ContainsRune("MLZ ", r) })
	for pair := range slices.Chunk(numbers, 2) {
		x, _ := strconv.ParseFloat(pair[0], 64)
		y, _ := strconv.ParseFloat(pair[1], 64)
		s = append(s, canvas.Pt(x, y))
	}
	return s
}

// boldDigits returns the shapes of 0 to 9.
func boldDigits(t *testing.T) []shape {
	sample := board.Piece{
		Outline: []canvas.Point{{}, {X: 100}, {X: 100, Y: 20}, {Y: 20}},
		Texts:   []canvas.Text{{At: canvas.Pt(50, 10), Text: "0123456789", Size: 9, Bold: true}},
	}
	sets := []decks.Set{{Pieces: []board.Piece{sample}}}
	return cut(t, 0, func(decks.CutSettings) []decks.Set { return sets })[0].engraved
}

// read returns the bold digits among some shapes.
func read(shapes, digits []shape) (text string) {
	for _, s := range shapes {
		if digit := slices.IndexFunc(digits, s.isLike); digit >= 0 {
			text += strconv.Itoa(digit)
		}
	}
	return text
}

// A cutGame is the parts, sorted by what is engraved on them.
type cutGame struct {
	cards   map[codebreaker.Digit]cutPart
	answers map[string]cutPart // by each of their numbers
	tray    []cutPart
}

func cutWholeGame(t *testing.T, kerf float64) cutGame {
	deck, err := DesignDeck(t.Context(), 3)
	if err != nil {
		t.Fatal(err)
	}
	digits := boldDigits(t)
	colorByCorners := map[int]codebreaker.Color{3: codebreaker.Blue, 4: codebreaker.Yellow, 32: codebreaker.Purple}
	game := cutGame{cards: map[codebreaker.Digit]cutPart{}, answers: map[string]cutPart{}}
	for _, part := range cut(t, kerf, deck.Parts) {
		text := read(part.engraved, digits)
		switch {
		case len(part.holes) > 0:
			onTab := slices.DeleteFunc(slices.Clone(part.engraved), func(s shape) bool { return s.bounds().Y < 84 })
			value, _ := strconv.Atoi(read(onTab, digits))
			color := colorByCorners[len(onTab[1])]
			isOff := func(p canvas.Point) bool { return !part.outline.encloses(p) }
			leavesTab := slices.ContainsFunc(slices.Concat(onTab...), isOff)
			if height := onTab[0].bounds().H; height < 5 || leavesTab || part.sheet != int(color) {
				t.Errorf("%v %d is on sheet %d, and %.2f mm tall", color, value, part.sheet+1, height)
			}
			game.cards[codebreaker.Digit{Color: color, Value: value}] = part
		case text != "":
			for number := range slices.Chunk([]byte(text), 4) {
				game.answers[string(number)] = part
			}
		default:
			game.tray = append(game.tray, part)
		}
	}
	return game
}

// seen returns the number of corners that show of each mark: {6} for a whole tick, and {12} for a whole cross.
func (g cutGame) seen(code codebreaker.Code, answers cutPart) (corners []int) {
	isLit := func(p canvas.Point) bool {
		for color, value := range code {
			if !g.cards[codebreaker.Digit{Color: codebreaker.Color(color), Value: value}].shows(p) {
				return false
			}
		}
		return true
	}
	for _, mark := range answers.engraved {
		if !isLit(mark.bounds().Center()) {
			continue
		}
		corners = append(corners, len(slices.DeleteFunc(slices.Clone(mark), func(p canvas.Point) bool { return !isLit(p) })))
	}
	return corners
}

func TestTheCutPartsAnswerEveryCodeForEveryRule(t *testing.T) {
	game := cutWholeGame(t, 0.2)
	for kind := codebreaker.Kind(1); kind <= codebreaker.Kinds; kind++ {
		for secret, rule := range kind.Rules() {
			number := AnswerNumbers([]codebreaker.Challenge{{{Kind: kind, Secret: secret}}})[0][0]
			for _, code := range codebreaker.Codes() {
				want := []int{12}
				if rule.MetBy(code) {
					want = []int{6}
				}
				if got := game.seen(code, game.answers[strconv.Itoa(number)]); !slices.Equal(got, want) {
					t.Fatalf("%q, on card %d: the cards of %v show marks of %v corners", rule.Text, number, code, got)
				}
			}
		}
	}
}

func TestTheCutTrayHoldsACardInOnePlaceAndOnlyFaceUp(t *testing.T) {
	game := cutWholeGame(t, 0)
	if len(game.tray) != 5 {
		t.Fatalf("the tray has %d parts, and not a floor and four walls", len(game.tray))
	}
	const wall = 7
	overlaps := func(card shape, right, down float64) bool {
		return slices.ContainsFunc(card.moved(canvas.Pt(wall+right, wall+down)), game.tray[1].outline.encloses)
	}
	card := game.cards[codebreaker.Digit{Value: 1}].outline
	flipped := slices.Clone(card)
	for i := range flipped {
		flipped[i].X = 84 - flipped[i].X
	}
	if overlaps(card, 0, 0) || !overlaps(flipped, 0, 0) {
		t.Error("a card does not fit face up, or fits face down")
	}
	if !overlaps(card, 0.2, 0) || !overlaps(card, -0.2, 0) || !overlaps(card, 0, -0.2) {
		t.Error("a card can move by 0.2 mm")
	}
}
