package files

// This file reads text files, up to a limit on their size.

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxTextSize is the most bytes that one input may have.
const MaxTextSize = 16 << 20

// ErrTooLarge is returned for an input of more than [MaxTextSize].
var ErrTooLarge = errors.New("the input is past the limit of 16 MiB")

var errNotText = errors.New("it is not UTF-8 text, and pictures and workbooks cannot be read: " +
	"save the file as UTF-8, or from a spreadsheet save CSV or paste the cells")

// ReadTextFile is [ReadText] for the file at path.
func ReadTextFile(path string) (string, error) {
	text, err := readFile(path)
	if err != nil {
		return "", fmt.Errorf("cannot open %s: %w", path, Cause(err))
	}
	return text, nil
}

func readFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()

	info, err := file.Stat()
	if err == nil && info.Size() > MaxTextSize {
		return "", ErrTooLarge
	}
	return ReadText(file)
}

// ReadText reads all of r as UTF-8, or as UTF-16 if it starts with that byte-order mark. Invalid bytes become
// U+FFFD: see [EncodingWarning].
func ReadText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxTextSize+1))
	if err != nil {
		return "", err
	}
	if len(data) > MaxTextSize {
		return "", ErrTooLarge
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return "", err
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", errNotText
	}
	const dosEndOfFile = "\x1a"
	return strings.TrimSuffix(string(data), dosEndOfFile), nil
}

// EncodingWarning takes a text from [ReadText], and returns a warning that names the first line with an invalid
// byte. It returns "" if there was none.
func EncodingWarning(text string) string {
	offset := strings.IndexRune(text, utf8.RuneError)
	if offset < 0 {
		return ""
	}
	line := 1 + strings.Count(text[:offset], "\n")
	return fmt.Sprintf("line %d has a character that could not be read: save the file as UTF-8", line)
}

// WithoutByteOrderMark turns a text that starts with a byte-order mark into UTF-8 without one. It returns any other
// text as it is, for a reader such as Python that has its own rules for encodings.
func WithoutByteOrderMark(text []byte) []byte {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), text) // bad bytes become U+FFFD
	return decoded
}
