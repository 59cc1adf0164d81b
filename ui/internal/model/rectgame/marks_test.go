package rectgame

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
)

var someWall = rectangula.Edge{A: cellAt(0, 1), B: cellAt(0, 2)}

func TestStrokes(t *testing.T) {
	const isRectangle = "a rectangle"
	tests := []struct {
		name string
		pen  Pen
		path []canvas.Point
		want string
	}{
		{"a click near an edge", RectPen, []canvas.Point{{X: 2.1, Y: 0.4}}, `{"add":{"walls":[[0,1,0,2]]}}`},
		{
			"a quick drag along lines and round a corner", RectPen,
			[]canvas.Point{{X: 2.05, Y: 0.1}, {X: 1.9, Y: 2}, {X: 3, Y: 2.1}},
			`{"add":{"walls":[[0,1,0,2],[1,1,1,2],[1,2,2,2]]}}`,
		},
		{"a drag from near an edge into a cell", RectPen, []canvas.Point{{X: 1.1, Y: 0.5}, {X: 3.5, Y: 0.5}}, isRectangle},
		{"a drag from a corner across cells", RectPen, []canvas.Point{{X: 1.1, Y: 1.1}, {X: 2.9, Y: 2.9}}, isRectangle},
		{"a click on an outline", RectPen, []canvas.Point{{X: 0.5, Y: 3.05}}, `{"remove":{"walls":[[2,0,3,0]]}}`},
		{"a click just inside an outline", RectPen, []canvas.Point{{X: 0.5, Y: 3.1}}, "null"},
		{
			"a straight drag beside a line that ends in a cell", RectPen,
			[]canvas.Point{{X: 3.1, Y: 0.2}, {X: 3.1, Y: 1.8}, {X: 3.5, Y: 2.5}}, isRectangle,
		},
		{"a click on a line inside a rectangle", RectPen, []canvas.Point{{X: 1, Y: 3.5}}, "null"},
		{"a click anywhere with the wall pen", WallPen, []canvas.Point{{X: 1.7, Y: 0.5}}, `{"add":{"walls":[[0,1,0,2]]}}`},
		{
			"joins through cells and off the board", JoinPen,
			[]canvas.Point{{X: 3.5, Y: 0.5}, {X: 3.5, Y: 1.5}, {X: 1e9, Y: 1.5}},
			`{"add":{"joins":[[0,3,1,3],[1,3,1,4]]}}`,
		},
	}
	p := playing(t, smallPuzzle)
	p.draw(rightRect)
	for _, test := range tests {
		stroke := NewStroke(p.Now(), test.pen, test.path[0])
		got := isRectangle
		if !slices.ContainsFunc(test.path, func(at canvas.Point) bool { return !stroke.Extend(at) }) {
			move, _ := json.Marshal(stroke.Move())
			got = string(move)
		}
		if got != test.want {
			t.Errorf("%s: got %s", test.name, got)
		}
	}
}

func TestAClickFillsAGapThatRectanglesCloseIn(t *testing.T) {
	s := lessonBoard("2 . 4 .\n. . . .\n2 . . 2", span(0, 1, 1, 2))
	if move := s.Click(cellAt(1, 0)); move != nil {
		t.Errorf("a click in the open drew %+v", move.Draw)
	}
	s = lessonBoard("2 . 4\n. . .", span(0, 1, 1, 2))
	if clue, found := s.LastGap(); !found || clue.Area != 2 {
		t.Errorf("the last gap is %v, %v", clue, found)
	}
	if move := s.Click(cellAt(1, 0)); move == nil || *move.Draw != span(0, 0, 1, 0) {
		t.Errorf("got %+v", move)
	}
}

func TestMarksTakePartInEverything(t *testing.T) {
	p := playing(t, smallPuzzle)
	p.Do(*p.Now().Toggle(WallPen, someWall))
	p.SetCheckpoint()
	p.Check()
	p.window.Settle()
	if p.Advice().Headline != "Right so far" {
		t.Fatal(p.Advice())
	}
	want := func(step string, walls, joins int) {
		t.Helper()
		p.window.Settle()
		if s := p.Now(); len(s.Walls) != walls || len(s.Joins) != joins {
			t.Fatalf("after %s: %+v", step, s.Position())
		}
	}

	p.Do(*p.Now().Toggle(JoinPen, rectangula.Edge{A: cellAt(0, 0), B: cellAt(1, 0)}))
	p.save()
	p = resumed(t, p.folder)
	want("a restart of the program", 1, 1)
	p.hint()
	p.Advice().Next()
	want("going back to the mistake", 1, 0)
	p.Redo()
	p.Restart()
	want("Restart", 0, 0)
	p.ReturnToCheckpoint()
	want("going back to the checkpoint", 1, 0)
	p.Do(*p.Now().Erase(span(0, 1, 0, 1), false))
	want("erasing", 0, 0)
	p.Undo()
	p.Do(*p.Now().Resize(4, 2))
	want("cutting the board down", 0, 0)
}

func TestAFileWithAMarkOffTheBoardIsRefused(t *testing.T) {
	var s State
	if err := json.Unmarshal([]byte(`{"board":"2x1:2a","joins":[[0,1,0,2]]}`), &s); err != nil || s.Validate() == nil {
		t.Errorf("got %v and %+v", err, s)
	}
}

func TestEachLessonNeedsItsDeductionAndItsStagesAreTrue(t *testing.T) {
	grades := map[string]puzzle.Difficulty{
		"The rules": puzzle.Easy, "Only placement": puzzle.Easy,
		"Only owner": puzzle.Medium, "Common cells": puzzle.Medium, "Walls": puzzle.Medium,
		"Dead end": puzzle.Hard, "Chain": puzzle.Expert,
	}
	for _, lesson := range course() {
		b := lesson.Start.Board
		explanation, err := rectangula.Explain(t.Context(), b)
		isTaught := func(r rectangula.Reason) bool { return strings.EqualFold(r.Deduction.String(), lesson.Title) }
		uses := func(hint rectangula.Suggestion) bool { return slices.ContainsFunc(hint.Reasons, isTaught) }
		isDeduction := lesson.Title != "The rules" && lesson.Title != "Walls"
		isUnused := isDeduction && !slices.ContainsFunc(explanation.Hints, uses)
		if err != nil || explanation.Difficulty != grades[lesson.Title] || isUnused {
			t.Errorf("%s: %v, %v", lesson.Title, explanation.Difficulty, err)
		}

		result, _ := rectangula.Solve(t.Context(), b)
		solved := lesson.Start.at(rectangula.Position{Rects: result.Solution})
		for i, stage := range lesson.Stages {
			if stage.Done != nil && (stage.Done(lesson.Start) || !stage.Done(solved)) {
				t.Errorf("%s: stage %d is done at the start, or not in the solution", lesson.Title, i)
			}
			if !b.Agrees(stage.Marks.proposal, result.Solution) {
				t.Errorf("%s: stage %d proposes a mistake", lesson.Title, i)
			}
		}
	}
}

func TestTheCourseLeavesTheGameAndTheLibraryAlone(t *testing.T) {
	p := playing(t, smallPuzzle)
	p.draw(rightRect)
	p.StartCourse()
	for range len(course()) - 1 {
		if p.CanUndo() {
			t.Fatal("Undo would leave the lesson")
		}
		for !p.Won() {
			p.hint()
		}
		number, _ := p.LessonNumber()
		p.ShowLesson(number + 1)
	}
	if listed := p.listed(); len(listed) != 1 || listed[0].Hints != 0 {
		t.Errorf("got %+v", listed)
	}
	p.LeaveCourse()
	p.wantGame(smallPuzzle, rightRect)

	p.ShowLesson(len(course()))
	p.window.Settle()
	if got := fmt.Sprint(p.InCourse(), p.Finding().Grade); got != "false medium" {
		t.Errorf("got %s", got)
	}
}
