package board_test

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
)

// cuttingOf returns count copies of a card at the usual size.
func cuttingOf(t rapid.TB, count, rows, cols int, holes ...grid.Cell) board.Cutting {
	card, err := punchcard.New(rows, cols, holes...)
	if err != nil {
		t.Fatal(err)
	}
	cards := slices.Repeat([]board.Card{{Card: card}}, count)
	return board.Cutting{Cards: cards, Pitch: board.DefaultPitch, Hole: board.DefaultHole}
}

func sheetsOf(t rapid.TB, cutting board.Cutting) []canvas.Scene {
	sheets, err := cutting.Sheets()
	if err != nil {
		t.Fatal(err)
	}
	return sheets
}

// layerOf returns the shapes in one layer of a sheet, which must all be of one type.
func layerOf[S canvas.Shape](sheet canvas.Scene, name string) []S {
	var shapes []S
	for _, shape := range sheet.Shapes {
		if group := shape.(canvas.Group); group.Name == name {
			for _, card := range group.Shapes {
				for _, part := range card.(canvas.Deferred)() {
					shapes = append(shapes, part.(S))
				}
			}
		}
	}
	return shapes
}

func outlinesOf(sheet canvas.Scene) []canvas.Polygon {
	return layerOf[canvas.Polygon](sheet, board.OutlinesLayer)
}

func boundsOf(polygon canvas.Polygon) canvas.Rect {
	low, high := polygon.Points[0], polygon.Points[0]
	for _, p := range polygon.Points {
		low = canvas.Pt(min(low.X, p.X), min(low.Y, p.Y))
		high = canvas.Pt(max(high.X, p.X), max(high.Y, p.Y))
	}
	return canvas.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}

// encloses reports whether a point is inside a polygon, by counting the edges to the right of it.
func encloses(polygon canvas.Polygon, p canvas.Point) bool {
	inside := false
	for i, a := range polygon.Points {
		b := polygon.Points[(i+1)%len(polygon.Points)]
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+(p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			inside = !inside
		}
	}
	return inside
}

func TestEveryCardLiesOnTheBedAndClearOfTheOthers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows := rapid.IntRange(2, 12).Draw(t, "rows")
		cols := rapid.IntRange(2, 12).Draw(t, "cols")
		count := rapid.IntRange(1, 20).Draw(t, "count")
		cutting := cuttingOf(t, count, rows, cols, grid.Cell{Row: rows - 1, Col: cols - 1})
		cutting.Cards[0].Tab = board.Tab{Place: 1, Count: 3}
		cutting.Kerf = rapid.Float64Range(0, 2).Draw(t, "kerf")
		cutting.Bed = board.Paper{X: rapid.Float64Range(100, 400).Draw(t, "x"), Y: rapid.Float64Range(100, 400).Draw(t, "y")}

		placed := 0
		for _, sheet := range sheetsOf(t, cutting) {
			outlines := outlinesOf(sheet)
			holes := layerOf[canvas.Circle](sheet, board.HolesLayer)
			placed += len(outlines)
			for i, outline := range outlines {
				bounds := boundsOf(outline)
				if bounds.X < 0 || bounds.Y < 0 || bounds.Max().X > cutting.Bed.X || bounds.Max().Y > cutting.Bed.Y {
					t.Fatalf("a card lies at %v", bounds)
				}
				if !encloses(outline, holes[i].Center) {
					t.Fatalf("the hole at %v is outside its card", holes[i].Center)
				}
				overlaps := func(other canvas.Polygon) bool { return boundsOf(other).Overlaps(bounds) }
				if slices.ContainsFunc(outlines[:i], overlaps) {
					t.Fatalf("the card at %v overlaps another", bounds)
				}
			}
		}
		if placed != count {
			t.Fatalf("%d cards were placed", placed)
		}
	})
}

func TestCardsAreTurnedToSaveASheet(t *testing.T) {
	cutting := cuttingOf(t, 2, 20, 4) // 36×132 mm
	cutting.Bed = board.Paper{X: 140, Y: 90}
	sheets := sheetsOf(t, cutting)
	if bounds := boundsOf(outlinesOf(sheets[0])[0]); len(sheets) != 1 || math.Round(bounds.W) != 132 {
		t.Errorf("there are %d sheets, and a card lies at %v", len(sheets), bounds)
	}

	cutting.Bed = board.Paper{X: 130, Y: 130}
	if _, err := cutting.Sheets(); err == nil || !strings.Contains(err.Error(), "needs 42×138 mm") {
		t.Errorf("a bed that is too small gave %v", err)
	}
}

func TestTheKerfShrinksHolesAndGrowsOutlines(t *testing.T) {
	cutting := cuttingOf(t, 1, 12, 12, grid.Cell{})
	exact := sheetsOf(t, cutting)[0]
	cutting.Kerf = 0.2
	allowed := sheetsOf(t, cutting)[0]

	hole := layerOf[canvas.Circle](allowed, board.HolesLayer)[0]
	if hole.Center != layerOf[canvas.Circle](exact, board.HolesLayer)[0].Center || hole.Radius != 1.9 {
		t.Errorf("the hole is %+v", hole)
	}
	if bounds := boundsOf(outlinesOf(allowed)[0]); math.Abs(bounds.W-84.2) > 0.01 || math.Abs(bounds.H-84.2) > 0.01 {
		t.Errorf("the outline is %v", bounds)
	}
	for _, point := range outlinesOf(exact)[0].Points {
		if !encloses(outlinesOf(allowed)[0], point) {
			t.Errorf("the cut at %v runs inside the card", point)
		}
	}
}

func TestASquareCardMatchesItsOutlineOnlyOneWay(t *testing.T) {
	for _, side := range []int{2, 12} {
		outline := outlinesOf(sheetsOf(t, cuttingOf(t, 1, side, side))[0])[0]
		bounds := boundsOf(outline)
		for way := 1; way < 8; way++ {
			// The bits of way turn the card over: on its diagonal, from side to side and from top to bottom.
			moved := func(p canvas.Point) canvas.Point {
				p = p.Sub(bounds.Center())
				if way&1 != 0 {
					p = canvas.Pt(p.Y, p.X)
				}
				if way&2 != 0 {
					p.X = -p.X
				}
				if way&4 != 0 {
					p.Y = -p.Y
				}
				return p.Add(bounds.Center())
			}
			const step = 0.3
			mismatch := 0.0 // in square millimetres
			for y := bounds.Y + step/2; y < bounds.Max().Y; y += step {
				for x := bounds.X + step/2; x < bounds.Max().X; x += step {
					if p := canvas.Pt(x, y); encloses(outline, p) != encloses(outline, moved(p)) {
						mismatch += step * step
					}
				}
			}
			if mismatch < 5 {
				t.Errorf("side %d, way %d: the outlines differ by only %.1f mm²", side, way, mismatch)
			}
		}
	}
}

func TestEveryLabelOfAStackShowsAndIsAnOutline(t *testing.T) {
	const digits = 4
	var outlines []canvas.Polygon
	var labels [][]canvas.Polygon
	for place := range digits {
		cutting := cuttingOf(t, 1, 12, 12) // alone on its sheet, each card lies in the same place
		cutting.Cards[0].Label = strconv.Itoa(place + 7)
		cutting.Cards[0].Tab = board.Tab{Place: place, Count: digits}
		sheet := sheetsOf(t, cutting)[0]
		outlines = append(outlines, outlinesOf(sheet)[0])
		var contours []canvas.Polygon
		for _, glyph := range layerOf[canvas.Region](sheet, board.EngravingLayer) {
			contours = append(contours, canvas.Polygon{Points: slices.Concat(glyph.Contours...)})
		}
		labels = append(labels, contours)
	}
	for place, contours := range labels {
		if len(contours) == 0 {
			t.Fatalf("card %d has no label", place)
		}
		for other, outline := range outlines {
			for _, contour := range contours {
				misplaced := func(p canvas.Point) bool { return encloses(outline, p) != (other == place) }
				if slices.ContainsFunc(contour.Points, misplaced) {
					t.Errorf("the label of card %d is off its card, or under card %d", place, other)
				}
			}
		}
	}
}

func TestThinMaterialIsWarnedOf(t *testing.T) {
	for _, test := range []struct {
		other grid.Cell
		hole  float64
		want  string
	}{
		{other: grid.Cell{Col: 1}, hole: 5.99, want: "only 0.01 mm is left"},
		{other: grid.Cell{Row: 1}, hole: 5.5, want: "a hole of at most 5 mm"},
		{other: grid.Cell{Col: 1}, hole: 5},
		{other: grid.Cell{Col: 2}, hole: 5.99},
	} {
		cutting := cuttingOf(t, 1, 3, 3, grid.Cell{}, test.other)
		cutting.Hole = test.hole
		got := strings.Join(cutting.Warnings(), "\n")
		if !strings.Contains(got, test.want) || (got == "") != (test.want == "") {
			t.Errorf("%+v gave %q", test, got)
		}
	}
}

func TestABackLiesBehindItsCard(t *testing.T) {
	cutting := cuttingOf(t, 7, 12, 12)
	for i := range cutting.Cards {
		cutting.Cards[i].Back = []string{strconv.Itoa(i)}
	}
	for _, paper := range []board.Paper{board.A4, board.Letter} {
		backs := slices.Collect(cutting.Backs(paper))
		number := 0
		for sheet, front := range slices.Collect(cutting.Pages(paper)) {
			for i, outline := range front.Shapes[1].(canvas.Group).Shapes {
				back := backs[sheet].Shapes[i].(canvas.Text)
				seenThrough := canvas.Pt(paper.X-back.At.X, back.At.Y)
				card := boundsOf(outline.(canvas.Polygon))
				isBehind := math.Abs(card.Center().X-seenThrough.X) < 1e-9 && card.Contains(seenThrough)
				if back.Text != strconv.Itoa(number) || !isBehind {
					t.Errorf("card %d is at %v, and its back has %q at %v", number, card, back.Text, back.At)
				}
				number++
			}
		}
	}
}
