package codegame

// This file draws the log, which is a grid with a column for each round and a row for each checker.

import (
	"puzzlebench/canvas"
	"puzzlebench/solvers/codebreaker"
)

func (t Table) addLog(scene *canvas.Scene, l layout) {
	addCaption(scene, l.log, 2, "Answers")
	addPanel(scene, l.log)
	rounds := codebreaker.Rounds(t.Answers)
	present := len(rounds) - 1
	if codebreaker.QuestionsLeft(t.Answers, t.Code) == codebreaker.RoundLength {
		present++
	}
	if t.Secrets == nil && present < l.columns {
		scene.Add(canvas.Box{Rect: l.round(present), Radius: 6, Fill: canvas.Accent.Fade(0.12)})
		if present == len(rounds) {
			addRoundCode(scene, l.round(present), t.Code, canvas.Muted)
		}
	}
	addLogLines(scene, l)

	for i, round := range rounds {
		addRoundCode(scene, l.round(i), round[0].Code, canvas.Ink)
		for _, answer := range round {
			cell := l.answer(i, answer.Checker)
			radius := min(cell.W/2-1.5, 12)
			if t.Asked != nil && *t.Asked == answer {
				addAnswerDisc(scene, cell.Center(), radius, answer.Passed)
			} else {
				addAnswer(scene, cell.Center(), radius, answer.Passed, answerPaint(answer.Passed))
			}
		}
	}
}

func addLogLines(scene *canvas.Scene, l layout) {
	stroke := canvas.Stroke{Paint: canvas.Faint, Width: 0.7}
	for row := 1; row < l.rows; row++ {
		y := l.answer(0, row).Y - rowGap/2
		scene.Add(canvas.Rule{From: canvas.Pt(l.log.X, y), To: canvas.Pt(l.log.Max().X, y), Stroke: stroke})
	}
	for column := 1; column < l.columns; column++ {
		x := l.round(column).X
		scene.Add(canvas.Rule{From: canvas.Pt(x, l.log.Y), To: canvas.Pt(x, l.log.Max().Y), Stroke: stroke})
	}
}

// addRoundCode writes a round's code at the head of its column.
func addRoundCode(scene *canvas.Scene, column canvas.Rect, code codebreaker.Code, paint canvas.Paint) {
	at := canvas.Pt(column.Center().X, column.Y+1+captionHeight/2)
	scene.Add(canvas.Text{At: at, Text: code.String(), Size: 13, Bold: true, Paint: paint, MaxWidth: column.W - 3})
}
