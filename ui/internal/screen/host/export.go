package host

// This file is what the tabs share for writing pictures to files.

import (
	"context"
	"io"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/printing"
	"puzzlebench/ui/internal/widget/chooser"
	"puzzlebench/ui/internal/widget/control"
)

// PictureExtensions are the file extensions of the formats that a picture can be exported in.
var PictureExtensions = []string{string(render.FormatPNG), string(render.FormatSVG), string(render.FormatPDF)}

// PictureWriter returns the work that writes a view of a picture in the format that path names, in the
// colours for print. The picture is drawn in the background, so it must not change.
func PictureWriter(path string, picture canvas.Picture, view canvas.View) job.Writer {
	return func(ctx context.Context, w io.Writer, _ job.Progress) error {
		format, err := render.FormatOf(path)
		if err != nil {
			return err
		}
		scene, err := job.Await(ctx, func() (canvas.Scene, error) { return picture.Scene(view), nil })
		if err != nil {
			return err
		}
		return format.Write(ctx, w, scene, canvas.Print())
	}
}

// boardView returns a view of the whole of a board, whose cells are one unit wide.
func boardView(picture canvas.Picture) canvas.View {
	const (
		cellPixels   = 64
		shortestSide = 800
		longestSide  = 6000
	)
	bounds := picture.Bounds()
	side := max(bounds.W, bounds.H)
	scale := min(max(cellPixels, shortestSide/side), longestSide/side)
	return canvas.View{Area: bounds, Scale: scale}
}

// ExportBoard asks for a file, and writes the whole of a picture of cells to it.
func ExportBoard(h Host, name string, picture canvas.Picture) {
	ExportPicture(h, name, picture, boardView(picture))
}

// ExportPicture asks for a file, and writes a view of a picture to it.
func ExportPicture(h Host, name string, picture canvas.Picture, view canvas.View) {
	h.ChooseFile(chooser.Request{
		Title:      "Export a picture",
		Action:     "Export",
		Purpose:    chooser.ToSave,
		Name:       name,
		Extensions: PictureExtensions,
		Chosen:     func(path string) { h.WriteFile(path, PictureWriter(path, picture, view)) },
	})
}

// PaperChoice sets size to the default paper, and returns a control that changes it.
func PaperChoice(kit *control.Kit, size *board.Paper) fyne.CanvasObject {
	usual := printing.UsualSheet()
	*size = usual.Size
	choice := kit.Choice(printing.PaperNames(), func(i int) { *size = printing.Sheets[i].Size })
	choice.Display(usual.Name)
	return choice
}
