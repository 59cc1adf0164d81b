package workbenchtab

// This file is the mode Mark a class, while it shows the whole class.

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/classroom"
	"puzzlebench/ui/internal/model/handback"
	"puzzlebench/ui/internal/model/marking"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/chooser"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/page"
	"puzzlebench/ui/internal/widget/sceneview"
)

const (
	classLabel      = "Choose a class…"
	assignmentLabel = "Choose an assignment…"
	copyLabel       = "Students' copy…"
	saveLabel       = "Save the marks…"
)

// class shows a [classroom.Classroom].
type class struct {
	parts
	host host.Host
	page *page.Page
	room *classroom.Classroom
	// visit shows one student's answer in place of the class. It ignores nil.
	visit func(*classroom.Visit)

	message     *control.Badge
	messageBox  fyne.CanvasObject
	overviews   [4]*cells
	overviewBox fyne.CanvasObject
	overview    int
	shownMarks  *marking.Marks

	choice              *control.Switch
	copy, primary       *control.Button
	assignment, summary *control.Note
	meter               *control.Meter
	notes               *control.Note
	notesWithHeading    fyne.CanvasObject
}

func newClass(h host.Host) *class {
	c := &class{host: h, message: control.NewBadge()}
	c.room = classroom.New(h.Jobs(), h.MyCode().Python, c.update)
	c.overviews = [...]*cells{
		newCells(h.Kit(), withHeadings, c.marksContent),
		newCells(h.Kit(), withDetails, c.mistakesContent),
		newCells(h.Kit(), withPicture, c.galleryContent),
		newCells(h.Kit(), withDetails, c.exercisesContent),
	}
	c.overviewBox = control.OnBackground(theme.ColorNameBackground, 8,
		container.NewStack(c.overviews[0], c.overviews[1], c.overviews[2], c.overviews[3]))
	c.messageBox = control.OnBackground(theme.ColorNameBackground, 8, c.message)

	c.view = sceneview.New(func() canvas.Picture { return board.Nothing{} }) // it only holds the keyboard
	c.main = container.New(underMessage{}, c.view, c.messageBox, c.overviewBox)
	c.buildPanel()
	return c
}

func (c *class) buildPanel() {
	kit := c.host.Kit()
	c.choice = kit.Switch([]string{"Marks", "Mistakes", "Gallery"}, func(overview int) {
		c.overview = overview
		c.update()
	})
	choose := kit.Button(assignmentLabel, theme.FolderOpenIcon(), c.chooseAssignment)
	c.copy = kit.Button(copyLabel, theme.DocumentSaveIcon(), c.saveStudentsCopy)
	c.assignment, c.summary, c.notes = control.NewParagraph(""), control.NewParagraph("").Bold(), control.NewNote("")
	c.meter = control.NewMeter()
	c.notesWithHeading = control.Section("Notes on the files", c.notes)
	c.panel = container.NewVBox(c.choice, choose, c.copy, c.assignment, c.meter, c.summary, c.notesWithHeading)
	c.primary = kit.Button("", nil, func() { c.primaryCommand().Do() }).Primary()
	c.foot = control.Trailing(c.primary, kit.MenuButton("More", c.moreCommands))
}

func (c *class) shownOverview() *cells {
	if c.room.Marks == nil {
		return c.overviews[exercisesOverview]
	}
	return c.overviews[c.overview]
}

// update shows the classroom as it is now.
func (c *class) update() {
	marks := c.room.Marks
	shown := c.shownOverview()
	for i, overview := range c.overviews {
		control.Show(overview == shown, overview)
		if i != exercisesOverview {
			c.choice.EnableOption(i, marks != nil)
		}
		if marks != c.shownMarks {
			overview.reload()
			overview.rewind()
		}
	}
	c.shownMarks = marks
	shown.reload()

	message := c.room.Message()
	if message.Headline == "" && shown.content.rows == 0 {
		message.Headline = whenEmpty[c.overview]
	}
	c.message.Set(message)
	control.Show(message.Headline != "", c.messageBox)
	control.Show(shown.content.rows > 0, c.overviewBox)
	c.main.Layout.Layout(c.main.Objects, c.main.Size())
	c.fillPanel()
	c.host.RefreshCommands()
}

func (c *class) fillPanel() {
	const mostNotes = 30
	summary, notes := "", []string(nil)
	if marks := c.room.Marks; marks != nil {
		summary, notes = marks.Name+": "+marks.Summary(), marks.Notes()
	}
	if len(notes) > mostNotes {
		notes = append(notes[:mostNotes], "The rest will be in "+handback.IndexName+".")
	}
	c.assignment.Set(c.room.AssignmentLine())
	c.summary.Set(summary)
	c.meter.Set(c.room.Progress())
	c.notes.Set(strings.Join(notes, "\n\n"))
	control.Show(c.room.Marks != nil, c.meter)
	control.Show(notes != nil, c.notesWithHeading)
	control.Enable(c.room.Assignment.Path != "", c.copy)
	c.primary.Set(c.primaryCommand().Label, nil)
	c.page.Relayout()
}

// primaryCommand returns the next thing to do.
func (c *class) primaryCommand() control.Command {
	switch {
	case c.room.Busy():
		return control.Command{Label: "Stop", Key: fyne.KeyEscape, Do: c.room.Stop}
	case c.room.NeedsRestart():
		return control.Command{Label: "Try again", Do: c.room.Restart}
	case c.room.Marks == nil:
		return control.Command{Label: classLabel, Do: c.chooseClass}
	case !c.room.IsFinished():
		return control.Command{Label: "Mark the rest", Do: c.room.MarkTheRest}
	}
	return control.Command{Label: saveLabel, Do: c.saveMarks}
}

func (c *class) moreCommands() []control.Command {
	return []control.Command{
		{Label: classLabel, Do: c.chooseClass},
		control.Command{Label: "Read the files again", Do: c.room.Restart}.If(c.room.HasChoice()),
		control.Command{Label: "Use no assignment", Do: func() { c.room.ChooseAssignment("") }}.If(c.room.HasAssignment()),
	}
}

func (c *class) commands() host.Commands {
	writeCopy := control.Command{Label: copyLabel, Do: c.saveStudentsCopy}.If(c.room.Assignment.Path != "")
	buttons := slices.Concat(
		[]control.Command{{Label: assignmentLabel, Do: c.chooseAssignment}, writeCopy},
		c.moreCommands(), []control.Command{control.Separator}, c.choice.Commands())
	commands := host.Commands{FileName: "workbench", Actions: withPrimary(c.primaryCommand(), buttons)}
	if c.room.IsFinished() {
		commands.Export = []control.Command{{Label: saveLabel, Do: c.saveMarks}}
	}
	return commands
}

func (c *class) status() words.Status {
	if c.room.Marks == nil {
		return words.Status{Summary: "Mark a class", Text: "No class is open."}
	}
	return words.Status{Summary: c.room.Marks.Name, Text: "Click a mark, a mistake or a drawing to see the code."}
}

func (c *class) key(key fyne.KeyName) {
	used := c.shownOverview().key(key)
	switch {
	case key == fyne.KeyEscape && c.room.Busy():
		c.room.Stop()
	case control.IsEnter(key) && !used && !c.room.Busy():
		c.primaryCommand().Do()
	}
}

func (c *class) typedRune(r rune) {
	if overviews := c.choice.Commands(); r >= '1' && r <= '3' && overviews[r-'1'].Do != nil {
		overviews[r-'1'].Do()
	}
}

func (*class) leave() {}

func (c *class) chooseAssignment() {
	c.host.ChooseFile(chooser.Request{
		Title:      "Choose an assignment",
		Action:     "Open",
		Extensions: []string{".toml"},
		Options:    control.NewNote("Opening it runs its model solutions, if it has any."),
		Chosen:     c.room.ChooseAssignment,
	})
}

func (c *class) chooseClass() {
	c.host.ChooseFile(chooser.Request{
		Title:      "Choose the class's zip, or go into its folder",
		Action:     "Run and mark",
		Purpose:    chooser.ToPickFolder,
		Extensions: []string{".zip"},
		Options:    control.NewNote(check.ClassWarning),
		Chosen:     c.room.ChooseClass,
	})
}

func (c *class) saveStudentsCopy() {
	a := c.room.Assignment
	write := func(path string) {
		c.host.WriteFiles([]string{path}, func(context.Context, job.Progress) ([]string, error) {
			return nil, a.WriteStudentsCopy(path)
		})
	}
	c.host.ChooseFile(chooser.Request{
		Title:      "Save the students' copy",
		Action:     "Save",
		Purpose:    chooser.ToSave,
		Name:       strings.TrimSuffix(filepath.Base(a.Path), filepath.Ext(a.Path)) + "-students",
		Extensions: []string{".toml"},
		Options:    control.NewNote("It has the answers to your calls, and no model solution."),
		Chosen:     write,
	})
}

func (c *class) saveMarks() {
	marks := c.room.Marks
	write := func(folder string) {
		c.host.WriteFiles([]string{folder}, func(ctx context.Context, _ job.Progress) ([]string, error) {
			advice := "open " + handback.IndexName + " there in a browser, and give each student only their own page"
			return []string{advice}, handback.Write(ctx, folder, marks)
		})
	}
	c.host.ChooseFile(chooser.Request{
		Title:   "Save the marks in a folder",
		Action:  "Save",
		Purpose: chooser.ToFillFolder,
		Folder:  filepath.Dir(marks.Path),
		Name:    words.FileName(marks.Name + " marks"),
		Options: control.NewNote("It gets " + handback.TableName + ", " + handback.IndexName + " and a page a student."),
		Paths:   func(folder string) []string { return handback.Paths(folder, marks) },
		Chosen:  write,
	})
}

func classHelp() host.Help {
	return host.Help{
		Example: figure.Freddy{Recursion: figure.Recursion{Depth: 1}},
		Rules: []string{
			"Mark a class checks every student's Python in a folder or a zip. An assignment is a small TOML file that " +
				"picks the exercises and their points, and can add your own.",
			marking.Rule,
			"Mistakes groups the students whose code fails in the same way. Click a mark, a mistake or a drawing to see " +
				"that student's code, and to walk through it.",
		},
		Keys: []host.KeyHelp{
			{Key: "1, 2, 3", Does: "Show the marks, the mistakes or the gallery"},
			{Key: "Arrows, Enter", Does: "Pick a cell, and open it"},
			{Key: "Left, Right", Does: "In a student's code: the student before, and the next"},
			{Key: "Up, Down", Does: "In a student's code: the exercise before, and the next"},
			{Key: "F5", Does: "Walk through the student's code"},
			{Key: "Esc", Does: "Stop marking, or go back to the class"},
		},
	}
}

// underMessage lays out a view that takes no room, a message, and under that the rest.
type underMessage struct{}

func (underMessage) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(240, 200) }

func (underMessage) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	message, rest := objects[1], objects[2]
	free := withinMargins(size)
	free.placeOnTop(message)
	free.place(rest)
}
