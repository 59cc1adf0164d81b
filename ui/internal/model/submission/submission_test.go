package submission

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const answer = "def flatten(L): return L\n"

// contentOf gives a file an answer, unless its name says otherwise.
func contentOf(name string) string {
	if strings.HasSuffix(name, ".yml") {
		return "---\nsubmission_2:\n  :submitters:\n  - :name: Ann Lee\n    :sid: '7'\n"
	}
	if strings.Contains(name, "helper") || strings.Contains(name, "grid") ||
		!strings.Contains(strings.ToLower(name), ".py") {
		return "x = 1\n"
	}
	return answer
}

func zipped(t testing.TB, add func(*zip.Writer)) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	add(w)
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func addFile(w *zip.Writer, name, content string) {
	file, _ := w.Create(name) // Close reports an error
	_, _ = file.Write([]byte(content))
}

func zipOf(t testing.TB, names ...string) []byte {
	return zipped(t, func(w *zip.Writer) {
		for _, name := range names {
			addFile(w, name, contentOf(name))
		}
	})
}

func write(t testing.TB, path string, content []byte) string {
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, content, 0o600)); err != nil {
		t.Fatal(err)
	}
	return path
}

func folderOf(t testing.TB, names ...string) string {
	folder := t.TempDir()
	for _, name := range names {
		write(t, filepath.Join(folder, name), []byte(contentOf(name)))
	}
	return folder
}

func open(t testing.TB, path string) *Class {
	t.Helper()
	class, err := Open(t.Context(), path, []string{"flatten", "power"})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(class.Close)
	return class
}

// roll writes each student with their candidates.
func roll(class *Class) string {
	var students []string
	for _, s := range class.Students {
		var names []string
		for _, c := range s.Candidates {
			names = append(names, c.Name)
		}
		students = append(students, fmt.Sprintf("%s [%s]", s.Name, strings.Join(names, ", ")))
	}
	return strings.Join(students, "; ")
}

// Each layout is its files, with bars between them, and then the roll that it should give.
var layouts = [][2]string{
	{"s10.py|s2.PY|王.py.txt|di.ipynb|notes.pdf|grid.py", "di []; s2 [s2.PY]; s10 [s10.py]; 王 [王.py.txt]"},
	{
		"ann/hw.py|ann/helper.py|bo/a/b/x.py|cy/essay.pdf|__MACOSX/ann/._hw.py|bo/.git/old.py",
		"ann [hw.py]; bo [a/b/x.py]; cy []",
	},
	{"ann/backtracking.py|bo/h.py", "ann [backtracking.py]; bo [h.py]"},
	{"ann.py|bo.py|out/marks.csv|out/ann.html", "ann [ann.py]; bo [bo.py]"},

	// Folders round the class, or round a part of it.
	{"a/b/ann.py|a/b/bo.py|a/index.html|images/x.png", "ann [ann.py]; bo [bo.py]"},
	{"class/ann/hw.py", "ann [hw.py]"},
	{"class/hw1.py|class/hw2.py", "hw1 [hw1.py]; hw2 [hw2.py]"},
	{"A/ann/h.py|A/bo/h.py|B/cy/h.py|B/di/h.py", "A/ann [h.py]; A/bo [h.py]; B/cy [h.py]; B/di [h.py]"},
	{"ann.py|late submissions/bo.py", "ann [ann.py]; late submissions/bo [bo.py]"},
	{"model.py|s/a/h.py|s/b/h.py|s/c/h.py", "model [model.py]; s/a [h.py]; s/b [h.py]; s/c [h.py]"},

	// One student's versions.
	{"ann/a.py|ann/b.py|bo/helper.py", "ann [a.py, b.py]; bo [helper.py]"},
	{"ann/answers.py|ann/draft.py|bo/a.pdf", "ann [answers.py, draft.py]; bo []"},
	{"class/ann/v1/a.py|class/ann/v2/a.py", "ann [v1/a.py, v2/a.py]"},
	{"ann/v1/a.py|ann/v2/a.py|ann/v3/a.py|bo/a.py", "ann [v1/a.py, v2/a.py, v3/a.py]; bo [a.py]"},
	{"ann/a.py|ann/b.py|bo/c.py|bo/d.py", "ann [a.py, b.py]; bo [c.py, d.py]"},

	// Canvas, and names that only look like its own.
	{
		"_1_900_helper.py|_1_901_h.py|bo_LATE_2_902_h-1.py|cy_3_903_h.pdf|di_4_text.html",
		"_1_901_h [_1_901_h.py]; bo_LATE_2_902_h-1 [bo_LATE_2_902_h-1.py]; cy_3_903_h []; di_4_text []",
	},
	{
		"h_1_2026_a.py|h_1_2026_b.py|h_2_2026_c.py",
		"h_1_2026_a [h_1_2026_a.py]; h_1_2026_b [h_1_2026_b.py]; h_2_2026_c [h_2_2026_c.py]",
	},
	// Moodle, Blackboard, Brightspace, Gradescope, Teams and Sakai.
	{
		"Ann_7_assignsubmission_file_/h.py|Ann_7_assignsubmission_onlinetext_/t.html|Ann_8_assignsubmission_file_/a.py",
		"Ann_7_assignsubmission_file_ [Ann_7_assignsubmission_file_/h.py]; Ann_8_assignsubmission_file_ [a.py]",
	},
	{
		"H_ann_attempt_2026-01-02.txt|H_ann_attempt_2026-01-02_a.py|H_bo_attempt_2026-01-03.txt",
		"H_ann_attempt_2026-01-02_a [H_ann_attempt_2026-01-02_a.py]; H_bo_attempt_2026-01-03 []",
	},
	{
		"1-9 - Ann - Dec 1, 2026 900 AM/a.py|1-9 - Ann - Dec 2, 2026 905 PM/a.py|index.html",
		"1-9 - Ann - Dec 1, 2026 900 AM [1-9 - Ann - Dec 1, 2026 900 AM/a.py, 1-9 - Ann - Dec 2, 2026 905 PM/a.py]",
	},
	{
		"x/submission_1/h.py|x/submission_2/h.py|x/submission_metadata.yml",
		"Ann Lee submission_2 [h.py]; submission_1 [h.py]",
	},
	{"W/Submitted files/ann/h.py|W/Submitted files/bo/h.py|W/Working files/ann/h.py", "ann [h.py]; bo [h.py]"},
	{"ann/Feedback Attachment(s)/h.py|ann/Sub/h.py|bo/Sub/h.py", "ann [Sub/h.py]; bo [Sub/h.py]"},
}

func TestAFolderAndItsZipGiveTheSameStudents(t *testing.T) {
	for _, layout := range layouts {
		t.Run(layout[0], func(t *testing.T) {
			names := strings.Split(layout[0], "|")
			asZip := write(t, filepath.Join(t.TempDir(), "class.zip"), zipOf(t, names...))
			for _, path := range []string{folderOf(t, names...), asZip} {
				if got := roll(open(t, path)); got != layout[1] {
					t.Errorf("%s:\n got %s\nwant %s", path, got, layout[1])
				}
			}
		})
	}
}

func TestWhatIsSkippedIsToldWithTheReason(t *testing.T) {
	folder := folderOf(t, "ann/hw.py", "ann/helper.py", "ann/.DS_Store", "bo/hw.py", "bo/grid.py", "roster.csv")
	write(t, filepath.Join(folder, "cy/hw.py"), bytes.Repeat([]byte("#"), 2<<20))
	if err := os.Symlink(filepath.Join(folder, "ann/hw.py"), filepath.Join(folder, "bo/ann.py")); err != nil {
		t.Skip(err)
	}
	class := open(t, folder)
	told := fmt.Sprint(class.Skipped, class.Students[2].Problem)
	for _, want := range []string{
		"leaves: ann/.DS_Store.", "device: bo/ann.py.", "not Python: roster.csv.", "import it): ann/helper.py.",
		"course: bo/grid.py.", "because hw.py cannot be read: it is past the limit of 1 MB",
	} {
		if !strings.Contains(told, want) {
			t.Errorf("want %q in: %s", want, told)
		}
	}
}

func TestEachStudentIsCopiedApartWithTheirModules(t *testing.T) {
	class := open(t, folderOf(t, "ann_101_900_helper-1.py", "ann_101_901_hw.py", "bo_102_902_hw.py"))
	own, _ := fs.Glob(os.DirFS(filepath.Dir(class.Students[0].Candidates[0].Path)), "*")
	if got := strings.Join(own, " "); got != "ann_101_900_helper-1.py ann_101_901_hw.py helper.py hw.py" {
		t.Error(got)
	}
	class.Close()
	if _, err := os.Stat(class.workspace); err == nil {
		t.Error("the copies are left")
	}
}

func TestEachAttemptKeepsItsOwnModules(t *testing.T) {
	const first, second = "H_ann_attempt_2026-01-01_", "H_ann_attempt_2026-01-02_"
	folder := folderOf(t, first+"h.py", first+"helper.py", second+"h.py")
	write(t, filepath.Join(folder, second+"helper.py"), []byte("mended"))
	latest := open(t, folder).Students[0].Candidates[1]
	if module, err := os.ReadFile(filepath.Join(filepath.Dir(latest.Path), "helper.py")); string(module) != "mended" {
		t.Errorf("got %q, %v", module, err)
	}
}

func TestOddNamesInAZip(t *testing.T) {
	data := zipOf(t, `ann\hw.py`, "Jose\u0301/hw.py", "M\x81ller/hw.py", "./two\nlines\x1b/hw.py")
	got := roll(open(t, write(t, filepath.Join(t.TempDir(), "c.zip"), data)))
	if want := "ann [hw.py]; José [hw.py]; Müller [hw.py]; two lines� [hw.py]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func declaring(size uint64) func(*zip.Writer) {
	return func(w *zip.Writer) {
		addFile(w, "ann.py", answer)
		_, _ = w.CreateRaw(&zip.FileHeader{Name: "big", UncompressedSize64: size})
	}
}

func TestABadZipIsRefusedAndLeavesNothing(t *testing.T) {
	manyZips := zipped(t, func(w *zip.Writer) {
		for i := range 9 {
			addFile(w, fmt.Sprint(i, ".zip"), string(zipped(t, declaring(30<<20))))
		}
	})
	for name, test := range map[string]struct {
		data []byte
		want string
	}{
		"parent":    {zipOf(t, "ann.py", "a/../../x.py"), "names a path outside itself"},
		"backslash": {zipOf(t, `..\x.py`), "names a path outside itself"},
		"root":      {zipOf(t, "/tmp/x.py"), "names a path outside itself"},
		"drive":     {zipOf(t, `C:\x.py`), "names a path outside itself"},
		"large":     {zipped(t, declaring(256<<20)), "unpacks to more than 256 MB"},
		"overflow":  {zipped(t, declaring(1<<64-1)), "unpacks to more than 256 MB"},
		"many zips": {manyZips, "unpacks to more than 256 MB"},
		"cut short": {zipOf(t, "ann.py")[:40], "neither a folder nor a whole zip"},
		"no Python": {zipOf(t, "ann.docx"), "has no Python file to mark\nSkipped, as not Python: ann.docx."},
	} {
		t.Run(name, func(t *testing.T) {
			path := write(t, filepath.Join(t.TempDir(), "c.zip"), test.data)
			temporary := t.TempDir()
			t.Setenv("TMPDIR", temporary)
			if _, err := Open(t.Context(), path, []string{"flatten"}); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v", err)
			}
			if left, _ := os.ReadDir(temporary); len(left) > 0 {
				t.Errorf("%v is left", left)
			}
		})
	}
}

func TestAStudentsBadZipCostsOnlyThatStudent(t *testing.T) {
	data := zipped(t, func(w *zip.Writer) {
		addFile(w, "ann.zip", string(zipOf(t, "hw/answers.py")))
		addFile(w, "bo.zip", string(zipOf(t, "../ann/hw.py")))
		addFile(w, "cy.zip", string(zipped(t, declaring(1<<30))))
		addFile(w, "di.py", answer)
	})
	class := open(t, write(t, filepath.Join(t.TempDir(), "c.zip"), data))
	if got := roll(class); got != "ann [hw/answers.py]; bo []; cy []; di [di.py]" {
		t.Error(got)
	}
	problem := class.Students[2].Problem
	if !strings.Contains(problem, "cy.zip cannot be read: it unpacks to more than 32") {
		t.Error(problem)
	}
}

func TestOpeningCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Open(ctx, folderOf(t, "ann.py"), []string{"flatten"}); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

// Whatever the names are, no file may be given to two students, or copied outside the workspace.
func FuzzNames(f *testing.F) {
	for _, layout := range layouts {
		f.Add(layout[0])
	}
	f.Fuzz(func(t *testing.T, names string) {
		data := zipped(t, func(w *zip.Writer) {
			for i, name := range strings.Split(names, "|") {
				addFile(w, fmt.Sprintf("%.200s", name), fmt.Sprint(answer, "#", i))
			}
		})
		class, err := Open(t.Context(), write(t, filepath.Join(t.TempDir(), "c.zip"), data), []string{"flatten"})
		if err != nil {
			return
		}
		defer class.Close()
		owners := map[string]int{}
		for i, student := range class.Students {
			for _, c := range student.Candidates {
				content, err := os.ReadFile(c.Path)
				owner, isOwned := owners[string(content)]
				if err != nil || !strings.HasPrefix(c.Path, class.workspace) || isOwned && owner != i {
					t.Fatal(c, err)
				}
				owners[string(content)] = i
			}
		}
	})
}
