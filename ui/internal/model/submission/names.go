package submission

// This file reads what the name of a file or a folder says about it.

import (
	"regexp"
	"slices"
	"strings"

	"puzzlebench/ui/internal/core/files"
)

// Each pattern's first group is who has handed a file in, and its last is the name that the student gave the file.
var (
	blackboardName = regexp.MustCompile(`^(.+)_attempt_(\d{4}-[\d-]+)_?(.*)$`)
	siteNames      = []*regexp.Regexp{
		blackboardName,
		regexp.MustCompile(`^(.+_\d+)_assignsubmission_[a-z]+_?(.*)$`),      // Moodle
		regexp.MustCompile(`^(\d+-\d+ - .+?) - .+? \d{4} .+?(?: - (.*))?$`), // Brightspace
	}
	// canvasName has the student's name and number, and the file's number and name. A student may give a file such a
	// name too, as in cs_112_2026_ann.py.
	canvasName = regexp.MustCompile(`^(.*?)_(?:LATE_|late_)?(\d+)_(?:(\d{3,})_(.+)|(?:text|link)\.html)$`)
)

// siteName reads a name that a course site has made. It returns "" for any other.
func siteName(name string, mayBeCanvas bool) (who, original string) {
	for _, pattern := range siteNames {
		if match := pattern.FindStringSubmatch(name); match != nil {
			return match[1], match[len(match)-1]
		}
	}
	if match := canvasName.FindStringSubmatch(name); match != nil && mayBeCanvas {
		return match[1] + "_" + match[2], match[4]
	}
	return "", ""
}

// countSiteNames returns how many students a course site has named among some nodes.
func countSiteNames(nodes []*node) int {
	students := map[string]bool{}
	mayBeCanvas := !repeatFileNumber(nodes)
	for _, n := range nodes {
		who, _ := siteName(n.name, mayBeCanvas)
		students[who] = true
	}
	delete(students, "")
	return len(students)
}

// repeatFileNumber reports whether two names have one number where Canvas would put the file's own.
func repeatFileNumber(nodes []*node) bool {
	stems := map[string]string{} // a zip may lie beside the folder that it has been unpacked to
	for _, n := range nodes {
		match := canvasName.FindStringSubmatch(n.name)
		if match == nil || match[3] == "" {
			continue
		}
		if stem, found := stems[match[3]]; found && stem != n.stem() {
			return true
		}
		stems[match[3]] = n.stem()
	}
	return false
}

var gradescopeEntry = regexp.MustCompile(`(?m)^(submission_\d+):\s+:submitters:\s+- :name: *(.+)$`)

// gradescopeNames returns each student's name, with a space after it, by the name of their folder. Gradescope gives
// the folders only numbers, and lists the names in a file beside them.
func gradescopeNames(nodes []*node) map[string]string {
	names := map[string]string{}
	for _, n := range nodes {
		if n.name != "submission_metadata.yml" || n.isFolder() {
			continue
		}
		list, _ := n.content(files.MaxTextSize) // without it, the numbers still tell the students apart
		for _, match := range gradescopeEntry.FindAllStringSubmatch(string(list), -1) {
			names[match[1]] = strings.Trim(match[2], "\"' \r") + " "
		}
	}
	return names
}

const (
	versionWords = `draft|old|new|final|backup|copy|try|wip|latest|fixed|attempt|version|v\d`
	workWords    = `answers?|hw|homework|assignment|solutions?|main|code|week|lab|test|work|first|second|of|\d`
)

var (
	versionName = regexp.MustCompile(`(?i)` + versionWords)
	workName    = regexp.MustCompile(`(?i)^([ _.()-]|` + versionWords + `|` + workWords + `)+$`)
)

// areVersions reports whether some nodes are named as one student's versions, such as hw.py and hw_old.py. Their names
// may have no word that could be a person's.
func areVersions(nodes []*node) bool {
	mayBePerson := func(n *node) bool { return !workName.MatchString(n.stem()) }
	isVersion := func(n *node) bool { return versionName.MatchString(n.stem()) }
	return !slices.ContainsFunc(nodes, mayBePerson) && slices.ContainsFunc(nodes, isVersion)
}

var (
	litter = regexp.MustCompile(
		`(?i)^(\..*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|venv|site-packages|node_modules|.*~|#.*#|.*\.pyc)$`)
	// notHandedIn has the folders in which Teams keeps drafts, and Sakai what the teacher has sent back.
	notHandedIn = regexp.MustCompile(`(?i)^(Working files|Feedback Attachment\(s\))$`)
)

// whyIgnored returns the reason for not even listing a file or a folder, or "".
func whyIgnored(name string) string {
	switch {
	case litter.MatchString(name):
		return "as litter that a system or an editor leaves"
	case notHandedIn.MatchString(name):
		return "as not what was handed in"
	}
	return ""
}
