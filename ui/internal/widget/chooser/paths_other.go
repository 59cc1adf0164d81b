//go:build !windows

package chooser

import "os"

func driveMask() uint32 { return 0 }

func hasHiddenAttribute(os.DirEntry) bool { return false }
