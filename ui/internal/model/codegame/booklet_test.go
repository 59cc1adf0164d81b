package codegame

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/board"
	"puzzlebench/solvers/codebreaker"
)

func risingChallenges(t *testing.T, count int) []codebreaker.Challenge {
	challenges, err := GenerateChallenges(t.Context(), count, codebreaker.Recipe{Checkers: codebreaker.MinCheckers}, 3)
	if err != nil {
		t.Fatal(err)
	}
	return challenges
}

func textOf(shapes []canvas.Shape) string {
	var text strings.Builder
	for _, shape := range shapes {
		switch shape := shape.(type) {
		case canvas.Group:
			text.WriteString(textOf(shape.Shapes))
		case canvas.Text:
			text.WriteString(shape.Text + "|")
		}
	}
	return text.String()
}

func TestABookletRisesInGradeAndLeadsToEachCardAndCode(t *testing.T) {
	challenges := risingChallenges(t, 12)
	pages := Booklet{Challenges: challenges, Paper: board.A4}.pages()
	var text string
	for _, page := range pages {
		text += textOf(page.Shapes)
	}
	if len(pages) != 5 || strings.Contains(text, "puzzlebench") {
		t.Errorf("there are %d pages: %s", len(pages), text)
	}

	forms, table, _ := strings.Cut(text, "Solutions|")
	for i, challenge := range challenges {
		if slices.ContainsFunc(challenges[:i], func(c codebreaker.Challenge) bool { return c.Code() == challenge.Code() }) {
			t.Errorf("the code %v comes twice", challenge.Code())
		}
		pattern := fmt.Sprintf(`\|%d\. %s\|%v\|`, i+1, []string{"Easy", "Medium", "Hard", "Expert"}[i/3], challenge)
		for j, number := range AnswerNumbers(challenges)[i] {
			topic := regexp.QuoteMeta(challenge[j].Kind.Topic())
			pattern += fmt.Sprintf(`.*?%s\|card\|%d\|%s\|`, codebreaker.Letter(j), number, topic)
		}
		match := regexp.MustCompile(pattern + `.*?look up (\w+)`).FindStringSubmatch(forms)
		if match == nil || !strings.Contains(table, fmt.Sprintf("|%s|%v|", match[1], challenge.Code())) {
			t.Errorf("challenge %d, %v, or its solution is missing", i+1, challenge)
		}
	}
}

func TestMostSolutionsBelongToNoChallenge(t *testing.T) {
	for _, count := range []int{1, 30, MaxChallenges} {
		keys, table := solutionsOf(slices.Repeat(risingChallenges(t, 1), count))
		distinct := slices.CompactFunc(table, func(a, b solution) bool { return a.key == b.key })
		if len(keys) != count || len(distinct) != len(table) || len(table) < max(4*count, solutionsInBlock) {
			t.Errorf("%d challenges have %d keys, among %d of %d", count, len(keys), len(distinct), len(table))
		}
	}
}

func TestKindsWithFewChallengesGiveEachOnce(t *testing.T) {
	recipe := codebreaker.Recipe{Checkers: 4, Kinds: []codebreaker.Kind{1, 2, 6, 22}}
	challenges, err := GenerateChallenges(t.Context(), 100, recipe, 1)
	ids := map[string]bool{}
	for _, challenge := range challenges {
		ids[challenge.String()] = true
	}
	if err != nil || len(ids) != len(challenges) || len(ids) == 0 || len(ids) > 3*3*3*2 {
		t.Errorf("got %v and %v", challenges, err)
	}
}

// People have the numbers on their cards and in their booklets, so they must never change.
func TestTheCardsNumbersAreFixedAndRiseInEverySeries(t *testing.T) {
	cards := answerCards()
	for i := 1; i < len(cards); i++ {
		for series, number := range cards[i].numbers {
			if number <= cards[i-1].numbers[series] || number/1000 != series+1 {
				t.Fatalf("%v comes after %v", cards[i].numbers, cards[i-1].numbers)
			}
		}
	}
	blueIsThree := cards[cardFor(codebreaker.Checker{Kind: 1, Secret: 1}.Rule(), cards)]
	const want = "84 [1023 2342 3110 4470 5016 6264] [1049 2360 3134 4480 5038 6276]"
	if got := fmt.Sprint(len(cards), cards[0].numbers, blueIsThree.numbers); got != want {
		t.Errorf("got %s", got)
	}
}

func TestACardGoesByAllItsNumbersBeforeOneComesAgain(t *testing.T) {
	numbers := AnswerNumbers(slices.Repeat(risingChallenges(t, 1), numbersEach))
	all := slices.Concat(numbers...)
	slices.Sort(all)
	if len(slices.Compact(all)) != numbersEach*codebreaker.MinCheckers {
		t.Errorf("got %v", numbers)
	}
}
