package check

import (
	"testing"

	"puzzlebench/ui/internal/model/input"
	bench "puzzlebench/ui/internal/model/workbench"
)

// paste does with a call what the window does.
func paste(t *testing.T, call string) error {
	if bench.HasCall(call) {
		_, err := bench.State{}.Pasted(t.Context(), call)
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
	for _, e := range exercises {
		cases, err := casesOf(t.Context(), e)
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range cases {
			failure := &Failure{function: e.name, args: c.args, files: c.files}
			if !failure.CanLoad() {
				continue
			}
			call, err := failure.Load()
			if err == nil {
				err = paste(t, call)
			}
			if err != nil {
				t.Errorf("%s: %v", c.code, err)
			}
		}
	}
}
