package ui

import (
	"cmp"
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/cli"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/model/mycode"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/chooser"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

// A window builds its parts, joins them, and implements [host.Host] for the tabs. It is made in three stages, so
// that the first frame comes soon: newWindow, the first frame, and start.
//
// No part knows the window. Each calls only the parts that are listed before it here, and reports anything else
// through a function that it is given.
type window struct {
	services
	appearance *appearance
	tabs       *tabSet
	files      *fileWriter
	booklet    *bookletView
	autosaver  *autosaver
	backups    *backups
	library    *libraryView
	opener     *opener
	commands   *commands
	quitter    *quitter
	keys       *keys
	menus      *menus

	app          fyne.App
	native       fyne.Window
	env          journal.Env
	myCode       *mycode.File
	root         *root
	inBackground bool // another window has the desktop's focus
}

// services is what nearly every part of the window uses.
type services struct {
	*messages
	kit       *control.Kit
	jobs      *job.Runner
	dialogs   *dialog.Stack
	chooser   *chooser.Chooser
	clipboard fyne.Clipboard
	// changed has the menus, the buttons and the status line brought up to date, and the work saved.
	changed func()
}

// newWindow gives native the theme and the size that it was left with. It measures no text.
// early is nil if the library has yet to be read. post runs a function on the window's thread.
func newWindow(
	app fyne.App, native fyne.Window, work *savedWork, early *reading, portal *portalTheme, post func(func()),
) *window {
	w := &window{app: app, native: native}
	w.makeServices(post)
	w.env = journal.Env{Reporter: w.messages, Jobs: w.jobs, Library: work.library, IsActive: w.isActive}
	w.myCode = mycode.NewFile(w.jobs, w.messages, work.folder)
	w.makeParts(work, early, portal)
	w.connectParts()

	w.appearance.setFirstTheme()
	w.root = newRoot(w.resized)
	native.SetPadded(false)
	w.appearance.restoreSize()
	native.SetContent(w.root.Container)
	return w
}

func (w *window) makeServices(post func(func())) {
	w.messages = &messages{relayout: func() { w.root.Refresh() }}
	w.kit = &control.Kit{Warn: w.Warn, Keymap: keymapOf(w.app), Now: time.Now}
	w.jobs = &job.Runner{Post: post, OnProgress: func() { w.statusLine.setProgress(w.jobs.Shown()) }}
	w.dialogs = dialog.NewStack(w.native.Canvas(), w.kit)
	w.chooser = &chooser.Chooser{Kit: w.kit, Jobs: w.jobs, Dialogs: w.dialogs}
	w.clipboard = w.app.Clipboard()
	w.changed = w.Changed
}

func (w *window) makeParts(work *savedWork, early *reading, portal *portalTheme) {
	s := w.services
	opening := s.jobs.NewSlot()
	w.appearance = &appearance{app: w.app, native: w.native, portal: portal, post: s.jobs.Post, changed: s.changed}
	w.appearance.settling = s.jobs.NewTicker()
	w.tabs = newTabSet(w.native.Canvas(), s.dialogs, s.changed)
	w.files = &fileWriter{services: s}
	w.booklet = newBookletView(s, w.env, w.tabs, func(pick func([]library.ID)) { w.library.showToPick(pick) })
	w.autosaver = newAutosaver(s, w.tabs, w.appearance, w.booklet.composer, work, early)
	w.backups = newBackups(s, w.autosaver, w.files)
	w.library = &libraryView{
		services: s, bookletView: w.booklet, env: w.env, tabs: w.tabs, files: w.files,
		saver: w.autosaver.saver, opening: opening,
	}
	w.opener = &opener{services: s, tabs: w.tabs, library: w.library, opening: opening}
	w.commands = &commands{services: s, tabs: w.tabs, files: w.files}
	w.quitter = &quitter{services: s, tabs: w.tabs, files: w.files, saver: w.autosaver.saver, quit: w.app.Quit}
	w.keys = &keys{services: s, canvas: w.native.Canvas(), tabs: w.tabs, appearance: w.appearance}
	w.menus = &menus{services: s, native: w.native, commands: w.commands, undoInDialog: w.library.undo}
}

// connectParts says where the events of the parts, the controls and the desktop go.
func (w *window) connectParts() {
	w.files.finished = w.quitter.fileWritten
	w.autosaver.started = w.backups.start
	w.autosaver.quit = w.quitter.request
	w.library.chooseFile = w.opener.chooseFile
	w.keys.showHelp = w.showHelp
	w.keys.togglePresenting = w.togglePresenting

	w.kit.Done = w.tabs.focusView
	w.kit.Focused = w.tabs.scrollTo
	w.kit.Submit = w.keys.submit
	w.kit.Key = w.keys.routeKey
	w.kit.Rune = w.keys.routeRune
	w.kit.Attach(w.native.Canvas())

	w.native.SetOnDropped(w.opener.dropped)
	w.native.SetCloseIntercept(w.quitter.request)
}

// A firstFrame is what surrounds the tabs, with the one tab that has been built.
type firstFrame struct {
	content fyne.CanvasObject
	tab     *tabSlot
}

// buildFirstFrame builds and lays out the named tab, or else the one that was left in front. It does not touch the
// native window, so it may run on another goroutine while the window's thread does nothing but open that window.
func (w *window) buildFirstFrame(name library.KindID) firstFrame {
	name = cmp.Or(name, w.appearance.saved.Tab)
	first := cmp.Or(w.tabs.named(name), w.tabs.slots[0])
	footer := w.buildFooter(w.kit, func() { w.jobs.Cancel() }, w.autosaver.explainFailure)
	toolbar := newToolbar(w.commands, w.library.showFirstPage, w.showHelp)
	w.tabs.strip = newStrip(w.tabs.slots, first, func(slot *tabSlot) { w.tabs.show(slot.name) }, toolbar)
	w.buildTab(first, true)
	w.commands.updateButtons(first.Commands())
	w.setStatus(first.Status())

	middle := control.Inset(w.tabs.pages, -theme.Padding(), -theme.Padding(), 0, 0)
	content := container.NewBorder(w.tabs.strip.box, footer, nil, nil, middle)
	content.Resize(w.appearance.saved.size())
	return firstFrame{content: content, tab: first}
}

// showFirstFrame puts the first frame in the window, under the menus.
func (w *window) showFirstFrame(frame firstFrame) {
	w.tabs.front = frame.tab
	w.buildMenus()
	w.root.fill(frame.content)
	w.Changed()
}

func (w *window) buildTab(slot *tabSlot, inFront bool) {
	w.tabs.build(slot, w, inFront)
	w.autosaver.addTab(slot)
}

// start builds the other tabs and acts on the command line, once the window is on screen.
func (w *window) start(request cli.WindowRequest) {
	for _, slot := range w.tabs.slots {
		if slot != w.tabs.front {
			w.buildTab(slot, false)
		}
	}
	w.autosaver.tabRequested = request.Tab != ""
	w.tabs.frontChanged()
	w.autosaver.afterResuming(func() {
		if request.Input != nil {
			w.opener.openSource(*request.Input)
		}
		if request.Problem != nil {
			w.opener.reportUnopened(request.Problem)
		}
	})
}

// stop ends the background work, and saves for the last time. It returns an error if work has been
// lost that the user has not agreed to lose.
func (w *window) stop() error {
	for _, slot := range w.tabs.slots {
		slot.SetShown(false)
	}
	w.backups.stop()
	w.myCode.Close()
	w.appearance.settling.Stop()
	err := w.autosaver.close()
	if !w.quitter.state.withoutFiles {
		w.files.wait() // a signal stops the program without the dialog that would wait for them
	}
	w.jobs.Close()
	w.tabs.workbench().Close()
	w.autosaver.work.close()
	if err == nil || w.quitter.state.withoutWork || !w.tabs.hasUnsavedWork() {
		return nil
	}
	return fmt.Errorf("the last changes could not be saved: %w", err)
}

func (w *window) resized() {
	w.appearance.resized()
	w.SaveSoon()
}

func (w *window) showHelp() { w.dialogs.Show(helpDialog(w.tabs.front.Help())) }

// togglePresenting starts or ends a presentation: full screen, large text, and nothing but the picture.
func (w *window) togglePresenting() {
	presenting := !w.appearance.presenting
	w.appearance.rememberSize()
	control.Show(!presenting, w.tabs.strip.box)
	for _, slot := range w.tabs.slots {
		slot.Page().ShowControls(!presenting)
	}
	w.appearance.setPresenting(presenting)
	w.menus.show(!presenting)
	w.RefreshStatus()
	w.tabs.focusView()
}

func (w *window) isActive() bool { return !w.inBackground }

// followFocus keeps inBackground up to date. Fyne does not say when a window is minimised, but that takes
// the focus away too.
func (w *window) followFocus() {
	w.app.Lifecycle().SetOnEnteredForeground(func() { w.inBackground = false })
	w.app.Lifecycle().SetOnExitedForeground(func() { w.inBackground = true })
}
