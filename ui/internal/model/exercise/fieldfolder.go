package exercise

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"puzzlebench/solvers/literal"
)

// Folder is the type of a field that takes the path of a folder, as people type and copy it.
type Folder struct {
	Text
	// Default is the path that an empty field stands for.
	Default string
	// IsBuiltIn reports whether a path is that of a folder that the exercise supplies, which is on no disk.
	IsBuiltIn func(path string) bool
}

// Parse implements [FieldType]. The folder must exist.
func (f Folder) Parse(text string) (literal.Value, error) {
	folder := cmp.Or(folderMeant(text), f.Default)
	return literal.Str(folder), f.check(folder)
}

// Paste implements [FieldType].
func (f Folder) Paste(_ context.Context, clipboard string) (string, error) {
	text := WithoutPrompt(clipboard)
	return text, f.check(folderMeant(text))
}

// folderMeant returns the path that a text stands for. File managers, shells and Python each quote a path in
// their own way, and a name may really contain quotes. So it tries each reading, and takes the first that exists.
func folderMeant(text string) string {
	bare := unquote(strings.TrimSpace(text))
	readings := []string{text, bare, strings.ReplaceAll(bare, `\ `, " ")}
	value, _ := literal.Parse(text) // most paths are not Python
	if s, isString := value.(literal.Str); isString {
		readings = append(readings, string(s))
	}

	for _, reading := range readings {
		for _, path := range []string{reading, expandHome(reading)} {
			if _, err := os.Stat(path); err == nil {
				return path
			}
		}
	}
	return bare
}

// unquote removes one pair of quotes from around a text, if there is such a pair.
func unquote(text string) string {
	for opener, closer := range map[string]string{"'": "'", `"`: `"`, "‘": "’", "“": "”"} {
		rest, opens := strings.CutPrefix(text, opener)
		inside, closes := strings.CutSuffix(rest, closer)
		if opens && closes {
			return inside
		}
	}
	return text
}

// expandHome puts the home folder in place of a ~ that starts a path.
func expandHome(path string) string {
	first, rest, _ := strings.Cut(filepath.ToSlash(path), "/")
	home, err := os.UserHomeDir()
	if first != "~" || err != nil {
		return path
	}
	return filepath.Join(home, rest)
}

func (f Folder) check(folder string) error {
	if f.IsBuiltIn != nil && f.IsBuiltIn(folder) {
		return nil
	}
	info, err := os.Stat(folder)
	if err != nil {
		return fmt.Errorf("cannot search %.200q: %w", folder, errors.Unwrap(err))
	}
	if !info.IsDir() {
		return fmt.Errorf("cannot search %.200q: it is not a folder", folder)
	}
	return nil
}
