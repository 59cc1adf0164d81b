package kind

import (
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"math/rand/v2"
	"regexp"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// Codebreaker is the kind whose items are of type [codegame.State].
var Codebreaker = &Kind{
	ID:   codegame.ID,
	Name: codegame.Name,
	Noun: "a Codebreaker challenge",
	Notation: Notation{
		Parse: func(text string) (Reading, error) {
			item, err := parseChallenge(challengeID.FindString(text), "")
			return Reading{Item: item}, err
		},
		IsLine:     challengeID.MatchString,
		Recognises: challengeID.MatchString,
		Split:      splitChallengeReport,
	},
	FromEntry: func(e library.Entry) (Item, error) { return parseChallenge(e.Text, e.Title) },
	FromSection: func(section json.RawMessage) ([]Scored, error) {
		h, _, err := journal.DecodeSection[codegame.State, codegame.Move](section, codegame.Defaults)
		if err != nil {
			return nil, err
		}
		return []Scored{{Item: h.Now(), Score: h.Now().Score()}}, nil
	},
	Caption: func(item Item) string { return item.(codegame.State).Challenge.String() },
	Facts: func(e library.Entry) (size, progress string) {
		return words.Count(e.Rows, "checker"), challengeProgress(e)
	},
	Picture: func(item Item) canvas.Picture { return codegame.TableOf(item.(codegame.State)) },
	WithTitle: func(item Item, title string) Item {
		state := item.(codegame.State)
		state.Title = title
		return state
	},
	Game: &Game{
		StateField: "challenge",
		Position:   position[codegame.State, codegame.Move],
		Grade:      func(_ context.Context, item Item) puzzle.Difficulty { return item.(codegame.State).Challenge.Grade() },
		Daily: func(ctx context.Context, grade puzzle.Difficulty, rng *rand.Rand) (Item, error) {
			const checkers = 5
			challenge, err := codebreaker.Generate(ctx, checkers, grade, rng)
			return codegame.State{Challenge: challenge}, err
		},
	},
}

// challengeID matches what is meant as the ID of a challenge, well formed or not.
var challengeID = regexp.MustCompile(codebreaker.IDPrefix + `\d[\d:+-]*`)

func parseChallenge(id, title string) (Item, error) {
	state := codegame.State{Title: title}
	err := state.Challenge.UnmarshalText([]byte(id))
	return state, err
}

// splitChallengeReport takes only the IDs from what codebreaker --json prints, however that is laid out.
// Its lists of holes would otherwise be taken for puzzles.
func splitChallengeReport(text string) iter.Seq[Passage] {
	if !strings.Contains(text, `"answerCard"`) || !json.Valid([]byte(text)) {
		return nil
	}
	return func(yield func(Passage) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			for _, id := range challengeID.FindAllString(line, -1) {
				if !yield(Passage{Text: id, Line: number}) {
					return
				}
			}
		}
	}
}

func challengeProgress(e library.Entry) string {
	asked := words.Count(e.Done, "question")
	switch {
	case e.Status == library.New:
		return notStarted
	case e.Status == library.Lost:
		return "Lost after " + asked
	case e.Status == library.Solved && e.Hints > 0:
		return fmt.Sprintf("Broken in %s, %s", asked, words.Count(e.Hints, "hint"))
	case e.Status == library.Solved:
		return fmt.Sprintf("Broken in %s; the solver takes %d", asked, e.Total)
	}
	return asked + " so far"
}
