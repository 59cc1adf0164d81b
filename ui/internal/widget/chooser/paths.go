package chooser

// This file is the dialog's dealings with the file system.

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

type entry struct {
	name     string
	isFolder bool
	isHidden bool
}

// list returns what is of interest in a folder, subfolders first.
func (r Request) list(folder string) ([]entry, error) {
	all, err := os.ReadDir(folder)
	var folders, files []entry
	for _, found := range all {
		name := found.Name()
		isLink := found.Type()&os.ModeSymlink != 0
		switch {
		case found.IsDir() || isLink && IsFolder(filepath.Join(folder, name)):
			folders = append(folders, entry{name: name, isFolder: true, isHidden: isHidden(found)})
		case r.Purpose == ToOpen && r.Extensions == nil || r.withoutExtension(name) != name:
			files = append(files, entry{name: name, isHidden: isHidden(found)})
		}
	}
	return append(folders, files...), err
}

func isHidden(found os.DirEntry) bool {
	return strings.HasPrefix(found.Name(), ".") || hasHiddenAttribute(found)
}

// withoutExtension removes an extension if it is one of the request's.
func (r Request) withoutExtension(name string) string {
	extension := filepath.Ext(name)
	if !slices.Contains(r.Extensions, strings.ToLower(extension)) {
		return name
	}
	return strings.TrimSuffix(name, extension)
}

// IsFolder reports whether path is a folder, or a link to one.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// resolve returns the path that a name stands for when it is typed in a folder.
func resolve(folder, name string) string {
	name = expand(runtime.GOOS, homeFolder(), folder, name)
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(folder, name)
}

// expand spells out a name that starts at the home folder or, on Windows, at a drive or at the root of
// the folder's drive. It leaves other names as they are.
func expand(goos, home, folder, name string) string {
	onWindows := goos == "windows"
	isRooted := func(s string) bool { return strings.HasPrefix(s, "/") || onWindows && strings.HasPrefix(s, `\`) }
	rest, hasTilde := strings.CutPrefix(name, "~")
	switch {
	case hasTilde && (rest == "" || isRooted(rest)):
		return home + rest
	case !onWindows:
		return name
	case driveOf(name) != "" && !isRooted(name[2:]):
		return driveOf(name) + `\` + name[2:]
	case isRooted(name) && !isRooted(name[1:]): // two separators begin a network share
		return driveOf(folder) + name
	}
	return name
}

// driveOf returns the drive that a Windows path starts with, such as "C:", or else "".
func driveOf(path string) string {
	if len(path) < 2 || path[1] != ':' {
		return ""
	}
	return strings.ToUpper(path[:2])
}

// driveNames returns the drives in a mask of Windows, whose lowest bit stands for A:.
func driveNames(mask uint32) []string {
	var names []string
	for letter := 'A'; letter <= 'Z'; letter++ {
		if mask&(1<<(letter-'A')) != 0 {
			names = append(names, string(letter)+":")
		}
	}
	return names
}

func homeFolder() string {
	home, _ := os.UserHomeDir() // without one, "" means the working folder
	return home
}

// startingFolder is the working folder, unless that is the root, as it is for an app started from a menu.
func startingFolder() string {
	dir, err := os.Getwd()
	if err != nil || filepath.Dir(dir) == dir {
		return homeFolder()
	}
	return dir
}
