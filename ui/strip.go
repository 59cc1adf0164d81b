package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
)

// A strip is the row above the pages: the tabs' titles, and a toolbar at the right. It is its own layout.
//
// Its AppTabs holds no pages, because it would need all of them built before the first frame.
type strip struct {
	box     *fyne.Container
	slots   []*tabSlot
	tabs    *container.AppTabs
	toolbar fyne.CanvasObject
}

func newStrip(slots []*tabSlot, chosen *tabSlot, choose func(*tabSlot), toolbar fyne.CanvasObject) *strip {
	s := &strip{slots: slots, tabs: container.NewAppTabs(), toolbar: toolbar}
	for _, slot := range slots {
		s.tabs.Items = append(s.tabs.Items, container.NewTabItemWithIcon(slot.title, slot.icon, layout.NewSpacer()))
	}
	s.tabs.SelectIndex(slices.Index(slots, chosen))
	s.tabs.OnSelected = func(*container.TabItem) { choose(slots[s.tabs.SelectedIndex()]) }
	s.box = &fyne.Container{Layout: s, Objects: []fyne.CanvasObject{s.tabs, toolbar}}
	return s
}

func (s *strip) choose(slot *tabSlot) {
	s.tabs.SelectIndex(slices.Index(s.slots, slot))
	s.Layout(nil, s.box.Size())
}

// MinSize leaves room for every icon and one title.
func (s *strip) MinSize([]fyne.CanvasObject) fyne.Size {
	var longest float32
	for _, slot := range s.slots {
		longest = max(longest, titleWidth(slot))
	}
	return fyne.NewSize(s.widthWithoutTitles()+longest, s.tabs.MinSize().Height)
}

// Layout shows only the chosen tab's title if there is no room for all. AppTabs would instead move the last tabs
// into a menu, even the chosen one.
func (s *strip) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	needed := s.widthWithoutTitles()
	for _, slot := range s.slots {
		needed += titleWidth(slot)
	}
	stale := false
	for i, item := range s.tabs.Items {
		title := s.slots[i].title
		if needed > size.Width && i != s.tabs.SelectedIndex() {
			title = ""
		}
		stale = stale || title != item.Text
		item.Text = title
	}
	s.tabs.Resize(size)
	if stale {
		s.tabs.Refresh()
	}
	s.toolbar.Resize(fyne.NewSize(s.toolbar.MinSize().Width, size.Height-theme.Padding()))
	s.toolbar.Move(fyne.NewPos(size.Width-s.toolbar.Size().Width, 0))
}

func (s *strip) widthWithoutTitles() float32 {
	icon := theme.IconInlineSize() + 2*theme.InnerPadding() + theme.Padding()
	return float32(len(s.slots))*icon + s.toolbar.MinSize().Width
}

func titleWidth(slot *tabSlot) float32 {
	return theme.Padding() + fyne.MeasureText(slot.title, theme.TextSize(), fyne.TextStyle{Bold: true}).Width
}
