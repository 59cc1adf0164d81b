// Package textfile reads people's files as text, up to a limit.
package textfile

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

	"puzzlebench/ui/internal/app/safefile"
)

// MaxSize is the most bytes that one input may have.
const MaxSize = 16 << 20

// ErrTooLarge is returned for an input of more than [MaxSize].
var ErrTooLarge = errors.New("the input is past the limit of 16 MiB")

var errNotText = errors.New("it is not UTF-8 text, and pictures and workbooks cannot be read: " +
	"save the file as UTF-8, or from a spreadsheet save CSV or paste the cells")

// ReadFile is [Read] for the file at path.
func ReadFile(path string) (string, error) {
	text, err := readFile(path)
	if err != nil {
		return "", fmt.Errorf("cannot open %s: %w", path, safefile.Cause(err))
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
	if err == nil && info.Size() > MaxSize {
		return "", ErrTooLarge
	}
	return Read(file)
}

// Read returns all of r, which is UTF-8 unless a byte-order mark says that it is UTF-16.
// Bytes that are not text become U+FFFD: see [Warning].
func Read(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return "", err
	}
	if len(data) > MaxSize {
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

// Warning says where a text that [Read] returned first had a byte that is not text, or returns "" if it had none.
func Warning(text string) string {
	offset := strings.IndexRune(text, utf8.RuneError)
	if offset < 0 {
		return ""
	}
	line := 1 + strings.Count(text[:offset], "\n")
	return fmt.Sprintf("line %d has a character that could not be read: save the file as UTF-8", line)
}
