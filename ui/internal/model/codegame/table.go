package codegame

import (
	"slices"
	"strconv"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/codebreaker"
)

// A Table is the picture of a game.
type Table struct {
	Deck    Deck
	Kinds   []codebreaker.Kind
	Answers []codebreaker.Answer
	Notes   codebreaker.Notes
	Circled []codebreaker.RuleIndex
	// Secrets is nil until the game is over.
	Secrets codebreaker.Challenge

	// Code is the one that is dialled.
	Code codebreaker.Code
	// Asked is the answer that has just been given, and Under is its card beneath the stack. Both may be nil.
	Asked  *codebreaker.Answer
	Under  *board.Card
	Spread float64 // as in [board.Stack]

	Hint codebreaker.Hint
	// Typing is the digit that the next key sets, while a code is half typed. It is nil otherwise.
	Typing *codebreaker.Color
	// Hover and Cursor are the targets under the pointer and the keyboard's cursor.
	Hover, Cursor Target
	// Room is the width and height in pixels that the table should fill. If it is zero, the table has its usual shape.
	Room canvas.Point
}

const captionSize = 12

var white = canvas.RGB(0xFFFFFF)

// Bounds implements [canvas.Picture].
func (t Table) Bounds() canvas.Rect { return t.layout().bounds().Inset(-3) }

// Scene implements [canvas.Picture].
func (t Table) Scene(view canvas.View) canvas.Scene {
	const thumbnailPixels = 160
	scene := canvas.Scene{View: view, Background: canvas.Backdrop}
	if t.Bounds().W*view.Scale < thumbnailPixels {
		t.addThumbnail(&scene)
		return scene
	}

	l := t.layout()
	t.addCheckers(&scene, l)
	t.addLog(&scene, l)
	t.addDial(&scene, l)
	if l.wide {
		addCaption(&scene, l.notes, 1, "Digits: click to cross out")
	}
	digitGrid{l.notes}.addTo(&scene, t.Notes.Digits, codebreaker.Code{})
	t.addHighlights(&scene, l)

	// The stack comes last, since its cards pass over the rest as they slide.
	addPicture(&scene, board.Stack{Cards: t.Deck.Stack(t.Code), Spread: t.Spread, Under: t.Under}, l.stack)
	return scene
}

func (t Table) addHighlights(scene *canvas.Scene, l layout) {
	targets := t.targets()
	scene.Add(canvas.Box{Rect: targets.placeOf(t.Hover), Radius: 5, Fill: canvas.Ink.Fade(0.08)})
	for _, rect := range t.hinted(l, targets) {
		frame := canvas.Stroke{Paint: canvas.Notice, Width: 2.5}
		scene.Add(canvas.Box{Rect: rect, Radius: 6, Fill: canvas.Notice.Fade(0.06), Stroke: frame})
	}
	if cursor := targets.placeOf(t.Cursor); cursor.W > 0 {
		addCursor(scene, cursor)
	}
}

// hinted returns the places that the hint is about.
func (t Table) hinted(l layout, targets placedTargets) []canvas.Rect {
	var rects []canvas.Rect
	for _, rule := range slices.Concat(t.Hint.Cross.Rules, t.Hint.Restore.Rules) {
		rects = append(rects, targets.placeOf(Target{Action: MarkRule, Rule: rule}))
	}
	for _, digit := range slices.Concat(t.Hint.Cross.Digits, t.Hint.Restore.Digits) {
		rects = append(rects, digitGrid{l.notes}.cell(digit).Inset(1))
	}
	switch question := t.Hint.Ask; {
	case question == nil:
	case question.Code == t.Code:
		rects = append(rects, l.checker(question.Checker).button().Inset(-2))
	default:
		rects = append(rects, l.dial)
	}
	return rects
}

func (t Table) addDial(scene *canvas.Scene, l layout) {
	for color := range codebreaker.Color(codebreaker.Digits) {
		tile := l.wheel(color, 0)
		addTile(scene, tile, color, strconv.Itoa(t.Code[color]))
		if t.Typing != nil && *t.Typing == color {
			scene.Add(canvas.Box{Rect: tile.Inset(-1.5), Radius: 8, Stroke: canvas.Stroke{Paint: canvas.Ink, Width: 2}})
		}
		for _, step := range []int{1, -1} {
			center := l.wheel(color, step).Center()
			rise := 3 * float64(step)
			points := []canvas.Point{
				center.Add(canvas.Pt(-7, rise)), center.Add(canvas.Pt(0, -rise)), center.Add(canvas.Pt(7, rise)),
			}
			scene.Add(canvas.Line{Points: points, Stroke: canvas.Stroke{Paint: canvas.Muted, Width: 2}})
		}
	}
}

// addThumbnail stands in for a table that is too small to read. It shows the secret code once that is known, and
// the latest answers.
func (t Table) addThumbnail(scene *canvas.Scene) {
	const slots = 5
	bounds := t.Bounds().Inset(20)
	tiles := rowOf(bounds, 0, 2, 20)
	for color := range codebreaker.Color(codebreaker.Digits) {
		digit := "?"
		if t.Secrets != nil {
			digit = strconv.Itoa(t.Secrets.Code()[color])
		}
		tile := columnOf(tiles, int(color), codebreaker.Digits, 20)
		scene.Add(
			canvas.Box{Rect: tile, Radius: 30, Fill: board.DigitPaint(int(color))},
			canvas.Text{At: tile.Center(), Text: digit, Size: 0.9 * tile.H, Bold: true, Paint: white})
	}
	latest := t.Answers[max(len(t.Answers)-slots, 0):]
	for i := range slots {
		slot := columnOf(rowOf(bounds, 1, 2, 20), i, slots, 14)
		if i < len(latest) {
			addAnswerDisc(scene, slot.Center(), slot.W/2, latest[i].Passed)
		} else {
			scene.Add(canvas.Circle{Center: slot.Center(), Radius: slot.W / 4, Fill: canvas.Faint})
		}
	}
}
