package marking

// This file looks at the class as a whole.

import (
	"cmp"
	"fmt"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/exercise/course"
	"puzzlebench/ui/internal/model/sketch"
)

// A Gallery is what the class has drawn for one call.
type Gallery struct {
	Exercise, Call string
	// Wanted is nil for Freddy, who has no one right look.
	Wanted   canvas.Picture
	Exhibits []Exhibit
}

// An Exhibit is one student's drawing.
type Exhibit struct {
	Student int
	Mark    Mark
	Picture canvas.Picture
}

// Galleries returns everyone's Freddy, and their drawings for the teacher's own exercises.
func (m *Marks) Galleries() []Gallery {
	var galleries []Gallery
	for _, e := range m.program.Exercises {
		if e.Drawing == nil || e.Own == nil && e.Name != course.FractalTeddy.Name {
			continue
		}
		if g := m.galleryOf(e); g.Exhibits != nil {
			galleries = append(galleries, g)
		}
	}
	return galleries
}

func (m *Marks) galleryOf(e exercise.Exercise) Gallery {
	g := Gallery{Exercise: e.Name, Call: e.FirstCall()}
	if e.Own != nil {
		wanted := slices.IndexFunc(e.Own.Answers, func(a exercise.Answer) bool { return a.Call == g.Call })
		g.Wanted = sketch.NewPicture(e.Own.Answers[wanted].Drawing).Thumbnail()
	}
	for i, sheet := range m.Sheets {
		if sheet == nil {
			continue
		}
		mark := sheet.Mark(e.Name)
		if shown := cmp.Or(mark.Result.Showpiece, mark.Result.Failure); shown != nil {
			picture, _ := shown.Made.(sketch.Picture)
			g.Exhibits = append(g.Exhibits, Exhibit{Student: i, Mark: mark, Picture: picture.Thumbnail()})
		}
	}
	return g
}

// CountPassed returns how many students have passed an exercise.
func (m *Marks) CountPassed(name string) int {
	count := 0
	for _, sheet := range m.Sheets {
		if sheet != nil && sheet.Mark(name).Status == Passed {
			count++
		}
	}
	return count
}

// Summary returns a sentence such as "30 students marked, with a mean of 3.5 out of 5."
func (m *Marks) Summary() string {
	var sum exercise.Points
	count := 0
	for _, sheet := range m.Sheets {
		if sheet != nil {
			sum = sum.Plus(sheet.Total)
			count++
		}
	}
	marked := words.Count(len(m.Sheets), "student")
	if count < len(m.Sheets) {
		marked = fmt.Sprintf("%d of %s", count, marked)
	}
	if count == 0 {
		return marked + " marked."
	}
	return fmt.Sprintf("%s marked, with a mean of %v out of %v.", marked, sum.Share(1, count), m.Exercises().Points())
}
