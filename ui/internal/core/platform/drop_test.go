package platform

import (
	"os"
	"path/filepath"
	"testing"
)

func TestLinksAreRecoveredFromWhatFyneMakesOfThem(t *testing.T) {
	// The keys are as GLFW passes them on.
	tests := map[string]Dropped{
		"https://puzz.link/p?shikaku/3/3/g.h2j": {Link: "https://puzz.link/p?shikaku/3/3/g.h2j"},
		"http://example.org/rect.html#7x7#123":  {Link: "http://example.org/rect.html#7x7#123"},
		"HTTPS://example.org/?t=5% é\n":         {Link: "HTTPS://example.org/?t=5%25%20%C3%A9%0A"},
		"file:/cards/my card#1?.txt":            {Path: "/cards/my card#1?.txt"},
	}
	for _, folder := range []string{"/", t.TempDir()} {
		for dropped, want := range tests {
			if got := RecoverDropped(filepath.Join(folder, dropped), folder); got != want {
				t.Errorf("%q in %s: got %+v", dropped, folder, got)
			}
		}
	}
}

func TestAFileStaysAFile(t *testing.T) {
	folder := t.TempDir()
	likeALink := filepath.Join(folder, "https:", "example.org")
	if err := os.MkdirAll(likeALink, 0o700); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{likeALink, folder + "/gone 100%.txt", "/elsewhere/https:/a", "C:/cards/one.txt"} {
		if got := RecoverDropped(path, folder); got != (Dropped{Path: path}) {
			t.Errorf("%s: got %+v", path, got)
		}
	}
}
