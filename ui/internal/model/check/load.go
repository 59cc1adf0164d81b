package check

// This file prepares a failing call for "Load this call", which shows it in the window.

import (
	"os"
	"path/filepath"

	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/exercise/course"
)

// CanLoad reports whether there is a failing call, with arguments that the window can show.
func (f *Failure) CanLoad() bool {
	if f == nil || f.args == nil {
		return false
	}
	if _, hasForm := course.All.FormFor(f.function); !hasForm {
		return true // a card or a puzzle opens in its own tab
	}
	_, _, err := course.All.ReadCall(exercise.CallText(f.function, f.args))
	return err == nil
}

// Load returns the failing call as a text that can be pasted. For a class, it is the call that makes the instance.
//
// Any files that the call searched were removed when the check ended. Load makes them again in the user's
// cache folder, where the Workbench can still find them after a restart.
func (f *Failure) Load() (string, error) {
	if f.files == nil {
		return exercise.CallText(f.function, f.args), nil
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	root := filepath.Join(cache, "puzzlebench", "examples")
	return callUnder(root, f.function, f.args), makeFiles(root, f.files)
}
