package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/cards"
	"puzzlebench/ui/internal/model/decks"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/storage/journal"
)

// A deckCmd is the flags of the deck command.
type deckCmd struct {
	*session
	plan    punchcard.Plan
	asJSON  bool
	force   bool
	only    []string
	seed    int64
	cutting cuttingFlags
}

func (s *session) deckCommand() *cobra.Command {
	c := &deckCmd{session: s}
	cmd := &cobra.Command{
		Use:   "deck [INPUT]",
		Short: "Design sturdy cards whose stack leaves one hole for every code, or check such a deck",
		Example: "  puzzlebench deck --seed 1 --bed 300x200 --kerf 0.15 -o deck.dxf\n" +
			"  puzzlebench deck edited.txt -o deck.pdf",
		Args: cobra.MaximumNArgs(1),
		RunE: stoppable(c.run),
	}
	flags := cmd.Flags()
	flags.IntVar(&c.plan.Rows, "rows", 12, "a card's height in cells")
	flags.IntVar(&c.plan.Cols, "cols", 12, "a card's width in cells")
	flags.IntVar(&c.plan.Digits, "digits", 3, "the digits in a code")
	flags.IntVar(&c.plan.Values, "values", 5, "the values of a digit, counted from 1")
	flags.BoolVar(&c.asJSON, "json", false, "print one JSON object")
	flags.BoolVar(&c.force, "force", false, "write the file even if the deck has faults")
	flags.StringSliceVar(&c.only, "only", nil, "write just these cards, each as `DIGIT:VALUE`, such as 2:3")
	flags.Int64Var(&c.seed, "seed", decks.StandardSeed, "another seed gives another deck, the same on any machine")
	c.cutting.addTo(cmd)
	return cmd
}

// A deckReport is what deck prints with --json.
type deckReport struct {
	decks.Report
	Faults []string `json:"faults,omitempty"`
	cutReport
}

func (c *deckCmd) run(cmd *cobra.Command, args []string) error {
	deck, faults, err := c.designOrRead(cmd, args)
	if err != nil {
		return err
	}
	if c.cutting.given(cmd) {
		deck.Cutting, err = c.cutting.settings(cmd, deck.Cutting)
		if err != nil {
			return err
		}
	}

	chosen, err := c.chosenCards(deck)
	if err != nil {
		return err
	}

	report := deckReport{Faults: faults}
	if faults != nil {
		c.raiseStatus(statusNo)
	}
	if faults != nil && c.cutting.output != "" && !c.force {
		c.warn("the deck has faults, so nothing was written: add --force to write it anyway")
	} else {
		report.cutReport, err = c.cutting.cut(c.session, cmd, []decks.Set{{Cards: chosen}}, deck.Name(), deck.Cutting)
		if err != nil {
			return err
		}
	}
	if report.Sheets == 0 && c.cutting.given(cmd) {
		deck.Cutting = decks.CutSettings{} // they were not used, and may not be usable
	}

	if c.asJSON {
		report.Report = deck.Report()
		_, err = c.Stdout.Write(words.JSONLine(report))
		return err
	}
	if !cmd.Flags().Changed("output") {
		fmt.Fprint(c.Stdout, deck.Listing())
	}
	_, err = fmt.Fprint(c.Stdout, describeDeck(deck, report))
	return err
}

// chosenCards returns those that --only names, or else all.
func (c *deckCmd) chosenCards(deck decks.Deck) ([]board.Card, error) {
	all := deck.CardsToCut()
	if len(c.only) == 0 {
		return all, nil
	}
	var chosen []board.Card
	for _, name := range c.only {
		digitText, valueText, _ := strings.Cut(name, ":")
		digit, _ := strconv.Atoi(digitText) // 0 if it is no number
		value, _ := strconv.Atoi(valueText)
		if digit < 1 || digit > deck.Digits || value < 1 || value > deck.Values {
			const format = "--only has %.20q, and the deck's cards run from 1:1 to %d:%d"
			return nil, fmt.Errorf(format, name, deck.Digits, deck.Values)
		}
		chosen = append(chosen, all[deck.Index(digit-1, value)])
	}
	return chosen, nil
}

func (c *deckCmd) designOrRead(cmd *cobra.Command, args []string) (deck decks.Deck, faults []string, err error) {
	if len(args) == 0 {
		deck, err = designDeck(cmd.Context(), c.plan, c.seed)
		return deck, nil, err
	}
	if slices.ContainsFunc([]string{"rows", "cols", "digits", "values", "seed"}, cmd.Flags().Changed) {
		return deck, nil, errors.New("--rows, --cols, --digits, --values and --seed are for a new deck, not an INPUT")
	}
	deck, err = c.readDeck(args[0])
	if err != nil {
		return deck, nil, err
	}
	health, err := deck.Check(cmd.Context())
	return deck, deck.Faults(health), err
}

func designDeck(ctx context.Context, plan punchcard.Plan, seed int64) (decks.Deck, error) {
	deck, err := punchcard.Design(ctx, plan, uint64(seed))
	if _, notFound := errors.AsType[*punchcard.NotFoundError](err); notFound {
		err = notFoundError{error: fmt.Errorf("%w (with --seed %d)", err, seed)}
	}
	return decks.Deck{Deck: deck, Seed: &seed}, err
}

// readDeck reads an INPUT that is a deck as text or JSON, or work saved from the window that has one.
func (s *session) readDeck(arg string) (decks.Deck, error) {
	source, err := s.readArgument(arg)
	if err != nil {
		return decks.Deck{}, err
	}
	if !journal.IsFile(source.Text) {
		return source.Deck()
	}
	deck, err := savedDeck(source.Text)
	return deck, input.Entry{Source: source}.Locate(err)
}

func savedDeck(text string) (decks.Deck, error) {
	errNoDeck := errors.New("this saved work holds no deck")
	document, err := journal.DecodeFile([]byte(text))
	if err != nil {
		return decks.Deck{}, err
	}
	section, found := document[cards.CardID]
	if !found {
		return decks.Deck{}, errNoDeck
	}
	h, _, err := journal.DecodeSection[cards.State, cards.Move](section, cards.FirstSelection)
	if err != nil {
		return decks.Deck{}, fmt.Errorf("its cards are damaged: %w", err)
	}
	if h.Now().Deck == nil {
		return decks.Deck{}, errNoDeck
	}
	return *h.Now().Deck, nil
}

// describeDeck returns the comments that end what deck prints without --json.
func describeDeck(deck decks.Deck, report deckReport) string {
	verdict := fmt.Sprintf("all %d cards are sturdy, and each of the %d codes lights its own hole.",
		len(deck.Cards), deck.Codes())
	if report.Faults != nil {
		verdict = "the deck has faults."
	}
	if deck.Origin() != "" {
		verdict = deck.Origin() + ": " + verdict
	}

	lines := slices.Concat([]string{words.Capital(verdict)}, report.Faults)
	lines = append(lines, fmt.Sprintf("This is deck %s. Its parts fit if they have one pitch.", deck.Identity()))
	return asComments(append(lines, report.lines()...))
}
