package chooser

import (
	"os"
	"syscall"

	"golang.org/x/sys/windows"
)

// driveMask touches no drive, so one that is slow or empty cannot hold the window up.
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
