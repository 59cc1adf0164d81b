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
	toolbar *toolbar
}

func newStrip(slots []*tabSlot, chosen *tabSlot, choose func(*tabSlot), toolbar *toolbar) *strip {
	s := &strip{slots: slots, tabs: container.NewAppTabs(), toolbar: toolbar}
	for _, slot := range slots {
		s.tabs.Items = append(s.tabs.Items, container.NewTabItemWithIcon(slot.title, slot.icon, layout.NewSpacer()))
	}
	s.tabs.SelectIndex(slices.Index(slots, chosen))
	s.tabs.OnSelected = func(*container.TabItem) { choose(slots[s.tabs.SelectedIndex()]) }
	s.box = &fyne.Container{Layout: s, Objects: []fyne.CanvasObject{s.tabs, toolbar.box}}
	return s
}

func (s *strip) choose(slot *tabSlot) {
	s.tabs.SelectIndex(slices.Index(s.slots, slot))
	s.Layout(nil, s.box.Size())
}

// A stripStyle says what a strip leaves out to save room.
type stripStyle struct {
	bareButtons int // how many of the toolbar's buttons show only their icons
	noIcons     bool
	oneTitle    bool // only the chosen tab has its title
}

// stripStyles go from the widest to the narrowest. The tabs keep their titles for as long as they can.
var stripStyles = []stripStyle{
	{},
	{bareButtons: 3},
	{bareButtons: 3, noIcons: true},
	{bareButtons: 4, noIcons: true},
	{bareButtons: 4, oneTitle: true},
}

func (s *strip) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(s.width(stripStyles[len(stripStyles)-1]), s.tabs.MinSize().Height)
}

// styleFor returns the first style that fits a width, or else the narrowest.
func (s *strip) styleFor(width float32) stripStyle {
	for _, style := range stripStyles {
		if s.width(style) <= width {
			return style
		}
	}
	return stripStyles[len(stripStyles)-1]
}

// Layout shortens the tabs until they fit. AppTabs would instead move the last tabs into a menu, even the chosen one.
func (s *strip) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	style := s.styleFor(size.Width)
	stale := false
	for i, item := range s.tabs.Items {
		title, icon := s.slots[i].title, s.slots[i].icon
		if style.oneTitle && i != s.tabs.SelectedIndex() {
			title = ""
		}
		if style.noIcons {
			icon = nil
		}
		stale = stale || title != item.Text || icon != item.Icon
		item.Text, item.Icon = title, icon
	}
	s.tabs.Resize(size)
	if stale {
		s.tabs.Refresh()
	}

	s.toolbar.setBare(style.bareButtons)
	bar := s.toolbar.box
	bar.Resize(fyne.NewSize(bar.MinSize().Width, size.Height-theme.Padding()))
	bar.Move(fyne.NewPos(size.Width-bar.Size().Width, 0))
}

// width returns the room that a style needs.
func (s *strip) width(style stripStyle) float32 {
	var titles, longest float32
	for _, slot := range s.slots {
		titles += labelWidth(slot.title)
		longest = max(longest, labelWidth(slot.title))
	}
	if style.oneTitle {
		titles = longest
	}
	each := 2 * theme.InnerPadding()
	if !style.noIcons {
		each += theme.IconInlineSize() + theme.Padding()
	}
	return titles + float32(len(s.slots))*each + s.toolbar.width(style.bareButtons)
}

// labelWidth returns the room that a label adds to a tab or a button that has an icon.
func labelWidth(label string) float32 {
	return theme.Padding() + fyne.MeasureText(label, theme.TextSize(), fyne.TextStyle{Bold: true}).Width
}
