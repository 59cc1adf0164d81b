package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/model/decks"
)

// maxChallenges is the limit of --count. A booklet has a lower one.
const maxChallenges = 10_000

// standardDeck is the value of --deck that asks for the standard deck, whatever the seed.
const standardDeck = "standard"

// A codebreakerCmd is the flags of the codebreaker command.
type codebreakerCmd struct {
	*session
	recipe    codebreaker.Recipe
	kinds     []int
	count     int
	seed      seedFlag
	deck      string
	asJSON    bool
	solutions bool
	parts     bool
	cutting   cuttingFlags
}

func (s *session) codebreakerCommand() *cobra.Command {
	c := &codebreakerCmd{session: s}
	cmd := &cobra.Command{
		Use:   "codebreaker [ID...]",
		Short: "Make challenges for the punch cards' deduction game, a booklet of them, or the game's parts",
		Long: "Make challenges for the punch cards' deduction game, a booklet of them, or the game's parts.\n\n" +
			"The kinds of checker are:\n" + kindNumbers(),
		Example: "  puzzlebench codebreaker --checkers 5 --difficulty hard\n" +
			"  puzzlebench codebreaker --count 12 -o booklet.pdf\n" +
			"  puzzlebench codebreaker --parts -o cards.pdf\n" +
			"  puzzlebench codebreaker --parts --bed 12x12in -o game.svg",
		RunE: stoppable(c.run),
	}
	flags := cmd.Flags()
	flags.IntVar(&c.recipe.Checkers, "checkers", codebreaker.MinCheckers, "the checkers of a challenge, 4 to 6")
	flags.TextVar(&c.recipe.Grade, "difficulty", puzzle.Medium,
		"the `grade`: easy, medium, hard or expert; without it, a booklet rises from easy to expert")
	flags.BoolVar(&c.recipe.Double, "double", false, "give each checker the rules of two kinds, for a harder game")
	flags.IntSliceVar(&c.kinds, "kinds", nil, "the `numbers` of kinds that must be among the checkers, from 1 to 36")
	flags.IntVar(&c.count, "count", 1, "how many to make")
	flags.StringVar(&c.deck, "deck", "",
		"the `INPUT` with the deck that the answer cards fit, or standard (default: that of --seed, or else standard)")
	flags.BoolVar(&c.asJSON, "json", false, "print one JSON object a line, with the secrets")
	flags.BoolVar(&c.solutions, "solutions", false, "print each code, and mark the secret rules")
	flags.BoolVar(&c.parts, "parts", false, "write the deck, the answer cards and for a cutter a tray, and no challenges")
	c.seed.addTo(cmd)
	c.cutting.addTo(cmd)
	flags.Lookup("output").Usage = "the .pdf file for a booklet, or with --parts a .pdf, .svg or .dxf file"
	return cmd
}

// kindNumbers lists each kind's number and topic.
func kindNumbers() string {
	var kinds []string
	for kind := codebreaker.Kind(1); kind <= codebreaker.Kinds; kind++ {
		kinds = append(kinds, fmt.Sprintf("%3d  %s", kind, kind.Topic()))
	}
	return strings.Join(kinds, "\n")
}

// recipeFlags say which challenges to make.
var recipeFlags = []string{"checkers", "difficulty", "double", "kinds", "count"}

func (c *codebreakerCmd) run(cmd *cobra.Command, args []string) error {
	deck, err := c.findDeck(cmd)
	if err != nil {
		return err
	}
	extension := strings.ToLower(filepath.Ext(c.cutting.output))
	if c.parts || c.cutting.forCutter(cmd) || extension == decks.SVG.Extension() || extension == decks.DXF.Extension() {
		return c.writeParts(cmd, args, deck)
	}
	if c.wantsBooklet() && extension != decks.PDF.Extension() {
		return errors.New("a booklet is a PDF: end the name after -o in .pdf")
	}

	challenges, remarks, err := c.findChallenges(cmd, args)
	if err != nil {
		return err
	}
	if c.wantsBooklet() {
		if err := c.writeBooklet(cmd, challenges); err != nil {
			return err
		}
		remarks = append(remarks, "The booklet is played with the game's cards, which --parts writes once for all booklets.")
	} else {
		const advice = "To play one, paste its ID into the window, or give it to puzzlebench as the argument."
		remarks = slices.Insert(remarks, 0, advice)
	}

	out := bufio.NewWriterSize(c.Stdout, bufferSize)
	answerNumbers := codegame.AnswerNumbers(challenges)
	for i, challenge := range challenges {
		switch {
		case c.asJSON:
			report := newChallengeReport(challenge, answerNumbers[i], deck)
			_, _ = out.Write(words.JSONLine(report)) // Flush reports the first error
		case !c.wantsBooklet():
			c.describe(out, i+1, challenge)
		}
	}
	if !c.asJSON {
		fmt.Fprint(out, asComments(remarks))
	}
	return out.Flush()
}

func (c *codebreakerCmd) wantsBooklet() bool { return c.cutting.output != "" }

// findChallenges reads the challenges that are given, or else makes some. The remarks say how they were made.
func (c *codebreakerCmd) findChallenges(
	cmd *cobra.Command, args []string,
) (challenges []codebreaker.Challenge, remarks []string, err error) {
	if len(args) > 0 {
		challenges, err = c.readChallenges(cmd, args)
		return challenges, nil, err
	}
	if c.count < 1 || c.count > maxChallenges {
		return nil, nil, fmt.Errorf("--count must be from 1 to %s, not %d", words.Thousands(maxChallenges), c.count)
	}
	if err := c.checkBookletSize(c.count); err != nil {
		return nil, nil, err
	}

	recipe := c.recipe
	for _, number := range c.kinds {
		recipe.Kinds = append(recipe.Kinds, codebreaker.Kind(number))
	}
	if !cmd.Flags().Changed("checkers") {
		recipe.Checkers = max(recipe.Checkers, len(recipe.Kinds))
	}
	grade := recipe.Grade.String()
	switch {
	case cmd.Flags().Changed("difficulty") && recipe.Grade == puzzle.Ungraded:
		return nil, nil, recipe.Validate()
	case cmd.Flags().Changed("difficulty"):
	case recipe.Double:
		recipe.Grade, grade = puzzle.Expert, "double"
	case c.wantsBooklet():
		recipe.Grade, grade = puzzle.Ungraded, "rising in grade"
	}

	seed := c.seed.value(cmd)
	challenges, err = codegame.GenerateChallenges(cmd.Context(), c.count, recipe, seed)
	if err != nil {
		return nil, nil, err
	}
	if found := len(challenges); found < c.count {
		c.warn(fmt.Sprintf("only %s of this sort could be found, so the rest are repeats", words.Count(found, "challenge")))
		challenges = slices.Repeat(challenges, c.count/found+1)[:c.count]
	}
	const format = "Seed %d: %s, %s, with %d checkers."
	remarks = []string{fmt.Sprintf(format, int64(seed), words.Count(c.count, "challenge"), grade, recipe.Checkers)}
	isOffGrade := func(c codebreaker.Challenge) bool { return c.Grade() != recipe.Grade }
	if len(recipe.Kinds) > 0 && recipe.Grade != puzzle.Ungraded && slices.ContainsFunc(challenges, isOffGrade) {
		c.warn(fmt.Sprintf("those kinds did not always give a challenge that is %v, so the nearest grade was taken", grade))
	}
	return challenges, remarks, nil
}

func (c *codebreakerCmd) readChallenges(cmd *cobra.Command, args []string) ([]codebreaker.Challenge, error) {
	if slices.ContainsFunc(recipeFlags, cmd.Flags().Changed) {
		return nil, errors.New("--checkers, --difficulty, --double, --kinds and --count are for new challenges, not an ID")
	}
	var challenges []codebreaker.Challenge
	for entry, err := range c.entries(args) {
		if err != nil {
			return nil, err
		}
		contents, err := entry.Parse()
		if err != nil {
			return nil, err
		}
		game, isGame := contents.Item.(codegame.State)
		if !isGame {
			return nil, entry.Locate(errors.New("this is not the ID of a Codebreaker challenge"))
		}
		challenges = append(challenges, game.Challenge)
	}
	return challenges, c.checkBookletSize(len(challenges))
}

func (c *codebreakerCmd) checkBookletSize(count int) error {
	if c.wantsBooklet() && count > codegame.MaxChallenges {
		return fmt.Errorf("%d challenges are past the limit of %d for a booklet", count, codegame.MaxChallenges)
	}
	return nil
}

func (c *codebreakerCmd) findDeck(cmd *cobra.Command) (codegame.Deck, error) {
	switch {
	case c.deck == "" && cmd.Flags().Changed("seed"):
		return codegame.DesignDeck(cmd.Context(), c.seed.seed)
	case c.deck == "" || c.deck == standardDeck:
		return codegame.StandardDeck(), nil
	}
	deck, err := c.readDeck(c.deck)
	if err != nil {
		return codegame.Deck{}, err
	}
	return codegame.NewDeck(deck)
}

func (c *codebreakerCmd) writeBooklet(cmd *cobra.Command, challenges []codebreaker.Challenge) error {
	paper, err := c.cutting.paper.value()
	if err != nil {
		return err
	}
	if !c.asJSON && slices.ContainsFunc([]string{"deck", "pitch", "hole"}, cmd.Flags().Changed) {
		c.warn("a booklet has no cards, and fits any deck: --deck, --pitch and --hole are for --parts")
	}
	return c.writeFile(cmd.Context(), c.cutting.output, codegame.Booklet{Challenges: challenges, Paper: paper}.Write)
}

// A partsReport is what codebreaker --parts prints with --json.
type partsReport struct {
	Kind string       `json:"kind"`
	Deck decks.Report `json:"deck"`
	cutReport
}

func (c *codebreakerCmd) writeParts(cmd *cobra.Command, args []string, deck codegame.Deck) error {
	if len(args) > 0 || slices.ContainsFunc(recipeFlags, cmd.Flags().Changed) {
		return errors.New("the game's parts serve for every challenge: write challenges apart from them, as a .pdf booklet")
	}
	if !c.cutting.given(cmd) {
		return errors.New("name a file for the parts with -o, such as -o cards.pdf to print or -o game.svg to cut")
	}
	settings, err := c.cutting.settings(cmd, deck.Cutting)
	if err != nil {
		return err
	}
	report, err := c.cutting.cut(c.session, cmd, deck.Parts(settings), deck.Name(), settings)
	if err != nil {
		return err
	}
	if c.asJSON {
		_, err = c.Stdout.Write(words.JSONLine(partsReport{Kind: "parts", Deck: deck.Report(), cutReport: report}))
		return err
	}
	report.advice = cmp.Or(report.advice, deck.Name()+" is the one that these parts fit. "+
		"For challenges, write a booklet: puzzlebench codebreaker --count 12 -o booklet.pdf")
	_, err = fmt.Fprint(c.Stdout, asComments(report.lines()))
	return err
}
