// Package codegame is Codebreaker. A [Game] is its state, moves, hints and score in the window, a [Table] is
// the picture of a game, and a [Booklet] and [Deck.Parts] are for playing at a table.
package codegame

import (
	"errors"
	"fmt"
	"slices"

	"puzzlebench/solvers/codebreaker"
	"puzzlebench/ui/internal/storage/library"
)

// The kind's stored identifier, and its name for people.
const (
	ID   library.KindID = "codebreaker"
	Name string         = "Codebreaker"
)

// MaxQuestions is the most that one game may have. Some twenty are enough to learn every secret.
const MaxQuestions = 60

// State is a challenge and what the player has done with it.
type State struct {
	Challenge codebreaker.Challenge `json:"challenge"`
	Title     string                `json:"title,omitempty"`
	// Guided games show every hint unasked.
	Guided bool                   `json:"guided,omitempty"`
	Asked  []codebreaker.Question `json:"asked,omitempty"`
	Notes  codebreaker.Notes      `json:"notes,omitzero"`
	// Circled lists the rules that the player takes for the secret ones. None of them is crossed out.
	Circled []codebreaker.RuleIndex `json:"circled,omitempty"`
	// Named is the player's answer, which ends the game.
	Named *codebreaker.Code `json:"named,omitempty"`
}

// Validate implements [journal.Validator].
func (s State) Validate() error {
	if err := s.Challenge.Validate(); err != nil {
		return err
	}
	if len(s.Asked) > MaxQuestions {
		return fmt.Errorf("a game has at most %d questions, so it is time to name the code", MaxQuestions)
	}
	for _, q := range s.Asked {
		if !s.hasChecker(q.Checker) || !q.Code.Valid() {
			return errors.New("a question is out of range")
		}
	}
	for _, round := range codebreaker.Rounds(s.Answers()) {
		if len(round) > codebreaker.RoundLength {
			return errRoundIsOver
		}
	}
	return s.validateNotes()
}

var errRoundIsOver = errors.New("three questions end a round: dial another code for the next")

func (s State) validateNotes() error {
	for _, d := range s.Notes.Digits {
		if d.Color < codebreaker.Blue || d.Color > codebreaker.Purple || d.Value < 1 || d.Value > codebreaker.Values {
			return fmt.Errorf("there is no %v to cross out", d)
		}
	}
	for _, r := range slices.Concat(s.Notes.Rules, s.Circled) {
		if !s.hasChecker(r.Checker) || r.Rule < 0 || r.Rule >= len(s.Challenge[r.Checker].Kind.Rules()) {
			return errors.New("a rule that is crossed out or circled is out of range")
		}
	}
	return nil
}

func (s State) hasChecker(index int) bool { return index >= 0 && index < len(s.Challenge) }

// Answers returns the questions that have been asked, each with its answer.
func (s State) Answers() []codebreaker.Answer {
	answers := make([]codebreaker.Answer, len(s.Asked))
	for i, question := range s.Asked {
		answers[i] = s.Challenge.Ask(question)
	}
	return answers
}

// FailedChecker returns a checker that has given a code a cross, which shows that it is not the secret code.
func (s State) FailedChecker(code codebreaker.Code) (checker int, found bool) {
	for _, answer := range s.Answers() {
		if answer.Code == code && !answer.Passed {
			return answer.Checker, true
		}
	}
	return 0, false
}

// valuesLeft returns the values of a colour that the player has not crossed out.
func (s State) valuesLeft(color codebreaker.Color) []int {
	var left []int
	for value := 1; value <= codebreaker.Values; value++ {
		if !slices.Contains(s.Notes.Digits, codebreaker.Digit{Color: color, Value: value}) {
			left = append(left, value)
		}
	}
	return left
}

// HasSettledCode reports whether the player's notes leave just one value of each colour.
func (s State) HasSettledCode() bool {
	for color := range codebreaker.Color(codebreaker.Digits) {
		if len(s.valuesLeft(color)) != 1 {
			return false
		}
	}
	return true
}

// Over reports whether a code has been named.
func (s State) Over() bool { return s.Named != nil }

// Won reports whether the player has named the secret code.
func (s State) Won() bool { return s.Over() && *s.Named == s.Challenge.Code() }

// lastCode returns the code to dial when a game comes back.
func (s State) lastCode() codebreaker.Code {
	switch {
	case s.Over():
		return s.Challenge.Code()
	case len(s.Asked) > 0:
		return s.Asked[len(s.Asked)-1].Code
	}
	return Defaults.Code
}

// HasProgress reports whether anything has been played.
func (s State) HasProgress() bool {
	return len(s.Asked) > 0 || s.Notes.Len() > 0 || len(s.Circled) > 0 || s.Over()
}

// KindID returns [ID].
func (State) KindID() library.KindID { return ID }

// Score returns the score of a game that the library has not seen played.
func (s State) Score() library.Score { return s.scoreWith(0) }

// scoreWith returns the score after some hints. A lost game has had its code revealed.
func (s State) scoreWith(hints int) library.Score {
	score := library.Score{Started: s.HasProgress(), Hints: hints, Revealed: s.Over() && !s.Won()}
	if s.Won() {
		score.FirstWin = &library.Win{Hints: hints}
	}
	return score
}

// Describe implements [journal.State]. Rows is the number of checkers. Done is the number of questions that the
// player has asked, and Total is the number that the solver needs.
func (s State) Describe() library.Description {
	d := library.Description{
		Kind:     ID,
		KindName: Name,
		Text:     s.Challenge.String(),
		Title:    s.Title,
		Rows:     len(s.Challenge),
		Cols:     codebreaker.Digits,
		Status:   library.New,
		Done:     len(s.Asked),
		Total:    len(s.Challenge.Solve()),
	}
	switch {
	case s.Won():
		d.Status = library.Solved
	case s.Over():
		d.Status = library.Lost
	case s.HasProgress():
		d.Status = library.Started
	}
	return d
}

// A Move changes the notes, asks a question or names the code. A rule has at most one mark, so crossing it out,
// circling it or restoring it takes away the mark that it had.
type Move struct {
	Cross   codebreaker.Notes       `json:"cross,omitzero"`
	Restore codebreaker.Notes       `json:"restore,omitzero"`
	Circle  []codebreaker.RuleIndex `json:"circle,omitempty"`
	Ask     *codebreaker.Question   `json:"ask,omitempty"`
	Name    *codebreaker.Code       `json:"name,omitempty"`
}

// Apply implements [journal.Move].
func (m Move) Apply(s State) (State, error) {
	if s.Over() {
		return s, errors.New("this game is over")
	}
	s.Notes.Digits = changed(s.Notes.Digits, m.Cross.Digits, m.Restore.Digits)
	s.Notes.Rules = changed(s.Notes.Rules, m.Cross.Rules, slices.Concat(m.Restore.Rules, m.Circle))
	s.Circled = changed(s.Circled, m.Circle, slices.Concat(m.Restore.Rules, m.Cross.Rules))
	if m.Ask != nil {
		s.Asked = append(slices.Clip(s.Asked), *m.Ask)
	}
	s.Named = m.Name
	return s, s.Validate()
}

// changed returns a copy of a set, with some members added and others removed.
func changed[T comparable](set, added, removed []T) []T {
	isListed := func(member T) bool { return slices.Contains(added, member) || slices.Contains(removed, member) }
	return append(slices.DeleteFunc(slices.Clone(set), isListed), added...)
}

// reveals reports whether the move tells the player something, and so cannot be taken back.
func (m Move) reveals() bool { return m.Ask != nil || m.Name != nil }
