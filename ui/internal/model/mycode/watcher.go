package mycode

import (
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"puzzlebench/ui/internal/core/job"
)

// settling is how long the folder must be quiet after a change. An editor saves in several steps.
const settling = 60 * time.Millisecond

// A watcher notices when a Python file is saved. It watches the file's folder, because an editor that saves by
// renaming replaces the file itself, and because the file may import those beside it.
type watcher struct {
	events *fsnotify.Watcher // nil if the system has none to give
	timer  *job.Ticker
	closed bool
}

// watch calls saved on the window's thread after each save. It returns a watcher to close even with an error.
func watch(jobs *job.Runner, path string, saved func()) (*watcher, error) {
	events, err := fsnotify.NewWatcher()
	w := &watcher{events: events, timer: jobs.NewTicker()}
	if err != nil {
		return w, err
	}
	changed := func() {
		if !w.closed {
			w.timer.Start(settling, func() bool {
				saved()
				return false
			})
		}
	}
	go func() {
		for event := range events.Events {
			if event.Op != fsnotify.Chmod && (event.Name == path || isModule(event.Name)) {
				jobs.Post(changed)
			}
		}
	}()
	go func() {
		for range events.Errors { // events have been lost, and one of them may have been a save
			jobs.Post(changed)
		}
	}()

	if target, err := filepath.EvalSymlinks(path); err == nil && target != path {
		_ = events.Add(filepath.Dir(target)) // the link's own folder is still watched
	}
	return w, events.Add(filepath.Dir(path))
}

// isModule is false for an editor's hidden copy of a file, such as .#answers.py.
func isModule(path string) bool {
	return filepath.Ext(path) == ".py" && !strings.HasPrefix(filepath.Base(path), ".")
}

func (w *watcher) close() {
	w.closed = true
	w.timer.Stop()
	if w.events != nil {
		w.events.Close()
	}
}
