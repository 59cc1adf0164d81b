package course

// These tests range over the list, so a new exercise is tested without any change here.

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers/literal"
	"puzzlebench/ui/internal/model/exercise"
)

// forEachExercise runs a test on every exercise, and on the template. It passes a list that holds the exercise.
func forEachExercise(t *testing.T, test func(*testing.T, exercise.List, exercise.Exercise)) {
	for _, list := range []exercise.List{All, exercise.NewList(template)} {
		for _, e := range list {
			t.Run(e.Name, func(t *testing.T) { test(t, list, e) })
		}
	}
}

func TestNoTwoExercisesShareANameOrAnID(t *testing.T) {
	var ids []string
	for _, e := range All.WithForms() {
		ids = append(ids, e.Form.ID)
	}
	for _, names := range [][]string{All.Names(), ids} {
		slices.Sort(names)
		if len(slices.Compact(slices.Clone(names))) < len(names) {
			t.Errorf("one of these is repeated: %q", names)
		}
	}
}

func TestEveryExerciseIsComplete(t *testing.T) {
	forEachExercise(t, func(t *testing.T, list exercise.List, e exercise.Exercise) {
		if e.Statement == "" || e.Model == "" || len(e.Examples) == 0 || (e.Solve == nil) == (e.Drawing == nil) {
			t.Error("an exercise needs a Statement, a Model, Examples, and either Solve or Drawing")
		}
		if _, found := list.Find(e.Rules.Helper); e.Rules.Helper != "" && !found {
			t.Errorf("the helper %s must be an exercise", e.Rules.Helper)
		}
		if !e.NoForm && len(e.Form.Fields) != len(e.Params) {
			t.Errorf("the form has %d fields for %d parameters", len(e.Form.Fields), len(e.Params))
		}
	})
}

func TestExamplesAgreeWithTheSolver(t *testing.T) {
	t.Chdir(sampleOnDisk(t))
	forEachExercise(t, func(t *testing.T, list exercise.List, e exercise.Exercise) {
		for _, example := range e.Examples {
			if !strings.HasPrefix(example.Call, e.Name+"(") {
				t.Errorf("%s is not a call of %s", example.Call, e.Name)
			}
			if e.Drawing != nil {
				continue
			}
			for printed, err := range list.Answers(t.Context(), example.Call) {
				got := strings.TrimSuffix(printed, "\n")
				if err != nil || example.Want != "" && got != example.Want {
					t.Errorf("%s gives %s, %v; want %s", example.Call, got, err, example.Want)
				}
			}
		}
	})
}

func TestEveryCaseIsSolvedAndAcceptsItsExpectedAnswer(t *testing.T) {
	forEachExercise(t, func(t *testing.T, _ exercise.List, e exercise.Exercise) {
		cases, err := e.AllCases(t.Context())
		if err != nil || len(cases) == 0 {
			t.Fatalf("there are %d cases: %v", len(cases), err)
		}
		for _, c := range cases {
			expected, err := literal.Parse(c.Expected)
			if err != nil { // the case expects an exception, an instance or a drawing
				continue
			}
			reply := exercise.Reply{Returned: exercise.StudentValue{Value: expected}}
			if len(c.Args) > 0 {
				reply.Argument.Value = c.Args[0]
			}
			if mistake := c.Judge(reply); mistake != nil {
				t.Errorf("%s refuses %s: %s", c.Code, c.Expected, mistake.Why)
			}
			if c.Judge(exercise.Reply{}) == nil {
				t.Errorf("%s accepts a value that has no literal", c.Code)
			}
		}
	})
}

func showInputs(t *testing.T, e exercise.Exercise, in exercise.Inputs) exercise.Outcome {
	t.Helper()
	out, err := e.Show(t.Context(), in, func(string) {})
	if err != nil || out.Answer == "" {
		t.Fatalf("%q has no answer: %v", in, err)
	}
	return out
}

func TestTheCallThatAFormShowsGivesItsAnswerAndPastesBack(t *testing.T) {
	t.Chdir(sampleOnDisk(t)) // eval searches only real folders
	forEachExercise(t, func(t *testing.T, list exercise.List, e exercise.Exercise) {
		if e.NoForm {
			return
		}
		out := showInputs(t, e, e.Form.Examples())
		encryptsOneCharacter := e.Name == "encrypt_double" // its form encrypts a whole text
		for printed, err := range list.Answers(t.Context(), out.Call) {
			if err != nil || !encryptsOneCharacter && printed != out.Answer+"\n" {
				t.Errorf("%s gives %s, %v, but the form shows %s", out.Call, printed, err, out.Answer)
			}
		}

		shown, in, err := list.ReadCall(out.Call)
		if err != nil || shown.Name != e.Name {
			t.Fatalf("%s is pasted into %q: %v", out.Call, shown.Name, err)
		}
		if again := showInputs(t, e, in); again.Call != out.Call {
			t.Errorf("%s is pasted as %s", out.Call, again.Call)
		}
	})
}

func TestTheDefaultFormFollowsTheExamples(t *testing.T) {
	e := exercise.NewList(template)[0]
	want := exercise.Inputs{"text": "ab", "times": "3"}
	if e.Form.Title != "Repeat text" || !maps.Equal(e.Form.Examples(), want) {
		t.Errorf("the form %q opens on %q", e.Form.Title, e.Form.Examples())
	}
	if out := showInputs(t, e, exercise.Inputs{"text": "'", "times": "2"}); out.Answer != `"''"` {
		t.Errorf("got %s", out.Answer)
	}
	for times, want := range map[string]string{"'2'": "times must be a whole number", "[": "in times, line 1"} {
		_, err := e.Show(t.Context(), exercise.Inputs{"times": times}, nil)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", times, err, want)
		}
	}
}

// Saved work holds a form's ID, and the texts of changed fields under their keys.
func TestSavedWorkStillFindsItsFields(t *testing.T) {
	for id, want := range map[string][]exercise.Key{
		"jumpdown": {"grid", "n", "x"}, "yellowstone": {"grid"}, "mines": {"grid"},
		"hashtags": {"text"}, "liked": {"liked", "text"}, "censor": {"pattern", "text"},
		"encrypt": {"slug1", "slug2", "src1", "src2", "text"},
		"prefix":  {"text"}, "flatten": {"text"}, "largest": {"folder"},
	} {
		i := slices.IndexFunc(All, func(e exercise.Exercise) bool { return e.Form.ID == id })
		if i < 0 || !slices.Equal(slices.Sorted(maps.Keys(All[i].Form.Examples())), want) {
			t.Errorf("there is no form %s with the keys %q", id, want)
		}
	}
}
