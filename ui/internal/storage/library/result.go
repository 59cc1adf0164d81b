package library

// This file keeps what outlasts a game: the result of each puzzle, and the puzzle of each day that has been played.

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"puzzlebench/solvers/puzzle"
)

// A Day is a date on the user's own calendar, written as 2026-12-31. Days compare in order.
type Day string

// DayOf returns the day that a time falls on.
func DayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

// Time returns the start of the day in UTC, in which no day is skipped or repeated.
func (d Day) Time() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d)) // a damaged day counts as long ago
	return t
}

// Add returns the day that is some days later, or earlier.
func (d Day) Add(days int) Day { return DayOf(d.Time().AddDate(0, 0, days)) }

// A Key identifies a puzzle, whichever games of it there are.
type Key struct {
	Kind   KindID
	digest string
}

// KeyOf returns the key of the puzzle that has a canonical text.
func KeyOf(kind KindID, text string) Key { return Key{Kind: kind, digest: string(digest(text))} }

// A Result is how a puzzle's first counted game ended. Drafts, and wins after the answer was shown, have none.
type Result struct {
	Key
	Day        Day
	Rows, Cols int
	Grade      puzzle.Difficulty
	Won        bool
	Seconds    int
	Hints      int
	Done       int // as in [Description]
}

// recordResult copies a game's result from its entry, if it has one. A puzzle that has a result already keeps it, and
// takes only a grade that has been worked out since.
func (t *transaction) recordResult(id ID) error {
	const query = `INSERT INTO results
		SELECT kind, digest, date(changed / 1000000, 'unixepoch', 'localtime'), height, width, grade,
			win_seconds IS NOT NULL, coalesce(win_seconds, 0), coalesce(win_hints, hints), done
		FROM documents
		WHERE id = ? AND listed AND NOT deleted AND NOT draft AND (win_seconds IS NOT NULL OR status = 'lost')
		ON CONFLICT DO UPDATE SET grade = coalesce(excluded.grade, grade)`
	return t.exec(query, id)
}

// recoverResults works out any lost results again, from the games that have survived.
func (t *transaction) recoverResults() error {
	ids, err := queryAll(t, scanValue[ID], `SELECT id FROM documents WHERE status != 'new' ORDER BY changed`)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := t.recordResult(id); err != nil {
			return err
		}
	}
	return nil
}

// Results returns every result, the earliest day first.
func (l *Library) Results(ctx context.Context) ([]Result, error) {
	const query = `SELECT kind, digest, day, height, width, grade, won, seconds, hints, done FROM results ORDER BY day`
	scan := func(row scanner) (Result, error) {
		var r Result
		var grade sql.Null[string]
		err := row.Scan(&r.Kind, &r.digest, &r.Day, &r.Rows, &r.Cols, &grade, &r.Won, &r.Seconds, &r.Hints, &r.Done)
		r.Grade = gradeNamed(grade.V)
		return r, err
	}
	return get(ctx, l, func(tx *transaction) ([]Result, error) { return queryAll(tx, scan, query) })
}

// Outcomes returns how far each of some puzzles has been played. A puzzle's result goes before the state of its game,
// so a puzzle that has been won stays solved if it is restarted or deleted.
func (l *Library) Outcomes(ctx context.Context, keys []Key) (map[Key]Status, error) {
	const query = `SELECT coalesce(
		(SELECT iif(won, 'solved', 'lost') FROM results WHERE kind = ?1 AND digest = ?2),
		(SELECT ` + outcomeSQL + ` FROM documents WHERE kind = ?1 AND digest = ?2 AND listed AND NOT deleted
			ORDER BY status = 'new', changed DESC LIMIT 1),
		'new')`
	return get(ctx, l, func(tx *transaction) (map[Key]Status, error) {
		outcomes := map[Key]Status{}
		for _, key := range keys {
			status, err := scanValue[Status](tx.queryRow(query, key.Kind, []byte(key.digest)))
			if err != nil {
				return nil, err
			}
			outcomes[key] = status
		}
		return outcomes, nil
	})
}

// A Daily is the puzzle of one kind for one day.
type Daily struct {
	Day  Day
	Kind KindID
	Text string
}

// Dailies returns the daily puzzles that have been kept.
func (l *Library) Dailies(ctx context.Context) ([]Daily, error) {
	scan := func(row scanner) (Daily, error) {
		var d Daily
		err := row.Scan(&d.Day, &d.Kind, &d.Text)
		return d, err
	}
	const query = `SELECT day, kind, text FROM dailies`
	return get(ctx, l, func(tx *transaction) ([]Daily, error) { return queryAll(tx, scan, query) })
}

// DailyText returns the text of a day's puzzle, or "" if none has been kept.
func (l *Library) DailyText(ctx context.Context, day Day, kind KindID) (string, error) {
	const query = `SELECT text FROM dailies WHERE day = ? AND kind = ?`
	text, err := get(ctx, l, func(tx *transaction) (string, error) {
		return scanValue[string](tx.queryRow(query, day, kind))
	})
	if errors.Is(err, ErrNotFound) {
		return "", nil
	}
	return text, err
}

// KeepDaily stores a day's puzzle, unless the day has one of that kind already.
func (l *Library) KeepDaily(ctx context.Context, d Daily) error {
	return l.write(ctx, func(tx *transaction) error {
		return tx.exec(`INSERT OR IGNORE INTO dailies VALUES (?, ?, ?)`, d.Day, d.Kind, d.Text)
	})
}
