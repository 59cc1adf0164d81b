package cardtab

// This file says what the panel and the Actions menu offer in each of the modes that show cards.

import (
	"slices"

	"fyne.io/fyne/v2"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/widget/control"
)

// An offer is what the panel's buttons do at one moment. A zero command has no button.
type offer struct {
	first, second   control.Command
	secondIsPrimary bool
	// remark, which may be zero, is a question, a hint or a failure.
	remark words.Message

	create, puzzles control.Command
	more            []control.Command
}

// actions returns the items of the Actions menu.
func (o offer) actions() []control.Command {
	buttons := []control.Command{o.first, o.second, o.puzzles, o.create}
	buttons = slices.DeleteFunc(buttons, func(c control.Command) bool { return c.Label == "" })
	return slices.Concat(buttons, []control.Command{control.Separator}, o.more)
}

func (t *Tab) offer() offer {
	switch t.table.Mode() {
	case cards.StackMode:
		return t.stackOffer()
	case cards.DeckMode:
		return t.deckOffer()
	case cards.GameMode:
		return t.play.offer()
	}
	return t.cardOffer()
}

func (t *Tab) cardOffer() offer {
	table := t.table
	o := offer{
		first:           control.Command{Label: "Reinforce", Do: table.Reinforce},
		second:          control.Command{Label: "Punch the most", Do: table.PunchTheMost},
		secondIsPrimary: table.Card().Sturdy(),
		create:          t.newCardCommand(),
		more: []control.Command{
			{Label: "Duplicate", Do: table.Duplicate},
			{Label: "Rename…", Do: t.askForName},
			{Label: "Clear", Do: table.Clear},
			control.Command{Label: "Remove", Do: table.Remove}.If(table.CanRemove()),
			t.nextCardCommand(),
		},
	}
	if proposal := table.Proposal(); proposal != nil {
		o.first = control.Command{Label: "Fill them", Key: fyne.KeyReturn, Do: table.AcceptProposal}
		o.second = control.Command{Label: "Leave them", Key: fyne.KeyEscape, Do: table.Back}
		o.remark = proposal.Message()
	}
	return o
}

func (t *Tab) stackOffer() offer {
	table := t.table
	_, err := table.Through()
	return offer{
		first:           control.Command{Label: "Keep as a card", Do: table.KeepStack}.If(err == nil),
		second:          control.Command{Label: "Stack all", Do: table.StackAll},
		secondIsPrimary: len(table.Stacked()) == 0,
		create:          t.newCardCommand(),
		more: []control.Command{
			{Label: "Put in or take out", Key: fyne.KeySpace, Do: func() { t.toggleStacked(table.Picked()) }},
			t.nextCardCommand(),
		},
	}
}

func (t *Tab) deckOffer() offer {
	table := t.table
	another := control.Command{Label: "Design another like it", Key: fyne.KeyN, Ctrl: true, Do: table.Design}
	o := offer{
		create: control.Command{Label: "New deck…", Do: t.askForDeck},
		more:   []control.Command{another, t.nextCardCommand()},
	}
	failure := table.DesignFailure()
	if failure.Err != nil {
		o.remark = words.Message{Tone: words.Bad, Headline: "No new deck", Detail: words.Sentence(failure.Err.Error())}
	}
	switch {
	case failure.Larger != nil:
		size := words.Size(failure.Larger.Rows, failure.Larger.Cols)
		o.first = control.Command{Label: "Design it on " + size, Do: table.DesignLarger}
	case table.Deck() == nil:
		o.first = control.Command{Label: "Design a deck", Do: table.Design}
	case table.EditingDeckCard():
		o.first = control.Command{Label: "Back to the stack", Key: fyne.KeyEscape, Do: table.Back}
	default:
		o.first = control.Command{Label: "Random code", Do: table.DialAtRandom}
		o.second = control.Command{Label: "Edit a card", Do: func() { table.PickNext(1) }}
	}
	return o
}

func (t *Tab) newCardCommand() control.Command {
	return control.Command{Label: "New card", Key: fyne.KeyN, Ctrl: true, Do: t.table.AddBlank}
}

func (t *Tab) nextCardCommand() control.Command {
	next := control.Command{Label: "Next card", Key: fyne.KeyRightBracket, Do: func() { t.table.PickNext(1) }}
	return next.If(t.table.ShelfLen() > 1 && !t.table.StacksOnSample())
}
