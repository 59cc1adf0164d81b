package game

// This file puts how a game stands into words.

import (
	"fmt"
	"strings"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
)

// A Remark is a puzzle's own sentence for the status line.
type Remark struct {
	Text string
	// Wrong is set if the sentence names a rule that is broken, rather than a fact.
	Wrong bool
}

// A Standing is what the top of the panel shows.
type Standing struct {
	Name  string
	About string // such as "10×10 · Hard"
	// Progress is such as "7 of 18 rectangles", and Share is the same from 0 to 1.
	Progress string
	Share    float32
}

// Name returns what the puzzle on the board is called.
func (g *Game[S, M, K]) Name() string { return g.nameFrom(g.Now().Describe()) }

func (g *Game[S, M, K]) nameFrom(d library.Description) string {
	entry := g.Entry()
	entry.Description = d
	return entry.Name()
}

// Standing returns the name and the progress of the puzzle, the lesson or the demonstration on show.
func (g *Game[S, M, K]) Standing() Standing {
	if g.demo != nil {
		share := float32(g.Replay.Share())
		return Standing{Name: g.Name(), About: g.demo.title, Progress: g.Frame().Counter, Share: share}
	}
	d := g.Now().Describe()
	s := Standing{Progress: g.Now().Progress(), Share: float32(d.Done) / float32(max(d.Total, 1))}
	if g.InCourse() {
		s.Name = "Learn to play"
		s.About = fmt.Sprintf("Lesson %d of %d", g.options.Lesson+1, len(g.lessons))
		return s
	}

	var facts []string
	if g.definition.Recipe.HasSize() {
		facts = append(facts, words.Size(d.Rows, d.Cols))
	}
	switch {
	case g.finding == nil:
	case g.finding.Grade != puzzle.Ungraded:
		facts = append(facts, words.Capital(g.finding.Grade.String()))
	case !g.Editing() && g.finding.Verdict != puzzle.Unique:
		facts = append(facts, g.Verdict().Headline)
	}
	if d.Author != "" {
		facts = append(facts, "by "+d.Author)
	}
	if g.Collection() != "" {
		facts = append(facts, "from "+g.Collection())
	}
	s.Name = g.nameFrom(d)
	s.About = strings.Join(facts, " · ")
	return s
}

// Verdict says in its headline how many solutions the puzzle has.
func (g *Game[S, M, K]) Verdict() words.Message {
	if g.finding == nil {
		return words.Message{Headline: "Checking…"}
	}
	if g.finding.IsBlank {
		return words.Message{Headline: "No clues yet"}
	}
	switch g.finding.Verdict {
	case puzzle.None:
		return words.Message{Tone: words.Bad, Headline: "No solution"}
	case puzzle.Unique:
		return words.Message{Tone: words.Good, Headline: "One solution"}
	case puzzle.Multiple:
		return words.Message{Tone: words.Notice, Headline: "Several solutions"}
	}
	return words.Message{Headline: "Not known"}
}

// Status returns the window's title, and the status line with the puzzle's own remark.
func (g *Game[S, M, K]) Status(remark Remark) words.Status {
	line := words.Status{Summary: g.Now().Name(), Text: remark.Text}
	switch {
	case g.paused:
		line.Text = "The clock is stopped. To go on, click the board or press Space."
	case g.review != nil:
		line.Text = "Each bar is a move, as tall as the time that you took over it. Click one to see the board there."
	case g.demo != nil && g.CanReveal() && !g.InCourse():
		line.Text = "Going on counts as seeing the answer."
	case g.demo != nil:
		line.Text = "Your own board is as you left it."
	case g.Won() && g.Entry().Revealed:
		line.Summary = "Answer shown: " + line.Summary
	case g.Won():
		line.Summary = "Solved: " + line.Summary
	case g.Editing():
		line.Summary = g.Verdict().Headline + ": " + line.Summary
	case remark.Wrong:
		line.Tone = words.Bad
	}
	if g.Player.IsOpen() { // its code takes the place of the panel, which would give the step
		line.Text = g.Player.Counter() + ". " + line.Text
	}
	return line
}
