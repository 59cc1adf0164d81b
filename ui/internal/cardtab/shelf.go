package cardtab

import (
	"slices"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/ui/internal/cutout"
	"puzzlebench/ui/internal/sceneview"
)

// A shelf is the thumbnails under the card: the loose cards, or the deck's. It shows as many as fit.
type shelf struct {
	tab   *Tab
	view  *sceneview.View
	first int
}

const shelfHeight = 88

func newShelf(t *Tab) *shelf {
	s := &shelf{tab: t}
	s.view = sceneview.New(s.picture)
	s.view.Pointer, s.view.Margin, s.view.Least = s, 4, fyne.NewSize(200, shelfHeight)
	return s
}

// cards returns how many there are, and which is the present one, or -1.
func (s *shelf) cards() (count, current int) {
	switch t := s.tab; {
	case t.Mode != deckMode:
		return len(t.history.Now().Cards), t.Current
	case t.deck() == nil:
		return 0, -1
	case t.DeckCard == nil:
		return len(t.deck().Cards), -1
	default:
		return len(t.deck().Cards), *t.DeckCard
	}
}

// window returns the range on show. Thumbnails shrink a little before any is left out.
func (s *shelf) window() (first, end int) {
	const narrowest = 48
	count, _ := s.cards()
	room := max(1, int(s.view.Size().Width/narrowest-1.2))
	first = max(0, min(s.first, count-room))
	return first, min(first+room, count)
}

// follow brings the present card into view.
func (s *shelf) follow() {
	first, end := s.window()
	if _, current := s.cards(); current >= 0 {
		s.first = min(max(first, current+1-(end-first)), current)
	}
	s.view.Refresh()
}

func (s *shelf) picture() canvas.Picture {
	t := s.tab
	count, current := s.cards()
	first, end := s.window()
	picture := board.Shelf{Before: first, After: count - end}
	for i := first; i < end; i++ {
		thumbnail := board.Thumbnail{Current: i == current}
		if t.Mode == deckMode {
			position, value := t.deck().Label(i)
			thumbnail.Card, thumbnail.Raised = cutout.DeckCard(*t.deck(), i), t.DeckCard == nil && t.Code[position] == value
		} else {
			thumbnail.Card, thumbnail.Raised = t.loose(i), t.Mode == stackMode && !slices.Contains(t.Unstacked, i)
		}
		thumbnail.Sturdy = thumbnail.Card.Card.Sturdy()
		picture.Thumbnails = append(picture.Thumbnails, thumbnail)
	}
	return picture
}

// Press implements sceneview.Pointer.
func (s *shelf) Press(at canvas.Point, _ bool) {
	first, end := s.window()
	switch index := first + board.CellAt(at).Col; {
	case index < first:
		s.first = max(0, first-(end-first))
	case index >= end:
		s.first = end
	case s.tab.Mode == stackMode:
		s.tab.toggleStacked(index)
	default:
		s.pick(index)
	}
	s.view.Refresh()
	s.tab.host.FocusView()
}

// Drag, Release and Hover complete sceneview.Pointer.
func (*shelf) Drag(canvas.Point)   {}
func (*shelf) Release()            {}
func (*shelf) Hover(*canvas.Point) {}

func (s *shelf) pick(index int) {
	if t := s.tab; t.Mode == deckMode {
		t.DeckCard = &index
	} else {
		t.Current = index
	}
	s.tab.moved()
}

// step picks the next card or the one before, going round.
func (s *shelf) step(by int) {
	if count, current := s.cards(); count > 0 {
		s.pick((max(current, -max(by, 0)) + by + count) % count)
	}
}
