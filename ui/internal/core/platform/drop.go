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

// Dropped is a file or a link that was dropped on the window. Only one of its fields is set.
type Dropped struct {
	Path string
	Link string
}

// cleanedURL matches a URL whose "//" has become "/". The scheme needs two letters, since "C:" is a drive.
var cleanedURL = regexp.MustCompile(`(?s)^([A-Za-z][A-Za-z0-9+.-]+):/(.*)$`)

// RecoverDropped returns the file or link that Fyne reported as path. If a file exists at path, the result
// is that file, even if its name looks like a link.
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

// escape restores the percent escapes of spaces, control characters, non-ASCII bytes and '%'.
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
