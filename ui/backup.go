package ui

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

// backups checks the library and backs it up, daily and on request, and restores a backup.
type backups struct {
	services
	library   *library.Library
	autosaver *autosaver
	files     *fileWriter

	upkeep *job.Slot
	timer  *job.Ticker
}

func newBackups(s services, autosaver *autosaver, files *fileWriter) *backups {
	return &backups{
		services:  s,
		library:   autosaver.work.library,
		autosaver: autosaver,
		files:     files,
		upkeep:    s.jobs.NewSlot(),
		timer:     s.jobs.NewTicker(),
	}
}

// stop ends the daily work, so that the last save need not wait for it.
func (b *backups) stop() {
	b.timer.Stop()
	b.upkeep.Drop()
}

// start checks the library for damage, and backs it up on each day that the window is open.
func (b *backups) start() {
	const interval = 10 * time.Minute
	verify := func(ctx context.Context, _ job.Progress) (struct{}, error) { return struct{}{}, b.library.Verify(ctx) }
	job.Start(b.upkeep, "", verify, func(_ struct{}, err error) {
		if err != nil && !errors.Is(err, library.ErrBusy) {
			b.announce(words.Bad, "Your library could not be checked", err.Error())
			return
		}
		b.backUpDaily()
	})
	b.timer.Start(interval, func() bool {
		b.backUpDaily()
		return true
	})
}

// backUpDaily makes the day's backup if there is none. After a failure it tells the user, and stops trying.
func (b *backups) backUpDaily() {
	backUp := func(ctx context.Context, _ job.Progress) (struct{}, error) {
		return struct{}{}, b.library.BackUpDaily(ctx, time.Now())
	}
	job.Start(b.upkeep, "", backUp, func(_ struct{}, err error) {
		if err != nil && !errors.Is(err, library.ErrBusy) && b.autosaver.failure == nil {
			b.timer.Stop()
			b.announce(words.Notice, "Today's backup was not made", err.Error())
		}
	})
}

func (b *backups) chooseBackup() {
	b.chooser.Choose(chooser.Request{
		Title:      "Back up the library",
		Action:     "Back up",
		Purpose:    chooser.ToSave,
		Name:       "puzzlebench-" + time.Now().Format(time.DateOnly),
		Extensions: []string{library.Extension},
		Options:    control.NewNote("A backup holds every game, card, deck and drawing, with its history."),
		Chosen:     b.backUp,
	})
}

func (b *backups) backUp(path string) {
	if err := b.library.CheckBackupPath(path); err != nil {
		b.Warn(err)
		return
	}
	// The backup should have the move that was made a moment ago. The status line shows a failure to save.
	b.autosaver.saver.SaveThen(func(error) {
		b.files.WriteFile(path, func(ctx context.Context, out io.Writer, _ job.Progress) error {
			_, err := b.library.Backup(ctx, out)
			return err
		})
	})
}

func (b *backups) chooseBackupToRestore() {
	const note = "The backup takes the place of your whole library. The present one is kept, so you can go back to it."
	request := chooser.Request{
		Title:      "Restore the library from a backup",
		Action:     "Restore",
		Extensions: []string{library.Extension},
		Options:    control.NewNote(note),
		Chosen:     b.restore,
	}
	if folder := b.library.BackupFolder(); chooser.IsFolder(folder) {
		request.Folder = folder
	}
	b.chooser.Choose(request)
}

// restore restores a backup and shows its work. A dialog keeps the user from making moves meanwhile.
func (b *backups) restore(path string) {
	ctx, cancel := context.WithCancel(context.Background())
	d := &dialog.Dialog{
		Title:      "Restoring your library",
		Content:    control.NewParagraph("The backup is being checked and copied."),
		CloseLabel: "Cancel",
		Size:       fyne.NewSize(420, 0),
		OnClosed:   cancel,
	}
	b.dialogs.Show(d)

	restore := func(jobCtx context.Context) (library.Restored, error) {
		defer context.AfterFunc(jobCtx, cancel)()
		return b.library.Restore(ctx, path)
	}
	b.autosaver.replaceLibrary(restore, d.Close)
}
