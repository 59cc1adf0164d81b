package workbench

// This file turns pasted text into a move. The text is a whole call of any exercise, or an input of the one on show.

import (
	"context"
	"fmt"
	"unicode/utf8"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/exercise/course"
)

// longestPaste is the most characters that can be pasted.
const longestPaste = 20_000

// HasCall reports whether a text calls an exercise that the Workbench shows, even with a mistake in the call.
// Such a text is not a card or a puzzle.
func HasCall(text string) bool { return course.All.HasCall(text[:min(len(text), longestPaste)]) }

// Pasted returns the move that puts a text in the Workbench, or an error that says why the text does not fit.
// A text that is not a call goes to the first field of the exercise on show. It may be called in the background.
func (s State) Pasted(ctx context.Context, text string) (Move, error) {
	if utf8.RuneCountInString(text) > longestPaste {
		return Move{}, fmt.Errorf("it is past the limit of %s characters: puzzlebench eval takes more",
			words.Thousands(longestPaste))
	}
	if HasCall(text) {
		e, in, err := course.All.ReadCall(text)
		return Move{Exercise: e.Form.ID, Set: in}, err
	}

	field := s.form().Fields[0]
	input, err := field.Type.Paste(ctx, text)
	if err != nil {
		return Move{}, err
	}
	if field.Key == exercise.GridKey {
		return s.gridMove(input), nil
	}
	return Move{Exercise: s.Exercise, Set: exercise.Inputs{field.Key: input}}, nil
}

// Paste makes a move from [State.Pasted].
func (w *Workbench) Paste(move Move) { w.do(move) }
