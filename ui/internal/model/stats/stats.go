// Package stats sums up the library's results: streaks, and times by kind, size and grade.
package stats

import (
	"cmp"
	"slices"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/storage/library"
)

// A Streak counts days in a row on each of which a game was won.
type Streak struct {
	// Current ends today or, if today has no win yet, yesterday.
	Current     int
	Longest     int
	HasWinToday bool
}

// StreakOf returns the streak as it stands on a day.
func StreakOf(results []library.Result, today library.Day) Streak {
	hasWin := map[library.Day]bool{}
	for _, r := range results {
		hasWin[r.Day] = hasWin[r.Day] || r.Won
	}
	runEndingOn := func(day library.Day) int {
		length := 0
		for hasWin[day.Add(-length)] {
			length++
		}
		return length
	}

	streak := Streak{Current: cmp.Or(runEndingOn(today), runEndingOn(today.Add(-1))), HasWinToday: hasWin[today]}
	for day := range hasWin {
		if !hasWin[day.Add(1)] {
			streak.Longest = max(streak.Longest, runEndingOn(day))
		}
	}
	return streak
}

// A Class is the puzzles whose times are compared with each other.
type Class struct {
	Kind       library.KindID
	Rows, Cols int
	Grade      puzzle.Difficulty
}

// ClassOf returns the class of a result's puzzle.
func ClassOf(r library.Result) Class {
	return Class{Kind: r.Kind, Rows: r.Rows, Cols: r.Cols, Grade: r.Grade}
}

// A Series sums up some amounts, such as times. The zero Series is empty.
type Series struct {
	Count int
	Least int
	total int
}

func (s *Series) add(amount int) {
	if s.Count == 0 || amount < s.Least {
		s.Least = amount
	}
	s.Count++
	s.total += amount
}

// Mean returns the mean of a series that is not empty.
func (s Series) Mean() float64 { return float64(s.total) / float64(s.Count) }

// A Tally sums up the results of one class.
type Tally struct {
	Class
	Losses int
	// These are of the wins. Unaided and Hinted divide Seconds into the wins without hints and those with them.
	Seconds, Unaided, Hinted Series
	Done                     Series
}

func (t *Tally) add(r library.Result) {
	if !r.Won {
		t.Losses++
		return
	}
	t.Seconds.add(r.Seconds)
	t.Done.add(r.Done)
	if r.Hints == 0 {
		t.Unaided.add(r.Seconds)
	} else {
		t.Hinted.add(r.Seconds)
	}
}

// TallyOf sums up the results that are of a class.
func TallyOf(results []library.Result, class Class) Tally {
	tally := Tally{Class: class}
	for _, r := range results {
		if ClassOf(r) == class {
			tally.add(r)
		}
	}
	return tally
}

// Tallies returns a tally for each class of a kind that has results, the smallest and easiest first.
func Tallies(results []library.Result, kind library.KindID) []Tally {
	var tallies []Tally
	for _, r := range results {
		isTallied := slices.ContainsFunc(tallies, func(t Tally) bool { return t.Class == ClassOf(r) })
		if r.Kind == kind && !isTallied {
			tallies = append(tallies, TallyOf(results, ClassOf(r)))
		}
	}
	slices.SortFunc(tallies, func(a, b Tally) int {
		return cmp.Or(cmp.Compare(a.Rows*a.Cols, b.Rows*b.Cols), cmp.Compare(a.Rows, b.Rows), cmp.Compare(a.Grade, b.Grade))
	})
	return tallies
}
