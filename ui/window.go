package ui

import (
	"cmp"
	"fmt"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/cli"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/screen/abctab"
	"puzzlebench/ui/internal/screen/cardtab"
	"puzzlebench/ui/internal/screen/librarydialog"
	"puzzlebench/ui/internal/screen/recttab"
	"puzzlebench/ui/internal/screen/workbenchtab"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/chooser"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

// A window is the tabs and what joins them. It implements [host.Host].
//
// It is made in three stages, so that the first frame comes soon: newWindow, buildFirstFrame and start.
type window struct {
	app     fyne.App
	native  fyne.Window
	kit     *control.Kit
	jobs    *job.Runner
	dialogs *dialog.Stack
	chooser *chooser.Chooser
	opening *job.Slot

	root       *root
	strip      fyne.CanvasObject // the tabs' handles and the toolbar
	pages      *fyne.Container
	menus      menus
	buttons    []commandButton
	statusLine *statusLine
	banner     *banner

	tabs       []*tabSlot
	front      *tabSlot // nil until the first frame has been built
	cards      *cardtab.Tab
	rectangula *recttab.Tab
	paths      *abctab.Tab
	workbench  *workbenchtab.Tab

	saved        savedWindow // as it was at the last stop, and then as it changes
	presenting   bool
	inBackground bool
	dark         bool
	portal       *portalTheme

	resuming
	work        *savedWork
	upkeep      *job.Slot // checks the library, and backs it up
	upkeepTimer *job.Ticker
	saver       *journal.Saver
	saveFailure error                 // of the last attempt
	browsing    *librarydialog.Dialog // nil while the library is not on show
	checking    *check.Session        // nil until "Check my code" has been opened

	writing  []string // the paths of the files that are being written
	writers  sync.WaitGroup
	quitting quitting
	quit     func()
}

// newWindow gives native the theme and the size that it was left with. It measures no text.
// early is nil if the library has yet to be read. post runs a function on the window's thread.
func newWindow(
	app fyne.App, native fyne.Window, work *savedWork, early *reading, portal *portalTheme, post func(func()),
) *window {
	w := &window{app: app, native: native, portal: portal, quit: app.Quit}
	w.jobs = &job.Runner{Post: post, OnProgress: w.showProgress}
	w.opening = w.jobs.NewSlot()
	w.upkeep = w.jobs.NewSlot()
	w.upkeepTimer = w.jobs.NewTicker()
	w.kit = &control.Kit{
		Done:    w.FocusView,
		Focused: w.scrollTo,
		Submit:  w.submit,
		Key:     w.routeKey,
		Rune:    w.routeRune,
		Warn:    w.Warn,
		Keymap:  keymapOf(app),
		Now:     time.Now,
	}
	w.dialogs = dialog.NewStack(native.Canvas(), w.kit)
	w.chooser = &chooser.Chooser{Kit: w.kit, Jobs: w.jobs, Dialogs: w.dialogs}
	w.tabs = w.newTabSlots()
	w.keepWork(work, early)
	w.setFirstTheme()

	w.root = newRoot(w.SaveSoon)
	w.kit.Attach(native.Canvas())
	native.SetOnDropped(w.dropped)
	native.SetCloseIntercept(w.requestQuit)
	native.SetPadded(false)
	native.Resize(w.saved.size())
	native.SetContent(w.root.Container)
	return w
}

// buildFirstFrame builds what surrounds the tabs, and one tab: the named one, or else the one that
// was left in front.
func (w *window) buildFirstFrame(name library.KindID) {
	first := cmp.Or(w.tabNamed(cmp.Or(name, w.saved.Tab)), w.tabs[0])
	w.statusLine = newStatusLine(w.kit, func() { w.jobs.Cancel() }, w.explainSaveFailure)
	w.banner = newBanner(w.kit, w.Dismiss)
	w.pages = container.New(frontOnly{})

	w.strip = control.Column(0, control.Trailing(w.newStrip(first), w.newToolbar()), widget.NewSeparator())
	bottom := control.Column(0, w.banner.box, w.statusLine.box)
	middle := control.Inset(w.pages, -theme.Padding(), -theme.Padding(), 0, 0)
	w.buildTab(first, true)
	w.buildMenus()
	w.root.fill(container.NewBorder(w.strip, bottom, nil, nil, middle))
	w.front = first
	w.Changed()
}

// start builds the other tabs and acts on the command line, once the window is on screen.
func (w *window) start(request cli.WindowRequest) {
	for _, slot := range w.tabs {
		if slot != w.front {
			w.buildTab(slot, false)
		}
	}
	w.tabRequested = request.Tab != ""
	w.frontChanged()
	w.afterResuming(func() {
		if request.Input != nil {
			w.openSource(*request.Input)
		}
		if request.Problem != nil {
			w.reportUnopened(request.Problem)
		}
	})
}

// stop ends the background work, and saves for the last time. It returns an error if work has been
// lost that the user has not agreed to lose.
func (w *window) stop() error {
	for _, slot := range w.tabs {
		slot.SetShown(false)
	}
	w.rereading.Stop()
	w.upkeepTimer.Stop()
	w.upkeep.Drop() // the last save should not wait for it
	err := w.saver.Close()
	w.finishFiles()
	w.jobs.Close()
	w.work.close()
	if err == nil || w.quitting.withoutWork || !w.hasUnsavedWork() {
		return nil
	}
	return fmt.Errorf("the last changes could not be saved: %w", err)
}
