package check

import (
	"os"
	"path/filepath"
)

// CanLoad reports whether there is a failing call, with arguments that the window can show.
func (f *Failure) CanLoad() bool { return f != nil && f.args != nil }

// Load returns the failing call as a text that can be pasted. For PunchCard it is the call that makes the card.
//
// The folder of findLargestFile has gone with the check, so Load makes it again in the user's cache,
// where the Workbench can still find it after a restart.
func (f *Failure) Load() (string, error) {
	if f.files == nil {
		return callText(f.function, f.args, false), nil
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	root := filepath.Join(cache, "puzzlebench", "examples")
	return largestCallIn(root, f.args), makeFiles(root, f.files)
}
