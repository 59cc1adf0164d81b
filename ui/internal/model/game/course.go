package game

// This file runs Learn to Play: a tiny board for each idea, which the player solves by hand. The boards are never
// saved, and the player's own game comes back when the course ends.

import (
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
)

// A Lesson is one board of a course.
type Lesson[S State, K any] struct {
	Title string
	Start S
	// Stages guide the player through the board. The first stage that is not done is the one on show.
	Stages []Stage[S, K]
	// Moral sums the lesson up, and is shown once the board is solved.
	Moral string
}

// A Stage is a line of guidance, with marks on the board.
type Stage[S State, K any] struct {
	Text  string
	Marks K
	// Done reports whether the player has done what Text asks. It is nil for the last stage, which
	// lasts until the board is solved.
	Done func(S) bool
}

// InCourse reports whether a lesson is on the board.
func (g *Game[S, M, K]) InCourse() bool { return g.Practising() }

// LessonNumber returns the lesson on the board, from 0, and how many there are.
func (g *Game[S, M, K]) LessonNumber() (number, count int) { return g.options.Lesson, len(g.lessons) }

// StartCourse goes on from the lesson at which the course was left.
func (g *Game[S, M, K]) StartCourse() {
	if g.definition.Course == nil {
		g.env.Say(words.Plain, g.definition.Name+" has no course. F1 shows its rules.")
		return
	}
	g.ShowLesson(g.options.Lesson)
}

// ShowLesson puts a lesson on the board, afresh. Past the last one it ends the course with a new
// medium puzzle.
func (g *Game[S, M, K]) ShowLesson(number int) {
	if g.lessons == nil {
		g.lessons = g.definition.Course()
	}
	if number >= len(g.lessons) {
		g.options.Lesson = 0
		g.LeaveCourse()
		recipe := g.definition.Recipe
		recipe.Difficulty = puzzle.Medium
		g.Generate(recipe)
		return
	}
	g.generating.Drop()
	g.options.Lesson = max(number, 0)
	g.options.Editing = false
	lesson := g.lessons[g.options.Lesson]
	g.Practise(g.definition.Logic.WithTitle(lesson.Start, lesson.Title))
}

// LeaveCourse goes back to the game.
func (g *Game[S, M, K]) LeaveCourse() { g.EndPractice() }

// pointOutMistake checks a learner's move at once, since the guidance would not make sense after a wrong one.
func (g *Game[S, M, K]) pointOutMistake() {
	g.checkUp("Checking", true, func(r checkup[M, K]) {
		if !r.wrong {
			return
		}
		const detail = "The board cannot be finished from here. Take that back, and read the guidance again."
		g.advise(Advice[K]{
			Message:   words.Message{Tone: words.Bad, Headline: "Not quite", Detail: detail},
			NextLabel: "Take it back",
			Next:      func() { g.Seek(max(r.lastRight, 0)) },
		})
	})
}

// Guidance returns what the lesson on the board says now.
func (g *Game[S, M, K]) Guidance() (message words.Message, marks K) {
	lesson := g.lessons[g.options.Lesson]
	if g.won {
		return words.Message{Tone: words.Good, Headline: "Well done", Detail: lesson.Moral}, marks
	}
	stage := lesson.Stages[len(lesson.Stages)-1]
	for _, s := range lesson.Stages {
		if s.Done != nil && !s.Done(g.Now()) {
			stage = s
			break
		}
	}
	return words.Message{Tone: words.Notice, Headline: lesson.Title, Detail: stage.Text}, stage.Marks
}
