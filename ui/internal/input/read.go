// Package input turns what people open, paste or pass on the command line into cards and puzzles.
package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"

	"puzzlebench/ui/internal/safefile"
)

// MaxSize is the most bytes that one input may have.
const MaxSize = 16 << 20

// errTooLarge is returned for an input of more than [MaxSize].
var errTooLarge = errors.New("the input is past the limit of 16 MiB")

// A Source is a text and where it came from.
type Source struct {
	Name string // a file's path, or empty
	Text string
}

// errorf returns an error that starts with the source's name, if it has one.
func (s Source) errorf(format string, args ...any) error {
	if s.Name == "" {
		return fmt.Errorf(format, args...)
	}
	return fmt.Errorf("%s: %w", s.Name, fmt.Errorf(format, args...))
}

// fileName matches an argument that was surely meant as a file, not as a puzzle.
var fileName = regexp.MustCompile(`^[^\n:?#\[(]*[\pL\d_-]\.[A-Za-z][\w-]*$|^[.~]{0,2}/[^\n?]*$|^[a-z][a-z\d_/-]*$`)

// Argument reads a command-line argument: "-" for stdin, a file's path, or the text itself.
func Argument(arg string, stdin io.Reader) (Source, error) {
	if arg == "-" {
		text, err := read(stdin)
		return Source{Text: text}, err
	}
	isPuzzle := strings.HasPrefix(arg, "shikaku") && strings.Count(arg, "/") >= 2 || strings.HasPrefix(arg, "pzprv3/")
	if _, err := os.Stat(arg); err == nil || fileName.MatchString(arg) && !isPuzzle {
		return File(arg)
	}
	return Text(arg)
}

// Text returns pasted or typed text as a source.
func Text(text string) (Source, error) {
	if len(text) > MaxSize {
		return Source{}, errTooLarge
	}
	return Source{Text: text}, nil
}

// File reads a file in UTF-8, UTF-16 or Windows-1252.
func File(path string) (Source, error) {
	text, err := readFile(path)
	if err != nil {
		return Source{}, fmt.Errorf("cannot open %s: %w", path, safefile.Cause(err))
	}
	return Source{path, text}, nil
}

func readFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > MaxSize {
		return "", errTooLarge
	}
	return read(file)
}

func read(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return "", err
	}
	if len(data) > MaxSize {
		return "", errTooLarge
	}
	if from := encodingOf(data); from != nil {
		if data, err = from.NewDecoder().Bytes(data); err != nil {
			return "", err
		}
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", errors.New("it is not text, and pictures and workbooks cannot be read: from a spreadsheet, save CSV or paste the cells")
	}
	return strings.TrimSuffix(string(data), "\x1a"), nil
}

// encodingOf returns nil for UTF-8.
func encodingOf(data []byte) encoding.Encoding {
	switch {
	case len(data) < 2:
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		return utf.UTF16(utf.LittleEndian, utf.UseBOM)
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		return utf.UTF16(utf.BigEndian, utf.UseBOM)
	}
	if !utf8.Valid(data) {
		return charmap.Windows1252
	}
	return nil
}

// Printable replaces the characters that a terminal would obey rather than show, other than newlines.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
