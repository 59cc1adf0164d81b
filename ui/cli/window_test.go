package cli_test

import (
	"os"
	"path/filepath"
	"testing"

	"puzzlebench/ui/cli"
)

// WindowRequest.Input has an internal type, which other modules can use but cannot name. apidiff does not look
// inside it, so this test uses it as they can, and stops compiling if it changes.
func TestAnotherModuleCanReadTheInput(t *testing.T) {
	const text = "PunchCard(2, 2)\nPunchCard(3, 3)\n"
	path := filepath.Join(t.TempDir(), "cards.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}

	var request cli.WindowRequest
	program := cli.Program{
		OpenWindow: func(r cli.WindowRequest) error {
			request = r
			return nil
		},
	}
	if status := program.Run(t.Context(), []string{path}); status != 0 {
		t.Fatalf("status %d", status)
	}

	source := request.Input
	if source.Name != path || source.Text != text || len(source.AllEntries()) != 2 {
		t.Fatalf("got %+v", source)
	}
	for entry := range source.Entries() {
		item, err := entry.Parse()
		if err != nil {
			t.Fatal(entry.Locate(err))
		}
		card, err := entry.Card()
		if err != nil || item.Noun() != "a punch card" || card.Rows() != item.Item.Describe().Rows {
			t.Errorf("line %d: got %s, %v", entry.Line, item.Noun(), err)
		}
	}
}
