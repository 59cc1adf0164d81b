package workbenchtab

// This file switches between the modes.

import (
	"slices"

	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/exercise/course"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/widget/control"
)

// chooseMode leaves the row of modes as it was until a walk-through has been recorded, since that can fail.
func (t *Tab) chooseMode(mode int) {
	if mode == myCodeMode {
		t.ShowMyCode()
		return
	}
	if t.inMyCode {
		t.setMyCode(false)
		if page := formIndex(t.mine.model.Exercise()); page >= 0 {
			t.bench.Show(page)
		}
	}
	t.bench.SetWalking(mode == walkMode)
	t.showMode()
}

// formIndex returns the place in [workbench.All] of the page that shows an exercise, or -1.
func formIndex(e exercise.Exercise) int {
	shown, _ := course.All.FormFor(e.Name)
	return slices.Index(workbench.All.Names(), shown.Name)
}

// ShowMyCode shows the screen for the student's own code. It runs nothing.
func (t *Tab) ShowMyCode() {
	if !t.inMyCode {
		t.bench.SetWalking(false)
		t.setMyCode(true)
		t.mine.model.Show(t.mine.model.Index())
	}
}

// MyCodeExercise implements [workbench.View].
func (t *Tab) MyCodeExercise() string {
	if !t.inMyCode {
		return ""
	}
	return t.mine.model.Exercise().Name
}

// ResumeMyCode implements [workbench.View].
func (t *Tab) ResumeMyCode(name string) {
	if index := slices.Index(course.All.Names(), name); index >= 0 {
		t.setMyCode(true)
		t.mine.model.Pick(index)
	}
}

func (t *Tab) setMyCode(on bool) {
	t.mine.model.CloseWalkThrough()
	changed := on != t.inMyCode
	t.inMyCode = on
	control.Show(!on, t.tryParts...)
	control.Show(on, t.mine.main, t.mine.panel, t.mine.foot)
	t.page.View = t.view
	t.page.Advice.Set(t.bench.Advice())
	if on {
		t.page.View = t.mine.made.view
		t.page.Advice.Set("")
	}
	t.showMode()
	if changed {
		t.page.Content.Refresh()
		t.host.FocusView()
		t.host.Changed()
	}
}

// showMode marks the mode. Our solution is not offered from My code, where it would be one slip of the mouse away.
func (t *Tab) showMode() {
	t.modes.EnableOption(walkMode, !t.inMyCode && t.bench.Exercise().HasWalkThrough())
	switch {
	case t.inMyCode:
		t.modes.Set(myCodeMode)
	case t.bench.Walking():
		t.modes.Set(walkMode)
	default:
		t.modes.Set(tryMode)
	}
}
