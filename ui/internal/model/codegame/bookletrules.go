package codegame

import (
	"fmt"
	"iter"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/ui/internal/core/words"
)

var rules = []struct{ heading, text string }{
	{"The aim", "Find a secret code in as few questions as you can. It has three digits from 1 to 5: a blue one, " +
		"a yellow one and a purple one, from left to right. The checkers show them as a triangle, a square and a disc. " +
		"Play alone, or race each other on the same challenge."},
	{"Making the kit", "Print at 100%, on card if you can. Cut out the 15 cards of the deck with their tabs and " +
		"notches, and punch or cut their holes. Cut out the answer cards and the checkers. Keep the answer cards " +
		"in order of checker, and put the solutions aside unread."},
	{"Setting up", "Choose a challenge. Lay out its checkers in a row, and call them A, B, C and so on. Under each, " +
		"put the answer card with the number that the challenge gives, face down. To study the card's marks or its " +
		"other numbers would be cheating. Take a note sheet."},
	{"What you know", "Each checker shows some rules, and secretly tests just one of them. Exactly one code passes " +
		"every checker, and that is the secret. No checker is needless: without any one of them, several codes " +
		"would pass."},
	{"A round", "Pick a code, and stack its three cards so that the clipped corners and the notches line up. The " +
		"tabs spell your code, and one hole is left. To ask a checker, turn its answer card up under the stack, " +
		"corner on corner. A tick in the hole says that your code meets the checker's secret rule, and a cross " +
		"that it does not. Ask up to three checkers, and note each answer. The next round needs another code."},
	{"For example", "Say that a checker shows “Blue is less than 3”, “Blue is 3” and “Blue is more than 3”. You ask " +
		"about 421 and see a cross. So it does not test “Blue is more than 3”, and the secret's blue digit is " +
		"not 4 or 5. A tick would not have meant that blue is 4: only that it is more than 3."},
	{"The end", "When you are sure, write the code down and look at the solutions. You have one try. Your score is " +
		"the number of questions that you asked, and the lowest wins. Each solution also says how many a " +
		"solver needs that knows only what you could."},
}

func (k Kit) rulePages() iter.Seq[canvas.Scene] {
	const lineLength, lineStep, left = 98, 5.1, 20
	page := blankPage(k.Paper)
	title := bold(canvas.Pt(left, 32), "Codebreaker")
	title.Size = 15
	page.Add(title, plain(canvas.Pt(left, 45), "A deduction game, in which punch cards give the answers."))
	addPicture(&page, k.example(), canvas.Rect{X: k.Paper.X - left - 54, Y: 12, W: 54, H: 54})

	for color := range codebreaker.Color(codebreaker.Digits) {
		at := canvas.Pt(left+24*float64(color), 55)
		page.Add(markOf(color, at.Add(canvas.Pt(2, 0)), 4), bold(at.Add(canvas.Pt(6, 0)), words.Capital(color.String())))
	}

	y := 70.0
	for _, rule := range rules {
		page.Add(bold(canvas.Pt(left, y), rule.heading))
		for _, line := range words.Wrap(rule.text, lineLength) {
			y += lineStep
			text := plain(canvas.Pt(left, y), line)
			text.MaxWidth = k.Paper.X - 2*left
			page.Add(text)
		}
		y += 1.7 * lineStep
	}
	if seed := k.Deck.Seed; seed != nil && !k.Deck.Edited {
		const format = "For a cutter: puzzlebench deck --seed %d --rows %d --cols %d --pitch %g --hole %.4g -o deck.svg"
		page.Add(small(canvas.Pt(left, y), fmt.Sprintf(format, *seed, k.Deck.Rows, k.Deck.Cols, k.Pitch, k.Hole)))
	}
	return slices.Values([]canvas.Scene{page})
}

// example returns the picture of the example in the rules.
func (k Kit) example() canvas.Picture {
	blueIsThree := k.Deck.AnswerCard(codebreaker.Checker{Kind: 1, Secret: 1})
	return board.Stack{Cards: k.Deck.Stack(codebreaker.Code{4, 2, 1}), Under: &blueIsThree}
}
