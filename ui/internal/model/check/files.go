package check

// This file makes the files that a case needs, for an exercise that searches a folder.

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/exercise"
)

func makeFiles(root string, files []exercise.File) error {
	for _, f := range files {
		err := os.MkdirAll(filepath.Join(root, path.Dir(f.Path)), 0o700)
		if err == nil && !f.IsFolder() {
			err = os.WriteFile(filepath.Join(root, f.Path), []byte(strings.Repeat("x", f.Size)), 0o600)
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

func describeFiles(files []exercise.File) string {
	parts := make([]string, len(files))
	for i, f := range files {
		parts[i] = fmt.Sprintf("%s (%s)", f.Path, words.Count(f.Size, "byte"))
		if f.IsFolder() {
			parts[i] = f.Path + " (empty)"
		}
	}
	return "The call searches " + strings.Join(parts, ", ") + "."
}
