package codebreaker_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"puzzlebench/solvers/codebreaker"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/solvertest"
)

var grades = []puzzle.Difficulty{puzzle.Easy, puzzle.Medium, puzzle.Hard, puzzle.Expert}

func generate(t testing.TB, checkers int, grade puzzle.Difficulty, seed uint64) codebreaker.Challenge {
	challenge, err := codebreaker.Generate(t.Context(), checkers, grade, rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		t.Fatal(err)
	}
	return challenge
}

// samples returns some challenges of every size and grade.
func samples(t *testing.T, each uint64) []codebreaker.Challenge {
	var all []codebreaker.Challenge
	for checkers := codebreaker.MinCheckers; checkers <= codebreaker.MaxCheckers; checkers++ {
		for _, grade := range grades {
			for seed := range each {
				challenge := generate(t, checkers, grade, seed)
				if len(challenge) != checkers || challenge.Grade() != grade {
					t.Fatalf("%v is %v, but %d checkers and %v were asked for", challenge, challenge.Grade(), checkers, grade)
				}
				all = append(all, challenge)
			}
		}
	}
	return all
}

// withDoubles adds two challenges of double checkers, which are small enough for the slow solver.
func withDoubles(t *testing.T, challenges []codebreaker.Challenge) []codebreaker.Challenge {
	recipe := codebreaker.Recipe{Checkers: codebreaker.MinCheckers, Grade: puzzle.Expert, Double: true}
	for seed := range uint64(2) {
		c, err := recipe.Generate(t.Context(), rand.New(rand.NewPCG(seed, 0)))
		if err != nil || slices.ContainsFunc(c.Kinds(), func(k codebreaker.Kind) bool { return len(k.Parts()) != 2 }) {
			t.Fatalf("got %v and %v", c, err)
		}
		challenges = append(challenges, c)
	}
	return challenges
}

var allCodes = codebreaker.Codes()

func slowPassing(checkers []codebreaker.Checker) []codebreaker.Code {
	codes := slices.Clone(allCodes)
	for _, checker := range checkers {
		rule := checker.Rule()
		codes = slices.DeleteFunc(codes, func(code codebreaker.Code) bool { return !rule.MetBy(code) })
	}
	return codes
}

func slowIsValid(c codebreaker.Challenge) bool {
	if len(slowPassing(c)) != 1 {
		return false
	}
	for i := range c {
		if len(slowPassing(slices.Concat(c[:i], c[i+1:]))) == 1 {
			return false
		}
	}
	return true
}

// slowCandidates tries every choice of secrets for the kinds of c, from the checker at the index from on.
func slowCandidates(c codebreaker.Challenge, from int) []codebreaker.Challenge {
	if len(slowPassing(c[:from])) == 0 || from == len(c) && !slowIsValid(c) {
		return nil
	}
	if from == len(c) {
		return []codebreaker.Challenge{c}
	}
	var found []codebreaker.Challenge
	for secret := range c[from].Kind.Rules() {
		next := slices.Clone(c)
		next[from].Secret = secret
		found = append(found, slowCandidates(next, from+1)...)
	}
	return found
}

func agreeing(candidates []codebreaker.Challenge, answers []codebreaker.Answer) []codebreaker.Challenge {
	return slices.DeleteFunc(slices.Clone(candidates), func(c codebreaker.Challenge) bool {
		return slices.ContainsFunc(answers, func(a codebreaker.Answer) bool { return c.Ask(a.Question) != a })
	})
}

func countCodes(candidates []codebreaker.Challenge) int {
	codes := map[codebreaker.Code]bool{}
	for _, c := range candidates {
		codes[c.Code()] = true
	}
	return len(codes)
}

func TestRulesMeanWhatTheySay(t *testing.T) {
	// For each kind, the indexes of the rules that are true of 421, and of 335.
	want := []string{
		"[2] [1]", "[0] [1]", "[0] [2]", "[1] [0]", "[1] [2]", "[0] [2]", "[2] [1]", "[2] [0]", "[2] [0]",
		"[1] [1]", "[0] [2]", "[0] [2]", "[1] [0]", "[1] [0]", "[0] [0]", "[0] [0]", "[1] [0]", "[1] [0]",
		"[0] [2]", "[0] [1]", "[1] [3]", "[0] [1]", "[1] [2]", "[2] [1]", "[1] [1]", "[1] [1]", "[2] []",
		"[0] [2]", "[1 2] []", "[0] [2]", "[1] []", "[0] [0]", "[1 2 3] [5]", "[2 3 4] [0 1 2]", "[0 5] [1 3]",
		"[1 4] [0 3]",
	}
	for kind := codebreaker.Kind(1); kind <= codebreaker.Kinds; kind++ {
		trueOf := func(code codebreaker.Code) []int {
			var indexes []int
			for i, rule := range kind.Rules() {
				if rule.MetBy(code) {
					indexes = append(indexes, i)
				}
			}
			return indexes
		}
		if got := fmt.Sprint(trueOf(codebreaker.Code{4, 2, 1}), trueOf(codebreaker.Code{3, 3, 5})); got != want[kind-1] {
			t.Errorf("%d, %s: got %s, want %s", kind, kind.Topic(), got, want[kind-1])
		}
	}
}

// The solver counts on this, since the code of a full round cannot be asked about again at once.
func TestAKindsRulesDifferOnSeveralCodes(t *testing.T) {
	for kind := codebreaker.Kind(1); kind <= codebreaker.Kinds; kind++ {
		rules := kind.Rules()
		for i, a := range rules {
			for _, b := range rules[:i] {
				agree := func(code codebreaker.Code) bool { return a.MetBy(code) == b.MetBy(code) }
				if len(slices.DeleteFunc(codebreaker.Codes(), agree)) < 2 {
					t.Errorf("%q and %q", a.Text, b.Text)
				}
			}
		}
	}
}

func TestChallengesAreValidAndUseEveryKind(t *testing.T) {
	used := map[codebreaker.Kind]bool{}
	for _, c := range withDoubles(t, samples(t, 20)) {
		if !slowIsValid(c) || c.Validate() != nil || c.Code() != slowPassing(c)[0] {
			t.Errorf("%v is not valid", c)
		}
		var back codebreaker.Challenge
		if err := back.UnmarshalText([]byte(c.String())); err != nil || !slices.Equal(back, c) {
			t.Errorf("%v came back as %v, %v", c, back, err)
		}
		for _, kind := range c.Kinds() {
			used[kind.Parts()[0]] = true
		}
	}
	if len(used) != codebreaker.Kinds {
		t.Errorf("only %d kinds are used", len(used))
	}
}

func TestTheSolverStopsJustWhenOneCodeIsLeft(t *testing.T) {
	for _, c := range withDoubles(t, samples(t, 2)) {
		candidates := slowCandidates(c, 0)
		answers := c.Solve()
		before := countCodes(agreeing(candidates, answers[:len(answers)-1]))
		after := countCodes(agreeing(candidates, answers))
		if before < 2 || after != 1 {
			t.Errorf("%v: the last answer took %d codes to %d", c, before, after)
		}
		for _, round := range codebreaker.Rounds(answers) {
			if len(round) > codebreaker.RoundLength {
				t.Errorf("%v has the round %v", c, round)
			}
		}

		// It cannot see the secrets, so it plays alike for as long as the answers are alike.
		for _, other := range agreeing(candidates, answers[:1]) {
			if got := other.Solve(); len(got) > 1 && got[1].Question != answers[1].Question {
				t.Errorf("after the same answer, %v and %v are asked different questions", c, other)
			}
		}
	}
}

func TestHintsAreTrueAndLeadToTheCodeInTheSolversQuestions(t *testing.T) {
	for _, c := range withDoubles(t, samples(t, 2)) {
		candidates := slowCandidates(c, 0)
		var answers []codebreaker.Answer
		var notes codebreaker.Notes
		for {
			hint, err := codebreaker.Suggest(c.Kinds(), answers, notes)
			if err != nil || hint.Restore.Len() > 0 || notes.Len() > 15+6*len(c) {
				t.Fatalf("%v: %+v, %v", c, hint, err)
			}
			if hint.Name != nil {
				if *hint.Name != c.Code() || !slices.Equal(answers, c.Solve()) {
					t.Errorf("%v: %s, after %v", c, hint.Text, answers)
				}
				break
			}
			if hint.Ask != nil {
				answers = append(answers, c.Ask(*hint.Ask))
			}
			for _, possible := range agreeing(candidates, answers) {
				if rulesOut(hint.Cross, possible) {
					t.Fatalf("%v: %s But %v is possible.", c, hint.Text, possible)
				}
			}
			notes.Digits = append(notes.Digits, hint.Cross.Digits...)
			notes.Rules = append(notes.Rules, hint.Cross.Rules...)
		}
	}
}

func rulesOut(notes codebreaker.Notes, c codebreaker.Challenge) bool {
	hasDigit := func(d codebreaker.Digit) bool { return c.Code()[d.Color] == d.Value }
	hasRule := func(r codebreaker.RuleIndex) bool { return c[r.Checker].Secret == r.Rule }
	return slices.ContainsFunc(notes.Digits, hasDigit) || slices.ContainsFunc(notes.Rules, hasRule)
}

// With one of the rules that are left on E, 323 passes every checker but A, and no code passes all.
func TestAHintAboutANeedlessCheckerAllowsForNoCodePassing(t *testing.T) {
	var c codebreaker.Challenge
	if err := c.UnmarshalText([]byte("codebreaker:13-16-17-19-35-36:622961")); err != nil {
		t.Fatal(err)
	}
	var answers []codebreaker.Answer
	for checker, code := range map[int]codebreaker.Code{
		0: {1, 2, 3}, 2: {1, 2, 3}, 4: {1, 2, 3}, 3: {1, 1, 1}, 5: {1, 1, 2},
	} {
		answers = append(answers, c.Ask(codebreaker.Question{Checker: checker, Code: code}))
	}

	var notes codebreaker.Notes
	for {
		hint, err := codebreaker.Suggest(c.Kinds(), answers, notes)
		if err != nil || hint.Cross.Len() == 0 {
			t.Fatalf("the hints end with %+v and %v", hint, err)
		}
		if strings.HasPrefix(hint.Text, "Suppose that checker D tests “There are two or three 3s”") {
			if !strings.Contains(hint.Text, "either no code passes, or A rules out no code") {
				t.Error(hint.Text)
			}
			return
		}
		notes.Digits = append(notes.Digits, hint.Cross.Digits...)
		notes.Rules = append(notes.Rules, hint.Cross.Rules...)
	}
}

func TestAHintPointsOutAHastyNote(t *testing.T) {
	c := generate(t, 4, puzzle.Medium, 1)
	for _, notes := range []codebreaker.Notes{
		{Digits: []codebreaker.Digit{{Color: codebreaker.Yellow, Value: c.Code()[codebreaker.Yellow]}}},
		{Rules: []codebreaker.RuleIndex{{Checker: 2, Rule: c[2].Secret}}},
	} {
		hint, err := codebreaker.Suggest(c.Kinds(), nil, notes)
		if err != nil || fmt.Sprint(hint.Restore) != fmt.Sprint(notes) {
			t.Errorf("%v: got %+v, %v", notes, hint, err)
		}
	}
}

// Saved games and printed kits hold IDs, so an ID must always stand for the same secrets and code.
func TestIDsKeepTheirMeaning(t *testing.T) {
	// Each checker's kind and secret, and then the code.
	for id, want := range map[string]string{
		"codebreaker:1-3-17-21:393061":       "[{1 2} {3 2} {17 1} {21 1}] 414",
		"codebreaker:10-15-19-27-36:609458":  "[{10 1} {15 0} {19 0} {27 0} {36 0}] 155",
		"codebreaker:3-16-19-25-35-36:62546": "[{3 1} {16 0} {19 1} {25 1} {35 3} {36 0}] 113",
		"codebreaker:1-21-32-35:456413":      "[{1 2} {21 2} {32 2} {35 3}] 415",
	} {
		var c codebreaker.Challenge
		err := c.UnmarshalText([]byte(id))
		if got := fmt.Sprint([]codebreaker.Checker(c), c.Code()); err != nil || got != want || c.String() != id {
			t.Errorf("%s: got %s, written as %v, %v; want %s", id, got, c, err, want)
		}
	}
}

func TestAnEasyChallengeTakesFewSteps(t *testing.T) {
	for seed := range uint64(50) {
		c := generate(t, codebreaker.MinCheckers, puzzle.Easy, seed)
		steps := 0
		var answers []codebreaker.Answer
		var notes codebreaker.Notes
		for hint := (codebreaker.Hint{}); hint.Name == nil; steps++ {
			hint, _ = codebreaker.Suggest(c.Kinds(), answers, notes)
			if hint.Ask != nil {
				answers = append(answers, c.Ask(*hint.Ask))
			}
			notes.Digits = append(notes.Digits, hint.Cross.Digits...)
			notes.Rules = append(notes.Rules, hint.Cross.Rules...)
		}
		e := c.Effort()
		if e.Questions != len(answers) || e.Steps+e.Questions+1 != steps || e.Steps > 13 || e.Suppositions > 3 {
			t.Errorf("%v takes %d hints, and its effort is %+v", c, steps, e)
		}
	}
}

func TestThePlainStepsEndWhereAQuestionOrASuppositionIsNeeded(t *testing.T) {
	for _, c := range withDoubles(t, samples(t, 1)) {
		answers := c.Solve()[:2]
		steps, err := codebreaker.PlainSteps(c.Kinds(), answers, codebreaker.Notes{})
		var notes codebreaker.Notes
		for _, step := range steps {
			notes.Digits = append(notes.Digits, step.Cross.Digits...)
			notes.Rules = append(notes.Rules, step.Cross.Rules...)
		}
		next, _ := codebreaker.Suggest(c.Kinds(), answers, notes)
		isPlain := next.Ask == nil && next.Name == nil && !strings.HasPrefix(next.Text, "Suppose")
		if err != nil || len(steps) < 2 || rulesOut(notes, c) || isPlain {
			t.Errorf("%v: after %d steps and %v, the hint is %q", c, len(steps), err, next.Text)
		}
	}
}

func TestAReviewAgreesWithTheSlowSolver(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, c := range withDoubles(t, samples(t, 1)[:8]) {
		var answers []codebreaker.Answer
		for range 8 {
			answers = append(answers, c.Ask(codebreaker.Question{Checker: rng.IntN(len(c)), Code: allCodes[rng.IntN(125)]}))
		}
		remarks, _ := codebreaker.Review(c.Kinds(), answers)
		left := slowCandidates(c, 0)
		for i, answer := range answers {
			other := answer
			other.Passed = !answer.Passed
			same, different := agreeing(left, answers[i:i+1]), agreeing(left, []codebreaker.Answer{other})
			average := float64(len(same)*countCodes(same)+len(different)*countCodes(different)) / float64(len(left))
			possible, _ := codebreaker.Possible(c.Kinds(), answers[:i+1])
			r := remarks[i]
			if r.Before != countCodes(left) || r.After != countCodes(same) || r.Average != average ||
				r.WasKnown != (len(different) == 0) || r.BestAverage > average {
				t.Fatalf("%v, question %d: got %+v, want an average of %v", c, i+1, r, average)
			}
			if len(possible) != r.After || !slices.Contains(possible, c.Code()) {
				t.Fatalf("%v, question %d: %v are possible", c, i+1, possible)
			}
			left = same
		}
	}
}

func TestChosenKindsAreUsedOrRefused(t *testing.T) {
	for _, test := range []struct {
		kinds  []codebreaker.Kind
		double bool
		want   string
	}{
		{kinds: []codebreaker.Kind{33, 5}},
		{kinds: []codebreaker.Kind{33, 5}, double: true},
		{kinds: []codebreaker.Kind{3, 7, 14, 32}},
		{kinds: []codebreaker.Kind{13, 14, 15, 16}, want: "no challenge was found"}, // only parities
		{kinds: []codebreaker.Kind{3, 3}, want: "chosen twice"},
		{kinds: []codebreaker.Kind{37}, want: "no checker of kind 37"},
	} {
		recipe := codebreaker.Recipe{Checkers: 4, Grade: puzzle.Expert, Kinds: test.kinds, Double: test.double}
		c, err := recipe.Generate(t.Context(), rand.New(rand.NewPCG(1, 0)))
		if test.want != "" {
			if err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("%v gave %v and %v", test.kinds, c, err)
			}
			continue
		}
		for _, kind := range test.kinds {
			has := func(k codebreaker.Kind) bool { return slices.Contains(k.Parts(), kind) }
			if err != nil || !slowIsValid(c) || !slices.ContainsFunc(c.Kinds(), has) {
				t.Errorf("%v gave %v and %v", test.kinds, c, err)
			}
		}
	}
}

func TestGenerateStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := codebreaker.Generate(ctx, 6, puzzle.Expert, rand.New(rand.NewPCG(1, 0)))
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func FuzzID(f *testing.F) {
	f.Add(generate(f, 5, puzzle.Hard, 1).String())
	f.Add("codebreaker:0-99-1-2:0")
	f.Add("codebreaker:1+2-4+3-5+6+7-8:12")
	f.Fuzz(func(t *testing.T, text string) {
		var c codebreaker.Challenge
		if c.UnmarshalText([]byte(text)) == nil && !slowIsValid(c) {
			t.Errorf("%q was read as a challenge", text)
		}
	})
}

func TestNothingPanics(t *testing.T) {
	c := generate(t, 4, puzzle.Easy, 1)
	answer := c.Solve()[0]
	digit := codebreaker.Digit{Value: 1}
	solvertest.CheckAPI(t, ".",
		rand.New(rand.NewPCG(1, 0)), puzzle.Easy, c.Kinds(), c.Solve(),
		c, c[0], c[0].Kind, c[0].Rule(), c.Code(), codebreaker.Blue, answer, answer.Question,
		digit, codebreaker.RuleIndex{}, codebreaker.Notes{Digits: []codebreaker.Digit{digit}}, codebreaker.Hint{},
		codebreaker.Codes, codebreaker.Letter, codebreaker.Rounds, codebreaker.Generate, codebreaker.Suggest,
		codebreaker.QuestionsLeft, codebreaker.Double, codebreaker.Possible, codebreaker.Review, codebreaker.PlainSteps,
		c.Effort(), codebreaker.Remark{}, codebreaker.Recipe{Checkers: 4, Grade: puzzle.Easy, Kinds: c.Kinds()},
	)
}

func BenchmarkGenerate(b *testing.B) {
	for checkers := codebreaker.MinCheckers; checkers <= codebreaker.MaxCheckers; checkers++ {
		for _, grade := range grades {
			b.Run(fmt.Sprintf("%d/%v", checkers, grade), func(b *testing.B) {
				var slowest time.Duration
				for seed := uint64(0); b.Loop(); seed++ {
					start := time.Now()
					generate(b, checkers, grade, seed)
					slowest = max(slowest, time.Since(start))
				}
				b.ReportMetric(slowest.Seconds()*1000, "ms-slowest")
			})
		}
	}
}
