package cardtab

import (
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/screen/host"
)

// Help implements [host.Tab].
func (t *Tab) Help() host.Help {
	switch t.table.Mode() {
	case cards.StackMode:
		return stackHelp()
	case cards.DeckMode:
		return deckHelp()
	case cards.GameMode:
		return gameHelp()
	}
	return cardHelp()
}

var (
	shelfKeys = host.KeyHelp{Key: "[ and ]", Does: "The card before, and the next"}
	modeKey   = host.KeyHelp{Key: "F4", Does: "Go on to the next mode"}
)

func cardHelp() host.Help {
	return host.Help{
		Example: cards.CardExample(),
		Rules: []string{
			"This is a punch card. Punch holes in it, and see whether it would hold together.",
			"A card is sturdy if no hole touches another at a corner, and none has more than one hole beside it. " +
				"So holes come alone or in pairs.",
			"Positions are (row, column), counted from 0.",
		},
		Keys: []host.KeyHelp{
			{Key: "Click, Space", Does: "Punch a hole, or fill it"},
			{Key: "Drag", Does: "Punch or fill every cell on the way; the right button always fills"},
			{Key: "Arrows", Does: "Move over the card, where a tick or a cross shows whether a punch is safe"},
			shelfKeys,
			modeKey,
		},
	}
}

func stackHelp() host.Help {
	return host.Help{
		Example: cards.StackExample(),
		Rules: []string{
			"This is a stack of your cards over a lamp. Light gets through only where every card has a hole.",
			"Only cards of one size can be stacked. While you have just one card, it lies on a sample.",
		},
		Keys: []host.KeyHelp{
			{Key: "Click, Space", Does: "Put a card of the shelf in the stack, or take it out"},
			{Key: "Arrows, [ and ]", Does: shelfKeys.Does},
			modeKey,
		},
	}
}

func deckHelp() host.Help {
	return host.Help{
		Example: board.Stack{Cards: codegame.StandardDeck().Stack(codebreaker.Code{4, 2, 1})},
		Rules: []string{
			"This is a deck of cards that turns a code into one lit hole. It has a card for each value of each digit.",
			"To look up 421, stack the first digit's 4, the second digit's 2 and the third digit's 1. " +
				"Their tabs spell the code.",
			"A deck is sound if every card is sturdy, and every code's stack leaves one hole, which no other code has.",
		},
		Keys: []host.KeyHelp{
			{Key: "Digits", Does: "Dial a code"},
			{Key: "Arrows", Does: "Left and Right choose a digit, and Up and Down change it"},
			{Key: "Click on the shelf, [ and ]", Does: "Edit one of the deck's cards; Esc goes back to the stack"},
			modeKey,
		},
	}
}

func gameHelp() host.Help {
	return host.Help{
		Example: codegame.Example{},
		Rules: []string{
			"Codebreaker is a game of deduction. Find the secret code: a blue, a yellow and a purple digit, each " +
				"from 1 to 5.",
			"Each checker secretly tests just one of its rules. Exactly one code passes every checker, and no checker " +
				"is needless.",
			"In a round you dial a code, and ask up to three checkers about it. A tick says that your code meets the " +
				"secret rule, and a cross that it does not. The next round needs another code.",
			"You can name the code once. Your score is the questions that you asked, set against a solver " +
				"that knows only what you could.",
		},
		Keys: []host.KeyHelp{
			{Key: "1 to 5", Does: "Dial a code, from the left. A click on a column of answers dials that round's code"},
			{Key: "A to F", Does: "Ask that checker. Asking the same again costs nothing"},
			{Key: "Click; arrows and Space", Does: "Cross out a rule, then circle it, then clear it. Cross out a digit"},
			{Key: "Right click, O", Does: "Circle a rule at once"},
			{Key: "Enter", Does: "Name the code. After a game, start the next"},
			{Key: "F2", Does: "Hint: what follows, or which question is worth asking. Press again to do it"},
			{Key: "F3", Does: "List the codes that are still possible, which counts as a hint"},
			{Key: "F9", Does: "A guided first game"},
			{Key: "Ctrl+C, Ctrl+V", Does: "Copy the challenge's ID, to send to a friend; play one that was sent"},
			{Key: "Ctrl+D, Ctrl+P", Does: "Today's challenge; print a booklet to play at a table"},
			modeKey,
		},
	}
}
