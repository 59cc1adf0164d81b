package rectgame

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
)

// setting returns a player who edits a board, and their setter.
func setting(t *testing.T, text string) (*player, *Setter) {
	p := playing(t, text)
	p.setter = NewSetter(p.Game, p.window.Env(), func() {})
	p.SetEditing(true)
	p.window.Settle()
	return p, p.setter
}

func TestEditingKeepsEverySymmetry(t *testing.T) {
	const side = 5
	rng := rand.New(rand.NewPCG(1, 0))
	for symmetry := rectangula.HalfTurn; symmetry <= rectangula.Diagonal; symmetry++ {
		blank, _ := rectangula.Blank(side, side)
		s := State{Board: blank}
		for range 2000 {
			one, other := cellAt(rng.IntN(side), rng.IntN(side)), cellAt(rng.IntN(side), rng.IntN(side))
			brush := NewBrush(s, one)
			brush.Extend(other)
			moves := []*Move{
				s.WithPartners(s.SetClue(one, rng.IntN(4)), symmetry),
				s.WithPartners(s.DrawWithClue(rectangula.Span(one, other), one), symmetry),
				s.WithPartners(s.Erase(rectangula.Span(one, other), true), symmetry),
				s.WithPartners(brush.Move(), symmetry),
				s.MoveClue(one, other, symmetry),
			}
			kind := rng.IntN(len(moves))
			next := s.After(moves[kind])
			for _, clue := range next.Board.Clues() {
				for _, partner := range symmetry.Partners(clue.Cell, side, side) {
					if next.Board.At(partner) == 0 {
						t.Fatalf("%v, move %d from %v to %v:\n%v\nbecame\n%v", symmetry, kind, one, other, s.Board, next.Board)
					}
				}
			}
			s = next
		}
	}
}

func TestAClueMovesWithItsPartnerAndBothKeepTheirNumbers(t *testing.T) {
	s := lessonBoard("2 . .\n. . 4")
	moved := s.After(s.MoveClue(cellAt(0, 0), cellAt(1, 0), rectangula.HalfTurn))
	if got, want := moved.Puzzle(), lessonBoard(". . 4\n2 . .").Puzzle(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestArrangementsKeepAWinAndCanBeReversed(t *testing.T) {
	s := lessonBoard(smallPuzzle)
	result, _ := rectangula.Solve(t.Context(), s.Board)
	solved := s.After(new(SetTo(result.Solution)))
	inverses := map[Arrangement]Arrangement{
		TurnLeft: TurnRight, FlipLeftRight: FlipLeftRight, FlipTopBottom: FlipTopBottom,
		ShiftLeft: ShiftRight, ShiftUp: ShiftDown,
	}
	for there, back := range inverses {
		moved := solved.After(&Move{Arrange: there})
		isShift := strings.HasPrefix(string(there), "shift")
		if moved.Puzzle() == s.Puzzle() || moved.Validate() != nil || !isShift && !moved.Won() {
			t.Errorf("%s gave %+v", there, moved)
		}
		if got := moved.After(&Move{Arrange: back}).Puzzle(); got != s.Puzzle() {
			t.Errorf("%s and %s gave %s", there, back, got)
		}
	}
	if _, err := (Move{Arrange: "fold"}).Apply(s); err == nil {
		t.Error("an unknown arrangement was taken")
	}
}

func TestAnAmbiguousBoardShowsWhatIsOpenAndCanBeRepaired(t *testing.T) {
	p, setter := setting(t, "2 . 1\n. 2 1")
	_, marks := setter.Shown()
	want := []board.Mark{
		{Rect: span(0, 0, 0, 1), Kind: board.MarkOpen},
		{Rect: span(1, 0, 1, 1), Kind: board.MarkOpen},
		{Rect: span(0, 2, 0, 2), Kind: board.MarkPossible},
		{Rect: span(1, 2, 1, 2), Kind: board.MarkPossible},
	}
	if !slices.Equal(marks.marks, want) {
		t.Errorf("got %+v", marks.marks)
	}

	setter.Open(RepairTool)
	p.window.Settle()
	setter.Apply()
	p.window.Settle()
	if setter.Verdict() != puzzle.Unique || setter.Tool() != NoTool {
		t.Errorf("got %v for\n%v", setter.Verdict(), p.Now().Board)
	}
}

func TestHardnessNamesTheHardestDeductionFirst(t *testing.T) {
	p, setter := setting(t, deadEndLesson().Start.Puzzle())
	setter.Open(HardnessTool)
	p.window.Settle()
	options, _ := setter.Options()
	_, marks := setter.Shown()
	if len(options) < 2 || !strings.HasPrefix(options[0].Text, "Dead end (hard)") || len(marks.marks) == 0 {
		t.Errorf("got %+v", options)
	}
}

func TestFillingAgainGivesAnotherPuzzleOfThePattern(t *testing.T) {
	p, setter := setting(t, ". ? . . ? .\n. . . . . .\n? . . . . ?\n. . . . . .\n. ? . . 4 .\n. . ? ? . .")
	pattern := p.Now().Board
	seen := map[string]bool{}
	for range 3 {
		setter.Fill(puzzle.Ungraded, rectangula.Areas{})
		p.window.Settle()
		b := p.Now().Board
		sameCell := func(one, other rectangula.Clue) bool { return one.Cell == other.Cell && one.Area > 0 }
		keepsPattern := slices.EqualFunc(b.Clues(), pattern.Clues(), sameCell) && b.At(cellAt(4, 4)) == 4
		if !keepsPattern || seen[b.String()] || setter.Verdict() != puzzle.Unique {
			t.Fatalf("got %v for\n%v", setter.Verdict(), b)
		}
		seen[b.String()] = true
	}
	setter.RestorePattern()
	if got := p.Now().Board.String(); got != pattern.String() {
		t.Errorf("got\n%s", got)
	}
}

func TestTheTitleAndAuthorAreKept(t *testing.T) {
	p, _ := setting(t, smallPuzzle)
	p.Do(*p.Now().Rename(" Heart ", "Class 4b"))
	p.Do(*p.Now().SetClue(cellAt(0, 1), 1))
	p.save()
	if s := resumed(t, p.folder).Now(); s.Title != "Heart" || s.Author != "Class 4b" {
		t.Errorf("got %+v", s)
	}
}
