package submission

// This file decides which files are whose. Each file or folder at the top is one student's, with two exceptions.
// A folder that holds many students is looked into, and the files that a course site has named for one student are
// put together.

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"puzzlebench/ui/internal/model/check"
)

// An owner is a student, with the files and folders that are theirs.
type owner struct {
	section string // the folders that hold the student's, each with a slash after it
	nodes   []*node
}

// Each pattern has two groups: who has handed a file in, and the name that the student gave it.
var (
	siteNames = []*regexp.Regexp{
		regexp.MustCompile(`^(.+_\d+)_assignsubmission_[a-z]+_?(.*)$`),      // Moodle
		regexp.MustCompile(`^(.+)_attempt_\d{4}-[\d-]+_?(.*)$`),             // Blackboard
		regexp.MustCompile(`^(\d+-\d+ - .+?) - .+? \d{4} .+?(?: - (.*))?$`), // Brightspace
	}
	// canvasName is the pattern of Canvas. A student may give a file such a name too, as in cs_112_2026_ann.py.
	canvasName = regexp.MustCompile(`^(.+?)_(?:LATE_|late_)?(\d{3,})_\d{3,}_(.+)$`)
)

// siteName reads a name that a course site has made. It returns "" for any other.
func siteName(name string, mayBeCanvas bool) (who, original string) {
	for _, pattern := range siteNames {
		if match := pattern.FindStringSubmatch(name); match != nil {
			return match[1], match[2]
		}
	}
	if match := canvasName.FindStringSubmatch(name); match != nil && mayBeCanvas {
		return match[1] + "_" + match[2], match[3]
	}
	return "", ""
}

// countSiteNames returns how many students a course site has named among some nodes.
func countSiteNames(nodes []*node) int {
	students := map[string]bool{}
	for _, n := range nodes {
		who, _ := siteName(n.name, true)
		students[who] = true
	}
	delete(students, "")
	return len(students)
}

// ownersIn returns the students among the contents of one folder.
func (r *reader) ownersIn(nodes []*node, section string) []*owner {
	holders := withAnswers(nodes)
	areAllGroups := len(holders) == 1 && isWrapper(holders[0], nodes) || areSections(holders)
	mayBeCanvas := countSiteNames(nodes) > 1

	var owners []*owner
	byKey := map[string]*owner{}
	for _, n := range nodes {
		who, _ := siteName(n.name, mayBeCanvas)
		reason := whyNobodys(n, areAllGroups)
		switch {
		case who != "":
		case n.answers > 0 && len(holders) == 1 && (areAllGroups || isGroup(n)):
			owners = append(owners, r.ownersIn(n.children, section)...)
			continue
		case n.answers > 0 && (areAllGroups || isGroup(n)):
			owners = append(owners, r.ownersIn(n.children, section+withoutZip(n.name)+"/")...)
			continue
		case reason != "":
			r.skip(n.path, reason)
			continue
		default:
			who = n.stem()
		}
		if byKey[who] == nil {
			byKey[who] = &owner{section: section}
			owners = append(owners, byKey[who])
		}
		byKey[who].nodes = append(byKey[who].nodes, n)
	}
	return owners
}

// stem returns the node's name without an extension.
func (n *node) stem() string {
	if n.isFolder() {
		return withoutZip(n.name)
	}
	return strings.TrimSuffix(strings.TrimSuffix(n.name, path.Ext(n.name)), ".py")
}

func withAnswers(nodes []*node) []*node {
	return slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool { return n.answers == 0 })
}

// isWrapper reports whether the one node that has answers is a folder round the whole class, rather than the one
// student who has answered. In that case, the other students have Python too, or a site has named them.
func isWrapper(n *node, siblings []*node) bool {
	for _, other := range siblings {
		if other != n && other.isFolder() && slices.ContainsFunc(other.files(), (*node).isPython) {
			return false
		}
	}
	who, _ := siteName(n.name, false)
	hasOnlyFolders := !slices.ContainsFunc(withAnswers(n.children), func(c *node) bool { return !c.isFolder() })
	return n.isFolder() && who == "" && (n.answers > 1 || hasOnlyFolders && len(siblings) == 1)
}

var sectionName = regexp.MustCompile(`(?i)^((section|period)[ _-]?\w{1,3}|late|submissions)$`)

// isGroup reports whether a folder plainly holds several students, whatever is beside it.
func isGroup(n *node) bool {
	return n.isFolder() && (sectionName.MatchString(n.stem()) || countSiteNames(n.children) > 1 ||
		len(withAnswers(n.children)) > mostCandidates)
}

// areSections reports whether some folders are parts of a class. Each must hold several answers, under names that
// seldom recur. The folders of students who each keep v1 and v2 are not.
func areSections(folders []*node) bool {
	const fewestFolders, fewestFiles = 2, 3
	names, count := map[string]bool{}, 0
	for _, folder := range folders {
		members := withAnswers(folder.children)
		hasFiles := slices.ContainsFunc(members, func(n *node) bool { return !n.isFolder() })
		if len(members) < fewestFolders || hasFiles && len(members) < fewestFiles {
			return false
		}
		for _, member := range members {
			names[member.name] = true
			count++
		}
	}
	return len(folders) > 1 && 3*len(names) > 2*count
}

// whyNobodys returns why a node among the students' is not a student's, or "". besideGroups is set if the students
// are further down.
func whyNobodys(n *node, besideGroups bool) string {
	switch {
	case isSuppliedModule(n.name), n.name == "sampleFiles":
		return isSupplied
	case n.byName["marks.csv"] != nil && n.answers == 0:
		return "as earlier marks"
	case !n.isFolder() && !n.isPython():
		return notPython
	case besideGroups:
		return "as outside the students' folders"
	}
	return ""
}

func (n *node) isPython() bool {
	return n.definitions > 0 || n.extension() == ".py" && !isSuppliedModule(n.name)
}

var courseTool = regexp.MustCompile(`^(cs112_.*|hw.*_tester|basic_graphics)\.py$`)

func isSuppliedModule(name string) bool {
	_, err := fs.Stat(check.Supplied(), name)
	return err == nil || courseTool.MatchString(name)
}
