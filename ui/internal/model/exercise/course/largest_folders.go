package course

// This file holds a tree of folders in memory, for findLargestFile to be drawn and walked through. The tree is
// read from the disk, or is the sample.

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"puzzlebench/solvers/recursion"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
)

// An entry is a file, or a folder with what is in it.
type entry struct {
	name     string
	size     int64
	isFolder bool
	// inside is in the order of the paths, so that a tie is broken as the solver breaks it.
	inside     []entry
	unreadable bool
	cut        bool // whether some of what is in the folder has been left out
}

func fileEntry(name string, size int64) entry { return entry{name: name, size: size} }

func folderEntry(name string, inside ...entry) entry {
	return entry{name: name, isFolder: true, inside: inside}
}

// sample gives the answers of the course's examples. Its largest file is neither the first, the last nor the
// deepest, and two of its folders have no file at all.
var sample = folderEntry("sampleFiles",
	folderEntry("folderA",
		fileEntry("fishing.txt", 2100),
		folderEntry("folderC",
			folderEntry("folderD", fileEntry("penny.txt", 640), fileEntry("tree.txt", 3800)),
			fileEntry("giftwrap.txt", 9200))),
	folderEntry("folderB",
		folderEntry("folderF", folderEntry("folderG")),
		folderEntry("folderH", fileEntry("driving.txt", 7400), fileEntry("lunch.txt", 1500))),
	fileEntry("mirror.txt", 5100))

// sampleAt returns the folder of the sample that has a path. A real folder with that path comes first.
func sampleAt(p string) (folder entry, found bool) {
	if _, err := os.Stat(p); err == nil {
		return entry{}, false
	}
	return sampleFolder(p)
}

func sampleFolder(p string) (folder entry, found bool) {
	folder = folderEntry("", sample)
	for name := range strings.SplitSeq(path.Clean(filepath.ToSlash(p)), "/") {
		i := slices.IndexFunc(folder.inside, func(e entry) bool { return e.isFolder && e.name == name })
		if i < 0 {
			return entry{}, false
		}
		folder = folder.inside[i]
	}
	return folder, true
}

func isSample(p string) bool {
	_, found := sampleAt(p)
	return found
}

// survey returns what the solver would find in an entry that has a path.
func (e entry) survey(p string) recursion.Survey {
	if !e.isFolder {
		return recursion.Survey{Path: p, Size: e.size, Files: 1}
	}
	total := recursion.Survey{Folders: 1}
	for _, inner := range e.inside {
		found := inner.survey(path.Join(p, inner.name))
		if found.Path != "" && (total.Path == "" || found.Size > total.Size) {
			total.Path, total.Size = found.Path, found.Size
		}
		total.Files += found.Files
		total.Folders += found.Folders
	}
	return total
}

// readTree returns the folder at a path, with no more than most of the files and folders under it. It reports
// whether that is all of them.
func readTree(ctx context.Context, p string, most int, progress job.Progress) (tree entry, whole bool, err error) {
	if folder, found := sampleAt(p); found {
		return folder, true, nil
	}
	absolute, err := filepath.Abs(p)
	if err != nil {
		return entry{}, false, err
	}
	r := treeReader{most: most, progress: progress}
	tree = r.readFolder(ctx, absolute)
	return tree, !r.cut, ctx.Err()
}

type treeReader struct {
	most, visited int
	progress      job.Progress
	cut           bool
}

func (r *treeReader) readFolder(ctx context.Context, p string) entry {
	folder := folderEntry(filepath.ToSlash(filepath.Base(p)))
	infos, err := readEntries(ctx, p, r.most-r.visited+1)
	folder.unreadable = err != nil
	for _, info := range infos {
		if r.visited == r.most || ctx.Err() != nil {
			folder.cut = true
			r.cut = true
			break
		}
		r.visited++
		r.progress(words.Thousands(r.visited) + " files and folders")
		inner := fileEntry(info.Name(), info.Size())
		if info.IsDir() {
			inner = r.readFolder(ctx, filepath.Join(p, info.Name()))
		}
		folder.inside = append(folder.inside, inner)
	}
	return folder
}

// readEntries returns the files and folders in a folder, or some of them if there are more than most.
// They are in the order of their paths, so that a tie is broken as the solver breaks it.
func readEntries(ctx context.Context, folder string, most int) ([]fs.FileInfo, error) {
	dir, err := os.Open(folder)
	if err != nil {
		return nil, err
	}
	defer dir.Close()

	var entries []fs.FileInfo
	for err == nil && ctx.Err() == nil && len(entries) < most {
		const batchSize = 256
		var batch []fs.FileInfo
		batch, err = dir.Readdir(batchSize)
		isSkipped := func(entry fs.FileInfo) bool { return !entry.IsDir() && !entry.Mode().IsRegular() }
		entries = append(entries, slices.DeleteFunc(batch, isSkipped)...)
	}
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return strings.Compare(sortKey(a), sortKey(b)) })
	if errors.Is(err, io.EOF) {
		return entries, nil
	}
	return entries, err
}

func sortKey(entry fs.FileInfo) string {
	if entry.IsDir() {
		return entry.Name() + string(filepath.Separator)
	}
	return entry.Name()
}
