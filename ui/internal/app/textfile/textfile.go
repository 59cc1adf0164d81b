// Package textfile reads text in the encodings that people's files have, up to a limit.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"puzzlebench/ui/internal/app/safefile"
)

// MaxSize is the most bytes that one input may have.
const MaxSize = 16 << 20

// ErrTooLarge is returned for an input of more than [MaxSize].
var ErrTooLarge = errors.New("the input is past the limit of 16 MiB")

var errNotText = errors.New("it is not text, and pictures and workbooks cannot be read: " +
	"from a spreadsheet, save CSV or paste the cells")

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

// Read returns all of r, which may be UTF-8, UTF-16 or Windows-1252.
func Read(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return "", err
	}
	if len(data) > MaxSize {
		return "", ErrTooLarge
	}
	if from := encodingOf(data); from != nil {
		data, err = from.NewDecoder().Bytes(data)
		if err != nil {
			return "", err
		}
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", errNotText
	}
	const dosEndOfFile = "\x1a"
	return strings.TrimSuffix(string(data), dosEndOfFile), nil
}

// encodingOf returns nil for UTF-8. UTF-16 is known by its byte-order mark, or by the zero half of
// its first character.
func encodingOf(data []byte) encoding.Encoding {
	switch {
	case len(data) < 2:
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	if !utf8.Valid(data) {
		return charmap.Windows1252
	}
	return nil
}
