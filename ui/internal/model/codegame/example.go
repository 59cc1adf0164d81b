package codegame

import (
	"strconv"

	"puzzlebench/canvas"
	"puzzlebench/solvers/codebreaker"
)

// Example is the picture of one question and what follows from its answer.
type Example struct{}

// Bounds implements [canvas.Picture].
func (Example) Bounds() canvas.Rect { return canvas.Rect{W: 220, H: 196}.Inset(-2) }

// Scene implements [canvas.Picture].
func (Example) Scene(view canvas.View) canvas.Scene {
	blueIsThree := codebreaker.Challenge{{Kind: 1, Secret: 1}}
	code := codebreaker.Code{4, 2, 1}
	table := Table{
		Kinds: blueIsThree.Kinds(),
		Code:  code,
		Asked: new(blueIsThree.Ask(codebreaker.Question{Code: code})),
		Notes: codebreaker.Notes{Rules: []codebreaker.RuleIndex{{Rule: 2}}},
	}
	scene := canvas.Scene{View: view, Background: canvas.Backdrop}

	tiles := canvas.Rect{Y: 18, W: 220, H: 40}
	addCaption(&scene, tiles, 1, "Dial any code")
	for color := range codebreaker.Color(codebreaker.Digits) {
		addTile(&scene, columnOf(tiles, int(color), codebreaker.Digits, gap), color, strconv.Itoa(code[color]))
	}

	checker := canvas.Rect{Y: 88, W: 220, H: 62}
	addCaption(&scene, checker, 1, "Ask a checker about it")
	table.addChecker(&scene, checkerPlace{checker, table.Kinds[0]}, 0)

	foot := canvas.Rect{Y: 192, W: 220}
	addCaption(&scene, foot, 2, "421 fails, so cross out the rule that it")
	addCaption(&scene, foot, 1, "meets. The secret blue is 1, 2 or 3.")
	return scene
}
