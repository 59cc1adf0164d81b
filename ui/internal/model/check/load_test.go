package check

import (
	"testing"

	"puzzlebench/ui/internal/model/exercise/course"
	"puzzlebench/ui/internal/model/input"
	"puzzlebench/ui/internal/model/workbench"
)

// paste does with a call what the window does.
func paste(t *testing.T, call string) error {
	if workbench.HasCall(call) {
		_, err := workbench.State{}.Pasted(t.Context(), call)
		return err
	}
	source, err := input.Text(call)
	if err != nil {
		return err
	}
	_, err = source.AllEntries()[0].Parse()
	return err
}

func TestTheWindowTakesEveryCallThatCanBeLoaded(t *testing.T) {
	for _, variable := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(variable, t.TempDir())
	}
	for _, e := range course.All {
		cases, err := e.AllCases(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		loaded := 0
		for _, c := range cases {
			failure := &Failure{function: e.Name, args: c.Args, files: c.Files}
			if !failure.CanLoad() {
				continue
			}
			loaded++
			call, err := failure.Load()
			if err == nil {
				err = paste(t, call)
			}
			if err != nil {
				t.Errorf("%s: %v", c.Code, err)
			}
		}
		if loaded <= len(cases)/2 {
			t.Errorf("only %d of the %d cases of %s can be loaded", loaded, len(cases), e.Name)
		}
	}
}
