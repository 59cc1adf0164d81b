package librarydialog

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// listAndPreview lays out the list and, to its right, the preview. Both grow with the dialog.
type listAndPreview struct{}

func (listAndPreview) MinSize(objects []fyne.CanvasObject) fyne.Size {
	list, preview := objects[0].MinSize(), objects[1].MinSize()
	return fyne.NewSize(list.Width+preview.Width, max(list.Height, preview.Height))
}

func (listAndPreview) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const previewShare = 0.36
	list, preview := objects[0], objects[1]
	width := max(previewShare*size.Width, preview.MinSize().Width)
	list.Resize(fyne.NewSize(size.Width-width-2*theme.Padding(), size.Height))
	preview.Resize(fyne.NewSize(width, size.Height))
	preview.Move(fyne.NewPos(size.Width-width, 0))
}
