package printing

import "testing"

func TestTheRegionIsThatOfThePaperLocale(t *testing.T) {
	tests := []struct{ all, paper, lang, want string }{
		{"", "", "en_US.UTF-8", "US"},
		{"", "de_DE@euro", "en_US.UTF-8", "DE"},
		{"fr_CA", "de_DE", "en_GB", "CA"},
		{"", "", "C.UTF-8", ""},
	}
	for _, test := range tests {
		t.Setenv("LC_ALL", test.all)
		t.Setenv("LC_PAPER", test.paper)
		t.Setenv("LANG", test.lang)
		if got := region(); got != test.want {
			t.Errorf("%+v gives %q", test, got)
		}
	}
}
