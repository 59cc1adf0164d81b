//go:build unix

package check

// These tests run files that misbehave, and see that none of their processes is left.

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// recorder is the first line of each file. It writes down the numbers of processes, in the scratch folder.
const recorder = `import os; record = lambda *pids: print(*pids, file=open("pids", "a"), flush=True); ` +
	"record(os.getpid(), os.getppid())\n"

// forkInC starts a process in a way that the audit hook cannot hear, and records it.
const forkInC = "import ctypes, time; pid = ctypes.PyDLL(None).fork(); record(pid) if pid else (%s, time.sleep(60))"

const rightFlatten = `def flatten(L):
    if type(L) != list: return L
    return [leaf for item in L for leaf in (flatten(item) if type(item) == list else [item])]
`

// A processLog follows what recorder writes, while the scratch folder is there.
type processLog struct {
	temporary string
	pids      []byte
}

func newProcessLog(t *testing.T) *processLog {
	log := &processLog{temporary: t.TempDir()}
	t.Setenv("TMPDIR", log.temporary)
	return log
}

func (l *processLog) read() {
	paths, _ := filepath.Glob(filepath.Join(l.temporary, "*", "work", "pids"))
	for _, path := range paths {
		l.pids, _ = os.ReadFile(path)
	}
}

func (l *processLog) wantNoProcessLeft(t *testing.T) {
	t.Helper()
	if len(l.pids) == 0 {
		t.Fatal("no process was recorded")
	}
	for field := range strings.FieldsSeq(string(l.pids)) {
		pid, err := strconv.Atoi(field)
		if err != nil || !errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) {
			t.Errorf("process %s is left", field)
		}
	}
}

func checkAndSweep(t *testing.T, source string) Report {
	t.Helper()
	path := writeSource(t, recorder+source)
	log := newProcessLog(t)
	program := Program{Path: path, Python: bestPython()}
	report, err := File(t.Context(), Request{Program: program, OnResult: func(Result) { log.read() }})
	if err != nil {
		t.Fatal(err)
	}
	log.wantNoProcessLeft(t)
	return report
}

func TestACallThatMisbehavesFailsAlone(t *testing.T) {
	for name, test := range map[string]struct {
		body, got string
		line      int
	}{
		"endless loop":      {"while True: pass", "no end after 2 seconds", 3},
		"caught loop":       {"while True:\n    try: sum(range(10**12))\n    except BaseException: pass", "no end after", 0},
		"sleep":             {"import time; time.sleep(999)", "no end after 2 seconds", 3},
		"huge file":         {"open('f', 'wb').write(bytes(65 << 20))", "File too large", 3},
		"endless recursion": {"return censor_chat(message, pattern)", "endless recursion", 3},
		"flood":             {"while True: print('x' * 1000)", "a flood of output", 3},
		"input":             {"return input('? ')", "a wait for input()", 3},
		"stdin":             {"import sys; return sys.stdin.readline()", "a wait for input()", 3},
		"exception":         {"return message[99]", "IndexError", 3},
		"exit":              {"raise SystemExit", "a call of exit()", 3},
		"crash":             {"os.abort()", "a crash of Python (abort", 0},
	} {
		t.Run(name, func(t *testing.T) {
			report := checkAndSweep(t, "def censor_chat(message, pattern):\n  "+test.body+"\n"+rightFlatten)
			f := report.Results[0].Failure
			if f == nil || !strings.HasSuffix(f.Call, ", 'x')") || !strings.Contains(f.Got, test.got) || f.Line != test.line {
				t.Errorf("%+v", f)
			}
			if report.Results[1].Failure != nil {
				t.Errorf("the next function failed too: %s", told(report))
			}
		})
	}
}

func TestTheTopLevelDoesNotSpoilARightAnswer(t *testing.T) {
	for name, test := range map[string]struct{ code, note string }{
		"failing test":   {"assert flatten([1]) == [2]", "Line 2, at the top level, was passed over"},
		"endless loop":   {"while True: pass", "no end after 3 seconds"},
		"input":          {"name = input()", "a wait for input()"},
		"unittest":       {"import unittest; unittest.main()", "a call of exit()"},
		"missing module": {"import absent_module", "ModuleNotFoundError"},
		"crash":          {"os.abort()", "a crash of Python"},
		"window":         {"from tkinter import *\nroot = Tk(); Canvas(root).pack(); root.mainloop()", "opens a window"},
		"course's app":   {"from cmu_112_graphics import *\nclass Viewer(App): pass\nViewer(width=9)", "opens a window"},
		"child process":  {fmt.Sprintf(forkInC, "None"), ""},
		"large stacks":   {"import threading; threading.stack_size(1 << 30)", ""},
		"joins threads":  {"import threading; [t.join() for t in threading.enumerate()[1:]]", ""},
		"main":           {"if __name__ == '__main__': os.abort()", ""},
		"prints":         {`print('{"value": 1}'); os.write(1, b'{}\n'); os.write(2, b'x')`, ""},
	} {
		t.Run(name, func(t *testing.T) {
			if name == "child process" && runtime.GOOS != "linux" {
				t.Skip("elsewhere the killed child is not ours to wait for")
			}
			report := checkAndSweep(t, test.code+"\n"+rightFlatten)
			if failures(report) > 0 || test.note == "" && strings.Contains(told(report), "Line") {
				t.Error(told(report))
			}
			wantTold(t, report, test.note)
		})
	}
}

func TestPrintsLeftInAreIgnored(t *testing.T) {
	report := checkAndSweep(t, strings.Replace(rightFlatten, "\n", "\n    print('got', L)\n", 1))
	if failures(report) > 0 {
		t.Error(told(report))
	}
	wantTold(t, report, "It also prints")
}

func TestLinuxLimitsMemoryAndEndsDetachedProcesses(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("these need Linux")
	}
	report := checkAndSweep(t, fmt.Sprintf(forkInC, "os.setsid()")+"\ndef flatten(L): return [0] * 10**8")
	wantTold(t, report, "more than 512 MB")
}

func TestCancellingLeavesNothingBehind(t *testing.T) {
	path := writeSource(t, recorder+"open('notes.txt', 'w').close()\ndef flatten(L):\n  while True: pass")
	log := newProcessLog(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()

	onStart := func(string, int, int) {
		log.read()
		cancel()
	}
	_, err := File(ctx, Request{Program: Program{Path: path}, OnStart: onStart})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	log.wantNoProcessLeft(t)
	if left, _ := os.ReadDir(log.temporary); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
	if beside, _ := os.ReadDir(filepath.Dir(path)); len(beside) != 1 {
		t.Errorf("beside the file are %v", beside)
	}
}

// Stopping the process stands for a computer that is too busy to run it.
func TestTimeThatPythonIsKeptWaitingIsNotCounted(t *testing.T) {
	const source = `import signal
def flatten(L):
    if L == [[]] and not os.path.exists('stopped'):
        open('stopped', 'w').close()
        signal.raise_signal(signal.SIGSTOP)
    if type(L) != list: return L
    return [leaf for item in L for leaf in (flatten(item) if type(item) == list else [item])]
`
	path := writeSource(t, recorder+source)
	log := newProcessLog(t)
	resumeLater := func(string, int, int) {
		log.read()
		pid, _ := strconv.Atoi(strings.Fields(string(log.pids))[0])
		time.AfterFunc(2*callLimit, func() { _ = syscall.Kill(pid, syscall.SIGCONT) })
	}
	report, err := File(t.Context(), Request{Program: Program{Path: path, Python: bestPython()}, OnStart: resumeLater})
	if err != nil || !report.Results[0].Passed() {
		t.Error(err, told(report))
	}
}
