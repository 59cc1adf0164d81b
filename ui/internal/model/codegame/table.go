package codegame

import (
	"fmt"
	"slices"
	"strconv"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/ui/internal/core/words"
)

// A Table is the picture of a game.
type Table struct {
	Deck    Deck
	Kinds   []codebreaker.Kind
	Answers []codebreaker.Answer
	Notes   codebreaker.Notes
	// Secrets is nil until the game is over.
	Secrets codebreaker.Challenge

	// Code is the one that is dialled, and Under the answer card beneath its cards, or nil.
	Code   codebreaker.Code
	Under  *board.Card
	Spread float64 // as in [board.Stack]

	Hint codebreaker.Hint
	// Typing is the digit that the next key sets, while a code is half typed. It is nil otherwise.
	Typing *codebreaker.Color
	// Hover and Cursor are the places of the targets under the pointer and the keyboard, or empty.
	Hover, Cursor canvas.Rect
}

const textSize = 13

var white = canvas.RGB(0xFFFFFF)

// Scene implements [canvas.Picture].
func (t Table) Scene(view canvas.View) canvas.Scene {
	scene := canvas.Scene{View: view, Background: canvas.Backdrop}
	t.addCheckers(&scene)
	t.addDial(&scene)
	t.addNotes(&scene)
	t.addLog(&scene)

	scene.Add(canvas.Box{Rect: t.Hover, Radius: 5, Fill: canvas.Ink.Fade(0.08)})
	for _, rect := range t.hinted() {
		frame := canvas.Stroke{Paint: canvas.Notice, Width: 2.5}
		scene.Add(canvas.Box{Rect: rect, Radius: 5, Fill: canvas.Notice.Fade(0.14), Stroke: frame})
	}
	if t.Cursor.W > 0 {
		scene.Add(canvas.Box{Rect: t.Cursor.Inset(-2.5), Radius: 7, Stroke: canvas.Stroke{Paint: canvas.Accent, Width: 2}})
	}

	// The stack comes last, since its cards pass over the rest as they slide.
	stack := board.Stack{Cards: t.Deck.Stack(t.Code), Spread: t.Spread, Under: t.Under}
	stackView := canvas.Fit(stack.Bounds(), stackRect.W*view.Scale, stackRect.H*view.Scale)
	scene.Add(stack.Scene(stackView).Place(stackRect))
	return scene
}

// hinted returns the places that the hint is about.
func (t Table) hinted() []canvas.Rect {
	var rects []canvas.Rect
	checkers := checkerRects(t.Kinds)
	for _, r := range slices.Concat(t.Hint.Cross.Rules, t.Hint.Restore.Rules) {
		rects = append(rects, ruleRect(checkers[r.Checker], r.Rule))
	}
	for _, d := range slices.Concat(t.Hint.Cross.Digits, t.Hint.Restore.Digits) {
		rects = append(rects, noteRect(d).Inset(1))
	}
	switch question := t.Hint.Ask; {
	case question == nil:
	case question.Code == t.Code:
		rects = append(rects, askRect(checkers[question.Checker]).Inset(-2))
	default:
		dial := arrowRect(codebreaker.Blue, 1).Union(arrowRect(codebreaker.Purple, -1))
		rects = append(rects, dial.Inset(-2))
	}
	return rects
}

func addHeading(scene *canvas.Scene, left, top float64, text string) {
	at := canvas.Pt(left+2, top+headingRoom/2)
	scene.Add(canvas.Text{At: at, Text: text, Size: 12, Align: canvas.Start, Paint: canvas.Muted})
}

func addPanel(scene *canvas.Scene, rect canvas.Rect) {
	scene.Add(canvas.Box{Rect: rect, Radius: 7, Fill: canvas.Paper, Stroke: canvas.Stroke{Paint: canvas.Faint, Width: 1}})
}

func (t Table) addDial(scene *canvas.Scene) {
	for color := range codebreaker.Color(codebreaker.Digits) {
		rect := dialRect(color)
		scene.Add(
			canvas.Box{Rect: rect, Radius: 8, Fill: board.DigitPaint(int(color))},
			canvas.Text{At: rect.Center(), Text: strconv.Itoa(t.Code[color]), Size: 27, Bold: true, Paint: white})
		if t.Typing != nil && *t.Typing == color {
			scene.Add(canvas.Box{Rect: rect.Inset(-2), Radius: 9, Stroke: canvas.Stroke{Paint: canvas.Ink, Width: 2}})
		}
		for _, step := range []int{1, -1} {
			center := arrowRect(color, step).Center()
			rise := 3.5 * float64(step)
			points := []canvas.Point{
				center.Add(canvas.Pt(-8, rise)), center.Add(canvas.Pt(0, -rise)), center.Add(canvas.Pt(8, rise)),
			}
			scene.Add(canvas.Line{Points: points, Stroke: canvas.Stroke{Paint: canvas.Muted, Width: 2.2}})
		}
	}
}

func (t Table) addNotes(scene *canvas.Scene) {
	addHeading(scene, 0, notesTop, "Notes: click a digit to cross it out")
	addPanel(scene, notesRect)
	for color := range codebreaker.Color(codebreaker.Digits) {
		middle := noteRect(codebreaker.Digit{Color: color, Value: 1}).Center().Y
		name := words.Capital(color.String())
		scene.Add(
			canvas.Circle{Center: canvas.Pt(12, middle), Radius: 4.5, Fill: board.DigitPaint(int(color))},
			canvas.Text{At: canvas.Pt(21, middle), Text: name, Size: textSize, Align: canvas.Start, Paint: canvas.Ink})
		for value := 1; value <= codebreaker.Values; value++ {
			digit := codebreaker.Digit{Color: color, Value: value}
			center := noteRect(digit).Center()
			text := canvas.Text{At: center, Text: strconv.Itoa(value), Size: 17, Bold: true, Paint: canvas.Ink}
			if slices.Contains(t.Notes.Digits, digit) {
				text.Paint = canvas.Muted.Fade(0.75)
				addCross(scene, center, 8, canvas.Stroke{Paint: canvas.Muted, Width: 1})
			}
			scene.Add(text)
		}
	}
}

func (t Table) addLog(scene *canvas.Scene) {
	const firstAnswer, answerStep = 40, 30
	rounds := codebreaker.Rounds(t.Answers)
	heading := "Log: no questions yet"
	if len(rounds) > 0 {
		heading = fmt.Sprintf("Log: %s in %s", words.Count(len(t.Answers), "question"), words.Count(len(rounds), "round"))
	}
	addHeading(scene, t.roundRect(0).X, t.logTop(), heading)

	for i, round := range rounds {
		rect := t.roundRect(i)
		addPanel(scene, rect)
		left := canvas.Pt(rect.X, rect.Center().Y)
		code := round[0].Code.String()
		scene.Add(canvas.Text{At: left.Add(canvas.Pt(19, 0)), Text: code, Size: 14, Bold: true, Paint: canvas.Ink})
		for j, answer := range round {
			at := left.Add(canvas.Pt(firstAnswer+float64(j)*answerStep, 0))
			letter := codebreaker.Letter(answer.Checker)
			scene.Add(canvas.Text{At: at, Text: letter, Size: textSize, Align: canvas.Start, Paint: canvas.Ink})
			addAnswer(scene, at.Add(canvas.Pt(15, 0)), answer.Passed)
		}
	}
}

func addAnswer(scene *canvas.Scene, center canvas.Point, passed bool) {
	if !passed {
		addCross(scene, center, 4, canvas.Stroke{Paint: canvas.Bad, Width: 2})
		return
	}
	tick := []canvas.Point{center.Add(canvas.Pt(-5, 0.5)), center.Add(canvas.Pt(-1.5, 4)), center.Add(canvas.Pt(5, -4))}
	scene.Add(canvas.Line{Points: tick, Stroke: canvas.Stroke{Paint: canvas.Good, Width: 2}})
}

func addCross(scene *canvas.Scene, center canvas.Point, half float64, stroke canvas.Stroke) {
	for _, arm := range []canvas.Point{{X: half, Y: half}, {X: half, Y: -half}} {
		scene.Add(canvas.Line{Points: []canvas.Point{center.Sub(arm), center.Add(arm)}, Stroke: stroke})
	}
}
