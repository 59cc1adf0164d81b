package overview

// This file puts the overview into words.

import (
	"fmt"
	"math"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/pack"
	"puzzlebench/ui/internal/model/stats"
	"puzzlebench/ui/internal/storage/library"
)

// Progress says in a few words how far a puzzle has been played.
func (o Overview) Progress(key library.Key) string {
	switch status, result := o.Outcome(key), o.Result(key); {
	case status == library.New:
		return "Not started"
	case status == library.Shown:
		return "Answer shown"
	case status != library.Solved || result == nil:
		return words.Capital(string(status))
	case key.Kind == kind.Codebreaker.ID:
		return "Broken in " + words.Count(result.Done, "question")
	default:
		return "Solved in " + words.Clock(result.Seconds)
	}
}

// Facts returns the size and the grade of an item, such as "7×7 · Easy".
func Facts(item kind.Item, grade puzzle.Difficulty) string {
	size, _ := kind.Of(item).Facts(library.Entry{Description: item.Describe()})
	if size == "" {
		return words.Capital(grade.String())
	}
	return size + " · " + words.Capital(grade.String())
}

// Grades returns the grade of a pack, or its range of grades.
func Grades(p *pack.Pack) string {
	first, last := p.Puzzles[0].Grade, p.Puzzles[len(p.Puzzles)-1].Grade
	if first == last {
		return words.Capital(first.String())
	}
	return words.Capital(fmt.Sprintf("%v to %v", first, last))
}

// StreakLine says how a streak stands, and what would keep it going.
func StreakLine(streak stats.Streak) words.Message {
	headline := "A streak of " + words.Count(streak.Current, "day")
	switch {
	case streak.Current == 0:
		return words.Message{Headline: "No streak yet", Detail: "Win any puzzle today to start one."}
	case streak.HasWinToday:
		return words.Message{Tone: words.Good, Headline: headline, Detail: "Win again tomorrow to keep it going."}
	}
	return words.Message{Headline: headline, Detail: "Win any puzzle today to keep it going."}
}

// Totals returns the figures at the top of the statistics.
func (o Overview) Totals(today library.Day) []words.Figure {
	streak := stats.StreakOf(o.Results, today)
	wins := 0
	for _, r := range o.Results {
		if r.Won {
			wins++
		}
	}
	return []words.Figure{
		{Value: words.Count(streak.Current, "day"), Label: "Streak"},
		{Value: words.Count(streak.Longest, "day"), Label: "Longest streak"},
		{Value: words.Thousands(wins), Label: "Won"},
	}
}

// Table returns the statistics of a kind as rows of text under a row of headings, or nil if it has no results.
func (o Overview) Table(k *kind.Kind) [][]string {
	tallies := stats.Tallies(o.Results, k.ID)
	if tallies == nil {
		return nil
	}
	rows := [][]string{{"Size", "Grade", "Won", "Best", "Best, hinted", "Average"}}
	row := timesRow
	if k.Puzzle == nil {
		rows = [][]string{{"Checkers", "Grade", "Won", "Lost", "Fewest asked", "Average"}}
		row = questionsRow
	}
	for _, tally := range tallies {
		rows = append(rows, row(tally))
	}
	return rows
}

const nothing = "–"

func timesRow(t stats.Tally) []string {
	best := func(times stats.Series) string {
		if times.Count == 0 {
			return nothing
		}
		return words.Clock(times.Least)
	}
	average := words.Clock(int(math.Round(t.Seconds.Mean())))
	size, grade := words.Size(t.Rows, t.Cols), words.Capital(t.Grade.String())
	return []string{size, grade, words.Thousands(t.Seconds.Count), best(t.Unaided), best(t.Hinted), average}
}

func questionsRow(t stats.Tally) []string {
	fewest, average := nothing, nothing
	if t.Done.Count > 0 {
		fewest = fmt.Sprint(t.Done.Least)
		average = fmt.Sprintf("%.1f", t.Done.Mean())
	}
	grade := words.Capital(t.Grade.String())
	return []string{fmt.Sprint(t.Rows), grade, words.Thousands(t.Done.Count), words.Thousands(t.Losses), fewest, average}
}
