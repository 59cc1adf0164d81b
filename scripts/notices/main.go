// Notices gathers the licence notices of all that is built into the program, on any platform, into the file
// that the program embeds and the packages carry. Run it at the top of the repository, as make notices does.
//
// The result depends only on the source of the program and its dependencies: it names no version of Go, and no
// path outside a module.
//
// With -check it writes nothing, and fails if the file is out of date.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"
)

const outputPath = "ui/internal/core/notices/notices.txt"

const preamble = `Puzzlebench contains the work of others, whose notices follow. The list covers
Linux, Windows and macOS, so a few entries are not in every build. These are
the terms of those parts, and not of Puzzlebench's own code.
`

// rule stands over and under the name of each component. Package notices splits the file at it.
var rule = "\n" + strings.Repeat("#", 78) + "\n"

func main() {
	check := flag.Bool("check", false, "write nothing, and fail if "+outputPath+" is out of date")
	flag.Parse()

	if err := run(*check); err != nil {
		fmt.Fprintln(os.Stderr, "notices:", err)
		os.Exit(1)
	}
}

func run(check bool) error {
	b, err := listBuild()
	if err != nil {
		return err
	}
	components, err := gather(b, bundles)
	if err != nil {
		return err
	}
	text, err := format(components)
	if err != nil {
		return err
	}

	if check {
		return checkCurrent(outputPath, text)
	}
	return os.WriteFile(outputPath, []byte(text), 0o666)
}

func checkCurrent(path, want string) error {
	got, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if normalize(string(got)) != normalize(want) { // Git may have changed the line endings
		return errors.New(path + " is out of date. Run make notices, and commit the result")
	}
	return nil
}

func format(components []component) (string, error) {
	var text strings.Builder
	text.WriteString(preamble)
	for _, c := range components {
		body := "\n" + strings.Join(c.texts, "\n\n") + "\n"
		if strings.Contains(body, rule) {
			return "", fmt.Errorf("the notice of %s has the line that parts one component from the next", c.name)
		}
		text.WriteString(rule + c.name + rule + body)
	}
	return text.String(), nil
}
