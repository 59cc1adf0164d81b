package abctab

// This file films the backtracking search, so that it can be played in either direction.

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/backtrack"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/puzzletab"
	"puzzlebench/ui/internal/words"
)

// A moment is an event with the number of tries up to it.
type moment struct {
	abcpath.Event
	tries int
}

func (t *Tab) watch() { t.Show("Searching", filmSearch) }

// filmSearch keeps every event but the tries themselves, each of which is shown together with its outcome.
// A letter has five cells and must touch the one before, so a search is thousands of events, not millions.
func filmSearch(ctx context.Context, s State) (puzzletab.Film, error) {
	var moments []moment
	tries := 0
	err := abcpath.Watch(ctx, s.Clues, func(e abcpath.Event) {
		if e.Kind == backtrack.Try {
			tries++
		} else {
			moments = append(moments, moment{e, tries})
		}
	})
	if err != nil {
		return puzzletab.Film{}, err
	}
	frames := len(moments)
	if moments[frames-1].Kind != backtrack.Solution {
		frames++
	}
	return puzzletab.Film{Title: "Backtracking", Frames: frames, Frame: func(i int) puzzletab.Frame {
		if i < len(moments) {
			return moments[i].frame(s.Clues)
		}
		return puzzletab.Frame{
			Picture: board.ABC{Puzzle: s.Clues, Letters: s.Clues.Start(), Caption: "Every path has been tried"}, Counter: counter(0, tries),
			Tone: control.Bad, Headline: "No solution", Text: "Every letter has been taken back, and nothing is left to try.",
		}
	}}, nil
}

func counter(depth, tries int) string {
	if tries == 1 {
		return fmt.Sprintf("Depth %d, 1 try", depth)
	}
	return fmt.Sprintf("Depth %d, %s tries", depth, words.Thousands(tries))
}

func (m moment) frame(p abcpath.Puzzle) puzzletab.Frame {
	letters, letter := m.State.Board(), m.State.Next()
	f := puzzletab.Frame{Counter: counter(m.Depth, m.tries)}
	var shown marks
	var caption string
	switch m.Kind {
	case backtrack.Advance:
		letter--
		f.Tone, f.Headline, caption = control.Good, "Placed", letter.String()+" fits here"
		f.Text = fmt.Sprintf("%v breaks no rule here, so the search calls itself to place the next letter, one level deeper.", letter)
		shown.add(board.MarkChosen, 0, m.Move)
	case backtrack.Reject:
		reason := fmt.Sprintf("it does not touch %v", letter-1)
		if errors.Is(m.Reason, abcpath.ErrTaken) {
			reason = fmt.Sprintf("%v is there", letters.At(m.Move))
		}
		f.Tone, f.Headline, caption = control.Bad, "Rejected", fmt.Sprintf("Not %v: %s", letter, reason)
		f.Text = fmt.Sprintf("%v cannot go here, because %s. The search goes on to the next cell on its line, if there is one.", letter, reason)
		shown.add(board.MarkRuledOut, letter, m.Move)
	case backtrack.Retreat:
		f.Tone, f.Headline, caption = control.Notice, "Taken back", fmt.Sprintf("%v has nowhere left: take %v back", letter+1, letter)
		f.Text = fmt.Sprintf("Every cell for %v failed, so that call returns. %v is taken back, and its own next cell is tried.", letter+1, letter)
		shown.add(board.MarkClue, letter, m.Move)
	default:
		f.Tone, f.Headline, caption = control.Good, "Solved", "All 25 letters are placed"
		f.Text = "Y is on the board, so every call returns with this solution."
	}
	f.Picture = board.ABC{
		Puzzle: p, Letters: letters, DimPlaced: true, Won: m.Kind == backtrack.Solution,
		Lit: []abcpath.Letter{letter}, Marks: shown.cells, Caption: caption + "   ·   " + strings.ToLower(f.Counter),
	}
	return f
}
