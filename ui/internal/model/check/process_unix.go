//go:build unix

package check

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

var (
	pythonNames = []string{"python3"}
	// usualFolders are those of Homebrew, python.org, MacPorts, pyenv, conda, uv and the system.
	usualFolders = []string{
		"/opt/homebrew/bin", "/usr/local/bin", "/Library/Frameworks/Python.framework/Versions/3*/bin", "/opt/local/bin",
		"$HOME/.pyenv/shims", "$HOME/*conda3/bin", "$HOME/miniforge3/bin", "/opt/*conda3/bin", "$HOME/.local/bin",
		"/usr/bin",
	}
	// lastResorts are tried only if no other Python will do. Apple's opens a dialog that offers to install it.
	lastResorts = map[string][]string{"darwin": {"/usr/bin/python3"}}[runtime.GOOS]
)

// processAttributes gives a process a session of its own. The student's code then cannot use the terminal,
// and Ctrl+C does not kill the supervisor before it has cleaned up.
func processAttributes() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setsid: true} }

// A processTree is the harness and all that it starts. supervisor.py kills them when a pipe closes,
// and the pipe closes even if this program is killed.
type processTree struct {
	cmd  *exec.Cmd
	pipe *os.File
}

func startTree(cmd *exec.Cmd) (*processTree, error) {
	theirs, ours, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()

	cmd.ExtraFiles = []*os.File{theirs}
	cmd.SysProcAttr = processAttributes()
	if err := cmd.Start(); err != nil {
		ours.Close()
		return nil, err
	}
	return &processTree{cmd: cmd, pipe: ours}, nil
}

// confine has nothing to do, since the harness sets its own limits.
func (*processTree) confine(int) error { return nil }

// end kills the tree and waits for it.
func (t *processTree) end() {
	const longestWait = 2 * time.Second // for a python3 that never got as far as the supervisor
	t.pipe.Close()
	killer := time.AfterFunc(longestWait, func() { _ = syscall.Kill(-t.cmd.Process.Pid, syscall.SIGKILL) })
	defer killer.Stop()
	_ = t.cmd.Wait() // problemOfExit reads the status
}

// problemOfExit reads the supervisor's exit status. As in a shell, 128+n means signal n.
func problemOfExit(state *os.ProcessState) *problem {
	const signalled = 128
	switch signal := syscall.Signal(state.ExitCode() - signalled); {
	case signal == syscall.SIGPROF: // from kill_after in alarm.py
		return &problem{Kind: outOfTime}
	case signal > 0:
		return &problem{Kind: crashed, Message: signal.String()}
	}
	return &problem{Kind: crashed, Message: fmt.Sprint(state)}
}
