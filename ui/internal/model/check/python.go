package check

// This file is the Python process, and the protocol that it speaks: a line of JSON each way. The
// harness moves the protocol off the standard streams before it runs any of the student's code.

import (
	"bufio"
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/sketch"
)

const harnessPackage = "puzzlebench_harness"

//go:embed puzzlebench_harness/*.py puzzlebench_harness/supplied/*.py
var harness embed.FS

// Supplied returns the modules that the course gives its students, such as grid.py.
func Supplied() fs.FS {
	modules, _ := fs.Sub(harness, harnessPackage+"/supplied") // the path is valid
	return modules
}

const (
	// longestDelay is how long a busy computer may hold Python up. The harness keeps the limits on time itself,
	// and does not count such a delay: see alarm.py.
	longestDelay = 90 * time.Second
	grace        = time.Second // for a process that has ended to close its streams
	longestReply = 96 << 20    // a trace at its limits
)

// An action is a method of Student in worker.py.
type action string

const (
	parseAction   action = "parse"
	executeAction action = "execute"
	namesAction   action = "names"
	callAction    action = "call"
)

type request struct {
	Action    action   `json:"action"`
	Seconds   float64  `json:"seconds"`
	Path      string   `json:"path,omitempty"`
	Source    []byte   `json:"source"`
	Statement int      `json:"statement"`
	Names     []string `json:"names,omitempty"`
	// Supplied has the Python of each function that students may call without writing it, by name.
	Supplied map[string]string `json:"supplied,omitempty"`

	// The rest is for callAction. Function is the exercise's name in Code, and Definition its name in the file.
	Code       string `json:"code,omitempty"`
	Function   string `json:"function,omitempty"`
	Definition string `json:"definition,omitempty"`
	TakesGrid  bool   `json:"takesGrid,omitempty"`
	Folder     string `json:"folder,omitempty"` // the working folder, if not the one that the file has left
	Helper     string `json:"helper,omitempty"` // a supplied function, to use in place of the student's
	Observe    *watch `json:"observe,omitempty"`
	MostSteps  int    `json:"mostSteps,omitempty"` // 0 records none
	Folds      bool   `json:"folds,omitempty"`
	// HidesGlobals keeps Code from using any name of the file but Function.
	HidesGlobals bool `json:"hidesGlobals,omitempty"`
}

type reply struct {
	Problem *problem
	Spent   float64 // seconds, as alarm.py counts them

	PID        int                   // in the greeting
	Statements []statement           // for parseAction
	Defined    map[string]definition // for namesAction
	Own        []string

	// For callAction. All but the first two are sent even if the call is cut short.
	Value     value
	Argument  value   // the first argument, as the call left it
	Arguments []value // as they were before the call; nil unless the code ends in a plain call of the function
	Drawing   sketch.Sketch
	Observed  observation
	Steps     []Step

	// What the code did on the side.
	Printed int    // bytes
	Output  string // the start of those
	Window  bool
	Refused *problem // the first thing that the sandbox refused, even if the code caught the error
}

// A python is a running harness. It ends when it is closed, or after a fatal problem.
type python struct {
	cmd      *exec.Cmd
	tree     *processTree
	requests io.WriteCloser
	replies  *bufio.Scanner
	stderr   firstBytes
	closed   bool
}

// environment returns the harness's variables. If it is isolated, it has only those that Python needs to start.
func environment(isolated bool) []string {
	needed := []string{"PATH", "SYSTEMROOT", "LANG", "LC_ALL", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "PYTHONHOME"}
	isHidden := func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return isolated && !slices.Contains(needed, strings.ToUpper(name))
	}
	env := slices.DeleteFunc(os.Environ(), isHidden)
	// Sets keep one order from run to run, asserts stay on, and the harness is found in the working folder.
	return append(env, "PYTHONHASHSEED=0", "PYTHONOPTIMIZE=", "PYTHONINSPECT=", "PYTHONSAFEPATH=")
}

// startPython runs the harness in folder, confined for a student's file.
func startPython(ctx context.Context, interpreter Interpreter, folder, file string, env []string) (*python, error) {
	p := &python{cmd: exec.Command(interpreter.Path, "-B", "-m", harnessPackage, file)}
	p.cmd.Dir = folder
	p.cmd.Stderr = &p.stderr
	p.cmd.WaitDelay = grace
	p.cmd.Env = env

	var err error
	p.requests, err = p.cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	stdout, err := p.cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	p.replies = bufio.NewScanner(stdout)
	p.replies.Buffer(nil, longestReply)
	p.tree, err = startTree(p.cmd)
	if err != nil {
		return nil, err
	}

	greeting, err := p.await(ctx, longestDelay, p.readGreeting)
	if err != nil {
		return nil, err
	}
	if greeting.Problem != nil {
		return nil, errors.New(cmp.Or(p.stderr.lastLine(), "there was no answer"))
	}
	if err := p.tree.confine(greeting.PID); err != nil {
		p.close()
		return nil, err
	}
	return p, nil
}

// ask sends a request and returns its reply. A hang or a crash is a reply with a problem, so the
// only error is that of ctx.
func (p *python) ask(ctx context.Context, r request, limit time.Duration) (reply, error) {
	r.Seconds = limit.Seconds()
	answer, err := p.await(ctx, limit+longestDelay, func() (reply, error) {
		if err := json.NewEncoder(p.requests).Encode(r); err != nil {
			return reply{}, err
		}
		return p.read()
	})
	if answer.Problem != nil {
		answer.Problem.limit = limit
		answer.Problem.printed = answer.Printed
		if answer.Problem.Kind == outOfTime {
			answer.Spent = r.Seconds
		}
	}
	return answer, err
}

// await waits a limited time for an exchange with the harness. It closes p after a timeout, a crash or a fatal problem.
func (p *python) await(ctx context.Context, limit time.Duration, exchange func() (reply, error)) (reply, error) {
	replied := make(chan reply, 1)
	go func() {
		defer close(replied)
		if answer, err := exchange(); err == nil {
			replied <- answer
		}
	}()

	select {
	case answer, ok := <-replied:
		if !ok {
			p.close()
			return reply{Problem: problemOfExit(p.cmd.ProcessState)}, nil
		}
		if answer.Problem.isFatal() {
			p.close()
		}
		return answer, nil
	case <-time.After(limit):
		p.close()
		return reply{Problem: &problem{Kind: outOfTime}}, nil
	case <-ctx.Done():
		p.close()
		return reply{}, ctx.Err()
	}
}

func (p *python) read() (reply, error) {
	if !p.replies.Scan() {
		return reply{}, cmp.Or(p.replies.Err(), io.EOF)
	}
	var answer reply
	err := json.Unmarshal(p.replies.Bytes(), &answer)
	return answer, err
}

// readGreeting passes over anything that a wrapper script or a site's own start-up code prints.
func (p *python) readGreeting() (reply, error) {
	for p.replies.Scan() {
		var greeting reply
		if json.Unmarshal(p.replies.Bytes(), &greeting) == nil && greeting.PID != 0 {
			return greeting, nil
		}
	}
	return reply{}, io.EOF
}

// close ends the process and all that it has started, and waits for that.
func (p *python) close() {
	if !p.closed {
		p.closed = true
		p.tree.end()
	}
}

// firstBytes keeps the start of what is written to it.
type firstBytes struct{ kept []byte }

func (b *firstBytes) Write(data []byte) (int, error) {
	const most = 4096
	b.kept = append(b.kept, data[:min(len(data), most-len(b.kept))]...)
	return len(data), nil
}

func (b *firstBytes) lastLine() string { return words.Printable(lastLineOf(b.kept)) }

func lastLineOf(output []byte) string {
	text := strings.TrimSpace(string(output))
	return text[strings.LastIndexByte(text, '\n')+1:]
}
