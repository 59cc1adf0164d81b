package journal

import (
	"bytes"
	"strings"
	"testing"
)

func TestASnapshotIsReadBack(t *testing.T) {
	note := func() ([]byte, error) { return []byte(`"text"`), nil }
	var file bytes.Buffer
	if err := (Snapshot{"note": note}).Encode(&file); err != nil {
		t.Fatal(err)
	}
	document, err := DecodeFile(file.Bytes())
	if err != nil || string(document["note"]) != `"text"` || !IsFile(file.String()) {
		t.Errorf("got %s, %v", document, err)
	}
}

func TestWhatCannotBeReadIsExplained(t *testing.T) {
	bad := map[string]string{
		`{"format":"puzzlebench","version":1,"sect`: "damaged at byte",
		``:   "damaged",
		`[]`: "damaged",
		`{"format":"puzzlebench","version":99,"sections":7}`: "newer version",
	}
	for content, want := range bad {
		if _, err := DecodeFile([]byte(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", content, err, want)
		}
	}
}
