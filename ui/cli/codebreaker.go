package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"puzzlebench/canvas/render"
	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/core/printing"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/codegame"
	"puzzlebench/ui/internal/model/decks"
)

// maxChallenges is far under the number of different challenges of any size and grade.
const maxChallenges = 10_000

// standardDeck is the value of --deck that asks for the standard deck, whatever the seed.
const standardDeck = "standard"

// A codebreakerCmd is the flags of the codebreaker command.
type codebreakerCmd struct {
	*session
	checkers  int
	grade     puzzle.Difficulty
	count     int
	seed      seedFlag
	deck      string
	asJSON    bool
	solutions bool
	output    string
	sizes     sizeFlags
}

func (s *session) codebreakerCommand() *cobra.Command {
	c := &codebreakerCmd{session: s}
	cmd := &cobra.Command{
		Use:   "codebreaker",
		Short: "Make challenges for the punch cards' deduction game, or a kit to print and play",
		Example: "  puzzlebench codebreaker --checkers 5 --difficulty hard\n" +
			"  puzzlebench codebreaker --count 12 --seed 1 -o kit.pdf",
		Args: cobra.NoArgs,
		RunE: stoppable(c.run),
	}
	flags := cmd.Flags()
	flags.IntVar(&c.checkers, "checkers", codebreaker.MinCheckers, "the checkers of a challenge, 4 to 6")
	flags.TextVar(&c.grade, "difficulty", puzzle.Medium, "the `grade`: easy, medium, hard or expert")
	flags.IntVar(&c.count, "count", 1, "how many to make")
	flags.StringVar(&c.deck, "deck", "",
		"the `INPUT` with the deck that the answer cards fit, or standard (default: that of --seed, or else standard)")
	flags.BoolVar(&c.asJSON, "json", false, "print one JSON object a line, with the secrets")
	flags.BoolVar(&c.solutions, "solutions", false, "print each code, and mark the secret rules")
	flags.StringVarP(&c.output, "output", "o", "", "the PDF file for a kit to print and play")
	c.seed.addTo(cmd)
	c.sizes.addTo(cmd)
	return cmd
}

func (c *codebreakerCmd) run(cmd *cobra.Command, _ []string) error {
	if err := c.checkFlags(); err != nil {
		return err
	}
	seed := c.seed.value(cmd)
	deck, err := c.findDeck(cmd)
	if err != nil {
		return err
	}
	challenges, err := codegame.GenerateChallenges(cmd.Context(), c.count, c.checkers, c.grade, seed)
	if err != nil {
		return err
	}
	if c.output != "" {
		if err := c.writeKit(cmd, deck, challenges); err != nil {
			return err
		}
	}

	out := bufio.NewWriterSize(c.Stdout, bufferSize)
	answerNumbers := codegame.AnswerNumbers(challenges)
	for i, challenge := range challenges {
		switch {
		case c.asJSON:
			report := newChallengeReport(challenge, answerNumbers[i], deck)
			_, _ = out.Write(words.JSONLine(report)) // Flush reports the first error
		case c.output == "":
			c.describe(out, i+1, challenge)
		}
	}
	if !c.asJSON {
		c.printSummary(out, cmd, deck, seed)
	}
	return out.Flush()
}

// printSummary writes the remarks under the list of challenges.
func (c *codebreakerCmd) printSummary(out io.Writer, cmd *cobra.Command, deck codegame.Deck, seed uint64) {
	if c.output == "" {
		fmt.Fprintln(out, "# To play one, paste its ID into the window, or give it to puzzlebench as the argument.")
	}
	const summary = "# Seed %d: %s, %v, with %d checkers.\n"
	fmt.Fprintf(out, summary, int64(seed), words.Count(c.count, "challenge"), c.grade, c.checkers)
	if c.output == "" {
		return
	}
	fmt.Fprintf(out, "# %s is the one that its answer cards fit.\n", deck.Name())
	if c.deck == "" && !cmd.Flags().Changed("seed") {
		fmt.Fprintf(out, "# To make this kit again, add --seed %d --deck %s.\n", seed, standardDeck)
	}
}

func (c *codebreakerCmd) checkFlags() error {
	format, _ := render.FormatOf(c.output)
	switch {
	case c.count < 1 || c.count > maxChallenges:
		return fmt.Errorf("--count must be from 1 to %s, not %d", words.Thousands(maxChallenges), c.count)
	case c.output != "" && format != render.FormatPDF:
		return errors.New("a kit is a PDF: end the name after -o in .pdf")
	case c.output != "" && c.count > codegame.MaxChallenges:
		return fmt.Errorf("--count is %d, which is past the limit of %d for a kit", c.count, codegame.MaxChallenges)
	}
	return nil
}

func (c *codebreakerCmd) findDeck(cmd *cobra.Command) (codegame.Deck, error) {
	switch {
	case c.deck == "" && cmd.Flags().Changed("seed"):
		return codegame.DesignDeck(cmd.Context(), c.seed.seed)
	case c.deck == "" || c.deck == standardDeck:
		return codegame.DesignDeck(cmd.Context(), decks.StandardSeed)
	}
	deck, err := c.readDeck(c.deck)
	if err != nil {
		return codegame.Deck{}, err
	}
	return codegame.NewDeck(deck)
}

func (c *codebreakerCmd) writeKit(cmd *cobra.Command, deck codegame.Deck, challenges []codebreaker.Challenge) error {
	settings, err := c.sizes.settings(cmd, deck.Cutting)
	if err != nil {
		return err
	}
	size, _ := printing.FindPaper(settings.Paper) // valid settings name one
	kit := codegame.Kit{Deck: deck, Challenges: challenges, Paper: size, Pitch: settings.Pitch, Hole: settings.Hole}
	if err := c.writeFile(cmd.Context(), c.output, kit.Write); err != nil {
		return err
	}
	for _, warning := range kit.Cutting().Warnings() {
		c.warn(warning)
	}
	return nil
}

// describe prints a challenge under its ID, which the window opens.
func (c *codebreakerCmd) describe(out io.Writer, number int, challenge codebreaker.Challenge) {
	fmt.Fprintf(out, "Challenge %d: %v\n", number, challenge)
	for i, checker := range challenge {
		fmt.Fprintf(out, "  Checker %s: %s\n", codebreaker.Letter(i), checker.Kind.Topic())
		for j, rule := range checker.Kind.Rules() {
			remark := ""
			if c.solutions && j == checker.Secret {
				remark = "  <- the secret rule"
			}
			fmt.Fprintf(out, "    %s%s\n", rule.Text, remark)
		}
	}
	if c.solutions {
		fmt.Fprintf(out, "  The code is %v. The solver asks %d questions.\n", challenge.Code(), len(challenge.Solve()))
	}
	fmt.Fprintln(out)
}

// A challengeReport is a line of codebreaker --json.
type challengeReport struct {
	Kind       string                `json:"kind"`
	Code       codebreaker.Code      `json:"code"`
	ID         codebreaker.Challenge `json:"id"`
	Difficulty puzzle.Difficulty     `json:"difficulty"`
	Questions  int                   `json:"questions"`
	Solver     []codebreaker.Answer  `json:"solver"`
	Deck       decks.Report          `json:"deck"`
	Checkers   []checkerReport       `json:"checkers"`
}

type checkerReport struct {
	Number     codebreaker.Kind `json:"number"`
	Topic      string           `json:"topic"`
	Rules      []ruleReport     `json:"rules"`
	Secret     int              `json:"secret"`
	AnswerCard int              `json:"answerCard"`
	Answers    []string         `json:"answers"`
}

type ruleReport struct {
	Text  string             `json:"text"`
	Codes []codebreaker.Code `json:"codes"`
}

func newChallengeReport(challenge codebreaker.Challenge, answerNumbers []int, deck codegame.Deck) challengeReport {
	solved := challenge.Solve()
	report := challengeReport{
		Kind:       "codebreaker",
		Code:       challenge.Code(),
		ID:         challenge,
		Difficulty: challenge.Grade(),
		Questions:  len(solved),
		Solver:     solved,
		Deck:       deck.Report(),
	}
	for i, checker := range challenge {
		one := checkerReport{
			Number:     checker.Kind,
			Topic:      checker.Kind.Topic(),
			Secret:     checker.Secret,
			AnswerCard: answerNumbers[i],
			Answers:    codegame.AnswerRows(deck.AnswerCard(checker)),
		}
		for _, rule := range checker.Kind.Rules() {
			codes := slices.DeleteFunc(codebreaker.Codes(), func(code codebreaker.Code) bool { return !rule.MetBy(code) })
			one.Rules = append(one.Rules, ruleReport{Text: rule.Text, Codes: codes})
		}
		report.Checkers = append(report.Checkers, one)
	}
	return report
}
