// Package chooser is the file dialog. Fyne's own cannot be worked from the keyboard, takes no typed
// path, and empties a file as soon as it is picked for saving.
package chooser

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

// A Purpose is what a path is wanted for.
type Purpose int

// The purposes.
const (
	ToOpen Purpose = iota
	ToSave
	// ToPickFolder also takes a file that has one of the request's extensions, such as a zip.
	ToPickFolder
	// ToFillFolder takes a folder to write files in, which need not exist yet.
	ToFillFolder
)

// A Request asks for a path.
type Request struct {
	Title   string
	Action  string
	Purpose Purpose
	// Folder, if set, is the folder to start in, for this dialog only. The next dialog starts in the usual one.
	Folder string
	// Name is the suggested file name. If Extensions is set, only files with those extensions are listed, and a
	// name to save under gets one of them added if it has none.
	Name       string
	Extensions []string
	// Options holds extra controls, shown under the name. Numbers are the number fields among them: the dialog
	// does not save while one of those is out of range.
	Options fyne.CanvasObject
	Numbers []*control.Number
	// Paths is for a save that writes several files. Given the chosen path, it returns them all, so that the
	// dialog can warn before any is replaced. It may be nil.
	Paths  func(chosen string) []string
	Chosen func(path string)
}

// A Chooser opens the file dialogs of one window. Each dialog starts in the folder where the last one ended.
type Chooser struct {
	Kit     *control.Kit
	Jobs    *job.Runner
	Dialogs *dialog.Stack

	folder      string
	showsHidden bool
}

// A session is the state of one open dialog.
type session struct {
	*Chooser
	request Request
	listing *job.Slot

	all       []entry // everything in the folder that suits the request
	entries   []entry // the part of all that is shown
	dotTyped  bool    // the typed name starts with a dot, so hidden files are shown
	extension string  // added to a name that has no extension
	replacing string  // the path that the user has been warned about; confirming again replaces it
	path      string  // the chosen path, once it is confirmed

	dialog  *dialog.Dialog
	where   *widget.Label
	drive   *control.Choice // nil on a system without drives
	list    *control.List
	name    *control.Field
	problem *control.Note
}

// Choose opens a dialog.
func (c *Chooser) Choose(request Request) {
	s := &session{Chooser: c, request: request, listing: c.Jobs.NewSlot()}
	content := s.build()
	s.dialog = &dialog.Dialog{
		Title:   request.Title,
		Action:  request.Action,
		Content: content,
		Focus:   s.name,
		Size:    fyne.NewSize(640, 540),
		Confirm: s.confirm,
		Then:    func() { request.Chosen(s.path) },
	}
	c.Dialogs.Show(s.dialog)
	if c.folder == "" {
		c.folder = startingFolder()
	}
	if request.Folder == "" {
		s.enter(c.folder)
		return
	}
	usual := c.folder
	s.dialog.OnClosed = func() { c.folder = usual }
	s.enter(request.Folder)
}

func (s *session) build() fyne.CanvasObject {
	top := s.buildPlaces()
	s.list = s.Kit.List(control.ListSource{Len: func() int { return len(s.entries) }, Row: s.row, Chosen: s.pick})
	middle := control.OnBackground(theme.ColorNameInputBackground, 6, s.list)

	bottom := container.NewVBox(control.Labelled("Name", s.buildName()))
	if s.request.Options != nil {
		bottom.Add(s.request.Options)
	}
	s.problem = control.NewProblem()
	bottom.Add(s.problem)
	return container.NewBorder(top, bottom, nil, nil, middle)
}

// buildPlaces returns the row above the list, with the Up and Home buttons and the current folder.
func (s *session) buildPlaces() fyne.CanvasObject {
	up := s.Kit.Button("Up", theme.MoveUpIcon(), func() { s.enter(filepath.Dir(s.folder)) })
	home := s.Kit.Button("Home", theme.HomeIcon(), func() { s.enter(homeFolder()) })
	places := container.NewHBox(up, home)
	if drives := driveNames(driveMask()); len(drives) > 0 {
		s.drive = s.Kit.Choice(drives, func(i int) { s.enter(drives[i] + `\`) })
		s.drive.PlaceHolder = "Drive"
		places.Add(s.drive)
	}

	s.where = widget.NewLabel("")
	s.where.Truncation = fyne.TextTruncateEllipsis
	hidden := s.Kit.Check("Hidden files", func(checked bool) {
		s.showsHidden = checked
		s.filter()
	})
	hidden.Set(s.showsHidden)
	return control.Leading(places, control.Trailing(s.where, hidden))
}

func (s *session) buildName() fyne.CanvasObject {
	s.name = s.Kit.Field(1, s.typed)
	s.name.OnKey = s.list.Step
	s.name.SetPlaceHolder("Pick from the list, or type a name or a whole path")

	extensions := s.request.Extensions
	if len(extensions) > 0 && s.request.Purpose == ToSave {
		s.extension = extensions[0]
	}
	s.suggestName()
	if len(extensions) < 2 {
		return s.name
	}
	choice := s.Kit.Choice(extensions, func(i int) {
		s.extension = extensions[i]
		s.name.Set(s.request.withoutExtension(s.name.Text) + s.extension)
	})
	return control.Trailing(s.name, choice)
}

func (s *session) suggestName() {
	s.name.Set(s.request.Name + s.extension)
	s.dotTyped = false
}

// typed is called when the name is edited. It shows hidden files while the name starts with a dot.
func (s *session) typed(name string) {
	s.warn(nil)
	if hasDot := strings.HasPrefix(name, "."); hasDot != s.dotTyped {
		s.dotTyped = hasDot
		s.filter()
	}
}

// filter lists the folder's entries, with or without the hidden ones.
func (s *session) filter() {
	s.entries = s.all
	if !s.showsHidden && !s.dotTyped {
		s.entries = slices.DeleteFunc(slices.Clone(s.all), func(e entry) bool { return e.isHidden })
	}
	s.list.Reset()
}

func (s *session) row(i int) (fyne.Resource, string) {
	if s.entries[i].isFolder {
		return theme.FolderIcon(), s.entries[i].name
	}
	return theme.FileIcon(), s.entries[i].name
}

func (s *session) pick(i int, clicked bool) {
	picked := s.entries[i]
	if picked.isFolder && clicked {
		s.enter(filepath.Join(s.folder, picked.name))
		return
	}
	s.name.Set(picked.name)
	s.warn(nil)
}

// enter lists a folder in the background, since it may be huge or on a slow disk.
func (s *session) enter(folder string) {
	s.folder = folder
	s.all = nil
	s.where.SetText(folder)
	if s.drive != nil {
		s.drive.Selected = driveOf(folder)
		s.drive.Refresh()
	}
	s.filter()
	s.warn(nil)
	s.dialog.SetFocus(s.name)

	request := s.request
	list := func(context.Context, job.Progress) ([]entry, error) { return request.list(folder) }
	job.Start(s.listing, "", list, func(entries []entry, err error) {
		s.all = entries
		s.filter()
		if err != nil {
			s.warn(fmt.Errorf("cannot read this folder: %w", files.Cause(err)))
		}
	})
}

// warn shows an error, or clears it if err is nil. It also cancels any offer to replace a file.
func (s *session) warn(err error) {
	s.replacing = ""
	s.dialog.SetAction(s.request.Action)
	s.problem.SetError(err)
}

func (s *session) confirm() bool {
	name := strings.TrimSpace(s.name.Text)
	path := resolve(s.folder, name)
	switch {
	case IsFolder(path) && s.request.Purpose == ToPickFolder:
		s.path = path
		return true
	case name == "":
		s.warn(errors.New("pick a file, or type its name"))
		return false
	case IsFolder(path) && s.request.Purpose != ToFillFolder:
		s.suggestName()
		s.enter(path)
		return false
	}

	mayUse := s.mayRead
	if s.request.Purpose == ToSave || s.request.Purpose == ToFillFolder {
		mayUse = s.mayWrite
		if s.request.withoutExtension(path) == path {
			path += s.extension
		}
	}
	if !mayUse(path) {
		return false
	}
	s.path = path
	s.folder = filepath.Dir(path)
	return true
}

func (s *session) mayRead(path string) bool {
	_, err := os.Stat(path)
	if err == nil && s.request.Purpose == ToPickFolder && s.request.withoutExtension(path) == path {
		err = errors.New(strings.Join(append([]string{"it is not a folder"}, s.request.Extensions...), " or a "))
	}
	if err != nil {
		s.warn(fmt.Errorf("cannot use %s: %w", path, files.Cause(err)))
	}
	return err == nil
}

// mayWrite reports whether path may be written. If that would replace a file, it warns and returns false the
// first time, and returns true when the user confirms the same path again.
func (s *session) mayWrite(path string) bool {
	if !control.Commit(s.request.Numbers...) {
		return false
	}
	if !IsFolder(filepath.Dir(path)) {
		s.warn(fmt.Errorf("there is no folder %s", filepath.Dir(path)))
		return false
	}
	written := []string{path}
	if s.request.Paths != nil {
		written = s.request.Paths(path)
	}
	existing := slices.DeleteFunc(written, func(file string) bool {
		_, err := os.Stat(file)
		return err != nil
	})
	if len(existing) == 0 || s.replacing == path {
		return true
	}
	first := filepath.Base(existing[0])
	if len(existing) == 1 {
		s.warn(fmt.Errorf("%s exists already: replace it, or change the name", first))
	} else {
		s.warn(fmt.Errorf("%s and %d more exist already: replace them, or change the name", first, len(existing)-1))
	}
	s.replacing = path
	s.dialog.SetAction("Replace")
	return false
}
