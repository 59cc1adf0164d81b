package chooser

// This file lists folders and interprets typed paths.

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

// list returns a folder's subfolders, followed by its files that suit the request.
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

// resolve returns the full path for a name that was typed while folder was shown.
func resolve(folder, name string) string {
	name = expand(runtime.GOOS, homeFolder(), folder, name)
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(folder, name)
}

// expand turns a name that starts with ~ into a path under home. On Windows it also completes a name that lacks
// its root or its drive: C:x becomes C:\x, and \x gets the drive of folder. Other names are returned unchanged.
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

// driveNames returns the names of the drives in a Windows drive mask, whose lowest bit stands for A:.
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

// startingFolder returns the folder for the first dialog, which is normally the working folder. An app that is
// started from a desktop menu may have the root as its working folder, and then the home folder is used.
func startingFolder() string {
	dir, err := os.Getwd()
	if err != nil || filepath.Dir(dir) == dir {
		return homeFolder()
	}
	return dir
}
