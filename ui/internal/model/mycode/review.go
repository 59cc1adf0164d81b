package mycode

import (
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/assignment"
	"puzzlebench/ui/internal/model/check"
)

// A Review is someone else's answer that has been checked already, for a teacher to look into.
type Review struct {
	Program  check.Program
	Source   []string
	Exercise string
	Result   check.Result
	Message  words.Message
	// Err says why the file could not be run.
	Err error
}

// NewReviewedFile returns a file for [Exercises.Review], which is neither watched nor remembered.
func NewReviewedFile(jobs *job.Runner, reporter words.Reporter) *File {
	return NewFile(jobs, reporter, "")
}

// Review shows an answer. Its code runs only for a typed call or a walk-through.
func (x *Exercises) Review(r Review) {
	x.review = &r
	x.program, x.source, x.err = r.Program, r.Source, r.Err
	x.assignment = assignment.Assignment{Exercises: r.Program.Exercises}
	x.results = map[string]check.Result{r.Exercise: r.Result}
	x.Pick(r.Exercise)
}

// MadeTitle returns the caption for the picture of what the student's code has made.
func (x *Exercises) MadeTitle() string {
	if x.review != nil {
		return "Theirs"
	}
	return "Yours"
}
