package render

import (
	"context"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/canvas"
)

// MaxSide is the most pixels that a picture may be wide or high.
const MaxSide = 16_384

// CheckSize returns an error that names the limit unless a picture of this size can be written.
func CheckSize(width, height int) error {
	if width < 1 || height < 1 || width > MaxSide || height > MaxSide {
		return fmt.Errorf("a picture of %d×%d pixels is out of range: the limit is 1 to %d pixels a side",
			width, height, MaxSide)
	}
	return nil
}

// A Format is a kind of picture file, named by its extension.
type Format string

// The formats.
const (
	FormatPNG Format = ".png"
	FormatSVG Format = ".svg"
	FormatPDF Format = ".pdf"
)

// FormatOf returns the format that a file's name asks for.
func FormatOf(path string) (Format, error) {
	format := Format(strings.ToLower(filepath.Ext(path)))
	if !slices.Contains([]Format{FormatPNG, FormatSVG, FormatPDF}, format) {
		return "", fmt.Errorf("cannot tell the format of %q: end its name in .png, .svg or .pdf", filepath.Base(path))
	}
	return format, nil
}

// Write writes the scene in this format.
func (f Format) Write(ctx context.Context, w io.Writer, scene canvas.Scene, palette *canvas.Palette) error {
	switch f {
	case FormatPNG:
		return PNG(ctx, w, scene, palette)
	case FormatSVG:
		return SVG(ctx, w, scene, palette)
	case FormatPDF:
		return PDF(ctx, w, slices.Values([]canvas.Scene{scene}), palette)
	}
	return fmt.Errorf("%q is not a format", f)
}

// pageOf returns the scene's extent in pixels, or an error if that is past the limit.
func pageOf(scene canvas.Scene) (canvas.Rect, error) {
	width, height := scene.View.Size()
	return canvas.Rect{W: width, H: height}, CheckSize(wholePixels(width), wholePixels(height))
}

// wholePixels rounds the side of a picture, which may be any float64, to an int.
func wholePixels(side float64) int { return clampInt(math.Round(side), 0, math.MaxInt32) }

// whenEnded returns a function that reports whether ctx has ended.
func whenEnded(ctx context.Context) func() bool {
	return func() bool { return ctx.Err() != nil }
}

// A contextWriter fails once its context has ended.
type contextWriter struct {
	ctx context.Context //nolint:containedctx // io.Writer has no place for it.
	w   io.Writer
}

func (c contextWriter) Write(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.w.Write(p)
}
