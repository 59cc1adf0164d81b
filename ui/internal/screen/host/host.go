// Package host is the contract between the window and a tab. The window is a [Host], and each of
// its pages is a [Tab].
package host

import (
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/model/kind"
	"puzzlebench/ui/internal/model/mycode"
	"puzzlebench/ui/internal/model/pack"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/chooser"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
	"puzzlebench/ui/internal/widget/page"
)

// A Host is what the window offers its tabs. It is used only on the window's thread.
type Host interface {
	// Kit makes controls.
	Kit() *control.Kit
	// Env returns what a tab's model needs of the window.
	Env() journal.Env
	// Jobs runs work in the background.
	Jobs() *job.Runner
	// NewPage lays a tab out.
	NewPage(page.Parts) *page.Page

	words.Reporter
	// Dismiss takes away the message that Warn has shown, if there is one.
	Dismiss()

	ShowDialog(*dialog.Dialog)
	ChooseFile(chooser.Request)
	// WriteFile fills a file in the background, and says how that went. A failure leaves an old file as it was.
	WriteFile(path string, fill job.Writer)
	// WriteFiles is like WriteFile, for work that writes several files itself.
	WriteFiles(paths []string, write job.FilesWriter)
	// Copy puts a text on the clipboard, and says so.
	Copy(TextForm)
	Library() Library
	// MyCode returns the user's own Python file, which the tabs share. ShowMyCode shows its screen in the Workbench.
	MyCode() *mycode.File
	ShowMyCode()
	// FocusView gives the keyboard to the picture of the tab in front, unless a dialog has it.
	FocusView()

	// RefreshStatus has the window read [Tab.Status] again. It is for a passing change, such as a hover.
	RefreshStatus()
	// RefreshCommands has the window read [Tab.Commands] and [Tab.Status] again.
	RefreshCommands()
	// SaveSoon has whatever has changed saved in a moment.
	SaveSoon()
	// Changed calls RefreshCommands and SaveSoon. It is for a change that is worth saving.
	Changed()
}

// A Library is the window's ways to another puzzle. Each opens the puzzle in whichever tab it needs.
type Library interface {
	// ShowPuzzles shows what there is to play, with the packs of a kind first.
	ShowPuzzles(*kind.Kind)
	// ShowSaved shows the library's entries of a kind.
	ShowSaved(*kind.Kind)
	// PlayDaily plays today's puzzle of a kind.
	PlayDaily(*kind.Kind)
	// PlayPack plays the next unfinished puzzle of a pack. after is nil to look from the pack's start.
	PlayPack(p *pack.Pack, after *pack.Puzzle)
	// OpenNextUnsolved opens the next puzzle of the collection that a game is in.
	OpenNextUnsolved(after library.ID)
	// ShowBooklet shows the booklet that is being composed. It offers the puzzle on the board, and others of a recipe.
	ShowBooklet(present kind.Item, recipe game.Recipe)
}
