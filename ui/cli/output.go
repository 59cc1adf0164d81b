package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"puzzlebench/canvas/render"
	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/core/printing"
	"puzzlebench/ui/internal/core/words"
)

// outputFormat returns the format that the value of -o asks for.
func outputFormat(path string) (render.Format, error) {
	if path == "" {
		return "", errors.New("name the file to write with -o")
	}
	return render.FormatOf(path)
}

func (s *session) writeFile(ctx context.Context, path string, write func(context.Context, io.Writer) error) error {
	return s.writing(ctx, func(ctx context.Context) error {
		return files.Write(path, func(w io.Writer) error { return write(ctx, w) })
	})
}

// writing turns Ctrl+C into a cancel while files are written, so that no temporary one is left behind.
// It warns of any characters that were drawn as boxes.
func (s *session) writing(ctx context.Context, write func(context.Context) error) error {
	var boxes printing.MissingCharacters
	err := interruptibly(boxes.Watch(ctx), write)
	if err == nil {
		s.warn(boxes.Warning())
	}
	return err
}

// warn tells of something that does not make the command fail. It prints nothing for "".
func (s *session) warn(warning string) {
	if warning != "" {
		fmt.Fprintln(s.Stderr, "puzzlebench: warning:", words.Printable(warning))
	}
}
