package textfile

import (
	"errors"
	"strings"
	"testing"
)

func TestEveryEncodingGivesTheSameText(t *testing.T) {
	encodings := map[string]string{
		"UTF-8":                     "2 é",
		"UTF-8 from DOS":            "2 é\x1a",
		"Windows-1252":              "2 \xe9",
		"UTF-16 with a mark":        "\xff\xfe2\x00 \x00\xe9\x00",
		"big-endian without a mark": "\x002\x00 \x00\xe9",
	}
	for name, data := range encodings {
		got, err := Read(strings.NewReader(data))
		if got != "2 é" || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestWhatIsNotTextOrTooLargeIsRefused(t *testing.T) {
	refusals := map[string]error{
		"PK\x03\x04\x00\x00":           errNotText,
		strings.Repeat("a", MaxSize+1): ErrTooLarge,
	}
	for data, want := range refusals {
		_, err := Read(strings.NewReader(data))
		if !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
