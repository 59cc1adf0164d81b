package host

import (
	"cmp"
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

	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/job"
	"puzzlebench/ui/internal/safefile"
)

// A Purpose is what a path is wanted for.
type Purpose int

// The purposes.
const (
	ToOpen Purpose = iota
	ToSave
	ToPickFolder
)

// A FileRequest asks for a path.
type FileRequest struct {
	Title, Action string
	Purpose       Purpose
	// Name is suggested, and one of Extensions is added to it unless it has one.
	Name       string
	Extensions []string
	// Options is shown under the name. The dialog stays open while any of its Numbers is out of range, or Check fails.
	Options fyne.CanvasObject
	Numbers []*control.Number
	Check   func() error
	Chosen  func(path string)
}

// A chooser is the file dialog. Fyne's own cannot be worked from the keyboard,
// takes no typed path, and empties a file as soon as it is picked for saving.
type chooser struct {
	FileRequest
	host    *Host
	dialog  *Dialog
	listing *job.Slot
	entries []folderEntry

	where     *widget.Label
	list      *control.List
	name      *control.Field
	extension *control.Choice
	problem   *control.Note
	replacing string // the existing file that a second press will replace
	path      string
}

type folderEntry struct {
	name     string
	isFolder bool
}

// ChooseFile shows the file dialog.
func (h *Host) ChooseFile(request FileRequest) {
	c := &chooser{FileRequest: request, host: h, listing: h.Jobs.NewSlot(), where: widget.NewLabel(""), problem: control.NewProblem()}
	c.where.Truncation = fyne.TextTruncateEllipsis
	c.list = h.Kit.List(func() int { return len(c.entries) }, c.row, c.pick)
	c.name = h.Kit.Field(1, func(string) { c.warn(nil) })
	c.name.OnKey = c.list.Step
	c.name.SetPlaceHolder("Pick from the list, or type a name or a whole path")
	nameRow := fyne.CanvasObject(c.name)
	if len(c.Extensions) > 0 {
		c.extension = h.Kit.Choice(c.Extensions, func(i int) { c.name.Set(c.withoutExtension(c.name.Text) + c.Extensions[i]) })
		c.name.Set(c.Name + c.Extensions[0])
	}
	if len(c.Extensions) > 1 {
		nameRow = container.NewBorder(nil, nil, nil, c.extension, c.name)
	}
	up := h.Kit.Button("Up", theme.MoveUpIcon(), func() { c.enter(filepath.Dir(h.folder)) })
	home := h.Kit.Button("Home", theme.HomeIcon(), func() { c.enter(homeFolder()) })
	bottom := container.NewVBox(control.Labelled("Name", nameRow))
	if c.Options != nil {
		bottom.Add(c.Options)
	}
	bottom.Add(c.problem)
	c.dialog = &Dialog{
		Title: c.Title, Action: c.Action, Focus: c.name, Size: fyne.NewSize(640, 540),
		Content: container.NewBorder(container.NewBorder(nil, nil, container.NewHBox(up, home), nil, c.where), bottom, nil, nil,
			container.NewStack(control.NewBacking(theme.ColorNameInputBackground, 6), c.list)),
		Confirm: c.confirm, Then: func() { c.Chosen(c.path) },
	}
	h.Show(c.dialog)
	c.enter(cmp.Or(h.folder, startingFolder()))
}

func homeFolder() string {
	home, _ := os.UserHomeDir() // without one, "" means the working folder
	return home
}

// startingFolder is the working folder, unless that is the root, as it is for an app started from a menu.
func startingFolder() string {
	if dir, err := os.Getwd(); err == nil && filepath.Dir(dir) != dir {
		return dir
	}
	return homeFolder()
}

func (c *chooser) row(i int) (fyne.Resource, string) {
	if c.entries[i].isFolder {
		return theme.FolderIcon(), c.entries[i].name
	}
	return theme.FileIcon(), c.entries[i].name
}

func (c *chooser) pick(i int, clicked bool) {
	if entry := c.entries[i]; entry.isFolder && clicked {
		c.enter(filepath.Join(c.host.folder, entry.name))
	} else {
		c.name.Set(entry.name)
		c.warn(nil)
	}
}

// enter lists a folder in the background, since it may be huge or on a slow disk.
func (c *chooser) enter(folder string) {
	c.host.folder = folder
	c.where.SetText(folder)
	c.entries = nil
	c.list.Reset()
	c.warn(nil)
	c.host.Window.Canvas().Focus(c.name)
	request := c.FileRequest
	job.Start(c.listing, "", func(context.Context, job.Progress) ([]folderEntry, error) { return request.list(folder) },
		func(entries []folderEntry, err error) {
			c.entries = entries
			c.list.Reset()
			if err != nil {
				c.warn(fmt.Errorf("cannot read this folder: %w", safefile.Cause(err)))
			}
		})
}

// list returns what is of interest in a folder, subfolders first.
func (r FileRequest) list(folder string) ([]folderEntry, error) {
	all, err := os.ReadDir(folder)
	var folders, files []folderEntry
	for _, entry := range all {
		name := entry.Name()
		switch {
		case strings.HasPrefix(name, "."):
		case entry.IsDir() || entry.Type()&os.ModeSymlink != 0 && IsFolder(filepath.Join(folder, name)):
			folders = append(folders, folderEntry{name, true})
		case r.Purpose == ToOpen || r.withoutExtension(name) != name:
			files = append(files, folderEntry{name, false})
		}
	}
	return append(folders, files...), err
}

// IsFolder reports whether path is a folder, or a link to one.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (r FileRequest) withoutExtension(name string) string {
	if extension := filepath.Ext(name); slices.Contains(r.Extensions, strings.ToLower(extension)) {
		return strings.TrimSuffix(name, extension)
	}
	return name
}

func (c *chooser) warn(err error) {
	c.replacing = ""
	c.dialog.button.Set(c.Action, nil)
	c.problem.SetError(err)
}

func (c *chooser) typedPath() string {
	name := strings.TrimSpace(c.name.Text)
	if name == "~" || strings.HasPrefix(name, "~/") {
		return filepath.Join(homeFolder(), name[1:])
	}
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(c.host.folder, name)
}

func (c *chooser) confirm() bool {
	path := c.typedPath()
	switch {
	case IsFolder(path) && c.Purpose == ToPickFolder:
	case strings.TrimSpace(c.name.Text) == "":
		c.warn(errors.New("pick a file, or type its name"))
		return false
	case IsFolder(path):
		c.name.Set("")
		c.enter(path)
		return false
	case c.Purpose == ToSave:
		if c.withoutExtension(path) == path {
			path += c.extension.Selected
		}
		if !c.mayWrite(path) {
			return false
		}
	default:
		if _, err := os.Stat(path); err != nil || c.Purpose == ToPickFolder {
			c.warn(fmt.Errorf("cannot use %s: %w", path, cmp.Or(safefile.Cause(err), errors.New("it is not a folder"))))
			return false
		}
	}
	if c.path = path; c.Purpose != ToPickFolder {
		c.host.folder = filepath.Dir(path)
	}
	return true
}

// mayWrite asks for a second press before a file is replaced.
func (c *chooser) mayWrite(path string) bool {
	if !control.Valid(c.Numbers...) {
		return false
	}
	if c.Check != nil && c.Check() != nil {
		c.warn(c.Check())
		return false
	}
	if !IsFolder(filepath.Dir(path)) {
		c.warn(fmt.Errorf("there is no folder %s", filepath.Dir(path)))
		return false
	}
	if _, err := os.Lstat(path); err == nil && c.replacing != path {
		c.warn(fmt.Errorf("%s exists already: replace it, or change the name", filepath.Base(path)))
		c.replacing = path
		c.dialog.button.Set("Replace", nil)
		return false
	}
	return true
}
