package host

import (
	"context"
	"io"

	"fyne.io/fyne/v2"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/job"
	"puzzlebench/ui/internal/safefile"
)

// PictureExtensions are those of the formats that a scene can be exported in.
var PictureExtensions = []string{string(render.FormatPNG), string(render.FormatSVG), string(render.FormatPDF)}

// WriteFile fills a file in the background, and says how that went. A failure leaves an old file as it was.
func (h *Host) WriteFile(path string, fill func(context.Context, io.Writer, job.Progress) error) {
	job.Start(h.Jobs.NewSlot(), "Writing", func(ctx context.Context, progress job.Progress) (string, error) {
		return path, safefile.Write(path, func(w io.Writer) error { return fill(ctx, w, progress) })
	}, func(path string, err error) {
		if err != nil {
			h.Warn(err)
			return
		}
		h.Say(control.Good, "Wrote "+path)
	})
}

// WritePicture writes a view of a picture in the format that path names, in the colours for print.
// The picture is drawn in the background, so it must not change.
func (h *Host) WritePicture(path string, picture canvas.Picture, view canvas.View) {
	h.WriteFile(path, func(ctx context.Context, w io.Writer, _ job.Progress) error {
		format, err := render.FormatOf(path)
		if err != nil {
			return err
		}
		return format.Write(ctx, w, picture.Scene(view), canvas.Print())
	})
}

// PaperChoice returns the control that sets a sheet of paper, which starts as A4.
func (h *Host) PaperChoice(paper *board.Paper) fyne.CanvasObject {
	*paper = board.A4
	return h.Kit.Choice([]string{"A4", "Letter"}, func(i int) { *paper = [...]board.Paper{board.A4, board.Letter}[i] })
}

// WholeBoard returns the view in which a picture of cells is exported.
func WholeBoard(picture canvas.Picture) canvas.View {
	const cellPixels, shortestSide, longestSide = 64, 800, 6000
	bounds := picture.Bounds()
	side := max(bounds.W, bounds.H)
	return canvas.View{Area: bounds, Scale: min(max(cellPixels, shortestSide/side), longestSide/side)}
}

// ExportBoard asks for a file, and writes the whole of a picture of cells to it.
func (h *Host) ExportBoard(name string, picture canvas.Picture) {
	h.ChooseFile(FileRequest{
		Title: "Export a picture", Action: "Export", Purpose: ToSave, Name: name, Extensions: PictureExtensions,
		Chosen: func(path string) { h.WritePicture(path, picture, WholeBoard(picture)) },
	})
}
