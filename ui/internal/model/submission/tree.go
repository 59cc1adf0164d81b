package submission

// This file lists a folder or a zip as a tree, without its litter. A zip within it is listed as a folder.

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"puzzlebench/ui/internal/core/files"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
)

// A node is a file or a folder of the class.
type node struct {
	name string
	path string // from the top of the class, with forward slashes

	size int64
	open func() (io.ReadCloser, error) // nil for a folder
	// defined has the exercises that are defined at or under the node.
	defined map[string]bool
	// problem says why a student's work cannot be read.
	problem string

	children []*node // in the order of their names
	byName   map[string]*node
}

func (n *node) isFolder() bool { return n.open == nil }

func (n *node) isFile() bool { return n.open != nil }

func (n *node) hasAnswers() bool { return len(n.defined) > 0 }

func (n *node) extension() string { return strings.ToLower(path.Ext(n.name)) }

// child returns the node with a name in a folder, and adds it if need be.
func (n *node) child(name string) *node {
	name = norm.NFC.String(name) // macOS writes an accent as a character of its own
	if n.byName[name] == nil {
		if n.byName == nil {
			n.byName = map[string]*node{}
		}
		n.byName[name] = &node{name: name, path: path.Join(n.path, name)}
		n.children = append(n.children, n.byName[name])
	}
	return n.byName[name]
}

// files returns the files at or under the node.
func (n *node) files() []*node {
	if n.isFile() {
		return []*node{n}
	}
	var found []*node
	for _, c := range n.children {
		found = append(found, c.files()...)
	}
	return found
}

func (n *node) content(most int64) ([]byte, error) {
	file, err := n.open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, most))
}

// The reasons for which a file is skipped.
const (
	isLink    = "as a link or a device"
	notPython = "as not Python"
	byCourse  = "as supplied by the course"
)

var errTooManyEntries = errors.New("it has more than " + words.Thousands(mostEntries) + " files, which is the limit")

func (r *reader) readTree(ctx context.Context, source string) (*node, error) {
	root := &node{}
	info, err := os.Stat(source)
	switch {
	case err != nil:
	case info.IsDir():
		err = r.addFolder(ctx, root, source)
	case !info.Mode().IsRegular():
		err = zip.ErrFormat
	default:
		r.isZip = true
		err = r.addZip(root, source, mostUnpacked)
	}
	if err == nil {
		err = r.examine(ctx, root, 0)
	}
	switch {
	case errors.Is(err, zip.ErrFormat):
		return nil, fmt.Errorf("%s is neither a folder nor a whole zip", source)
	case err != nil && !job.IsStop(err):
		return nil, fmt.Errorf("%s cannot be marked: %w", source, files.Cause(err))
	}
	return root, err
}

func (r *reader) addFolder(ctx context.Context, parent *node, folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return err
	}
	r.entries += len(entries)
	if r.entries > mostEntries {
		return errTooManyEntries
	}
	for _, entry := range entries {
		onDisk := filepath.Join(folder, entry.Name())
		info, err := entry.Info()
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case whyIgnored(entry.Name()) != "":
			r.skip(path.Join(parent.path, entry.Name()), whyIgnored(entry.Name()))
		case err == nil && info.Mode().IsRegular():
			file := parent.child(entry.Name())
			file.size, file.open = info.Size(), func() (io.ReadCloser, error) { return os.Open(onDisk) }
		case entry.IsDir():
			child := parent.child(entry.Name())
			err = r.addFolder(ctx, child, onDisk)
			if !errors.Is(err, fs.ErrPermission) && err != nil {
				return err
			}
			r.noteUnreadable(child, err)
		default:
			r.skip(path.Join(parent.path, entry.Name()), isLink)
		}
	}
	return nil
}

// noteUnreadable records that a node cannot be read, unless err is nil.
func (r *reader) noteUnreadable(n *node, err error) {
	if err != nil {
		n.problem = fmt.Sprintf("%s cannot be read: %v", n.name, files.Cause(err))
		r.skip(n.path, fmt.Sprintf("as unreadable (%s)", oneLine(files.Cause(err).Error())))
	}
}

// addZip adds nothing unless the whole zip is within its limits.
func (r *reader) addZip(parent *node, onDisk string, limit uint64) error {
	file, err := os.Open(onDisk)
	if err != nil {
		return err
	}
	r.open = append(r.open, file)
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return err
	}
	if r.entries+len(archive.File) > mostEntries {
		return errTooManyEntries
	}
	unpacked, err := vet(archive, limit)
	if err != nil {
		return err
	}
	r.entries += len(archive.File)
	r.unpacked += unpacked
	ignored := map[string]bool{}
	for _, f := range archive.File {
		parts := strings.Split(path.Clean(nameOf(f)), "/")
		i := slices.IndexFunc(parts, func(part string) bool { return whyIgnored(part) != "" })
		if i < 0 {
			r.addZipped(parent, parts, f)
			continue
		}
		name := path.Join(parent.path, path.Join(parts[:i+1]...))
		if !ignored[name] && parts[0] != "." {
			ignored[name] = true
			r.skip(name, whyIgnored(parts[i]))
		}
	}
	return nil
}

func (r *reader) addZipped(parent *node, parts []string, f *zip.File) {
	isFolder := strings.HasSuffix(nameOf(f), "/")
	if !isFolder && !f.Mode().IsRegular() {
		r.skip(path.Join(parent.path, path.Join(parts...)), isLink)
		return
	}
	n := parent
	for _, part := range parts {
		n = n.child(part)
	}
	switch {
	case isFolder:
	case n.open != nil || n.children != nil:
		r.skip(n.path, "as a second entry of that name")
	default:
		n.size, n.open = int64(f.UncompressedSize64), f.Open
	}
}

// nameOf returns an entry's path. The zip format's own encoding is code page 437, and Windows may use backslashes.
func nameOf(f *zip.File) string {
	name := f.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // every byte has a character
	}
	return strings.ReplaceAll(name, `\`, "/")
}

var outside = regexp.MustCompile(`^/|^[A-Za-z]:|(^|/)\.\.(/|$)`)

// vet returns the size that a zip unpacks to. It trusts the sizes that the zip declares, because package zip refuses
// to read past them.
func vet(archive *zip.Reader, limit uint64) (unpacked uint64, err error) {
	const encrypted, longestPath = 1, 1000
	for _, f := range archive.File {
		switch {
		case outside.MatchString(nameOf(f)):
			return 0, fmt.Errorf("it names a path outside itself, %.100q", f.Name)
		case len(f.Name) > longestPath:
			return 0, errors.New("it has a path of more than " + words.Count(longestPath, "byte"))
		case f.Flags&encrypted != 0:
			return 0, errors.New("it needs a password")
		case f.UncompressedSize64 > limit-unpacked:
			return 0, unpacksPast(limit)
		}
		unpacked += f.UncompressedSize64
	}
	return unpacked, nil
}

func unpacksPast(limit uint64) error {
	return fmt.Errorf("it unpacks to more than %d MB, which is the limit", limit>>20)
}

// examine opens the zips at or under a node, and finds the answers there. zips is how many the node is in already.
func (r *reader) examine(ctx context.Context, n *node, zips int) error {
	const deepestZip = 2
	n.defined = map[string]bool{}
	switch extension := n.extension(); {
	case ctx.Err() != nil:
		return ctx.Err()
	case n.isFolder():
	case extension == ".zip" && zips < deepestZip:
		r.noteUnreadable(n, r.unzip(n))
		zips++
		if r.isZip && r.unpacked > mostUnpacked {
			return unpacksPast(mostUnpacked)
		}
	case n.size <= check.LargestFile && slices.Contains(pythonExtensions, extension):
		r.findDefinitions(n)
	}
	slices.SortFunc(n.children, func(a, b *node) int { return strings.Compare(a.name, b.name) })
	for _, c := range n.children {
		if err := r.examine(ctx, c, zips); err != nil {
			return err
		}
		maps.Copy(n.defined, c.defined)
	}
	return nil
}

// pythonExtensions are those under which students hand in Python. Notepad adds .txt unasked.
var pythonExtensions = []string{".py", ".pyw", ".txt", ""}

func (r *reader) findDefinitions(n *node) {
	content, err := n.content(check.LargestFile)
	r.noteUnreadable(n, err)
	for _, match := range r.definition.FindAllSubmatch(files.WithoutByteOrderMark(content), -1) {
		n.defined[string(match[1])] = true
	}
}

// unzip turns a file into a folder, which is empty if there is an error.
func (r *reader) unzip(n *node) error {
	open := n.open
	n.open = nil
	if n.size > mostOfStudent {
		return fmt.Errorf("it has more than %d MB, which is the limit", mostOfStudent>>20)
	}
	zipped, err := open()
	if err != nil {
		return err
	}
	defer zipped.Close()
	copied, err := os.CreateTemp(r.class.workspace, "")
	if err != nil {
		return err
	}
	_, err = io.Copy(copied, zipped)
	if err := errors.Join(err, copied.Close()); err != nil {
		return err
	}
	return r.addZip(n, copied.Name(), mostOfStudent)
}

func withoutZip(name string) string {
	if strings.EqualFold(path.Ext(name), ".zip") {
		return name[:len(name)-len(".zip")]
	}
	return name
}
