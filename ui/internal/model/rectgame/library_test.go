package rectgame

// These tests are of games in the library, and so of packages journal and autosave too.

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/storage/library"
)

const otherPuzzle = "2x2:2b2"

var secondRect = rectangula.Rect{Row: 0, Col: 0, Height: 1, Width: 2}

func (p *player) save() {
	p.t.Helper()
	if err := p.window.Save(p.Game); err != nil {
		p.t.Fatal(err)
	}
}

// listed saves, and returns what the library lists.
func (p *player) listed() []library.Entry {
	p.t.Helper()
	p.save()
	ids, err := p.window.Library.Search(p.t.Context(), library.Query{})
	if err != nil {
		p.t.Fatal(err)
	}
	entries, err := p.window.Library.Entries(p.t.Context(), ids)
	if err != nil {
		p.t.Fatal(err)
	}
	return entries
}

// resumed returns a player who starts where the last one to save in a folder left off.
func resumed(t testing.TB, folder string) *player {
	p := newPlayer(t, folder)
	p.window.Resume(p.Game)
	return p
}

func (p *player) undo() {
	p.Undo()
	p.window.Settle()
}

func (p *player) wantGame(puzzle string, rects ...rectangula.Rect) {
	p.t.Helper()
	if got := p.Now(); got.Puzzle() != puzzle || !slices.Equal(got.Rects, rects) {
		p.t.Fatalf("got %s with %v, want %s with %v", got.Puzzle(), got.Rects, puzzle, rects)
	}
}

func TestAPuzzleIsResumedInAnyNotationSavedOrNot(t *testing.T) {
	for _, saved := range []bool{false, true} {
		p := playing(t, smallPuzzle)
		p.draw(rightRect)
		p.SetCheckpoint()
		p.hint()
		link, _ := p.Now().Board.URL()
		p.open(otherPuzzle)
		if saved {
			p.save()
			p = resumed(t, p.folder)
		}
		p.open(link)
		p.wantGame(smallPuzzle, rightRect)
		if p.Entry().Hints != 1 || !p.HasCheckpoint() || len(p.listed()) != 2 {
			t.Errorf("got %+v among %d", p.Entry(), len(p.listed()))
		}
		p.undo()
		p.wantGame(smallPuzzle)
	}
}

func TestProgressThatComesWithAPuzzleCanBeUndone(t *testing.T) {
	p := playing(t, smallPuzzle)
	p.draw(rightRect)
	p.Play(State{Board: p.Now().Board, Rects: []rectangula.Rect{secondRect}})
	p.wantGame(smallPuzzle, secondRect)
	p.undo()
	p.wantGame(smallPuzzle, rightRect)
}

func TestGoingBackToAnEarlierPuzzleDestroysNothing(t *testing.T) {
	p := playing(t, smallPuzzle)
	p.draw(rightRect)
	p.open(otherPuzzle)
	p.draw(secondRect)
	p.save()
	p.undo()
	p.undo()
	p.draw(secondRect)
	p.wantGame(smallPuzzle, rightRect, secondRect)

	p.open(otherPuzzle)
	p.Redo()
	p.wantGame(otherPuzzle, secondRect)
}

func TestUntouchedNewPuzzlesAreDroppedAndAGameIsNot(t *testing.T) {
	p := playing(t, smallPuzzle)
	p.draw(rightRect)
	var first library.ID
	for i := range 150 {
		p.Generate(p.Recipe())
		p.window.Settle()
		if i == 0 {
			first = p.Entry().ID
			p.save()
		}
	}
	if got := p.listed(); len(got) != 1 {
		t.Errorf("%d are listed", len(got))
	}
	if _, err := p.window.Library.Load(t.Context(), first); err == nil {
		t.Error("the first new puzzle is still there")
	}
	for range 5 {
		p.undo()
	}
	p.wantGame(smallPuzzle, rightRect)
}

func TestEditingStartsOneDraftAndLeavesTheGame(t *testing.T) {
	p := playing(t, smallPuzzle)
	p.draw(rightRect)
	p.SetEditing(true)
	for area := 5; area < 9; area++ {
		p.Do(*p.Now().SetClue(grid.Cell{}, area))
		p.save()
	}
	listed := p.listed()
	if len(listed) != 2 || !listed[0].Draft || listed[0].Text != p.Now().Puzzle() {
		t.Fatalf("got %+v", listed)
	}
	p.open(smallPuzzle)
	p.wantGame(smallPuzzle, rightRect)
}

func TestASecondWindowFollowsTheFirst(t *testing.T) {
	first := playing(t, smallPuzzle)
	first.save()
	second := newPlayer(t, first.folder)
	second.open(smallPuzzle)
	second.draw(rightRect)
	second.save()

	first.window.Until(func() bool { return len(first.Now().Rects) == 1 })
	first.draw(secondRect)
	if got := first.listed(); len(got) != 1 || got[0].Done != 2 {
		t.Errorf("got %+v", got)
	}
}

func TestTwoWindowsThatMoveAtOnceLoseNeitherMove(t *testing.T) {
	first := playing(t, smallPuzzle)
	first.save()
	second := resumed(t, first.folder)
	first.draw(rightRect)
	second.draw(secondRect)
	first.save()

	var kept []rectangula.Rect
	for _, e := range second.listed() {
		reader := newPlayer(t, first.folder)
		reader.PlayEntry(e.ID)
		reader.window.Settle()
		kept = append(kept, reader.Now().Rects...)
	}
	if !slices.Equal(kept, []rectangula.Rect{secondRect, rightRect}) || !strings.Contains(second.window.Said, "both") {
		t.Errorf("kept %v, and said %q", kept, second.window.Said)
	}
}

func TestAGameIsSavedWholeAgainIfTheLibraryIsRemoved(t *testing.T) {
	p := playing(t, smallPuzzle)
	p.draw(rightRect)
	p.save()
	if err := os.RemoveAll(p.folder); err != nil {
		t.Fatal(err)
	}
	p.draw(secondRect)
	p.save()
	p = resumed(t, p.folder)
	p.undo()
	p.wantGame(smallPuzzle, rightRect)
}

func TestOnlyAFirstWinWithoutTheAnswerSetsARecord(t *testing.T) {
	for revealed, wantRecord := range map[bool]bool{false: true, true: false} {
		p := playing(t, smallPuzzle)
		if revealed {
			p.Solve()
			p.window.Settle()
			p.Restart()
		}
		for !p.Won() {
			p.hint()
		}
		p.Restart()
		if got := p.listed()[0].FirstWin; (got != nil) != wantRecord {
			t.Errorf("with the answer shown %v, the record is %+v", revealed, got)
		}
	}
}

// longGame returns a game of 100×100 after a number of moves. Its board stays equally full, since the
// work of drawing one rectangle grows with the number on the board.
func longGame(b *testing.B, moves int) (p *player, nextMove func()) {
	recipe := rectangula.Recipe{Rows: 100, Cols: 100, Grade: puzzle.Easy}
	board, err := rectangula.Compose(b.Context(), recipe, rand.New(rand.NewPCG(1, 0)))
	if err != nil {
		b.Fatal(err)
	}
	result, _ := rectangula.Solve(b.Context(), board)
	half := len(result.Solution) / 2
	p = newPlayer(b, b.TempDir())
	p.Play(State{Board: board, Rects: result.Solution[:half]})
	p.window.Settle()
	r := result.Solution[half]
	nextMove = func() { p.Do(Move{Erase: &r, Draw: &r}) }
	for range moves {
		nextMove()
	}
	p.save()
	return p, nextMove
}

func BenchmarkLongGame(b *testing.B) {
	for _, moves := range []int{20, 5000} {
		p, nextMove := longGame(b, moves)
		run := func(name string, step func()) {
			b.Run(fmt.Sprintf("%s/move=%d", name, moves), func(b *testing.B) {
				for b.Loop() {
					step()
				}
			})
		}
		run("undo and redo 20", func() {
			for range 20 {
				p.Undo()
			}
			for range 20 {
				p.Redo()
			}
		})
		run("move and save", func() {
			p.Undo()
			nextMove()
			p.save()
		})
	}
}
