package platform

// This file recovers what was dropped on the window.
//
// GLFW takes every item for a file: it removes a leading "file://", and decodes the percent escapes. Fyne
// then makes the path absolute, so "https://host/p?a%20b" arrives as "/working/folder/https:/host/p?a b".

import (
	"fmt"
	"regexp"
	"strings"

	"puzzlebench/ui/internal/core/files"
)

// An Dropped is a file or a link. Only one of its fields is set.
type Dropped struct {
	Path string
	Link string
}

// cleanedURL matches a URL whose slashes have been merged. One letter would be a drive, not a scheme.
var cleanedURL = regexp.MustCompile(`(?s)^([A-Za-z][A-Za-z0-9+.-]+):/(.*)$`)

// RecoverDropped returns the item that Fyne reports as path in a working folder. A file that exists is a file,
// whatever its name.
func RecoverDropped(path, workingFolder string) Dropped {
	relative := strings.TrimPrefix(path, strings.TrimSuffix(workingFolder, "/")+"/")
	match := cleanedURL.FindStringSubmatch(relative)
	if match == nil || files.Exists(path) {
		return Dropped{Path: path}
	}

	scheme, rest := match[1], match[2]
	if strings.EqualFold(scheme, "file") { // Java writes file:/path, which GLFW leaves alone
		return Dropped{Path: "/" + rest}
	}
	return Dropped{Link: scheme + "://" + escape(rest)}
}

// escape puts back the escapes that a link cannot do without.
func escape(decoded string) string {
	var link strings.Builder
	for _, b := range []byte(decoded) {
		if b <= ' ' || b > '~' || b == '%' {
			fmt.Fprintf(&link, "%%%02X", b)
		} else {
			link.WriteByte(b)
		}
	}
	return link.String()
}
