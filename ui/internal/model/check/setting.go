package check

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"puzzlebench/ui/internal/core/files"
)

// A Setting is a file that keeps a path which the user has chosen. It is kept outside the library, so that no
// backup or saved work from elsewhere can name a program to run.
type Setting string

// PythonSetting returns the setting, in a folder, for the Python to use. With no folder, nothing is kept.
func PythonSetting(folder string) Setting { return settingIn(folder, "python.txt") }

// FileSetting is like [PythonSetting], for the student's file.
func FileSetting(folder string) Setting { return settingIn(folder, "my-code.txt") }

// AssignmentSetting is like [PythonSetting], for the assignment that the student has open.
func AssignmentSetting(folder string) Setting { return settingIn(folder, "assignment.txt") }

func settingIn(folder, name string) Setting {
	if folder == "" {
		return ""
	}
	return Setting(filepath.Join(folder, name))
}

// Load returns the path, or "" if none has been chosen.
func (s Setting) Load() string {
	path, _ := os.ReadFile(string(s)) // there is no file until a choice has been made
	return strings.TrimSpace(string(path))
}

// Save keeps a path, which may be "".
func (s Setting) Save(path string) error {
	if s == "" {
		return errors.New("there is no folder for settings")
	}
	if err := os.MkdirAll(filepath.Dir(string(s)), 0o700); err != nil {
		return err
	}
	return files.Write(string(s), func(w io.Writer) error {
		_, err := fmt.Fprintln(w, path)
		return err
	})
}
