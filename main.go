// Puzzlebench designs punch cards, shows recursion, and plays, sets, solves and
// prints Rectangula and ABC Path puzzles, in a window or on the command line.
package main

import (
	"context"
	_ "embed"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/BurntSushi/toml"

	"puzzlebench/ui"
	"puzzlebench/ui/cli"
)

// A plain go build embeds neither of these, as fyne package would.
var (
	//go:embed FyneApp.toml
	manifest string
	//go:embed Icon.png
	icon []byte
)

func main() {
	var about struct {
		Details    struct{ ID, Name, Version string }
		Migrations map[string]bool
	}
	if _, err := toml.Decode(manifest, &about); err != nil {
		panic(err)
	}
	cli.AttachConsole()
	program := cli.Program{Version: about.Details.Version, Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	program.OpenWindow = func(request cli.WindowRequest) error {
		// An app that has an ID as it is made keeps a preferences file, which ours would not use and two windows would tear.
		app.SetMetadata(fyne.AppMetadata{Migrations: about.Migrations})
		native := app.NewWithID("")
		app.SetMetadata(fyne.AppMetadata{
			ID: about.Details.ID, Name: about.Details.Name, Version: about.Details.Version,
			Icon: fyne.NewStaticResource("Icon.png", icon), Migrations: about.Migrations,
		})
		return ui.Run(native, request)
	}
	os.Exit(program.Run(context.Background(), os.Args[1:]))
}
