package game

// This file says how a win compares with the player's others.

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/stats"
	"puzzlebench/ui/internal/storage/library"
)

// A Victory is the card that a solved puzzle shows.
type Victory struct {
	words.Message
	// Figures is empty until the library has been read, and for a game that has no result, such as a draft's.
	Figures []words.Figure
	// Share is a line to send to others, which gives nothing of the solution away. It is "" if there is no win.
	Share string
}

// A track is what the library has on the player's games.
type track struct {
	results []library.Result
	dailies []library.Daily
}

// readTrack reads the player's results in the background, if the puzzle is solved.
func (g *Game[S, M, K]) readTrack() {
	g.track = nil
	g.tracking.Drop()
	if !g.Won() || g.InCourse() {
		return
	}
	lib := g.env.Library
	read := func(ctx context.Context, _ job.Progress) (track, error) {
		results, err := lib.Results(ctx)
		if err != nil {
			return track{}, err
		}
		dailies, err := lib.Dailies(ctx)
		return track{results: results, dailies: dailies}, err
	}
	job.Start(g.tracking, "", read, func(t track, err error) {
		if err == nil { // the saver reports a library that cannot be used
			g.track = &t
			g.view.Changed()
		}
	})
}

// IsDaily reports whether a puzzle that has been solved is one of the daily puzzles.
func (g *Game[S, M, K]) IsDaily() bool {
	return g.track != nil && slices.ContainsFunc(g.track.dailies, func(d library.Daily) bool { return d.Text == g.puzzle })
}

// Victory says how a game that is won was solved. A lesson has [Game.Guidance] instead.
func (g *Game[S, M, K]) Victory() Victory {
	var v Victory
	score := g.Entry().Score
	switch {
	case score.Revealed:
		v.Message = words.Message{Headline: "Answer shown", Detail: "This does not count as a win."}
		return v
	case !score.Started:
		v.Message = words.Message{Tone: words.Good, Headline: "Solved", Detail: "It was solved already."}
		return v
	}

	v.Message = words.Message{Tone: words.Good, Headline: "Solved with " + hintsTaken(score.Hints)}
	v.Share = fmt.Sprintf("%s, %s (%s): %s with %s",
		g.definition.Name, g.Name(), g.className(), words.Clock(score.Seconds), hintsTaken(score.Hints))
	switch {
	case g.Entry().Draft:
		v.Detail = "A puzzle of your own sets no best time."
	case score.FirstWin == nil:
		v.Detail = "You had seen the answer, so this sets no best time."
	case g.track != nil && g.Entry().Grade != nil:
		g.compare(&v)
	}
	return v
}

func hintsTaken(hints int) string {
	if hints == 0 {
		return "no hints"
	}
	return words.Count(hints, "hint")
}

// className names the puzzles that this one's time is compared with, such as "easy 7×7".
func (g *Game[S, M, K]) className() string {
	var parts []string
	if grade := g.Entry().Grade; grade != nil && *grade != puzzle.Ungraded {
		parts = append(parts, grade.String())
	}
	if g.definition.Recipe.HasSize() || parts == nil {
		d := g.Now().Describe()
		parts = append(parts, words.Size(d.Rows, d.Cols))
	}
	return strings.Join(parts, " ")
}

// result returns the puzzle's result, which the library may have yet to save, and the results of the other puzzles.
func (g *Game[S, M, K]) result() (own library.Result, others []library.Result) {
	e, d := g.Entry(), g.Now().Describe()
	own = library.Result{
		Key:     library.KeyOf(d.Kind, d.Text),
		Day:     library.DayOf(e.Changed),
		Rows:    d.Rows,
		Cols:    d.Cols,
		Won:     true,
		Seconds: e.FirstWin.Seconds,
		Hints:   e.FirstWin.Hints,
	}
	for _, r := range g.track.results {
		if r.Key == own.Key {
			own = r
		} else {
			others = append(others, r)
		}
	}
	own.Grade = *e.Grade
	return own, others
}

// compare adds to a victory the best and the average time of its class, and the streak.
func (g *Game[S, M, K]) compare(v *Victory) {
	own, others := g.result()
	all := append(others, own)
	rivals := stats.TallyOf(others, stats.ClassOf(own)).Unaided
	tally := stats.TallyOf(all, stats.ClassOf(own))
	streak := stats.StreakOf(all, library.DayOf(time.Now())).Current

	best := "–"
	if tally.Unaided.Count > 0 {
		best = words.Clock(tally.Unaided.Least)
	}
	v.Figures = []words.Figure{
		{Value: best, Label: "Best"},
		{Value: words.Clock(int(math.Round(tally.Seconds.Mean()))), Label: "Average"},
		{Value: words.Count(streak, "day"), Label: "Streak"},
	}
	if streak > 1 {
		v.Share += fmt.Sprintf(", %d days in a row", streak)
	}

	score, class := g.Entry().Score, g.className()
	margin := own.Seconds - rivals.Least
	switch {
	case score.Seconds != own.Seconds || score.Hints != own.Hints:
		v.Detail = "Only your first win counts, which took " + words.Clock(own.Seconds) + "."
	case own.Hints > 0:
		v.Detail = "Only a win with no hints can be your best time."
	case rivals.Count == 0:
		v.Headline = "Your first best time"
		v.Detail = fmt.Sprintf("No hints. This is the time to beat for %s.", class)
	case margin < 0:
		v.Headline = "A new best time!"
		v.Detail = fmt.Sprintf("No hints, and %s faster than your %s for %s.",
			words.Clock(-margin), words.Clock(rivals.Least), class)
	case margin == 0:
		v.Detail = fmt.Sprintf("That equals your best for %s.", class)
	default:
		v.Detail = fmt.Sprintf("%s behind your best for %s.", words.Clock(margin), class)
	}
}
