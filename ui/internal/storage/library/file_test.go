package library

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestEveryKindOfPathHasAURIWithoutAHost(t *testing.T) {
	uris := map[string]string{
		"//server/share/a b/library.sqlite": "file:////server/share/a%20b/library.sqlite",
		"C:/Users/Zoë/library.sqlite":       "file:C:/Users/Zo%C3%AB/library.sqlite",
		"/home/a?b#c/library.sqlite":        "file:///home/a%3Fb%23c/library.sqlite",
		"100%/library.sqlite":               "file:100%25/library.sqlite",
	}
	for path, want := range uris {
		if got, _, _ := strings.Cut(fileURI(filepath.FromSlash(path)), "?"); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}

// On Unix a path may start with two slashes too, so SQLite can be given the form of a network folder.
func TestSQLiteOpensAPathThatStartsLikeANetworkFolder(t *testing.T) {
	folder := t.TempDir()
	if !strings.HasPrefix(folder, "/") {
		t.Skip("this system has drives")
	}
	l := open(t, folder)
	save(t, l, newGame("a", "saved"))
	if got := queryText(t, "/"+l.Path(), `SELECT title FROM documents`); got != "saved" {
		t.Errorf("got %q", got)
	}
}
