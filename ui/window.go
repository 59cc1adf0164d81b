package ui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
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

var firstSize = fyne.NewSize(1120, 740)

// A window is the tabs and what joins them.
type window struct {
	app     fyne.App
	host    *host.Host
	strip   *container.AppTabs
	stack   *fyne.Container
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

// newWindow fills native with the work kept in folder, which is "" if there is none. post runs a function on the window's thread.
func newWindow(app fyne.App, native fyne.Window, folder string, post func(func())) *window {
	w := &window{app: app, host: host.New(native, post)}
	if folder != "" {
		w.chosenDark = w.claim(folder)
	}
	// The theme comes before any widget: until the app runs, Fyne would keep icons in the colours of an earlier one.
	w.dark = *cmp.Or(w.chosenDark, new(app.Settings().ThemeVariant() == theme.VariantDark))
	app.Settings().SetTheme(look.New(w.dark))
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
	// The pages are not inside the strip, which would hide all but one from a change of theme.
	w.strip, w.stack = container.NewAppTabs(), container.New(frontOnly{})
	for _, p := range w.pages {
		w.strip.Items = append(w.strip.Items, container.NewTabItemWithIcon(p.title, p.icon, layout.NewSpacer()))
		w.stack.Objects = append(w.stack.Objects, p.Page().Content)
		p.Page().Content.Hide()
	}
	w.strip.SelectIndex(0)
	w.strip.OnSelected = func(*container.TabItem) { w.tabChanged() }
	native.SetPadded(false)
	native.SetContent(container.New(&sizeWatcher{changed: w.saveSoon}, w.host.Frame(container.NewBorder(control.Inset(w.strip, 0, -theme.Padding(), 0, 0), nil, nil, nil, w.stack))))
	native.SetOnDropped(w.dropped)
	native.Resize(firstSize)
	w.buildMenus()
	w.host.Current = func() host.Tab { return w.front().Tab }
	w.host.OnChange = w.changed
	w.resume()
	w.tabChanged()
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
		control.Show(i == w.strip.SelectedIndex(), p.Page().Content)
	}
	w.stack.Layout.Layout(w.stack.Objects, w.stack.Size())
	canvas.Refresh(w.stack)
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

// toggleTheme switches the theme for good.
func (w *window) toggleTheme() {
	w.dark = !w.dark
	w.chosenDark = new(w.dark)
	w.app.Settings().SetTheme(look.New(w.dark))
	w.host.Changed()
}
