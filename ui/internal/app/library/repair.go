package library

// This file finds damage, and repairs it by making a new library from three sources, the best first:
// the rows that survive in the damaged file, the newest sound backup, and what the entry or the steps of a
// document say about the other.

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"puzzlebench/ui/internal/app/status"
	"puzzlebench/ui/internal/app/words"
)

// garbledRows picks the rows whose long values have been overwritten. SQLite checks only its own structure,
// and does not notice if the last page of a long value is all zeros.
var garbledRows = []string{
	`FROM main.documents WHERE instr(CAST(text AS BLOB), x'00') OR instr(CAST(checkpoint AS BLOB), x'00')`,
	`FROM main.steps WHERE NOT json_valid(step)`,
	`FROM main.sections WHERE NOT json_valid(section)`,
}

// Verify reads the whole file, and repairs it if it is damaged. Other methods notice only the damage that
// they come upon.
func (l *Library) Verify(ctx context.Context) error { return l.read(ctx, (*transaction).verify) }

func (t *transaction) verify() error {
	verdict, err := scanValue[string](t.queryRow(`PRAGMA integrity_check(1)`))
	if err != nil {
		return err
	}
	if verdict != "ok" {
		return errDamaged
	}
	for _, rows := range garbledRows {
		found, err := scanValue[bool](t.queryRow(`SELECT EXISTS (SELECT 1 ` + rows + `)`))
		if err != nil {
			return err
		}
		if found {
			return errDamaged
		}
	}
	return nil
}

// A repairReport counts what a repair has found.
type repairReport struct {
	read       int // entries that were read from the damaged file
	fromBackup int // entries that were filled from the backup
	shortened  int // histories that lack their last moves
	lost       int // documents that only the index of the damaged file still names

	backup string // the path of the one that was used, or ""
	keptAs string
}

func (r repairReport) message() status.Message {
	counts := []string{CountEntries(r.read) + " could be read"}
	if r.backup != "" {
		counts = append(counts, words.Thousands(r.fromBackup)+" came from the backup "+filepath.Base(r.backup))
	}
	if r.shortened > 0 {
		counts = append(counts, words.Thousands(r.shortened)+" lost some moves")
	}
	if r.lost > 0 {
		counts = append(counts, "at least "+words.Thousands(r.lost)+" could not be recovered")
	}
	detail := strings.Join(counts, ", ") + ". The damaged file is kept as " + r.keptAs
	tone := status.Notice
	if r.shortened+r.lost > 0 || r.read+r.fromBackup == 0 {
		tone = status.Bad
	}
	return status.Message{Tone: tone, Headline: "Your library was damaged, and has been rebuilt", Detail: detail}
}

// CountEntries returns "1 entry" or "1,024 entries".
func CountEntries(n int) string {
	if n == 1 {
		return "1 entry"
	}
	return words.Thousands(n) + " entries"
}

// repair replaces the library with all that can be recovered. The folder must be locked.
func (l *Library) repair(ctx context.Context) error {
	var report repairReport
	var err error
	report.keptAs, err = l.replace(ctx, func(damaged *os.File, staged string) error {
		if damaged == nil {
			return errNotReady
		}
		return l.stageRepair(ctx, damaged, staged, &report)
	})
	if err != nil {
		return fmt.Errorf("it is damaged, and has not been repaired because %w", causeOf(err))
	}
	l.reportReplaced(report.message())
	return nil
}

//go:embed repair.sql
var repairScript string

func (l *Library) stageRepair(ctx context.Context, damaged *os.File, staged string, report *repairReport) error {
	backup := staged + ".backup"
	var err error
	report.backup, err = l.stageNewestBackup(ctx, backup)
	if err != nil {
		return err
	}

	format, err := l.formatInHeader(damaged)
	if err != nil {
		format = l.newestFormat()
	}
	db, err := l.createDatabase(ctx, staged, format)
	if err != nil {
		return err
	}
	defer db.Close()
	// Rows come in any order, and the steps of a lost entry must stay until it has been rebuilt.
	if _, err := db.ExecContext(ctx, `PRAGMA foreign_keys = OFF`); err != nil {
		return err
	}
	if err := runTransaction(ctx, db, nil, func(tx *transaction) error { return tx.insertSalvaged(damaged) }); err != nil {
		return err
	}
	if err := l.migrate(ctx, db, l.newestFormat(), nil); err != nil {
		return err
	}
	if _, err := db.ExecContext(ctx, `ATTACH ? AS backup`, fileURI(backup)); err != nil {
		return err
	}
	return runTransaction(ctx, db, nil, func(tx *transaction) error { return l.complete(tx, report) })
}

// stageNewestBackup copies the newest sound backup to staged, and returns that backup's path.
// If there is none it makes an empty library there, and returns "".
func (l *Library) stageNewestBackup(ctx context.Context, staged string) (string, error) {
	backups, err := l.dailyBackups()
	if err != nil {
		return "", err
	}
	for _, backup := range backups {
		_, err := l.stageBackup(ctx, backup, staged)
		if faultOfBackup(err, backup) == nil {
			return backup, err
		}
		_ = os.Remove(staged) // if it stays, making the next one fails
	}
	db, err := l.createDatabase(ctx, staged, l.newestFormat())
	if err != nil {
		return "", err
	}
	return "", db.Close()
}

// complete fills the gaps among the salvaged rows, and leaves out what cannot be used.
func (l *Library) complete(tx *transaction, report *repairReport) error {
	for _, rows := range garbledRows {
		if err := tx.exec(`DELETE ` + rows); err != nil {
			return err
		}
	}
	if err := tx.exec(repairScript); err != nil {
		return err
	}
	incomplete, err := queryAll(tx, scanValue[ID], `SELECT id FROM incomplete`)
	if err != nil {
		return err
	}
	for _, id := range incomplete {
		if err := l.rebuild(tx, id); err != nil {
			return err
		}
	}
	const dropOrphans = `DELETE FROM main.steps WHERE document NOT IN (SELECT id FROM main.documents);
		DELETE FROM main.members WHERE document NOT IN (SELECT id FROM main.documents)`
	if err := tx.exec(dropOrphans); err != nil {
		return err
	}

	const counts = `SELECT
		count(*) FILTER (WHERE id NOT IN (SELECT id FROM refilled)),
		count(*) FILTER (WHERE id IN (SELECT id FROM refilled)),
		(SELECT count(*) FROM (SELECT id FROM shortened UNION SELECT id FROM refilled WHERE outdated)),
		(SELECT count(*) FROM indexed_ids WHERE id NOT IN (SELECT id FROM main.documents)
			AND id NOT IN (SELECT id FROM main.collections) AND id NOT IN (SELECT id FROM shortened))
		FROM main.documents WHERE listed AND NOT deleted`
	return tx.queryRow(counts).Scan(&report.read, &report.fromBackup, &report.shortened, &report.lost)
}

// rebuild completes a document that lacks its entry or its steps, or else removes it.
func (l *Library) rebuild(tx *transaction, id ID) error {
	entry, err := tx.entry(id)
	if errors.Is(err, ErrNotFound) {
		entry = Entry{ID: id}
	} else if err != nil {
		return err
	}
	steps, err := tx.steps(id)
	if err != nil {
		return err
	}
	if l.Rebuild != nil {
		change, err := l.Rebuild(Document{Entry: entry, Steps: steps, Cursor: max(len(steps)-1, 0)})
		if err == nil {
			return tx.saveChange(change)
		}
	}
	return tx.exec(`DELETE FROM main.documents WHERE id = ?`, id)
}
