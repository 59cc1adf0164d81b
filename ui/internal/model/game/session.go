package game

// This file begins and resumes games, for the pencil puzzles and Codebreaker alike.

import (
	"context"
	"encoding/json"
	"math/rand/v2"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// A Session is the journal of a tab in which one game after another is played. When another game is put on show,
// the last one stays in the library and Undo goes back to it. Any game that is still being generated is dropped.
type Session[S journal.State, M journal.Move[S], X journal.Settings] struct {
	*journal.Journal[S, M, X]

	reporter   words.Reporter
	noun       string
	generating *job.Slot
}

// NewSession returns a session for a journal. The noun says what is played, such as "puzzle".
func NewSession[S journal.State, M journal.Move[S], X journal.Settings](
	env journal.Env, j *journal.Journal[S, M, X], noun string,
) *Session[S, M, X] {
	return &Session[S, M, X]{Journal: j, reporter: env.Reporter, noun: noun, generating: env.Jobs.NewSlot()}
}

// Begin starts a new game, even if the library has one of the same puzzle.
func (s *Session[S, M, X]) Begin(state S, entry library.Entry) {
	s.generating.Drop()
	s.Journal.Begin(state, entry)
}

// BeginOrResume plays a game that has been read from a text or a file, and calls shown once it is on show.
// If the library has a game of the same puzzle, that is resumed. Any other position that came with the puzzle
// is then a step that can be undone.
func (s *Session[S, M, X]) BeginOrResume(opened S, entry library.Entry, shown func()) {
	s.generating.Drop()
	s.Open(opened, entry, func(resumed bool) {
		if resumed {
			s.resume(opened, entry, shown)
		} else {
			shown()
		}
	})
}

func (s *Session[S, M, X]) resume(opened S, entry library.Entry, shown func()) {
	s.UpdateEntry(func(e *library.Entry) {
		e.Visible = e.Visible || entry.Visible
		if e.Score == (library.Score{}) {
			e.Score = entry.Score
		}
	})
	wasPlayed := HasProgress(s.Now())
	differs := HasProgress(opened) && !SamePosition(opened, s.Now())
	if differs {
		s.Replace(opened)
	}
	shown()

	switch {
	case wasPlayed && differs:
		s.reporter.Say(words.Notice, "This position differs from your own game of the "+s.noun+". Undo brings yours back.")
	case wasPlayed:
		s.reporter.Say(words.Good, "You have played this "+s.noun+" before, so here is your game as you left it.")
	}
	s.mentionRedo()
}

// ShowEntry resumes one of the library's games, and calls shown once it is on show.
func (s *Session[S, M, X]) ShowEntry(id library.ID, shown func()) {
	s.generating.Drop()
	s.Show(id, func() {
		shown()
		s.mentionRedo()
	})
}

// mentionRedo explains a game that looks unplayed only because its moves were undone.
func (s *Session[S, M, X]) mentionRedo() {
	if s.AtStart() && !s.AtEnd() {
		s.reporter.Say(words.Notice, "You undid all your moves in this game. Redo brings them back.")
	}
}

// GenerateThen makes a new game in the background, and passes it to done unless that fails.
func (s *Session[S, M, X]) GenerateThen(generate func(context.Context, *rand.Rand) (S, error), done func(S)) {
	work := func(ctx context.Context, _ job.Progress) (S, error) {
		return generate(ctx, rand.New(rand.NewPCG(rand.Uint64(), 0)))
	}
	job.Start(s.generating, "Making a "+s.noun, work, func(state S, err error) {
		if err != nil {
			s.reporter.Warn(err)
			return
		}
		done(state)
	})
}

// HasProgress reports whether anything has been played in a state.
func HasProgress(state journal.State) bool { return state.Describe().Status != library.New }

// SamePosition reports whether two states are alike in all that is saved.
func SamePosition(a, b journal.State) bool { return positionJSON(a) == positionJSON(b) }

func positionJSON(state journal.State) string {
	text, _ := json.Marshal(state) // a valid state can always be written
	return string(text)
}
