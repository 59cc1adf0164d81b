package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"

	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/safefile"
)

func outputFormat(path string) (render.Format, error) {
	if path == "" {
		return "", errors.New("name the file to write with -o")
	}
	return render.FormatOf(path)
}

// writeFile turns Ctrl+C into a cancel while it writes, so that no temporary file is left behind.
func writeFile(ctx context.Context, path string, fill func(context.Context, io.Writer) error) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	return safefile.Write(path, func(w io.Writer) error { return fill(ctx, w) })
}
