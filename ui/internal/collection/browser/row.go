package browser

// This file turns the library's entries into words and pictures.

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/abcgame"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/model/decks"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// A Row is an entry with its picture.
type Row struct {
	library.Entry
	// Picture is of the puzzle alone, or the card, or a deck's first card.
	Picture canvas.Picture
}

func rowOf(e library.Entry) Row {
	row := Row{Entry: e, Picture: board.Nothing{}}
	if e.Kind == library.Codebreaker {
		var challenge codebreaker.Challenge
		if challenge.UnmarshalText([]byte(e.Text)) == nil {
			row.Picture = codegame.TableOf(codegame.State{Challenge: challenge})
		}
		return row
	}
	if !e.Kind.IsPuzzle() {
		item, err := cards.ItemOf(e)
		switch {
		case err != nil:
		case item.Deck != nil:
			row.Picture = decks.DeckCard(item.Deck.Deck, 0)
		default:
			row.Picture = board.Card{Card: item.Card, Label: item.Name}
		}
		return row
	}
	item, err := puzzleOf(e)
	switch {
	case err != nil:
	case item.ABC != nil:
		row.Picture = board.ABC{Puzzle: *item.ABC, Letters: item.ABC.Start()}
	default:
		row.Picture = board.Rectangula{Board: item.Rectangula.Board}
	}
	return row
}

// puzzleOf reads the text of an entry that is a game.
func puzzleOf(e library.Entry) (input.Item, error) {
	if e.Kind == library.ABCPath {
		var p abcpath.Puzzle
		err := p.UnmarshalText([]byte(e.Text))
		return input.Item{ABC: &p}, err
	}
	var b rectangula.Board
	err := b.UnmarshalText([]byte(e.Text))
	return input.Item{Rectangula: &rectangula.Game{Board: b}}, err
}

// positionOf draws a game as it was left.
func positionOf(stored library.Document) (canvas.Picture, error) {
	switch stored.Kind {
	case library.ABCPath:
		return drawPosition(abcgame.Definition(), stored)
	case library.Codebreaker:
		h, err := journal.DecodeHistory[codegame.State, codegame.Move](stored)
		if err != nil {
			return nil, err
		}
		return codegame.TableOf(h.Now()), nil
	}
	return drawPosition(rectgame.Definition(), stored)
}

func drawPosition[S game.State, M journal.Move[S], K any](
	kind game.Definition[S, M, K], stored library.Document,
) (canvas.Picture, error) {
	h, err := journal.DecodeHistory[S, M](stored)
	if err != nil {
		return nil, err
	}
	var noMarks K
	return kind.Logic.Picture(h.Now(), noMarks), nil
}

// Heading returns the entry's name, made safe to show.
func (r Row) Heading() string { return fmt.Sprintf("%.80s", words.Printable(r.Name())) }

// Facts returns its size, its grade and how far it is.
func (r Row) Facts() string {
	facts := []string{words.Size(r.Rows, r.Cols)}
	if r.Title != "" && r.Kind == library.ABCPath {
		facts[0] = r.Kind.Name()
	}
	if r.Kind == library.Codebreaker {
		facts[0] = words.Count(r.Rows, "checker")
	}
	if r.Grade != nil && *r.Grade != puzzle.Ungraded {
		facts = append(facts, words.Capital(r.Grade.String()))
	}
	return strings.Join(append(facts, r.progress()), "  ·  ")
}

func (r Row) progress() string {
	switch {
	case r.Kind == library.Card:
		return words.Count(r.Done, "hole")
	case r.Kind == library.Deck:
		return words.Count(r.Done, "card")
	case r.Status == library.New && r.Draft:
		return "Draft"
	case r.Status == library.New:
		return "Not started"
	case r.Kind == library.Codebreaker:
		return r.questions()
	case r.Status == library.Started && r.Revealed:
		return fmt.Sprintf("%s of %s, answer shown", words.Thousands(r.Done), words.Thousands(r.Total))
	case r.Status == library.Started:
		return fmt.Sprintf("%s of %s, %s", words.Thousands(r.Done), words.Thousands(r.Total), words.Clock(r.Seconds))
	case r.Started && !r.Revealed:
		return solvedIn(library.Win{Seconds: r.Seconds, Hints: r.Hints})
	case r.FirstWin != nil:
		return solvedIn(*r.FirstWin)
	case r.Revealed:
		return "Answer shown"
	}
	return "Solved"
}

func solvedIn(win library.Win) string {
	text := "Solved in " + words.Clock(win.Seconds)
	if win.Hints > 0 {
		text += ", " + words.Count(win.Hints, "hint")
	}
	return text
}

// questions is the progress of a game of Codebreaker that has been started.
func (r Row) questions() string {
	asked := words.Count(r.Done, "question")
	switch {
	case r.Revealed:
		return "Wrong code after " + asked
	case r.Status == library.Solved && r.Hints > 0:
		return fmt.Sprintf("Broken in %s, %s", asked, words.Count(r.Hints, "hint"))
	case r.Status == library.Solved:
		return fmt.Sprintf("Broken in %s; the solver takes %d", asked, r.Total)
	}
	return asked + " so far"
}

// Date says when the entry was last changed, as briefly as it can from today's point of view.
func (r Row) Date(now time.Time) string {
	isOn := func(day time.Time) bool { return r.Changed.Format(time.DateOnly) == day.Format(time.DateOnly) }
	switch {
	case isOn(now):
		return r.Changed.Format("15:04")
	case isOn(now.AddDate(0, 0, -1)):
		return "Yesterday"
	case r.Changed.Year() == now.Year():
		return r.Changed.Format("2 Jan")
	}
	return r.Changed.Format("2 Jan 2006")
}

// BestTimesTable returns the best times as rows of text, under a row of headings.
func BestTimesTable(times []library.BestTime) [][]string {
	clock := func(seconds *int) string {
		if seconds == nil {
			return "–"
		}
		return words.Clock(*seconds)
	}
	var rows [][]string
	for _, t := range times {
		grade := words.Capital(t.Grade.String())
		size := words.Size(t.Rows, t.Cols)
		rows = append(rows, []string{t.Kind.Name(), size, grade, words.Thousands(t.Wins), clock(t.Unaided), clock(t.Hinted)})
	}
	return slices.Insert(rows, 0, []string{"Puzzle", "Size", "Grade", "Solved", "No hints", "With hints"})
}
