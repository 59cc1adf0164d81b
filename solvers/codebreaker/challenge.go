package codebreaker

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The number of checkers in a challenge, and of questions in a round.
const (
	MinCheckers = 4
	MaxCheckers = 6
	RoundLength = 3
)

// A Checker answers the player's questions. The player sees all the rules of its kind, but the checker tests only
// the rule at the index Secret.
type Checker struct {
	Kind   Kind
	Secret int
}

// Rule returns the rule that the checker tests. No code meets it if the checker is out of range.
func (c Checker) Rule() Rule {
	rules := c.Kind.rules()
	if c.Secret < 0 || c.Secret >= len(rules) {
		return Rule{}
	}
	return rules[c.Secret]
}

// Letter returns the name of the checker at an index of a challenge: A for the first.
func Letter(checker int) string { return string(rune('A' + checker)) }

// A Challenge is the checkers of one game.
type Challenge []Checker

// Kinds returns the kind of each checker, which is all that the player is shown of a challenge.
func (c Challenge) Kinds() []Kind {
	kinds := make([]Kind, len(c))
	for i, checker := range c {
		kinds[i] = checker.Kind
	}
	return kinds
}

// passing returns the codes that pass every checker but the one at the index skipped, which may be -1.
func (c Challenge) passing(skipped int) codeSet {
	rules := make([]Rule, len(c))
	for i, checker := range c {
		rules[i] = checker.Rule()
	}
	return meetingAllBut(rules, skipped)
}

// Code returns the secret code, or the zero Code unless exactly one passes every checker.
func (c Challenge) Code() Code {
	codes := c.passing(-1)
	if codes.count() != 1 {
		return Code{}
	}
	return codes.first()
}

// Validate returns an error unless exactly one code passes the checkers, and none of them is needless.
func (c Challenge) Validate() error {
	if err := checkCount(len(c)); err != nil {
		return err
	}
	if count := c.passing(-1).count(); count != 1 {
		return fmt.Errorf("%d codes pass these checkers, where exactly one should", count)
	}
	for i := range c {
		if c.passing(i).count() == 1 {
			return fmt.Errorf("checker %s is needless", Letter(i))
		}
	}
	return nil
}

func checkCount(checkers int) error {
	if checkers < MinCheckers || checkers > MaxCheckers {
		return fmt.Errorf("a challenge has %d to %d checkers, not %d", MinCheckers, MaxCheckers, checkers)
	}
	return nil
}

// A Question asks the checker at an index whether a code meets its secret rule.
type Question struct {
	Checker int  `json:"checker"`
	Code    Code `json:"code"`
}

// An Answer is a question with its result: a tick if Passed, and otherwise a cross.
type Answer struct {
	Question
	Passed bool `json:"passed"`
}

// Ask answers a question. A checker that the challenge lacks passes nothing.
func (c Challenge) Ask(q Question) Answer {
	exists := q.Checker >= 0 && q.Checker < len(c)
	return Answer{Question: q, Passed: exists && c[q.Checker].Rule().MetBy(q.Code)}
}

// Rounds divides answers into rounds. A round is a run of consecutive answers about the same code. The game allows
// up to [RoundLength] answers in a round.
func Rounds(answers []Answer) [][]Answer {
	var rounds [][]Answer
	for i, answer := range answers {
		if i == 0 || answer.Code != answers[i-1].Code {
			rounds = append(rounds, nil)
		}
		rounds[len(rounds)-1] = append(rounds[len(rounds)-1], answer)
	}
	return rounds
}

// QuestionsLeft returns how many more questions in a row the player may ask about a code.
func QuestionsLeft(answers []Answer, code Code) int {
	asked := 0
	for asked < len(answers) && answers[len(answers)-1-asked].Code == code {
		asked++
	}
	return RoundLength - asked
}

// IDPrefix starts the ID of every challenge.
const IDPrefix = "codebreaker:"

// An ID holds all the secrets in one number, its key. The key is scrambled so that a player cannot read the secrets
// from it. A mistyped key nearly always unscrambles to a number that is too large, and so is noticed.
const (
	keyModulus    = 1_000_003
	keyMultiplier = 7919
	keyInverse    = 658_671 // of keyMultiplier, modulo keyModulus
	keyOffset     = 104_729
)

// String returns the challenge's ID: its kinds, and then a key that holds their secrets.
func (c Challenge) String() string {
	kinds := make([]string, len(c))
	var secrets int64
	for i, checker := range c {
		kinds[i] = checker.Kind.written()
		secrets = secrets*MaxRules + int64(checker.Secret)
	}
	key := (secrets + keyOffset) * keyMultiplier % keyModulus
	return fmt.Sprintf("%s%s:%d", IDPrefix, strings.Join(kinds, "-"), key)
}

// MarshalText writes the challenge's ID.
func (c Challenge) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

var (
	idPattern = regexp.MustCompile(`^` + IDPrefix + `(\d{1,2}(?:[-+]\d{1,2})*):(\d{1,7})$`)

	errNotAnID  = errors.New("a challenge is written as " + IDPrefix + "KIND-KIND-KIND-KIND:KEY, with numbers")
	errMistyped = errors.New("the key of this challenge does not fit its checkers: look for a mistyped digit")
)

// UnmarshalText reads the ID of a valid challenge.
func (c *Challenge) UnmarshalText(text []byte) error {
	match := idPattern.FindStringSubmatch(string(text))
	if match == nil {
		return errNotAnID
	}
	kinds := strings.Split(match[1], "-")
	if err := checkCount(len(kinds)); err != nil {
		return err
	}

	key, _ := strconv.ParseInt(match[2], 10, 64) // the pattern allows only short numbers
	secrets := (key*keyInverse + keyModulus - keyOffset) % keyModulus
	challenge := make(Challenge, len(kinds))
	for i := len(kinds) - 1; i >= 0; i-- {
		kind, err := parseKind(kinds[i])
		if err != nil {
			return err
		}
		challenge[i] = Checker{Kind: kind, Secret: int(secrets % MaxRules)}
		secrets /= MaxRules
	}
	if secrets != 0 || challenge.Validate() != nil {
		return errMistyped
	}
	*c = challenge
	return nil
}

// parseKind reads what [Kind.written] writes.
func parseKind(text string) (Kind, error) {
	var parts []Kind
	for number := range strings.SplitSeq(text, "+") {
		n, _ := strconv.Atoi(number) // the pattern allows only short numbers
		if err := checkKind(Kind(n)); err != nil {
			return 0, err
		}
		parts = append(parts, Kind(n))
	}
	if len(parts) == 1 {
		return parts[0], nil
	}
	if double, ok := Double(parts[0], parts[1]); ok && slices.Equal(double.Parts(), parts) {
		return double, nil
	}
	return 0, fmt.Errorf("there is no double checker %s", text)
}

func checkKind(kind Kind) error {
	if kind < 1 || kind > Kinds {
		return fmt.Errorf("there is no checker of kind %d: they run from 1 to %d", kind, Kinds)
	}
	return nil
}
