package check

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	// Windows may have a python3 that only advertises the Store, so each name is tried.
	pythonNames = []string{"python3", "python", "py"}
	// usualFolders are those of python.org and conda.
	usualFolders = []string{
		`${LOCALAPPDATA}\Programs\Python\Python3*`, `${ProgramFiles}\Python3*`,
		`${USERPROFILE}\*conda3`, `${USERPROFILE}\miniforge3`,
	}
	lastResorts []string
)

// processAttributes keeps a console window from opening.
func processAttributes() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}

// A processTree is the harness and all that it starts, in a job object. Windows kills them when the
// job is closed, and the job is closed even if this program is killed.
type processTree struct {
	cmd *exec.Cmd
	job windows.Handle
}

func startTree(cmd *exec.Cmd) (*processTree, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	limits := windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{ProcessMemoryLimit: memoryLimit}
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_PROCESS_MEMORY | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		cmd.SysProcAttr = processAttributes()
		err = cmd.Start()
	}
	if err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	return &processTree{cmd: cmd, job: job}, nil
}

// confine puts the harness in the job, before it has seen the student's file. Under a launcher such
// as py, the harness is not the process that was started.
func (t *processTree) confine(pid int) error {
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, uint32(pid))
	if err != nil {
		return err
	}
	err = windows.AssignProcessToJobObject(t.job, process)
	return errors.Join(err, windows.CloseHandle(process))
}

// end kills the tree and waits for it. Each step fails only if there is nothing left to end.
func (t *processTree) end() {
	_ = windows.CloseHandle(t.job)
	_ = t.cmd.Process.Kill()
	_ = t.cmd.Wait()
}

func problemOfExit(state *os.ProcessState) *problem {
	return &problem{Kind: crashed, Message: fmt.Sprint(state)}
}
