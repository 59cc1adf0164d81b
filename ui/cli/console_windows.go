package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// AttachConsole joins the terminal that started the program, if there is one. The
// packaged .exe is a GUI program, which Windows gives no console. Streams that
// have been redirected are left as they are.
func AttachConsole() {
	// Attaching can replace the standard handles, so they are examined first.
	stdinRedirected := isRedirected(os.Stdin)
	stdoutRedirected := isRedirected(os.Stdout)
	stderrRedirected := isRedirected(os.Stderr)
	if !attachToParent() {
		return
	}

	if !stdinRedirected {
		os.Stdin = openConsole("CONIN$", os.Stdin)
	}
	if !stdoutRedirected {
		os.Stdout = openConsole("CONOUT$", os.Stdout)
	}
	if !stderrRedirected {
		os.Stderr = openConsole("CONOUT$", os.Stderr)
	}
}

func isRedirected(stream *os.File) bool {
	kind, _ := windows.GetFileType(windows.Handle(stream.Fd())) // a stream with no handle is of an unknown kind
	return kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE
}

// attachToParent reports whether the parent process had a console to share.
func attachToParent() bool {
	const attachParentProcess = ^uintptr(0)
	attachConsole := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	attached, _, _ := attachConsole.Call(attachParentProcess)
	return attached != 0
}

// openConsole opens one of the console's devices, or returns fallback if it cannot.
func openConsole(device string, fallback *os.File) *os.File {
	console, err := os.OpenFile(device, os.O_RDWR, 0)
	if err != nil {
		return fallback
	}
	return console
}
