package check

// This file makes the files that a case needs, for an exercise that searches a folder.

import (
	"bytes"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
)

// MakeFiles makes files and empty folders under root. It leaves alone a file that is there already.
func MakeFiles(root string, wanted []exercise.File) error {
	for _, f := range wanted {
		err := os.MkdirAll(filepath.Join(root, path.Dir(f.Path)), 0o777)
		if err == nil && !f.IsFolder() {
			_, err = files.Create(filepath.Join(root, f.Path), bytes.Repeat([]byte("x"), f.Size))
		}
		if err != nil {
			return fmt.Errorf("making a folder to search: %w", err)
		}
	}
	return nil
}

// callUnder writes a call whose first argument is a folder, with root put in front of that folder's path.
func callUnder(root, function string, args []literal.Value) string {
	args = slices.Clone(args)
	args[0] = literal.Str(filepath.Join(root, string(args[0].(literal.Str))))
	return exercise.CallText(function, args)
}

func describeFiles(searched []exercise.File) string {
	parts := make([]string, len(searched))
	for i, f := range searched {
		parts[i] = fmt.Sprintf("%s (%s)", f.Path, words.Count(f.Size, "byte"))
		if f.IsFolder() {
			parts[i] = f.Path + " (empty)"
		}
	}
	return "The call searches " + strings.Join(parts, ", ") + "."
}
