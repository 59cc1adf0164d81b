package files

import (
	"errors"
	"strings"
	"testing"
)

func TestUTF8AndMarkedUTF16GiveTheSameText(t *testing.T) {
	encodings := map[string]string{
		"UTF-8":             "2 é",
		"UTF-8 with a mark": "\uFEFF2 é",
		"UTF-8 from DOS":    "2 é\x1a",
		"little-endian":     "\xff\xfe2\x00 \x00\xe9\x00",
		"big-endian":        "\xfe\xff\x002\x00 \x00\xe9",
	}
	for name, data := range encodings {
		got, err := ReadText(strings.NewReader(data))
		if got != "2 é" || err != nil || EncodingWarning(got) != "" {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestAStrayByteSpoilsOnlyItself(t *testing.T) {
	for _, mark := range []string{"", "\uFEFF"} {
		got, err := ReadText(strings.NewReader(mark + "Café\nCaf\xe9 2×2"))
		if strings.ToValidUTF8(got, "\uFFFD") != "Café\nCaf\uFFFD 2×2" || err != nil {
			t.Errorf("got %q, %v", got, err)
		}
		if want := "line 2 has a character that could not be read: save the file as UTF-8"; EncodingWarning(got) != want {
			t.Errorf("the warning is %q", EncodingWarning(got))
		}
	}
}

func TestWhatIsNotTextOrTooLargeIsRefused(t *testing.T) {
	refusals := map[string]error{
		"PK\x03\x04\x00\x00":               errNotText,
		strings.Repeat("a", MaxTextSize+1): ErrTooLarge,
	}
	for data, want := range refusals {
		_, err := ReadText(strings.NewReader(data))
		if !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
