package ui

import (
	"fmt"
	"os"
	"strings"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/core/platform"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/widget/chooser"
)

// dropped opens the first file that is dropped on the window. If only links are dropped, it opens them all, as if
// they were pasted one to a line.
func (o *opener) dropped(_ fyne.Position, uris []fyne.URI) {
	if len(uris) == 0 || o.dialogs.AnyOpen() {
		return
	}
	workingFolder, _ := os.Getwd() // without one, Fyne has left the links relative
	var paths, links []string
	for _, uri := range uris {
		if item := platform.RecoverDropped(uri.Path(), workingFolder); item.Link != "" {
			links = append(links, item.Link)
		} else {
			paths = append(paths, item.Path)
		}
	}

	o.Dismiss()
	if len(paths) == 0 {
		o.load(func() (input.Source, error) { return input.Text(strings.Join(links, "\n")) })
		return
	}
	o.openFileOrFolder(paths[0])
	if len(uris) > 1 {
		detail := fmt.Sprintf("of the %d items, only %s was taken", len(uris), paths[0])
		o.announce(words.Notice, "Drop one file at a time", detail)
	}
}

func (o *opener) openFileOrFolder(path string) {
	if !chooser.IsFolder(path) {
		o.openFile(path)
		return
	}
	o.tabs.workbench().OpenFolder(path)
	o.tabs.show(workbench.ID)
}
