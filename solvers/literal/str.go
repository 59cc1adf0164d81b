package literal

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/runenames"

	"puzzlebench/solvers/internal/source"
)

// atString reports whether a string starts at the next token, perhaps with a prefix such as r.
func (s *scanner) atString() bool {
	const longestPrefix = 2
	s.skipSpace()
	start := s.rest()[:min(len(s.rest()), longestPrefix+1)]
	quote := strings.IndexAny(start, `'"`)
	return quote >= 0 && consistsOf(start[:quote], "rubfRUBF")
}

// adjacentStrings reads a string and any that follow it directly, which Python joins.
func (s *scanner) adjacentStrings() (Value, error) {
	var out strings.Builder
	for s.atString() {
		if err := s.str(&out); err != nil {
			return nil, err
		}
	}
	return Str(out.String()), nil
}

// prefix reads the letters before a quote, and reports whether they make the string raw.
func (s *scanner) prefix() (isRaw bool, err error) {
	prefix := s.rest()[:strings.IndexAny(s.rest(), `'"`)]
	switch strings.ToLower(prefix) {
	case "", "u", "r":
		s.pos += len(prefix)
		return strings.EqualFold(prefix, "r"), nil
	case "b", "br", "rb":
		return false, s.errorf("bytes, as in b'…', are not supported: leave out the b")
	case "f", "fr", "rf":
		return false, s.errorf("f-strings are not supported: write the text out")
	}
	return false, s.errorf("%s is not a prefix that a string can have", source.Quote(prefix))
}

// str reads one string. Only a string in triple quotes may span lines.
func (s *scanner) str(out *strings.Builder) error {
	start := s.pos
	isRaw, err := s.prefix()
	if err != nil {
		return err
	}
	quote := s.rest()[:1]
	tripleQuote := strings.Repeat(quote, 3)
	isTriple := strings.HasPrefix(s.rest(), tripleQuote)
	if isTriple {
		quote = tripleQuote
	}
	s.pos += len(quote)

	for !strings.HasPrefix(s.rest(), quote) {
		r, size := utf8.DecodeRuneInString(s.rest())
		switch {
		case s.atEnd(), r == '\n' && !isTriple:
			return s.errorAt(start, "this quote is never closed")
		case r == '\\' && isRaw: // it stays, and so does a quote after it
			_, next := utf8.DecodeRuneInString(s.rest()[1:])
			out.WriteString(s.rest()[:1+next])
			s.pos += 1 + next
		case r == '\\' && len(s.rest()) > 1:
			if err := s.escape(out); err != nil {
				return err
			}
		default:
			out.WriteRune(r)
			s.pos += size
		}
	}
	s.pos += len(quote)
	return nil
}

// surrogates matches JSON's escapes for a character past U+FFFF, which come in pairs.
var surrogates = regexp.MustCompile(`^(\\u[dD][89a-fA-F][[:xdigit:]]{2})+`)

// escape reads what a backslash starts. As in Python, an unknown escape keeps its backslash.
func (s *scanner) escape(out *strings.Builder) error {
	c := s.rest()[1]
	switch {
	case c == '\n': // the string goes on in the next line
		s.pos += 2
	case c == '\'' || c == '"' || c == '/' && s.allowsJSON:
		out.WriteByte(c)
		s.pos += 2
	case c == 'u' && s.allowsJSON && surrogates.MatchString(s.rest()):
		escapes := surrogates.FindString(s.rest())
		var characters string
		_ = json.Unmarshal([]byte(`"`+escapes+`"`), &characters) // the pattern matches only valid JSON
		out.WriteString(characters)
		s.pos += len(escapes)
	case c == 'N':
		return s.namedCharacter(out)
	case isOctalDigit(c):
		s.pos++
		out.WriteRune(s.octal())
	case strings.IndexByte(`abfnrtvxuU\`, c) >= 0: // these mean the same in Go
		r, _, tail, err := strconv.UnquoteChar(s.rest(), 0)
		if err != nil {
			return s.errorf(`this \%c escape is cut short or names no character`, c)
		}
		out.WriteRune(r)
		s.pos = len(s.text) - len(tail)
	default:
		out.WriteByte('\\')
		s.pos++
	}
	return nil
}

// octal reads up to three octal digits, and returns the character with that code.
func (s *scanner) octal() rune {
	end := min(s.pos+3, len(s.text))
	var code rune
	for s.pos < end && isOctalDigit(s.text[s.pos]) {
		code = code*8 + rune(s.text[s.pos]-'0')
		s.pos++
	}
	return code
}

// namedCharacter reads an escape such as \N{BULLET}.
func (s *scanner) namedCharacter(out *strings.Builder) error {
	inBraces, opened := strings.CutPrefix(s.rest(), `\N{`)
	name, after, closed := strings.Cut(inBraces, "}")
	if !opened || !closed {
		return s.errorf(`this \N escape needs a character's name in braces`)
	}
	r, found := runesByName()[strings.ToUpper(name)]
	if !found {
		return s.errorf("no character is known by the name %s", source.Quote(name))
	}
	out.WriteRune(r)
	s.pos = len(s.text) - len(after)
	return nil
}

var runesByName = sync.OnceValue(func() map[string]rune {
	byName := map[string]rune{}
	for r := range rune(unicode.MaxRune) {
		name := runenames.Name(r)
		if name != "" && name[0] != '<' { // such as <control>
			byName[name] = r
		}
	}
	return byName
})
