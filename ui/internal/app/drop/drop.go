// Package drop recovers what was dropped on the window.
//
// GLFW takes every item for a file: it removes a leading "file://", and decodes the percent escapes. Fyne
// then makes the path absolute, so "https://host/p?a%20b" arrives as "/working/folder/https:/host/p?a b".
package drop

import (
	"fmt"
	"regexp"
	"strings"

	"puzzlebench/ui/internal/app/safefile"
)

// An Item is a file or a link. Only one of its fields is set.
type Item struct {
	Path string
	Link string
}

// cleanedURL matches a URL whose slashes have been merged. One letter would be a drive, not a scheme.
var cleanedURL = regexp.MustCompile(`(?s)^([A-Za-z][A-Za-z0-9+.-]+):/(.*)$`)

// Recover returns the item that Fyne reports as path in a working folder. A file that exists is a file,
// whatever its name.
func Recover(path, workingFolder string) Item {
	relative := strings.TrimPrefix(path, strings.TrimSuffix(workingFolder, "/")+"/")
	match := cleanedURL.FindStringSubmatch(relative)
	if match == nil || safefile.Exists(path) {
		return Item{Path: path}
	}

	scheme, rest := match[1], match[2]
	if strings.EqualFold(scheme, "file") { // Java writes file:/path, which GLFW leaves alone
		return Item{Path: "/" + rest}
	}
	return Item{Link: scheme + "://" + escape(rest)}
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
