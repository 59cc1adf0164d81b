// Package cutout labels cards and writes them at true size, for the window and the command line alike.
package cutout

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/canvas/render"
	"puzzlebench/solvers/punchcard"
)

// DeckCard returns a deck's card in its digit's colour. Its label shows the value in its place in a code, such as "– 2 –".
func DeckCard(deck punchcard.Deck, index int) board.Card {
	position, value := deck.Label(index)
	label := strings.Repeat("– ", position) + fmt.Sprint(value) + strings.Repeat(" –", deck.Digits-1-position)
	return board.Card{Card: deck.Cards[index], Label: label, Color: board.DigitPaint(position)}
}

// DeckCards returns all of a deck's cards, labelled.
func DeckCards(deck punchcard.Deck) []board.Card {
	cards := make([]board.Card, len(deck.Cards))
	for i := range cards {
		cards[i] = DeckCard(deck, i)
	}
	return cards
}

// DeckText lists a deck's cards a line each, under comments, in a form that opens as a list of cards.
func DeckText(deck punchcard.Deck) string {
	var text strings.Builder
	for i, card := range deck.Cards {
		position, value := deck.Label(i)
		fmt.Fprintf(&text, "# digit %d, value %d\n%s\n", position+1, value, card.Repr())
	}
	return text.String()
}

// Write writes an SVG for a cutter or a PDF to print.
func Write(ctx context.Context, w io.Writer, format render.Format, cutting board.Cutting, paper board.Paper) error {
	if err := cutting.Validate(); err != nil {
		return err
	}
	switch format {
	case render.FormatSVG:
		sheet, err := cutting.Sheet()
		if err != nil {
			return err
		}
		return render.SVG(ctx, w, sheet, canvas.Print())
	case render.FormatPDF:
		return render.PDF(ctx, w, cutting.Pages(paper), canvas.Print())
	}
	return errors.New("cards at true size are written as .svg or .pdf")
}
