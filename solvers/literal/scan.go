package literal

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"puzzlebench/solvers/internal/source"
)

// A scanner reads the tokens of a text, and makes errors that say where it is.
type scanner struct {
	text string
	pos  int // the offset of the first byte not yet read
	// allowsJSON is whether a string may have the escapes that JSON has and Python lacks.
	allowsJSON bool
}

func (s *scanner) rest() string { return s.text[s.pos:] }
func (s *scanner) atEnd() bool  { return s.pos == len(s.text) }

// skipSpace skips spaces, comments, and a backslash that continues a line.
func (s *scanner) skipSpace() {
	for !s.atEnd() {
		r, size := utf8.DecodeRuneInString(s.rest())
		switch {
		case r == '#':
			comment, _, _ := strings.Cut(s.rest(), "\n")
			s.pos += len(comment)
		case strings.HasPrefix(s.rest(), "\\\n"):
			s.pos += 2
		case unicode.IsSpace(r):
			s.pos += size
		default:
			return
		}
	}
}

// peek skips to the next token and returns its first byte, or 0 at the end.
func (s *scanner) peek() byte {
	s.skipSpace()
	if s.atEnd() {
		return 0
	}
	return s.text[s.pos]
}

// accept reads the next token if it is c, and reports whether it was.
func (s *scanner) accept(c byte) bool {
	if s.peek() != c {
		return false
	}
	s.pos++
	return true
}

// acceptText reads the next token if it is an operator such as ==, and reports whether it was.
func (s *scanner) acceptText(operator string) bool {
	s.skipSpace()
	if !strings.HasPrefix(s.rest(), operator) {
		return false
	}
	s.pos += len(operator)
	return true
}

// acceptWord reads the next token if it is a word such as assert, and reports whether it was.
func (s *scanner) acceptWord(word string) bool {
	start := s.pos
	if s.name() != word {
		s.pos = start
		return false
	}
	return true
}

// name reads an identifier, which may have dots in it. It returns "" if the next token is not one.
func (s *scanner) name() string {
	s.skipSpace()
	start := s.pos
	for !s.atEnd() {
		r, size := utf8.DecodeRuneInString(s.rest())
		canStart := unicode.IsLetter(r) || r == '_'
		canFollow := s.pos > start && (unicode.IsDigit(r) || r == '.')
		if !canStart && !canFollow {
			break
		}
		s.pos += size
	}
	return s.text[start:s.pos]
}

// expected returns the error for a next token that is not what the grammar calls for.
func (s *scanner) expected(what string) error {
	s.skipSpace()
	if s.atEnd() {
		return s.errorf("expected %s, but the text ends", what)
	}
	found, _ := utf8.DecodeRuneInString(s.rest())
	if strings.ContainsRune("‘’“”", found) {
		return s.errorf(`%c is a curly quote: use a straight ' or "`, found)
	}
	return s.errorf("expected %s, found %s", what, source.Quote(string(found)))
}

func (s *scanner) errorf(format string, args ...any) error {
	return s.errorAt(s.pos, format, args...)
}

func (s *scanner) errorAt(offset int, format string, args ...any) error {
	return source.ErrorAt(s.text, offset, format, args...)
}
