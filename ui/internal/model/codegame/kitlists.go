package codegame

// This file is the pages of challenges and of their solutions.

import (
	"fmt"
	"iter"

	"puzzlebench/canvas"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/ui/internal/core/words"
)

// A numbered is a challenge with its number in the kit, from 1.
type numbered struct {
	codebreaker.Challenge
	number        int
	answerNumbers []int // by checker
}

func (k Kit) numbered() []numbered {
	all := make([]numbered, len(k.Challenges))
	for i, numbers := range AnswerNumbers(k.Challenges) {
		all[i] = numbered{Challenge: k.Challenges[i], number: i + 1, answerNumbers: numbers}
	}
	return all
}

const rowStep = 4.8

// addEntry frames a place and gives it a title. It returns where the row of checker A starts.
func addEntry(page *canvas.Scene, place canvas.Rect, title, remark string) canvas.Point {
	page.Add(canvas.Box{Rect: place.Inset(1.5), Radius: 2, Stroke: thinLine})
	start := place.Min().Add(canvas.Pt(5, 7))
	page.Add(bold(start, title), small(start.Add(canvas.Pt(0, rowStep)), remark))
	return start.Add(canvas.Pt(0, 2.2*rowStep))
}

func (k Kit) challengePages() iter.Seq[canvas.Scene] {
	return tile(k.Paper, k.numbered(), canvas.Pt(62, 48), func(page *canvas.Scene, c numbered, place canvas.Rect) {
		first := addEntry(page, place, fmt.Sprintf("Challenge %d, %v", c.number, c.Grade()), "")
		page.Add(
			small(first.Add(canvas.Pt(9, -rowStep)), "Checker"),
			small(first.Add(canvas.Pt(28, -rowStep)), "Answer card"))
		for i, checker := range c.Challenge {
			row := first.Add(canvas.Pt(0, float64(i)*rowStep))
			page.Add(
				bold(row, codebreaker.Letter(i)),
				plain(row.Add(canvas.Pt(9, 0)), fmt.Sprint(int(checker.Kind))),
				plain(row.Add(canvas.Pt(28, 0)), fmt.Sprint(c.answerNumbers[i])))
		}
	})
}

func (k Kit) solutionPages() iter.Seq[canvas.Scene] {
	return tile(k.Paper, k.numbered(), canvas.Pt(93, 48), func(page *canvas.Scene, c numbered, place canvas.Rect) {
		title := fmt.Sprintf("Challenge %d: the code is %v", c.number, c.Code())
		first := addEntry(page, place, title, "The solver asks "+words.Count(len(c.Solve()), "question")+".")
		for i, checker := range c.Challenge {
			row := first.Add(canvas.Pt(0, float64(i)*rowStep))
			page.Add(bold(row, codebreaker.Letter(i)), plain(row.Add(canvas.Pt(7, 0)), checker.Rule().Text))
		}
	})
}
