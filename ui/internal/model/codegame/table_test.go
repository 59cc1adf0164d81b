package codegame

import (
	"math/rand/v2"
	"slices"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/test/testkit"
)

// The room that the table has in windows of 640×480, 900×600 and 1920×1080.
var (
	smallRoom  = canvas.Pt(356, 300)
	mediumRoom = canvas.Pt(616, 400)
	largeRoom  = canvas.Pt(1636, 880)
)

func TestTheArrowsAndTheMouseReachEveryTarget(t *testing.T) {
	window := testkit.NewWindow(t)
	game := gameIn(window)
	for count := codebreaker.MinCheckers; count <= codebreaker.MaxCheckers; count++ {
		challenge, _ := codebreaker.Generate(t.Context(), count, puzzle.Hard, rand.New(rand.NewPCG(1, 0)))
		game.begin(State{Challenge: challenge})
		followHints(t, game)
		table := game.Table()
		for _, table.Room = range []canvas.Point{{}, smallRoom, mediumRoom, largeRoom} {
			reached := reachedByArrows(table)
			for _, placed := range table.targets() {
				if !slices.Contains(reached, placed.Target) || table.TargetAt(placed.rect.Center()) != placed.Target {
					t.Errorf("with %d checkers in %v, %+v is out of reach", count, table.Room, placed.Target)
				}
			}
		}
	}
}

func TestDownLeadsFromARuleToTheRuleUnderIt(t *testing.T) {
	table := TableOf(guidedGame())
	want := Target{Action: MarkRule, Rule: codebreaker.RuleIndex{Checker: 1}}
	for _, table.Room = range []canvas.Point{smallRoom, mediumRoom, largeRoom} {
		if got := table.Next(FirstTarget, grid.Cell{Row: 1}); got != want {
			t.Errorf("in %v it leads to %+v", table.Room, got)
		}
	}
}

func reachedByArrows(table Table) []Target {
	reached := []Target{FirstTarget}
	for i := 0; i < len(reached); i++ {
		for _, step := range []grid.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
			if next := table.Next(reached[i], step); !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return reached
}

func TestEveryRuleCanBeReadAmongSixCheckers(t *testing.T) {
	for room, leastPixels := range map[canvas.Point]float64{smallRoom: 9, mediumRoom: 11, largeRoom: 22} {
		for _, kind := range everyKind() {
			table := Table{Kinds: slices.Repeat([]codebreaker.Kind{kind}, codebreaker.MaxCheckers), Room: room}
			_, size := table.layout().checker(0).rules()
			if pixels := size * canvas.Fit(table.Bounds(), room.X, room.Y).Scale; pixels < leastPixels {
				t.Errorf("in %v the rules of kind %d are %.1f pixels high", room, kind, pixels)
			}
		}
	}
}

func TestTheLongestLogStaysOnTheTable(t *testing.T) {
	s := guidedGame()
	for _, code := range codebreaker.Codes()[:MaxQuestions] {
		s.Asked = append(s.Asked, codebreaker.Question{Code: code})
	}
	table := TableOf(s)
	last := table.PlaceOf(Target{Action: Redial, Round: MaxQuestions - 1, Code: s.lastCode()})
	if last.W < 20 || !table.Bounds().Contains(last.Max()) {
		t.Errorf("the last round is at %v, on a table of %v", last, table.Bounds())
	}
}

func TestAFormulaHasAColouredMarkForEachSymbol(t *testing.T) {
	shapes, _ := setFormula("■+● < 6", 10, 1)
	wantFills := []canvas.Paint{board.DigitPaint(1), board.DigitPaint(2)}
	var fills []canvas.Paint
	var texts []string
	for _, shape := range shapes {
		switch shape := shape.(type) {
		case canvas.Polygon:
			fills = append(fills, shape.Fill)
		case canvas.Text:
			texts = append(texts, shape.Text)
		}
	}
	if !slices.Equal(fills, wantFills) || !slices.Equal(texts, []string{"+", "< 6"}) {
		t.Errorf("the marks are %v, and the words %q", fills, texts)
	}
}

// everyKind includes the doubles.
func everyKind() []codebreaker.Kind {
	var kinds []codebreaker.Kind
	for a := codebreaker.Kind(1); a <= codebreaker.Kinds; a++ {
		kinds = append(kinds, a)
		for b := range a {
			if double, ok := codebreaker.Double(a, b); ok {
				kinds = append(kinds, double)
			}
		}
	}
	return kinds
}
