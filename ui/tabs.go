package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"puzzlebench/ui/internal/model/abcgame"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/screen/abctab"
	"puzzlebench/ui/internal/screen/cardtab"
	"puzzlebench/ui/internal/screen/drawtab"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/screen/recttab"
	"puzzlebench/ui/internal/screen/workbenchtab"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/look"
)

// A tabSlot is a tab with its names.
type tabSlot struct {
	host.Tab // nil until it has been built

	name   library.KindID
	title  string
	icon   fyne.Resource
	build  func() host.Tab
	handle *handle
}

func (w *window) newTabSlots() []*tabSlot {
	return []*tabSlot{
		{name: cards.CardID, title: "Punch Card", icon: look.CardIcon, build: func() host.Tab {
			w.cards = cardtab.New(w)
			return w.cards
		}},
		{name: drawing.ID, title: "Drawings", icon: look.DrawingsIcon, build: func() host.Tab {
			return drawtab.New(w)
		}},
		{name: rectgame.ID, title: "Rectangula", icon: look.RectangulaIcon, build: func() host.Tab {
			w.rectangula = recttab.New(w)
			return w.rectangula
		}},
		{name: abcgame.ID, title: "ABC Path", icon: look.ABCIcon, build: func() host.Tab {
			w.paths = abctab.New(w)
			return w.paths
		}},
		{name: workbench.ID, title: "Workbench", icon: look.WorkbenchIcon, build: func() host.Tab {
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

// openerFor returns the tab that the items of a kind belong in, and how that tab opens them.
func (w *window) openerFor(k *kind.Kind) (*tabSlot, host.Opener) {
	for _, slot := range w.tabs {
		for _, opener := range slot.Openers() {
			if opener.Kind == k {
				return slot, opener
			}
		}
	}
	panic("no tab opens the kind " + k.Name)
}

// showKind brings the tab for a kind to the front.
func (w *window) showKind(k *kind.Kind) host.Opener {
	slot, opener := w.openerFor(k)
	w.show(slot.name)
	return opener
}

func (w *window) iconOf(k *kind.Kind) fyne.Resource {
	slot, _ := w.openerFor(k)
	return slot.icon
}

// tabNamed returns nil if there is no such tab.
func (w *window) tabNamed(name library.KindID) *tabSlot {
	for _, slot := range w.tabs {
		if slot.name == name {
			return slot
		}
	}
	return nil
}

// show brings a tab to the front.
func (w *window) show(name library.KindID) {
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
