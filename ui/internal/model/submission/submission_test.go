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
	if strings.Contains(name, "helper") || !strings.Contains(strings.ToLower(name), ".py") {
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

var layouts = map[string]struct{ files, want string }{
	"a file each": {"s10.py|s2.PY|王.py.txt|notes.pdf|grid.py", "s2 [s2.PY]; s10 [s10.py]; 王 [王.py.txt]"},
	"a folder each": {
		"ann/hw.py|ann/helper.py|bo/a/b/x.py|cy/essay.pdf|__MACOSX/ann/._hw.py|bo/.git/old.py",
		"ann [hw.py]; bo [a/b/x.py]; cy []",
	},
	"wrapped twice":     {"a/b/ann.py|a/b/bo.py|a/index.html|images/x.png", "ann [ann.py]; bo [bo.py]"},
	"a class of one":    {"class/ann/hw.py", "ann [hw.py]"},
	"only one answers":  {"ann/hw.py|ann/old.py|bo/helper.py", "ann [hw.py, old.py]; bo [helper.py]"},
	"versions":          {"ann/v1/a.py|ann/v2/a.py|bo/v1/a.py|bo/v2/a.py", "ann [v1/a.py, v2/a.py]; bo [v1/a.py, v2/a.py]"},
	"drafts":            {"ann/a.py|ann/b.py|bo/c.py|bo/d.py", "ann [a.py, b.py]; bo [c.py, d.py]"},
	"sections":          {"A/ann/h.py|A/bo/h.py|B/cy/h.py|B/di/h.py", "A/ann [h.py]; A/bo [h.py]; B/cy [h.py]; B/di [h.py]"},
	"late work":         {"ann.py|late/bo.py", "ann [ann.py]; late/bo [bo.py]"},
	"earlier marks":     {"ann.py|bo.py|out/marks.csv|out/ann.html", "ann [ann.py]; bo [bo.py]"},
	"names like Canvas": {"cs_112_2026_ann.py|cs_112_2026_bo.py", "cs_112_2026_ann [cs_112_2026_ann.py]; cs_112_2026_bo [cs_112_2026_bo.py]"},
	"Canvas": {
		"ann_101_900_helper.py|ann_101_901_hw.py|bo_LATE_102_902_hw-1.py|cy_103_903_hw.pdf",
		"ann_101_901_hw [ann_101_901_hw.py]; bo_LATE_102_902_hw-1 [bo_LATE_102_902_hw-1.py]; cy_103_903_hw []",
	},
	"Moodle": {
		"Ann Lee_7_assignsubmission_file_/hw.py|Ann Lee_7_assignsubmission_onlinetext_/t.html|Ann Lee_8_assignsubmission_file_/a.py",
		"Ann Lee_7_assignsubmission_file_ [Ann Lee_7_assignsubmission_file_/hw.py]; Ann Lee_8_assignsubmission_file_ [a.py]",
	},
	"Blackboard": {
		"HW_ann_attempt_2026-01-02-10-00-00.txt|HW_ann_attempt_2026-01-02-10-00-00_a.py|HW_bo_attempt_2026-01-03-10-00-00.txt",
		"HW_ann_attempt_2026-01-02-10-00-00_a [HW_ann_attempt_2026-01-02-10-00-00_a.py]; HW_bo_attempt_2026-01-03-10-00-00 []",
	},
	"Brightspace": {
		"1-9 - Ann - Dec 1, 2026 900 AM/a.py|1-9 - Ann - Dec 2, 2026 905 PM/a.py|index.html",
		"1-9 - Ann - Dec 1, 2026 900 AM [1-9 - Ann - Dec 1, 2026 900 AM/a.py, 1-9 - Ann - Dec 2, 2026 905 PM/a.py]",
	},
	"Gradescope": {"export/submission_1/hw.py|export/submission_2/hw.py|export/meta.yml", "submission_1 [hw.py]; submission_2 [hw.py]"},
}

func TestAFolderAndItsZipGiveTheSameStudents(t *testing.T) {
	for name, layout := range layouts {
		t.Run(name, func(t *testing.T) {
			names := strings.Split(layout.files, "|")
			asZip := write(t, filepath.Join(t.TempDir(), "class.zip"), zipOf(t, names...))
			for _, path := range []string{folderOf(t, names...), asZip} {
				if got := roll(open(t, path)); got != layout.want {
					t.Errorf("%s:\n got %s\nwant %s", path, got, layout.want)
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
	if problem := class.Students[2].Problem; !strings.Contains(problem, "cy.zip cannot be read: it unpacks to more than 32") {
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
		f.Add(layout.files)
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
