package cardtab

import (
	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/widget/look"
	"puzzlebench/ui/internal/widget/sceneview"
)

// A shelf is the row of thumbnails under the picture. It shows as many as fit.
type shelf struct {
	tab   *Tab
	table *cards.Table
	view  *sceneview.View
	first int
}

func newShelf(t *Tab) *shelf {
	s := &shelf{tab: t, table: t.table}
	s.view = sceneview.New(s.picture)
	s.view.Pointer = s
	s.view.Margin = 4
	s.view.Least = fyne.Size{} // the tab gives the shelf its height, which grows with the text
	return s
}

// shown returns the range of cards that are visible. If narrower thumbnails would let all the cards fit, it
// returns them all.
func (s *shelf) shown() (first, end int) {
	const (
		narrowest     = 38 // so that the usual deck of 15 fits a small window
		usual         = 64
		roomForArrows = 1.2 // in thumbnails
	)
	fitting := func(width float32) int { return max(1, int(s.view.Size().Width/look.TextScale()/width-roomForArrows)) }
	count := s.table.ShelfLen()
	if count <= fitting(narrowest) {
		return 0, count
	}
	room := fitting(usual)
	first = max(0, min(s.first, count-room))
	return first, min(first+room, count)
}

// follow scrolls the shelf so that the chosen card is visible.
func (s *shelf) follow() {
	first, end := s.shown()
	switch picked := s.table.Picked(); {
	case picked < 0:
	case picked >= end:
		s.first = first + picked + 1 - end
	default:
		s.first = min(first, picked)
	}
	s.view.Refresh()
}

func (s *shelf) picture() canvas.Picture {
	first, end := s.shown()
	picture := board.Shelf{Before: first, After: s.table.ShelfLen() - end}
	for i := first; i < end; i++ {
		picture.Thumbnails = append(picture.Thumbnails, s.table.Thumbnail(i))
	}
	return picture
}

// Press implements [sceneview.Pointer]. A click on the arrow at either end scrolls the shelf that way.
func (s *shelf) Press(at canvas.Point, _ bool) {
	first, end := s.shown()
	index := first + board.CellAt(at).Col
	switch {
	case index < first:
		s.first = max(0, first-(end-first))
	case index >= end:
		s.first = end
	case s.table.Mode() == cards.StackMode:
		s.tab.toggleStacked(index)
	default:
		s.table.Pick(index)
	}
	s.view.Refresh()
	s.tab.host.FocusView()
}

func (*shelf) Drag(canvas.Point)   {}
func (*shelf) Release()            {}
func (*shelf) Hover(*canvas.Point) {}
