package codegame

import (
	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/ui/internal/core/words"
)

var rules = []struct{ heading, text string }{
	{"The aim", "Find a secret code in as few questions as you can. It has three digits from 1 to 5: a blue one, " +
		"a yellow one and a purple one, from left to right. The checkers show them as a triangle, a square and a disc. " +
		"A shape that is “> one and another” is above both, and two that are “1 apart” differ by 1. " +
		"Play alone, or race each other on the same challenge."},
	{"What you need", "A pencil, and the game's cards, which are printed or cut once and serve for every booklet: " +
		"15 with holes, and the answer cards. Keep the answer cards in order, with their marks out of sight. Each " +
		"has six numbers, and all six rise from the front of the pile to the back."},
	{"Setting up", "Choose a challenge. Its checkers are called A, B, C and so on, and under each letter is a number. " +
		"Find the answer cards with those numbers, and lay them face down in a row, with A at the left. To study " +
		"their marks would be cheating."},
	{"What you know", "Each checker shows some rules, and secretly tests just one of them. Exactly one code passes " +
		"every checker, and that is the secret. No checker is needless: without any one of them, several codes " +
		"would pass. A double checker shows two lines of rules, and tests one rule of either line."},
	{"A round", "Pick a code, write it over a column of the grid, and stack its three cards. The tabs spell your " +
		"code, and one hole is left. To ask a checker, put its answer card face up under the stack, with the clipped " +
		"corners together, or in the tray if you have one. " +
		"A tick in the hole says that your code meets the checker's secret rule, and a cross " +
		"that it does not. Ask up to three checkers, and note each answer in the column. " +
		"The next round needs another code."},
	{"For example", "Say that a checker shows “Blue is less than 3”, “Blue is 3” and “Blue is more than 3”. You ask " +
		"about 421 and see a cross. So it does not test “Blue is more than 3”, and the secret's blue digit is " +
		"not 4 or 5. A tick would not have meant that blue is 4: only that it is more than 3."},
	{"The end", "When you are sure, write the code down. You have one try. Then look up the challenge's three " +
		"letters at the end of the booklet. Your score is the number of questions that you asked, and the lowest " +
		"wins. Each challenge says how many a solver needs that knows only what you could."},
}

func rulesPage(paper board.Paper) canvas.Scene {
	const lineLength, lineStep, left, textSize = 98, 5.1, 20, 3.7
	page := blankPage(paper)
	page.Add(
		boldFrom(canvas.Pt(left, 32), Name, 15),
		textFrom(canvas.Pt(left, 45), "A deduction game, in which punch cards give the answers.", textSize, canvas.Ink))
	blueIsThree := StandardDeck().AnswerCard(codebreaker.Checker{Kind: 1, Secret: 1}.Rule())
	example := board.Stack{Cards: StandardDeck().Stack(codebreaker.Code{4, 2, 1}), Under: &blueIsThree}
	addPicture(&page, example, canvas.Rect{X: paper.X - left - 54, Y: 12, W: 54, H: 54})

	for color := range codebreaker.Color(codebreaker.Digits) {
		at := canvas.Pt(left+24*float64(color), 55)
		name := boldFrom(at.Add(canvas.Pt(6, 0)), words.Capital(color.String()), textSize)
		page.Add(markOf(color, at.Add(canvas.Pt(2, 0)), 4), name)
	}

	y := 70.0
	for _, rule := range rules {
		page.Add(boldFrom(canvas.Pt(left, y), rule.heading, textSize))
		for _, line := range words.Wrap(rule.text, lineLength) {
			y += lineStep
			text := textFrom(canvas.Pt(left, y), line, textSize, canvas.Ink)
			text.MaxWidth = paper.X - 2*left
			page.Add(text)
		}
		y += 1.7 * lineStep
	}
	return page
}
