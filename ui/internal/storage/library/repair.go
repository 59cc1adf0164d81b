package library

// This file finds damage and repairs it. A repair builds a new library from three sources, in order of
// preference:
//   - the rows that can still be read from the damaged file;
//   - the newest backup that is not damaged;
//   - the surviving half of a document, since its entry can be worked out from its steps, and its first step
//     from its entry.

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"puzzlebench/ui/internal/core/words"
)

// garbledRows holds SQL that selects the rows in which a long value has been overwritten. SQLite's integrity
// check covers only the file's structure, and does not notice if the last page of a long value is all zeros.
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
	read        int // entries that were read from the damaged file
	fromBackup  int // entries that were filled from the backup
	shortened   int // games that lack their last moves
	unscored    int // games that lost their entries, and so their clocks and hints
	collections int // collections that lost their name or all their members
	lost        int // documents that are in the damaged file's index and nowhere else

	backedUp time.Time // when the backup that was used was made, or zero
	keptAs   string
}

func (r repairReport) message() words.Message {
	found := words.Count(r.read, "entry") + " could be read"
	if r.fromBackup > 0 {
		const layout = "2 January 2006 at 15:04"
		found += fmt.Sprintf(", and %s came from the backup of %s", words.Thousands(r.fromBackup), r.backedUp.Format(layout))
	}

	var losses []string
	if r.shortened > 0 {
		losses = append(losses, "Moves were lost from "+words.Count(r.shortened, "game"))
	}
	if r.unscored > 0 {
		losses = append(losses, "The clock and hints were lost from "+words.Count(r.unscored, "game"))
	}
	if r.collections > 0 {
		losses = append(losses, "The name or the list was lost from "+words.Count(r.collections, "collection"))
	}
	if r.lost > 0 {
		losses = append(losses, "At least "+words.Count(r.lost, "entry")+" could not be recovered")
	}
	tone := words.Notice
	if len(losses) > 0 || r.read == 0 {
		tone = words.Bad
	}

	sentences := append([]string{found}, losses...)
	if tone == words.Bad || r.fromBackup > 0 {
		sentences = append(sentences, "Recent work may be missing: if you have a newer backup of your own, restore it")
	}
	sentences = append(sentences, "The damaged file is kept as "+r.keptAs)
	detail := strings.Join(sentences, ". ")
	return words.Message{Tone: tone, Headline: "Your library was damaged, and has been rebuilt", Detail: detail}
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

// stageRepair writes the repaired library to the new file staged, and fills in report.
func (l *Library) stageRepair(ctx context.Context, damaged *os.File, staged string, report *repairReport) error {
	backup := staged + ".backup"
	var err error
	report.backedUp, err = l.stageNewestBackup(ctx, backup)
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
	// Turn foreign keys off. Rows are salvaged in any order, and steps must be kept even if their entry is
	// lost, so that the entry can be rebuilt from them.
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

// stageNewestBackup copies the newest sound backup to staged, and returns when that backup was made.
// If there is none it makes an empty library there, and returns the zero time.
func (l *Library) stageNewestBackup(ctx context.Context, staged string) (time.Time, error) {
	backups, err := l.dailyBackups()
	if err != nil {
		return time.Time{}, err
	}
	for _, backup := range backups {
		file, err := os.Stat(backup)
		if err != nil {
			continue
		}
		_, err = l.stageBackup(ctx, backup, staged)
		if faultOfBackup(err, backup) == nil {
			return file.ModTime(), err
		}
		_ = os.Remove(staged) // if this fails, creating the next copy reports the error
	}
	db, err := l.createDatabase(ctx, staged, l.newestFormat())
	if err != nil {
		return time.Time{}, err
	}
	return time.Time{}, db.Close()
}

// complete fills the gaps in the salvaged rows from the backup, rebuilds half-lost documents, and deletes what
// cannot be used.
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
	if err := tx.recoverResults(); err != nil {
		return err
	}

	const counts = `SELECT
		count(*) FILTER (WHERE id NOT IN (SELECT id FROM refilled)),
		count(*) FILTER (WHERE id IN (SELECT id FROM refilled)),
		count(*) FILTER (WHERE id IN (SELECT id FROM shortened WHERE played UNION SELECT id FROM refilled WHERE outdated)),
		count(*) FILTER (WHERE cursor > 0 AND id IN (SELECT id FROM incomplete)),
		(SELECT count(*) FROM main.collections WHERE opened = 0 OR id NOT IN (SELECT collection FROM main.members)),
		(SELECT count(*) FROM indexed_ids WHERE id NOT IN (SELECT id FROM main.documents)
			AND id NOT IN (SELECT id FROM main.collections))
		FROM main.documents WHERE listed AND NOT deleted`
	return tx.queryRow(counts).Scan(
		&report.read, &report.fromBackup, &report.shortened, &report.unscored, &report.collections, &report.lost)
}

// rebuild completes a document that has lost its entry or its steps. If it cannot, it deletes the document.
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
