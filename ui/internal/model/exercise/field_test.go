package exercise

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"puzzlebench/solvers/literal"
)

func TestCharactersAreReadPlainlyOrAsPython(t *testing.T) {
	for text, want := range map[string]string{
		"a b c": "abc", "a,b, c": "abc", "abc": "abc", "": "", "a ' ( [": "a'([", "'": "'", `' " a`: `'"a`,
		"'a', 'b', 'c'": "abc", `["a", 'b']`: "ab", "('a', 'b')": "ab", "{'a'}": "a", "'abc'": "abc", "'a' 'b'": "ab",
		"' ', ',', \"'\"": " ,'", "[]": "", "src1 = ['a', 'b']": "ab",
	} {
		got, err := Chars{}.Parse(text)
		if err != nil || !literal.Equal(CharList(want), got) {
			t.Errorf("%s gives %s, %v, want %q", text, literal.Repr(got), err, want)
		}
	}
}

func TestAFolderMayBeQuotedAsItWasCopied(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	folder := filepath.Join(home, "Zoë's work")
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		folder, `"` + folder + `"`, " '" + folder + "' ", "“" + folder + "”", "~/Zoë's work",
		strings.ReplaceAll(folder, " ", `\ `), "'" + strings.ReplaceAll(folder, "'", `\'`) + "'",
	} {
		if got := folderMeant(text); got != folder {
			t.Errorf("%s gives %s", text, got)
		}
	}
}
