package workbenchtab

// This file is the mode My code: its panel, keys, commands and dialogs.

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/starter"
	"puzzlebench/ui/internal/screen/host"
	"puzzlebench/ui/internal/widget/chooser"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
	"puzzlebench/ui/internal/widget/look"
	"puzzlebench/ui/internal/widget/traceview"
)

const (
	startLabel  = "Start a folder…"
	chooseLabel = "Choose a file…"
	walkLabel   = "Walk through it"
)

type myCode struct {
	*codeView

	choose, primary  *control.Button
	file             *widget.Label
	list             *control.List
	assignment       *control.Note
	signature, task  *control.Note
	notes            *control.Note
	notesWithHeading fyne.CanvasObject
}

func newMyCode(h host.Host) *myCode {
	m := &myCode{codeView: newCodeView(h, h.MyCode())}
	m.updatePanel = m.fillPanel
	m.buildPanel()
	return m
}

func (m *myCode) buildPanel() {
	kit := m.host.Kit()
	m.choose = kit.Button(chooseLabel, theme.FolderOpenIcon(), m.chooseFile)
	m.file = control.NewHeading("")
	m.file.Truncation = fyne.TextTruncateEllipsis
	m.assignment = control.NewParagraph("").Bold()
	countRows := func() int { return len(m.model.List()) }
	m.list = kit.List(control.ListSource{
		Len: countRows,
		Row: func(i int) (fyne.Resource, string) {
			e := m.model.List()[i]
			return stateIcon(m.model.State(e)), e.Name
		},
		Chosen: func(i int, clicked bool) {
			m.model.Pick(m.model.List()[i].Name)
			if clicked {
				m.host.FocusView()
			}
		},
	})
	m.signature, m.task, m.notes = control.NewParagraph("").Bold(), control.NewParagraph(""), control.NewParagraph("")
	m.notesWithHeading = control.Section("Notes on the file", m.notes)
	room := listRoom{rows: countRows, others: 330, pageHeight: func() float32 { return heightOf(m.page) }}
	m.panel = container.NewVBox(
		m.choose, m.file, m.assignment, container.New(room, m.list), widget.NewSeparator(),
		control.Column(-12, m.signature, m.task), m.notesWithHeading)

	m.primary = kit.Button("", nil, func() { m.primaryCommand().Do() }).Primary()
	m.foot = control.Trailing(m.primary, kit.MenuButton("More", m.moreCommands))
}

func stateIcon(state words.Tone) fyne.Resource {
	if state == words.Plain {
		return theme.NewColoredResource(theme.RadioButtonIcon(), look.ColorMuted)
	}
	return control.ToneIcon(state)
}

func (m *myCode) fillPanel() {
	e := m.model.Exercise()
	control.Show(!m.model.IsWatched(), m.choose)
	control.Show(m.model.IsWatched(), m.file)
	control.SetText(m.file, m.model.Score()+" in "+m.model.Name())
	m.assignment.Set(m.model.Assignment().Name())
	m.list.Refresh()
	m.list.Mark(m.model.Index())
	signature := e.Signature()
	if m.model.Assignment().Path != "" {
		signature += ": " + e.Points.Phrase()
	}
	m.signature.Set(signature)
	m.task.Set(e.Task())
	m.notes.Set(strings.Join(m.model.Notes(), "\n\n"))
	control.Show(m.model.Notes() != nil, m.notesWithHeading)
	m.primary.Set(m.primaryCommand().Label, nil)
	m.page.Relayout()
}

func (m *myCode) key(key fyne.KeyName) {
	switch {
	case m.model.Walking():
		m.trace.Key(key)
	case key == fyne.KeyF5 || key == fyne.KeyF8:
		m.walkThrough()
	case control.IsEnter(key):
		m.primaryCommand().Do()
	case key == fyne.KeyF4:
		m.showNext(1)
	case key == fyne.KeyUp || key == fyne.KeyDown:
		m.list.Step(key)
	}
}

func (m *myCode) typedRune(r rune) {
	switch {
	case m.model.Walking():
		m.trace.Rune(r)
	case r == '[':
		m.showNext(-1)
	case r == ']':
		m.showNext(1)
	}
}

func (m *myCode) showNext(step int) { m.model.Step(step) }

// primaryCommand returns the next thing to do.
func (m *myCode) primaryCommand() control.Command {
	switch {
	case m.model.Path() == "":
		return control.Command{Label: startLabel, Do: m.startFolder}
	case !m.model.IsWatched():
		return control.Command{Label: "Run and check", Do: m.model.Check}
	case !m.model.CanRun():
		return control.Command{Label: "Check again", Do: m.model.Check}
	}
	return control.Command{Label: walkLabel, Key: fyne.KeyF5, Do: m.walkThrough}
}

func (m *myCode) moreCommands() []control.Command {
	closeAssignment := control.Command{Label: "Close the assignment", Do: func() { m.model.OpenAssignment("") }}
	return []control.Command{
		{Label: chooseLabel, Do: m.chooseFile},
		{Label: startLabel, Do: m.startFolder},
		control.Command{Label: "Check again", Do: m.model.Check}.If(m.model.IsWatched()),
		{Label: "Choose the Python…", Do: m.choosePython},
		control.Separator,
		{Label: "Open an assignment…", Do: m.chooseAssignment},
		closeAssignment.If(m.model.Assignment().Path != ""),
		control.Separator,
		control.Command{Label: "Show a model answer…", Do: m.showModel}.If(m.model.Exercise().Model != ""),
		{Label: "Previous exercise", Key: fyne.KeyLeftBracket, Do: func() { m.showNext(-1) }},
		{Label: "Next exercise", Key: fyne.KeyRightBracket, Do: func() { m.showNext(1) }},
	}
}

// withPrimary returns some commands under the primary one, unless that is among them.
func withPrimary(primary control.Command, others []control.Command) []control.Command {
	if slices.ContainsFunc(others, func(c control.Command) bool { return c.Label == primary.Label }) {
		return others
	}
	return slices.Insert(others, 0, primary, control.Separator)
}

func (m *myCode) status() words.Status { return m.model.Status() }

func (m *myCode) commands() host.Commands {
	commands := m.commandsWith(withPrimary(m.primaryCommand(), m.moreCommands()))
	if m.model.Path() != "" {
		commands.Copy = append(commands.Copy, host.Form("the file's path", m.model.Path))
	}
	return commands
}

func (m *myCode) chooseFile() {
	m.host.ChooseFile(chooser.Request{
		Title:      "Choose your Python file",
		Action:     "Run and check",
		Extensions: []string{".py"},
		Options:    control.NewNote(check.Warning),
		Chosen:     m.model.Open,
	})
}

func (m *myCode) chooseAssignment() {
	m.host.ChooseFile(chooser.Request{
		Title:      "Open the assignment that your teacher has given you",
		Action:     "Open",
		Extensions: []string{".toml"},
		Chosen:     m.model.OpenAssignment,
	})
}

func (m *myCode) startFolder() {
	m.host.ChooseFile(chooser.Request{
		Title:   "Start a folder for the exercises",
		Action:  "Start",
		Purpose: chooser.ToSave,
		Name:    cmp.Or(words.FileName(m.model.Assignment().Title), "python-exercises"),
		Options: control.NewNote("The new folder gets " + starter.FileName + ", which has every task, and what that needs."),
		Chosen:  m.model.Start,
	})
}

func (m *myCode) showModel() {
	e := m.model.Exercise()
	if err := m.model.MayReveal(e.Name); err != nil {
		m.host.Warn(err)
		return
	}
	code := traceview.NewCode()
	code.Set(e.ModelLines(), traceview.NoLine, traceview.NoLine)
	m.host.ShowDialog(&dialog.Dialog{Title: "One way to write " + e.Name, Content: code, Size: fyne.NewSize(860, 520)})
}

func myCodeHelp() host.Help {
	return host.Help{
		Example: figure.Freddy{Recursion: figure.Recursion{Depth: 1}},
		Rules: []string{
			"My code checks the Python that you write in your own editor, each time that you save it. Start a folder to " +
				"get a file with every task in it, or choose a file that you have.",
			"For the exercise on show, you see a small call that goes wrong, your result beside the wanted one, and the " +
				"line at fault. Point at a shape to see which line drew it.",
			"Walk through it steps through your own lines, starting at the mistake if that can be found. " +
				"In the Drawings tab, Mine draws with your functions.",
		},
		Keys: slices.Concat([]host.KeyHelp{
			{Key: "Up, Down, [ and ]", Does: "The exercise before, and the next"},
			{Key: "Tab", Does: "Go to the call, to type one of your own. An empty one brings back the check's"},
			{Key: "F5", Does: "Walk through the call, in your code"},
		}, host.TraceKeys),
	}
}
