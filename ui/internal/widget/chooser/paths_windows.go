package chooser

import (
	"os"
	"syscall"

	"golang.org/x/sys/windows"
)

// driveMask returns a bit for each drive. It reads none of them, so a slow or empty drive cannot block the
// window.
func driveMask() uint32 {
	mask, _ := windows.GetLogicalDrives() // without the list, a drive can still be typed
	return mask
}

func hasHiddenAttribute(found os.DirEntry) bool {
	info, err := found.Info()
	if err != nil {
		return false
	}
	data, ok := info.Sys().(*syscall.Win32FileAttributeData)
	return ok && data.FileAttributes&syscall.FILE_ATTRIBUTE_HIDDEN != 0
}
