package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want one with %q", err, words)
	}
}

func TestAModuleGivesEachOfItsNoticesOnce(t *testing.T) {
	dir := folderOf(t, map[string]string{
		"LICENSE.md":       "\ufeffterms \r\n\r\n",
		"NOTICE":           "notice",
		"PATENTS":          "patents",
		"A/COPYING":        "terms of the C",
		"cmd/LICENSE":      "terms",
		"license.go":       "package m",
		"testdata/LICENSE": "terms of the data",
	})
	got, err := module{Path: "m", Version: "v1.2.3", Dir: dir}.read()
	want := []string{
		"Go module, version v1.2.3",
		"--- LICENSE.md ---\n\nterms",
		"--- NOTICE ---\n\nnotice",
		"--- PATENTS ---\n\npatents",
		"--- A/COPYING ---\n\nterms of the C",
	}
	if err != nil || !slices.Equal(got.texts, want) {
		t.Errorf("got %q, %v, want %q", got.texts, err, want)
	}
}

func TestAModuleNeedsALicenceOfItsOwn(t *testing.T) {
	dir := folderOf(t, map[string]string{"PATENTS": "patents", "c/LICENSE": "terms of the C"})
	_, err := module{Path: "example.com/m", Dir: dir}.read()
	wantError(t, err, "example.com/m is linked, but has no licence file")
}

func TestNewFontsAndCMustBeListed(t *testing.T) {
	m := &module{Path: "m"}
	wantError(t, checkCovered(build{"m": {Module: m, EmbedFiles: []string{"new.ttf"}}}, bundles), "new.ttf")
	wantError(t, checkCovered(build{"m": {Module: m, CgoFiles: []string{"c.go"}}}, bundles), "m compiles C")
}

func TestANoticeIsFoundInItsComment(t *testing.T) {
	const code = "// other\n\n// Copyright A\n//\n// terms\nint a;\n/*\n * Copyright B\n */\n"
	path := filepath.Join(folderOf(t, map[string]string{"a.h": code}), "a.h")
	for words, want := range map[string]string{"terms": "Copyright A\n\nterms", "B": "Copyright B"} {
		got, err := source{comment: words}.read(path)
		if err != nil || got != want {
			t.Errorf("the comment with %q is %q, %v, want %q", words, got, err, want)
		}
	}

	_, err := source{comment: "int a"}.read(path)
	wantError(t, err, "no comment")
}

func TestAStaleFileSaysWhatToRun(t *testing.T) {
	path := filepath.Join(folderOf(t, map[string]string{"notices.txt": "old\r\n"}), "notices.txt")
	if err := checkCurrent(path, "old\n"); err != nil {
		t.Error(err)
	}
	wantError(t, checkCurrent(path, "new\n"), "Run make notices")
}
