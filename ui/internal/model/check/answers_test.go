package check

import (
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// forEachAnswer checks each file of an archive. A file's name is that of its exercise, and then a number.
func forEachAnswer(t *testing.T, archive string, want func(*testing.T, Report)) {
	for _, file := range txtar.Parse([]byte(sample(t, archive))).Files {
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			want(t, mustCheck(t, string(file.Data), file.Name[:strings.LastIndex(file.Name, "_")]))
		})
	}
}

func TestRightAnswersPassInAnyStyle(t *testing.T) {
	forEachAnswer(t, "right.txtar", func(t *testing.T, report Report) {
		if !report.Results[0].Passed() {
			t.Error(told(report))
		}
	})
}

func TestWrongDrawingsAndForbiddenMethodsFail(t *testing.T) {
	forEachAnswer(t, "wrong.txtar", func(t *testing.T, report Report) {
		if f := report.Results[0].Failure; f == nil || f.Call == "" {
			t.Errorf("it is not caught: %s", told(report))
		}
	})
}

func TestAMistakeInAModelAnswerIsPutIntoWords(t *testing.T) {
	for _, test := range []struct{ name, old, replacement, want string }{
		{"draw_snowman", "top -= 2 * r", "top -= 2 * r + 25 * (i == 1)", "The second ball is 25 too high."},
		{"draw_snowman", "x - r, top, 2 * r, 2 * r", "x - r, top, 2 * r + 1, 2 * r", "is 201 wide and 200 high"},
		{"draw_snowman", "x - r - ARM_LENGTH", "x - ARM_LENGTH", "The left arm should have an end at (100, 150), but"},
		{"draw_bullseye", "for i in range(len(radii))", "for i in reversed(range(len(radii)))", "and hides it"},
		{"draw_bullseye", "colors[i % len(colors)]", "colors[min(i, len(colors) - 1)]", "is orange, and should be red"},
		{"draw_bullseye", "2 * r, color)", "2 * r, 'reed')", `Tk has no colour called "reed"`},
		{"fancy_lines", "height - 1 - 10", "height - 10", "that end is 1 too low"},
		{"visualize_grid", "y, grid.get(x, y))", "y, grid.get(0, y))", `x = 1, y = 0 is "1", and should be "2"`},
		{"teddyFace", "r / 6, 'black', 0)", "10, 'black', 0)", "This oval does not move and scale with the face"},
		{"fractalTeddy", "xc+d, yc-d, r/2", "xc+d, yc-d, r/3", "The right ear has a radius of 42.67"},
		{"fractalTeddy", "xc-d, yc-d", "xc-d-9, yc-d", "The left ear is 9 too far left to be the mirror image"},
		{"fractalTeddy", "level == 0", "level < 0", "more faces than this level has"},
		{"findLargestFile", "(path, os.path.getsize(path))", "(path, os.path.getsize(path) + 0 * os.path.getsize(path))",
			"a second call of getsize"},
		{"findLargestFile", "os.listdir(folder)", "sum(next(os.walk(folder))[1:], [])", "a call of os.walk"},
		{"solveABC", "class ABCState(State)", "class ABCState", "no use of a subclass of State"},
	} {
		source := modelAnswers()
		if !strings.Contains(source, test.old) {
			t.Fatalf("no model has %q", test.old)
		}
		wantTold(t, mustCheck(t, strings.Replace(source, test.old, test.replacement, 1), test.name), test.want)
	}
}

func TestDrawIsReportedAsTheFigureThatItIsNearerTo(t *testing.T) {
	for want, line := range map[string]string{
		"fancy_lines":    "x, y + d, x + w - 1, y + h - 1 - d",
		"diagonal_lines": "x, y + d, x + w, y + h",
	} {
		source := "def draw(c, x, y, w, h, n):\n  for i in range(n):\n    d = i * h / (n - 1)\n    c.draw_line(" + line + ")"
		if results := mustCheck(t, source).Results; len(results) != 1 || results[0].Function != want || results[0].Passed() {
			t.Errorf("want a failure of %s, and got %+v", want, results)
		}
	}
}

func TestAFailureHasSomethingInItToLearnFrom(t *testing.T) {
	if f := mustCheck(t, "def censor_chat(message, pattern): return None").Results[0].Failure; f.Expected != "'x'" {
		t.Errorf("the call is %s", f.Call)
	}
}
