// Puzzlebench designs punch cards, shows recursion, and plays, sets, solves and
// prints Rectangula and ABC Path puzzles, in a window or on the command line.
package main

import (
	"context"
	_ "embed"
	"os"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/BurntSushi/toml"
	"github.com/go-gl/glfw/v3.3/glfw"

	"puzzlebench/ui"
	"puzzlebench/ui/cli"
)

// fyne package would embed these two files, but a plain go build does not.
var (
	//go:embed FyneApp.toml
	manifestText string
	//go:embed Icon.png
	icon []byte
)

// A manifest is the part of FyneApp.toml that the running program needs.
type manifest struct {
	Details    struct{ ID, Name, Version string }
	Migrations map[string]bool
}

func main() {
	var m manifest
	if _, err := toml.Decode(manifestText, &m); err != nil {
		panic(err)
	}

	program := cli.Program{
		Version: m.Details.Version,
		Stdin:   os.Stdin,
		Stdout:  os.Stdout,
		Stderr:  os.Stderr,
		OpenWindow: func(request cli.WindowRequest) error {
			return ui.Run(keyboardApp{App: newApp(m)}, request)
		},
	}
	status := program.Run(context.Background(), os.Args[1:])
	os.Exit(status)
}

// newApp makes the Fyne app, and only then gives it its ID. An app that is made with an ID keeps a
// preferences file, which Puzzlebench would not use, and which two windows could corrupt by writing at once.
func newApp(m manifest) fyne.App {
	app.SetMetadata(fyne.AppMetadata{Migrations: m.Migrations})
	a := app.NewWithID("")

	app.SetMetadata(fyne.AppMetadata{
		ID:         m.Details.ID,
		Name:       m.Details.Name,
		Version:    m.Details.Version,
		Icon:       fyne.NewStaticResource("Icon.png", icon),
		Migrations: m.Migrations,
	})
	return a
}

// A keyboardApp tells the window the keyboard's layout, which Fyne keeps to itself. It is here because
// only the program links GLFW.
type keyboardApp struct{ fyne.App }

// KeyCharacter returns what a key types without Shift. GLFW's code for a key is its capital on a US keyboard.
func (keyboardApp) KeyCharacter(us rune) string {
	return glfw.GetKeyName(glfw.Key(unicode.ToUpper(us)), 0)
}
