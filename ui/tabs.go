package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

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
	"puzzlebench/ui/internal/widget/dialog"
	"puzzlebench/ui/internal/widget/look"
)

// A tabDefinition is a tab's names, and how to make it.
type tabDefinition struct {
	name  library.KindID // as --tab and the saved work have it
	title string
	icon  fyne.Resource
	build func(host.Host) host.Tab
}

var tabDefinitions = []tabDefinition{
	{cards.CardID, "Punch Card", look.CardIcon, func(h host.Host) host.Tab { return cardtab.New(h) }},
	{drawing.ID, "Drawings", look.DrawingsIcon, func(h host.Host) host.Tab { return drawtab.New(h) }},
	{rectgame.ID, rectgame.Name, look.RectangulaIcon, func(h host.Host) host.Tab { return recttab.New(h) }},
	{abcgame.ID, abcgame.Name, look.ABCIcon, func(h host.Host) host.Tab { return abctab.New(h) }},
	{workbench.ID, "Workbench", look.WorkbenchIcon, func(h host.Host) host.Tab { return workbenchtab.New(h) }},
}

// A tabSlot is a tab's place in the window.
type tabSlot struct {
	tabDefinition
	host.Tab // nil until it has been built
}

// A tabSet is the window's tabs, of which one is in front.
type tabSet struct {
	canvas  fyne.Canvas
	dialogs *dialog.Stack
	changed func() // is called when another tab has come to the front

	slots []*tabSlot
	front *tabSlot // nil until the first frame has been built
	strip *strip
	pages *fyne.Container
}

func newTabSet(windowCanvas fyne.Canvas, dialogs *dialog.Stack, changed func()) *tabSet {
	t := &tabSet{canvas: windowCanvas, dialogs: dialogs, changed: changed, pages: container.New(frontOnly{})}
	for _, definition := range tabDefinitions {
		t.slots = append(t.slots, &tabSlot{tabDefinition: definition})
	}
	return t
}

// build makes a tab and adds its page.
func (t *tabSet) build(slot *tabSlot, h host.Host, inFront bool) {
	slot.Tab = slot.build(h)
	content := slot.Page().Content
	control.Show(inFront, content)
	t.pages.Objects = append(t.pages.Objects, content)
}

// named returns nil if there is no such tab.
func (t *tabSet) named(name library.KindID) *tabSlot {
	for _, slot := range t.slots {
		if slot.name == name {
			return slot
		}
	}
	return nil
}

func (t *tabSet) cards() *cardtab.Tab { return t.named(cards.CardID).Tab.(*cardtab.Tab) }

func (t *tabSet) drawings() *drawtab.Tab { return t.named(drawing.ID).Tab.(*drawtab.Tab) }

func (t *tabSet) workbench() *workbenchtab.Tab { return t.named(workbench.ID).Tab.(*workbenchtab.Tab) }

// show brings a tab to the front.
func (t *tabSet) show(name library.KindID) {
	slot := t.named(name)
	if slot != t.front {
		t.front = slot
		t.frontChanged()
	}
	t.focusView()
}

func (t *tabSet) frontChanged() {
	t.strip.choose(t.front)
	for _, slot := range t.slots {
		control.Show(slot == t.front, slot.Page().Content)
	}
	t.pages.Layout.Layout(t.pages.Objects, t.pages.Size())
	canvas.Refresh(t.pages)
	for _, slot := range t.slots {
		slot.SetShown(slot == t.front)
	}
	t.focusView()
	t.changed()
}

// isReachable reports whether there is a tab in front, and no dialog over it.
func (t *tabSet) isReachable() bool { return t.front != nil && !t.dialogs.AnyOpen() }

// focusView gives the keyboard to the picture of the tab in front, unless a dialog has it.
func (t *tabSet) focusView() {
	if t.isReachable() {
		t.canvas.Focus(t.front.Page().View)
	}
}

// scrollTo brings a control of the dialog or the tab in front into view.
func (t *tabSet) scrollTo(control fyne.CanvasObject) {
	switch top := t.dialogs.Top(); {
	case t.isReachable():
		t.front.Page().ScrollTo(control)
	case top != nil && top.OnFocus != nil:
		top.OnFocus(control)
	}
}

// openerFor returns the tab that the items of a kind belong in, and how that tab opens them.
func (t *tabSet) openerFor(k *kind.Kind) (*tabSlot, host.Opener) {
	for _, slot := range t.slots {
		for _, opener := range slot.Openers() {
			if opener.Kind == k {
				return slot, opener
			}
		}
	}
	panic("no tab opens the kind " + k.Name)
}

// showKind brings the tab for a kind to the front, and returns how that tab opens the kind's items.
func (t *tabSet) showKind(k *kind.Kind) host.Opener {
	slot, opener := t.openerFor(k)
	t.show(slot.name)
	return opener
}

func (t *tabSet) iconOf(k *kind.Kind) fyne.Resource {
	slot, _ := t.openerFor(k)
	return slot.icon
}

// A tabSection is a section with the tab that it belongs to.
type tabSection struct {
	host.Section
	tab *tabSlot
}

// sections returns the sections of every tab. It asks the tabs, so it is only for the window's thread.
func (t *tabSet) sections() []tabSection {
	var all []tabSection
	for _, slot := range t.slots {
		for _, section := range slot.Sections() {
			all = append(all, tabSection{Section: section, tab: slot})
		}
	}
	return all
}

// hasUnsavedWork reports whether the user has done anything in a tab that the library lacks.
func (t *tabSet) hasUnsavedWork() bool {
	return slices.ContainsFunc(t.sections(), tabSection.HasUnsavedWork)
}
