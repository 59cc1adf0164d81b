package workbenchtab

// This file switches between the modes.

import (
	"slices"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/classroom"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/exercise/course"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/sceneview"
)

// The modes, in the order of their row.
const (
	tryMode = iota
	walkMode
	myCodeMode
	classMode
)

var modeNames = []string{"Try it", "Our solution", "My code", "Mark a class"}

// parts are what one screen puts on the tab's page.
type parts struct {
	view        *sceneview.View // it has the keyboard
	main        *fyne.Container
	panel, foot fyne.CanvasObject
}

func (p *parts) pageParts() *parts { return p }

func (p *parts) setShown(shown bool) { control.Show(shown, p.main, p.panel, p.foot) }

// A screen takes over the whole page from Try it and Our solution, and answers for the tab while it does.
type screen interface {
	pageParts() *parts
	commands() host.Commands
	status() words.Status
	key(fyne.KeyName)
	typedRune(rune)
	// leave closes any walk-through.
	leave()
}

// chooseMode leaves the row of modes as it was until a walk-through has been recorded, since that can fail.
func (t *Tab) chooseMode(mode int) {
	switch mode {
	case myCodeMode:
		t.ShowMyCode()
		return
	case classMode:
		t.ShowClass()
		return
	}
	wasMine := t.screen == t.mine
	t.setScreen(nil)
	if page := formIndex(t.mine.model.Exercise()); wasMine && page >= 0 {
		t.bench.Show(page)
	}
	t.setWalking(mode == walkMode)
	t.showMode()
}

// setWalking opens or closes the walk-through of our solution, unless an assignment hides that.
func (t *Tab) setWalking(walking bool) {
	err := t.host.MyCode().MayReveal(t.bench.Exercise().Name)
	if walking && err != nil && t.bench.Exercise().HasWalkThrough() {
		t.host.Warn(err)
		return
	}
	t.bench.SetWalking(walking)
}

func (t *Tab) toggleWalkThrough() { t.setWalking(!t.bench.Walking()) }

// formIndex returns the place in [workbench.All] of the page that shows an exercise, or -1.
func formIndex(e exercise.Exercise) int {
	shown, _ := course.All.FormFor(e.Name)
	return slices.Index(workbench.All.Names(), shown.Name)
}

// ShowMyCode shows the screen for the student's own code. It runs nothing.
func (t *Tab) ShowMyCode() {
	if t.screen != t.mine {
		t.setScreen(t.mine)
		t.mine.model.Show(t.mine.model.Exercise().Name)
	}
}

// ShowClass shows the screen for marking a class.
func (t *Tab) ShowClass() {
	t.setScreen(t.class)
	t.class.update()
}

func (t *Tab) showStudent(visit *classroom.Visit) {
	if visit != nil {
		t.student.visit = visit
		t.setScreen(t.student)
		t.student.step(0)
	}
}

// OpenAssignment opens an assignment in My code. It runs nothing that the student has not asked to have checked.
func (t *Tab) OpenAssignment(path string) {
	t.ShowMyCode()
	t.mine.model.OpenAssignment(path)
}

// MyCodeExercise implements [workbench.View].
func (t *Tab) MyCodeExercise() string {
	if t.screen != t.mine {
		return ""
	}
	return t.mine.model.Exercise().Name
}

// ResumeMyCode implements [workbench.View].
func (t *Tab) ResumeMyCode(name string) {
	if name != "" {
		t.setScreen(t.mine)
		t.mine.model.Pick(name)
	}
}

// setScreen shows a screen or, for nil, the exercise of Try it.
func (t *Tab) setScreen(s screen) {
	changed := s != t.screen
	if changed {
		t.bench.SetWalking(false)
	}
	if t.screen != nil {
		t.screen.leave()
	}
	t.screen = s
	shown, advice := &t.parts, t.bench.Advice()
	if s != nil {
		shown, advice = s.pageParts(), ""
	}
	for _, p := range t.allParts() {
		p.setShown(p == shown)
	}
	t.page.View = shown.view
	t.page.Advice.Set(advice)
	t.showMode()
	if changed {
		t.page.Content.Refresh()
		t.host.FocusView()
		t.host.Changed()
	}
}

func (t *Tab) allParts() []*parts {
	return []*parts{&t.parts, &t.mine.parts, &t.class.parts, &t.student.parts}
}

// showMode marks the mode. Our solution is not offered from My code, where it would be one slip of the mouse away.
func (t *Tab) showMode() {
	t.modes.EnableOption(walkMode, t.screen == nil && t.bench.Exercise().HasWalkThrough())
	switch {
	case t.screen == t.mine:
		t.modes.Set(myCodeMode)
	case t.screen != nil:
		t.modes.Set(classMode)
	case t.bench.Walking():
		t.modes.Set(walkMode)
	default:
		t.modes.Set(tryMode)
	}
}
