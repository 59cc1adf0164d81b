package main

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"
)

// A bundle is a work that comes inside a Go package but has authors of its own: C code, a font or icons.
type bundle struct {
	name    string
	about   string
	sources []source
}

// A source is where some of a bundle's notice is written. Of a font, that is its table of names.
type source struct {
	pkg  string // the import path of a linked package
	file string // from that package's folder
	// comment, if it is set, picks the first comment in the file that has these words.
	comment string
}

func (bundle bundle) read(b build) (component, error) {
	c := component{name: bundle.name, texts: []string{bundle.about}}
	for _, s := range bundle.sources {
		pkg, linked := b[s.pkg]
		if !linked {
			return component{}, fmt.Errorf("%s is not linked", s.pkg)
		}
		text, err := s.read(filepath.Join(pkg.Dir, s.file))
		if err != nil {
			return component{}, err
		}
		c.texts = append(c.texts, labelled(path.Base(s.file), text))
	}
	return c, nil
}

func (s source) read(path string) (string, error) {
	if isFont(path) {
		return fontNotice(path)
	}
	text, err := readText(path)
	if err != nil || s.comment == "" {
		return text, err
	}

	for _, comment := range cComment.FindAllString(text, -1) {
		if strings.Contains(comment, s.comment) {
			return normalize(commentMarks.ReplaceAllString(comment, "")), nil
		}
	}
	return "", fmt.Errorf("no comment in %s has %q", path, s.comment)
}

var (
	// cComment matches a block comment, or a run of line comments, that starts a line.
	cComment     = regexp.MustCompile(`(?m)^/\*(?s:.*?)\*/|(?:^//.*\n?)+`)
	commentMarks = regexp.MustCompile(`(?m) *\*/$|^(?://|/\*+| ?\*+) ?`)
	fontName     = regexp.MustCompile(`(?i)\.(ttf|otf|ttc|woff2?)$`)
)

func isFont(path string) bool { return fontName.MatchString(path) }

// fontNotice returns what a font says of its own authors and licence.
func fontNotice(path string) (string, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	font, err := sfnt.Parse(data)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}

	var lines []string
	for _, id := range []sfnt.NameID{
		sfnt.NameIDFull, sfnt.NameIDVersion, sfnt.NameIDCopyright, sfnt.NameIDTrademark,
		sfnt.NameIDDesigner, sfnt.NameIDVendorURL, sfnt.NameIDLicense, sfnt.NameIDLicenseURL,
	} {
		if line, err := font.Name(nil, id); err == nil { // each is optional
			lines = append(lines, normalize(line))
		}
	}
	return strings.Join(lines, "\n"), nil
}

// checkCovered fails if a font or a module with C code has come into the build, and nobody has looked at its terms.
func checkCovered(b build, bundles []bundle) error {
	covered := map[source]bool{}
	for _, bundle := range bundles {
		for _, s := range bundle.sources {
			covered[s] = true
		}
	}

	for _, importPath := range slices.Sorted(maps.Keys(b)) {
		pkg := b[importPath]
		for _, file := range pkg.EmbedFiles {
			if isFont(file) && !covered[source{pkg: importPath, file: file}] {
				return fmt.Errorf("%s embeds the font %s: add it to scripts/notices/bundles.go", importPath, file)
			}
		}
		isForeignC := len(pkg.CgoFiles) > 0 && pkg.Module != nil && !pkg.Module.Main
		if isForeignC && !slices.Contains(cgoModules, pkg.Module.Path) {
			return fmt.Errorf("%s compiles C: add its module, and any C of others, to scripts/notices/bundles.go",
				importPath)
		}
	}
	return nil
}
