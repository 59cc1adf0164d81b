package ui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/cli"
	"puzzlebench/ui/internal/abctab"
	"puzzlebench/ui/internal/cardtab"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/drawtab"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/job"
	"puzzlebench/ui/internal/look"
	"puzzlebench/ui/internal/recttab"
	"puzzlebench/ui/internal/store"
	"puzzlebench/ui/internal/workbench"
)

// A window is the tabs and what joins them.
type window struct {
	app     fyne.App
	root    *root
	host    *host.Host
	stack   *fyne.Container
	pages   []*page
	front   *page
	menus   menus
	opening *job.Slot

	left savedWindow // how the window was at the last stop, but for a theme chosen since
	dark bool

	autosave *store.Autosave // nil if there is nowhere to keep one
	saving   *job.Ticker
	damage   []error // in the work that has been resumed so far
	unsaved  bool    // the last autosave failed

	cards      *cardtab.Tab
	rectangula *recttab.Tab
	workbench  *workbench.Tab
	paths      *abctab.Tab
}

// A page is a tab with its names.
type page struct {
	host.Tab // nil until it has been built
	name     cli.Tab
	title    string
	icon     fyne.Resource
	build    func() host.Tab
	handle   *handle
}

// newWindow gives native the theme and the size that are kept in folder, which is "" if there is none.
// It measures no text, and is to be followed by lay and start. post runs a function on the window's thread.
func newWindow(app fyne.App, native fyne.Window, folder string, post func(func())) *window {
	w := &window{app: app, host: host.New(native, post)}
	w.opening, w.saving = w.host.Jobs.NewSlot(), w.host.Jobs.NewTicker()
	if folder != "" {
		w.claim(folder)
	}
	// The theme comes before any widget: until the app runs, Fyne would keep icons in the colours of an earlier one.
	w.dark = *cmp.Or(w.left.Dark, new(app.Settings().ThemeVariant() == theme.VariantDark))
	app.Settings().SetTheme(look.New(w.dark))
	w.root = newRoot(w.saveSoon)
	native.SetPadded(false)
	native.SetOnDropped(w.dropped)
	native.Resize(w.left.size())
	native.SetContent(w.root.Container)
	w.pages = []*page{
		{name: cli.CardTab, title: "Punch Card", icon: look.CardIcon, build: func() host.Tab { w.cards = cardtab.New(w.host); return w.cards }},
		{name: cli.DrawingsTab, title: "Drawings", icon: look.DrawingsIcon, build: func() host.Tab { return drawtab.New(w.host) }},
		{name: cli.RectangulaTab, title: "Rectangula", icon: look.RectangulaIcon, build: func() host.Tab { w.rectangula = recttab.New(w.host); return w.rectangula }},
		{name: cli.ABCTab, title: "ABC Path", icon: look.ABCIcon, build: func() host.Tab { w.paths = abctab.New(w.host); return w.paths }},
		{name: cli.WorkbenchTab, title: "Workbench", icon: look.WorkbenchIcon, build: func() host.Tab { w.workbench = workbench.New(w.host); return w.workbench }},
	}
	return w
}

// lay builds what the first frame shows: of the tabs, only the named one, or else the one that was left in front.
func (w *window) lay(name cli.Tab) {
	w.front = w.pages[max(w.indexOf(cmp.Or(name, w.left.Tab)), 0)]
	var handles []*handle
	for _, p := range w.pages {
		p.handle = newHandle(p.title, p.icon, func() { w.show(p.name) })
		p.handle.chosen, handles = p == w.front, append(handles, p.handle)
	}
	w.stack = container.New(frontOnly{})
	frame := w.host.Frame(newStrip(handles), w.stack)
	w.build(w.front)
	w.buildMenus()
	w.root.fill(frame)
	w.host.Current = func() host.Tab { return w.front.Tab }
	w.host.CurrentKey = func() store.Key { return store.Key(w.front.name) }
	w.host.OnCommands, w.host.SaveSoon = w.updateMenus, w.saveSoon
	w.host.Changed()
}

// start builds the other tabs and acts on the command line, once the window is on screen.
func (w *window) start(request cli.WindowRequest) {
	for _, p := range w.pages {
		if p.Tab == nil {
			w.build(p)
		}
	}
	w.reportResuming()
	w.tabChanged()
	if request.Input != nil {
		w.open(*request.Input)
	}
}

func (w *window) build(p *page) {
	p.Tab = p.build()
	w.resume(p)
	control.Show(p == w.front, p.Page().Content)
	w.stack.Objects = append(w.stack.Objects, p.Page().Content)
}

func (w *window) indexOf(name cli.Tab) int {
	return slices.IndexFunc(w.pages, func(p *page) bool { return p.name == name })
}

// show brings a tab to the front.
func (w *window) show(name cli.Tab) {
	if p := w.pages[w.indexOf(name)]; p != w.front {
		w.front = p
		w.tabChanged()
	}
	w.host.FocusView()
}

func (w *window) tabChanged() {
	for _, p := range w.pages {
		control.Show(p == w.front, p.Page().Content)
		p.handle.choose(p == w.front)
	}
	w.stack.Layout.Layout(w.stack.Objects, w.stack.Size())
	canvas.Refresh(w.stack)
	for _, p := range w.pages {
		p.SetShown(p == w.front)
	}
	w.host.FocusView()
	w.host.Changed()
}

// toggleTheme switches the theme for good.
func (w *window) toggleTheme() {
	w.dark = !w.dark
	w.left.Dark = new(w.dark)
	w.app.Settings().SetTheme(look.New(w.dark))
	w.host.Changed()
}
