package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/cli"
	"puzzlebench/ui/internal/abctab"
	"puzzlebench/ui/internal/cardtab"
	"puzzlebench/ui/internal/drawtab"
	"puzzlebench/ui/internal/host"
	"puzzlebench/ui/internal/job"
	"puzzlebench/ui/internal/look"
	"puzzlebench/ui/internal/recttab"
	"puzzlebench/ui/internal/store"
	"puzzlebench/ui/internal/workbench"
)

var firstSize = fyne.NewSize(1120, 740)

// A window is the tabs and what joins them.
type window struct {
	app     fyne.App
	host    *host.Host
	strip   *container.AppTabs
	pages   []page
	menus   menus
	opening *job.Slot

	dark       bool
	chosenDark *bool // nil while the theme follows the system's

	autosave *store.Autosave // nil if there is nowhere to keep one
	saving   *job.Ticker
	unsaved  bool // the last autosave failed

	cards      *cardtab.Tab
	drawings   *drawtab.Tab
	rectangula *recttab.Tab
	workbench  *workbench.Tab
	paths      *abctab.Tab
}

// A page is a tab with its names.
type page struct {
	host.Tab
	name  cli.Tab
	title string
	icon  fyne.Resource
}

// newWindow fills native. post runs a function on the window's thread.
func newWindow(app fyne.App, native fyne.Window, post func(func())) *window {
	w := &window{app: app, host: host.New(native, post)}
	w.setDark(app.Settings().ThemeVariant() == theme.VariantDark)
	w.opening, w.saving = w.host.Jobs.NewSlot(), w.host.Jobs.NewTicker()
	w.cards, w.drawings, w.rectangula = cardtab.New(w.host), drawtab.New(w.host), recttab.New(w.host)
	w.paths, w.workbench = abctab.New(w.host), workbench.New(w.host)
	w.pages = []page{
		{w.cards, cli.CardTab, "Punch Card", look.CardIcon},
		{w.drawings, cli.DrawingsTab, "Drawings", look.DrawingsIcon},
		{w.rectangula, cli.RectangulaTab, "Rectangula", look.RectangulaIcon},
		{w.paths, cli.ABCTab, "ABC Path", look.ABCIcon},
		{w.workbench, cli.WorkbenchTab, "Workbench", look.WorkbenchIcon},
	}
	w.strip = container.NewAppTabs()
	for _, p := range w.pages {
		w.strip.Append(container.NewTabItemWithIcon(p.title, p.icon, p.Page().Content))
	}
	w.strip.OnSelected = func(*container.TabItem) { w.tabChanged() }
	native.SetPadded(false)
	native.SetContent(container.New(&sizeWatcher{changed: w.saveSoon}, w.host.Frame(w.strip)))
	native.SetOnDropped(w.dropped)
	native.Resize(firstSize)
	w.buildMenus()
	w.host.Current = func() host.Tab { return w.front().Tab }
	w.host.OnChange = w.changed
	return w
}

// start acts on the command line, once the window is on screen.
func (w *window) start(request cli.WindowRequest) {
	w.tabChanged()
	if request.Input != nil {
		w.open(*request.Input)
	}
	w.show(request.Tab)
}

// show brings a tab to the front, if there is one of that name.
func (w *window) show(name cli.Tab) {
	if i := slices.IndexFunc(w.pages, func(p page) bool { return p.name == name }); i >= 0 {
		w.strip.SelectIndex(i)
		w.host.FocusView()
	}
}

func (w *window) tabChanged() {
	for i, p := range w.pages {
		p.SetShown(i == w.strip.SelectedIndex())
	}
	w.host.FocusView()
	w.host.Changed()
}

func (w *window) front() page { return w.pages[w.strip.SelectedIndex()] }

func (w *window) changed() {
	w.updateMenus()
	w.saveSoon()
}

// chooseDark sets the theme for good.
func (w *window) chooseDark(dark bool) {
	if w.chosenDark = &dark; dark != w.dark {
		w.setDark(dark)
	}
}

func (w *window) setDark(dark bool) {
	w.dark = dark
	w.app.Settings().SetTheme(look.New(dark))
}

// A sizeWatcher is the layout of the whole content, because Fyne has no event for a window that is resized.
type sizeWatcher struct {
	size    fyne.Size
	changed func()
}

func (*sizeWatcher) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (s *sizeWatcher) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if objects[0].Resize(size); size != s.size {
		s.size = size
		s.changed()
	}
}
