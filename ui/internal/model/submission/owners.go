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
	prefix string // of the name: the folders of the student's section, or what Gradescope calls the student
	nodes  []*node
}

// ownersIn returns the students among the contents of one folder.
func (r *reader) ownersIn(nodes []*node, section string) []*owner {
	holders := withAnswers(nodes)
	areAllGroups := len(holders) == 1 && isWrapper(holders[0], nodes) || areSections(holders)
	mayBeCanvas := countSiteNames(nodes) > 1
	names := gradescopeNames(nodes)

	var owners []*owner
	byKey := map[string]*owner{}
	for _, n := range nodes {
		who, _ := siteName(n.name, mayBeCanvas)
		reason := whyNobodys(n, areAllGroups)
		switch {
		case who != "":
		case n.hasAnswers() && len(holders) == 1 && (areAllGroups || isGroup(n)):
			owners = append(owners, r.ownersIn(n.children, section)...)
			continue
		case n.hasAnswers() && (areAllGroups || isGroup(n)):
			owners = append(owners, r.ownersIn(n.children, section+withoutZip(n.name)+"/")...)
			continue
		case reason != "":
			r.skip(n.path, reason)
			continue
		default:
			who = n.stem()
		}
		if byKey[who] == nil {
			byKey[who] = &owner{prefix: section + names[n.name]}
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
	return slices.DeleteFunc(slices.Clone(nodes), func(n *node) bool { return !n.hasAnswers() })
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
	members := withAnswers(n.children)
	if n.isFile() || who != "" || areVersions(members) {
		return false
	}
	return len(members) > 1 || members[0].isFolder() && (len(siblings) == 1 || isWrapper(members[0], n.children))
}

var groupName = regexp.MustCompile(
	`(?i)^((section|period)[ _-]?\w{1,3}|late|(late[ _-]|re)?submissions|submitted files)$`)

// isGroup reports whether a folder plainly holds several students, whatever is beside it.
func isGroup(n *node) bool {
	const fewestFolders, fewestFiles = 3, 9
	members := withAnswers(n.children)
	fewest := fewestFolders
	if slices.ContainsFunc(members, (*node).isFile) {
		fewest = fewestFiles
	}
	areMany := countSharing(members) >= fewest && !areVersions(members)
	return n.isFolder() && (groupName.MatchString(n.stem()) || countSiteNames(n.children) > 1 || areMany)
}

// countSharing returns the most of some nodes that answer one same exercise. For a student who keeps each exercise
// apart, that is 1.
func countSharing(nodes []*node) int {
	counts, most := map[string]int{}, 0
	for _, n := range nodes {
		for name := range n.defined {
			counts[name]++
			most = max(most, counts[name])
		}
	}
	return most
}

// areSections reports whether some folders are parts of a class. Each must hold several answers, under names that
// seldom recur.
func areSections(folders []*node) bool {
	const fewestFolders, fewestFiles = 2, 3
	names, count := map[string]bool{}, 0
	for _, folder := range folders {
		members := withAnswers(folder.children)
		hasFiles := slices.ContainsFunc(members, (*node).isFile)
		if len(members) < fewestFolders || hasFiles && len(members) < fewestFiles || areVersions(members) {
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
	case n.isSupplied(), n.name == "sampleFiles":
		return byCourse
	case n.byName["marks.csv"] != nil && !n.hasAnswers():
		return "as earlier marks"
	case n.isFile() && !n.isPython() && n.extension() != ".ipynb":
		return notPython
	case besideGroups:
		return "as outside the students' folders"
	}
	return ""
}

func (n *node) isPython() bool {
	return n.hasAnswers() || n.extension() == ".py" && !n.isSupplied()
}

var courseTool = regexp.MustCompile(`^(cs112_.*|hw.*_tester|basic_graphics)\.py$`)

// isSupplied reports whether the node is one of the course's modules, and not an answer that has the name of one.
func (n *node) isSupplied() bool {
	_, err := fs.Stat(check.Supplied(), n.name)
	return !n.hasAnswers() && (err == nil || courseTool.MatchString(n.name))
}
