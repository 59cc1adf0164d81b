// Package locale stops Fyne from printing errors about the locale at start-up under LANG=C, which it does even
// for subcommands. Import it for that side effect alone.
//
// It works because its init runs before Fyne's. Go initialises packages in the order of their import paths, as
// soon as their own imports are initialised. This package imports only os, so it comes before text/template,
// which Fyne's translation package imports.
package locale

import "os"

func init() {
	// Puzzlebench is in English throughout, so Fyne's own few words should be too.
	_ = os.Setenv("LANGUAGE", "en") // if it fails, the only harm is the noise
}
