package words

import "testing"

func TestEmptyTextStaysEmpty(t *testing.T) {
	if got := Capital("") + Sentence(""); got != "" {
		t.Errorf("got %q", got)
	}
}
