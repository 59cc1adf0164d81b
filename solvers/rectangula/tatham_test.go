package rectangula_test

import (
	"os/exec"
	"strings"
	"testing"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/solvertest"
)

// runTatham runs Simon Tatham's Rectangles, and returns its output.
func runTatham(t *testing.T, stdin string, args ...string) string {
	t.Helper()
	path, err := exec.LookPath("sgt-rect")
	if err != nil {
		path, err = exec.LookPath("/usr/games/sgt-rect")
	}
	if err != nil {
		solvertest.Missing(t, "sgt-rect")
	}

	cmd := exec.Command(path, args...)
	cmd.Stdin = strings.NewReader(stdin)
	output, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(output)
}

func TestWeAcceptTathamsIDs(t *testing.T) {
	for id := range strings.FieldsSeq(runTatham(t, "", "--generate", "20", "13x9#seed")) {
		b := mustParse(t, id)
		if err := b.Check(solution(t, b)); err != nil {
			t.Errorf("%s: %v", id, err)
		}
		if ours, err := b.ID(); err != nil || ours != id {
			t.Errorf("%s: we write it %s, %v", id, ours, err)
		}
	}
}

func TestTathamAcceptsOurIDs(t *testing.T) {
	id, err := generated(t, 30, 40, puzzle.Medium, 1).ID()
	if err != nil {
		t.Fatal(err)
	}
	printed := runTatham(t, id+"\n", "--print", "1x1", "--with-solutions")
	if !strings.Contains(printed, "%%Pages: 2") {
		t.Errorf("sgt-rect did not print %s with its solution", id)
	}
}
