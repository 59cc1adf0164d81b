package librarydialog

// This file has the menus of the list, and the questions that they ask.

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/control"
	"puzzlebench/ui/internal/widget/dialog"
)

var orders = []struct {
	order library.Order
	label string
}{
	{library.DefaultOrder, "Usual order"},
	{library.ByDate, "Sort by date"},
	{library.ByTitle, "Sort by name"},
	{library.BySize, "Sort by size"},
	{library.ByGrade, "Sort by grade"},
	{library.ByProgress, "Sort by progress"},
}

// addToCommands returns the places to which the chosen entries can be added.
func (p *listPage) addToCommands() []control.Command {
	b := p.Browser
	chosen := b.Chosen()
	applies := len(chosen) > 0 && !b.ShowingDeleted()
	commands := []control.Command{
		control.Command{Label: "A new collection…", Do: func() { p.askForCollection(chosen) }}.If(applies),
	}
	for _, c := range b.Collections() {
		add := control.Command{Label: fmt.Sprintf("%.40s", cmp.Or(c.Name, " ")), Do: func() { b.AddChosenTo(c) }}
		commands = append(commands, add.If(applies && c.ID != b.Collection().ID))
	}
	return commands
}

func (p *listPage) collectionCommands() []control.Command {
	b := p.Browser
	name := b.Collection().Name
	ids := b.TickedOrListed()
	subject := "this list"
	if b.Ticked() > 0 {
		subject = fmt.Sprintf("the %s ticked", words.Thousands(b.Ticked()))
	}
	printAll := p.leave(func() { p.PrintEntries(name, ids) })
	export := func() { p.Export(name, ids) }
	return []control.Command{
		{Label: "New collection…", Do: func() { p.askForCollection(nil) }},
		{Label: "Import a file…", Do: p.leave(p.Import)},
		control.Separator,
		control.Command{Label: "Make a booklet of " + subject + "…", Do: printAll}.If(len(ids) > 0),
		control.Command{Label: "Export " + subject + "…", Do: export}.If(len(ids) > 0),
		control.Separator,
		control.Command{Label: "Next unsolved", Do: func() { b.WithFirstUnsolved(p.open) }}.If(b.InCollection()),
		control.Command{Label: "Take out of this collection", Do: b.RemoveChosen}.If(b.InCollection() && len(ids) > 0),
		control.Command{Label: "Rename this collection…", Do: p.askForCollectionName}.If(b.InCollection()),
		control.Command{Label: "Remove this collection…", Do: p.confirmRemoval}.If(b.InCollection()),
	}
}

func (p *listPage) moreCommands() []control.Command {
	b := p.Browser
	var commands []control.Command
	for _, o := range orders {
		sort := func() {
			b.Sort(o.order)
			p.focusSearch()
		}
		commands = append(commands, control.Command{Label: o.label, Do: sort, Checked: o.order == b.Order()})
	}
	empty := control.Command{Label: "Empty Deleted…", Do: p.confirmErasing}
	return append(commands, control.Separator, empty.If(b.Deleted() > 0))
}

func (p *listPage) askForName(e library.Entry) {
	rename := func(name string) { p.Browser.Rename(e.ID, name, func() { p.Renamed(e.ID, name) }) }
	p.ask(dialog.NameRequest{
		Title:  "Rename",
		Action: "Rename",
		Name:   e.Name(),
		Parse:  words.ParseName,
		Chosen: rename,
	}.Dialog(p.Kit))
}

func (p *listPage) askForCollection(members []library.ID) {
	p.ask(dialog.NameRequest{
		Title:  "Name the new collection",
		Action: "Make it",
		Parse:  func(typed string) (string, error) { return p.Browser.ParseCollectionName(typed, 0) },
		Chosen: func(name string) {
			p.search.Set("")
			p.Browser.NewCollection(name, members)
		},
	}.Dialog(p.Kit))
}

func (p *listPage) askForCollectionName() {
	c := p.Browser.Collection()
	p.ask(dialog.NameRequest{
		Title:  "Rename the collection",
		Action: "Rename",
		Name:   c.Name,
		Parse:  func(typed string) (string, error) { return p.Browser.ParseCollectionName(typed, c.ID) },
		Chosen: p.Browser.RenameCollection,
	}.Dialog(p.Kit))
}

func (p *listPage) confirmRemoval() {
	p.ask(&dialog.Dialog{
		Title:   fmt.Sprintf("Remove %.30s?", p.Browser.Collection().Name),
		Content: control.NewParagraph("Its entries stay in the library, with all their moves."),
		Action:  "Remove",
		Size:    fyne.NewSize(420, 0),
		Then:    p.Browser.RemoveCollection,
	})
}

func (p *listPage) confirmErasing() {
	entries := words.Count(p.Browser.Deleted(), "entry")
	p.ask(&dialog.Dialog{
		Title:   "Erase " + entries + " for good?",
		Content: control.NewParagraph("Undo cannot bring back what is erased. Your statistics stay."),
		Action:  "Erase " + entries,
		Size:    fyne.NewSize(420, 0),
		Then:    p.Browser.EraseDeleted,
	})
}
