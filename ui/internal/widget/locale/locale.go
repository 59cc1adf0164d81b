// Package locale keeps Fyne quiet under LANG=C, where its start-up prints
// errors about the locale, even for subcommands. Import it for that effect alone.
//
// Go initialises packages in the order of their paths as their imports become
// ready. This one needs only os, so it precedes text/template, which Fyne's
// translations wait for.
package locale

import "os"

func init() {
	// Puzzlebench is in English throughout, so Fyne's own few words should be too.
	_ = os.Setenv("LANGUAGE", "en") // if it fails, the only harm is the noise
}
