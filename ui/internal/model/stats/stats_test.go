package stats

import (
	"testing"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/storage/library"
)

func TestAStreakLastsUntilADayPassesWithoutAWin(t *testing.T) {
	var results []library.Result
	for _, day := range []library.Day{"2026-03-28", "2026-03-29", "2026-03-30", "2026-12-31", "2027-01-01", "2027-01-01"} {
		results = append(results, library.Result{Day: day, Won: true})
	}
	results = append(results, library.Result{Day: "2027-01-01"}, library.Result{Day: "2027-01-02"}) // losses
	for today, want := range map[library.Day]Streak{
		"2027-01-01": {Current: 2, Longest: 3, HasWinToday: true},
		"2027-01-02": {Current: 2, Longest: 3},
		"2027-01-03": {Longest: 3},
	} {
		if got := StreakOf(results, today); got != want {
			t.Errorf("on %s got %+v, want %+v", today, got, want)
		}
	}
}

func TestTalliesKeepSizesGradesAndHintedWinsApart(t *testing.T) {
	result := func(side int, grade puzzle.Difficulty, seconds, hints int) library.Result {
		return library.Result{
			Key: library.Key{Kind: "k"}, Rows: side, Cols: side, Grade: grade, Won: seconds > 0, Seconds: seconds, Hints: hints,
		}
	}
	tallies := Tallies([]library.Result{
		result(7, puzzle.Easy, 90, 0), result(5, puzzle.Hard, 10, 0), result(7, puzzle.Easy, 70, 0),
		result(7, puzzle.Easy, 20, 3), result(7, puzzle.Easy, 0, 0), result(7, puzzle.Hard, 5, 0), {Won: true},
	}, "k")
	if len(tallies) != 3 || tallies[0].Rows != 5 || tallies[2].Grade != puzzle.Hard {
		t.Fatalf("got %+v", tallies)
	}
	got := tallies[1]
	if got.Unaided.Least != 70 || got.Hinted.Least != 20 || got.Seconds.Mean() != 60 || got.Losses != 1 {
		t.Errorf("got %+v", got)
	}
}
