package ui

// This file is the window's part in checking the library, backing it up and restoring it.

import (
	"context"
	"errors"
	"io"
	"time"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/chooser"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

// lookAfterLibrary checks the library for damage, and backs it up on each day that the window is open.
func (w *window) lookAfterLibrary() {
	const interval = 10 * time.Minute
	lib := w.work.library
	verify := func(ctx context.Context, _ job.Progress) (struct{}, error) { return struct{}{}, lib.Verify(ctx) }
	job.Start(w.upkeep, "", verify, func(_ struct{}, err error) {
		if err != nil && !errors.Is(err, library.ErrBusy) {
			w.announce(words.Bad, "Your library could not be checked", err.Error())
			return
		}
		w.backUpDaily()
	})
	w.upkeepTimer.Start(interval, func() bool {
		w.backUpDaily()
		return true
	})
}

// backUpDaily tells of one failure, and then makes no more attempts.
func (w *window) backUpDaily() {
	lib := w.work.library
	backUp := func(ctx context.Context, _ job.Progress) (struct{}, error) {
		return struct{}{}, lib.BackUpDaily(ctx, time.Now())
	}
	job.Start(w.upkeep, "", backUp, func(_ struct{}, err error) {
		if err != nil && !errors.Is(err, library.ErrBusy) && w.saveFailure == nil {
			w.upkeepTimer.Stop()
			w.announce(words.Notice, "Today's backup was not made", err.Error())
		}
	})
}

func (w *window) chooseBackup() {
	w.ChooseFile(chooser.Request{
		Title:      "Back up the library",
		Action:     "Back up",
		Purpose:    chooser.ToSave,
		Name:       "puzzlebench-" + time.Now().Format(time.DateOnly),
		Extensions: []string{library.Extension},
		Options:    control.NewNote("A backup holds every game, card, deck and drawing, with its history."),
		Chosen:     w.backUp,
	})
}

func (w *window) backUp(path string) {
	lib := w.work.library
	if err := lib.CheckBackupPath(path); err != nil {
		w.Warn(err)
		return
	}
	// The backup should have the move that was made a moment ago. A failure to save has its own sign.
	w.saver.SaveThen(func(error) {
		w.WriteFile(path, func(ctx context.Context, out io.Writer, _ job.Progress) error {
			_, err := lib.Backup(ctx, out)
			return err
		})
	})
}

func (w *window) chooseBackupToRestore() {
	const note = "The backup takes the place of your whole library. The present one is kept, so you can go back to it."
	request := chooser.Request{
		Title:      "Restore the library from a backup",
		Action:     "Restore",
		Extensions: []string{library.Extension},
		Options:    control.NewNote(note),
		Chosen:     w.restore,
	}
	if folder := w.work.library.BackupFolder(); chooser.IsFolder(folder) {
		request.Folder = folder
	}
	w.ChooseFile(request)
}

// restore saves, so that the library that is kept aside is whole, and then restores a backup and shows it.
// A dialog keeps the user from making moves in between.
func (w *window) restore(path string) {
	ctx, cancel := context.WithCancel(context.Background())
	d := &dialog.Dialog{
		Title:      "Restoring your library",
		Content:    control.NewParagraph("The backup is being checked and copied."),
		CloseLabel: "Cancel",
		Size:       fyne.NewSize(420, 0),
		OnClosed:   cancel,
	}
	w.ShowDialog(d)
	w.front.SetShown(false) // a game on show would notice the restore, and save itself into the backup's place

	var after reading
	restore := func(jobCtx context.Context, _ job.Progress) (library.Restored, error) {
		defer context.AfterFunc(jobCtx, cancel)()
		restored, err := w.work.library.Restore(ctx, path)
		if err == nil {
			after = w.work.read(jobCtx)
		}
		return restored, err
	}
	w.saver.SaveThen(func(error) {
		w.saver.Hold(errors.New("the library is being restored"))
		w.rereading.Stop()
		job.Start(w.reading, "", restore, func(restored library.Restored, err error) {
			d.Close()
			if err != nil {
				w.restoreFailed(err)
			} else {
				w.showRestored(restored, after)
			}
			w.front.SetShown(true)
		})
	})
}

func (w *window) restoreFailed(err error) {
	if w.resumed {
		w.saver.Release()
	} else {
		w.readingFailed(w.saveFailure)
	}
	w.Warn(err)
}

func (w *window) showRestored(restored library.Restored, r reading) {
	w.resumed = false
	if r.err != nil {
		w.readingFailed(r.err)
		return
	}
	w.setSaveFailure(nil)
	w.announce(words.Good, "Your library has been restored", restored.String())
	w.resumeLate(r)
}
