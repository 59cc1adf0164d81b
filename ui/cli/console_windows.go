package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// AttachConsole joins the terminal that started the program, if there is one. The
// packaged .exe is a GUI program, which Windows gives no console. Streams that
// have been redirected are left as they are.
func AttachConsole() {
	const parentProcess = ^uintptr(0)
	streams := map[**os.File]string{&os.Stdin: "CONIN$", &os.Stdout: "CONOUT$", &os.Stderr: "CONOUT$"}
	for stream := range streams {
		if kind, _ := windows.GetFileType(windows.Handle((*stream).Fd())); kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE {
			delete(streams, stream)
		}
	}
	if attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess); attached == 0 {
		return
	}
	for stream, device := range streams {
		if console, err := os.OpenFile(device, os.O_RDWR, 0); err == nil {
			*stream = console
		}
	}
}
