package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"puzzlebench/ui/cli"
	"puzzlebench/ui/internal/screen/abctab"
	"puzzlebench/ui/internal/screen/cardtab"
	"puzzlebench/ui/internal/screen/drawtab"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/screen/recttab"
	"puzzlebench/ui/internal/screen/workbenchtab"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/look"
)

// A tabSlot is a tab with its names.
type tabSlot struct {
	host.Tab // nil until it has been built

	name   cli.Tab
	title  string
	icon   fyne.Resource
	build  func() host.Tab
	handle *handle
}

func (w *window) newTabSlots() []*tabSlot {
	return []*tabSlot{
		{name: cli.CardTab, title: "Punch Card", icon: look.CardIcon, build: func() host.Tab {
			w.cards = cardtab.New(w)
			return w.cards
		}},
		{name: cli.DrawingsTab, title: "Drawings", icon: look.DrawingsIcon, build: func() host.Tab {
			return drawtab.New(w)
		}},
		{name: cli.RectangulaTab, title: "Rectangula", icon: look.RectangulaIcon, build: func() host.Tab {
			w.rectangula = recttab.New(w)
			return w.rectangula
		}},
		{name: cli.ABCTab, title: "ABC Path", icon: look.ABCIcon, build: func() host.Tab {
			w.paths = abctab.New(w)
			return w.paths
		}},
		{name: cli.WorkbenchTab, title: "Workbench", icon: look.WorkbenchIcon, build: func() host.Tab {
			w.workbench = workbenchtab.New(w)
			return w.workbench
		}},
	}
}

func (w *window) buildTab(slot *tabSlot, inFront bool) {
	slot.Tab = slot.build()
	w.keepTab(slot)
	content := slot.Page().Content
	control.Show(inFront, content)
	w.pages.Objects = append(w.pages.Objects, content)
}

// A tabSection is a section with the tab that it belongs to.
type tabSection struct {
	host.Section
	tab *tabSlot
}

// allSections returns the sections of every tab. It asks the tabs, so it is only for the window's thread.
func (w *window) allSections() []tabSection {
	var all []tabSection
	for _, slot := range w.tabs {
		for _, section := range slot.Sections() {
			all = append(all, tabSection{Section: section, tab: slot})
		}
	}
	return all
}

// tabNamed returns nil if there is no such tab.
func (w *window) tabNamed(name cli.Tab) *tabSlot {
	for _, slot := range w.tabs {
		if slot.name == name {
			return slot
		}
	}
	return nil
}

// show brings a tab to the front.
func (w *window) show(name cli.Tab) {
	if slot := w.tabNamed(name); slot != w.front {
		w.front = slot
		w.frontChanged()
	}
	w.FocusView()
}

func (w *window) frontChanged() {
	for _, slot := range w.tabs {
		control.Show(slot == w.front, slot.Page().Content)
		slot.handle.setChosen(slot == w.front)
	}
	w.pages.Layout.Layout(w.pages.Objects, w.pages.Size())
	canvas.Refresh(w.pages)
	for _, slot := range w.tabs {
		slot.SetShown(slot == w.front)
	}
	w.FocusView()
	w.Changed()
}
