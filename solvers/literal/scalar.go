package literal

import (
	"errors"
	"math/big"
	"strconv"
	"strings"
	"unicode/utf8"

	"puzzlebench/solvers/internal/source"
)

// maxDigits bounds one number, because reading decimal takes more than linear time.
const maxDigits = 100_000

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func (p *parser) number() (Value, error) {
	end := p.pos + 1
	for end < len(p.text) && continuesNumber(p.text[end-1], p.text[end]) {
		end++
	}
	word := p.text[p.pos:end]
	if len(word) > maxDigits {
		return nil, p.errorf("this number is past the limit of %d digits", maxDigits)
	}
	value, ok := numberOf(word)
	if !ok {
		return nil, p.errorf("%s is not a number", source.Quote(word))
	}
	p.pos = end
	return value, nil
}

func continuesNumber(previous, c byte) bool {
	isLetter := c|0x20 >= 'a' && c|0x20 <= 'z'
	isExponentSign := (c == '-' || c == '+') && previous|0x20 == 'e'
	return isDigit(c) || isLetter || isExponentSign || c == '.' || c == '_'
}

func numberOf(word string) (Value, bool) {
	digits := strings.TrimLeft(word, "+-")
	isDecimal := strings.Trim(digits, "0123456789_") == ""
	if isDecimal && strings.HasPrefix(digits, "0") && strings.Trim(digits, "0_") != "" {
		return nil, false // Go would read 010 as octal; Python refuses it.
	}
	if n, err := strconv.ParseInt(word, 0, 64); err == nil {
		return Int(n), true
	}
	if n, ok := new(big.Int).SetString(word, 0); ok {
		return Integer(n), true
	}
	if strings.Trim(word, "0123456789_.eE+-") != "" {
		return nil, false
	}
	f, err := strconv.ParseFloat(word, 64)
	return Float(f), err == nil || errors.Is(err, strconv.ErrRange)
}

func (p *parser) str() (Value, error) {
	start := p.pos
	quote := p.text[start : start+1]
	if triple := strings.Repeat(quote, 3); strings.HasPrefix(p.text[start:], triple) {
		quote = triple
	}
	p.pos += len(quote)
	var out strings.Builder
	for !strings.HasPrefix(p.text[p.pos:], quote) {
		switch {
		case p.pos == len(p.text) || p.text[p.pos] == '\n' && len(quote) == 1:
			return nil, source.ErrorAt(p.text, start, "this quote is never closed")
		case p.text[p.pos] == '\\' && p.pos+1 < len(p.text):
			if err := p.escape(&out); err != nil {
				return nil, err
			}
		default:
			r, size := utf8.DecodeRuneInString(p.text[p.pos:])
			out.WriteRune(r)
			p.pos += size
		}
	}
	p.pos += len(quote)
	return Str(out.String()), nil
}

// escape reads what a backslash starts. As in Python, an unknown escape keeps its backslash.
func (p *parser) escape(out *strings.Builder) error {
	rest := p.text[p.pos:]
	switch c := rest[1]; {
	case c == '\n':
		p.pos += 2
	case c == '\'' || c == '"':
		out.WriteByte(c)
		p.pos += 2
	case c >= '0' && c <= '7':
		code := rune(0)
		p.pos++
		for n := 1; n <= 3 && n < len(rest) && rest[n] >= '0' && rest[n] <= '7'; n++ {
			code = code*8 + rune(rest[n]-'0')
			p.pos++
		}
		out.WriteRune(code)
	case strings.IndexByte(`abfnrtvxuU\`, c) >= 0:
		r, _, tail, err := strconv.UnquoteChar(rest, 0)
		if err != nil {
			return p.errorf(`this \%c escape is cut short or names no character`, c)
		}
		out.WriteRune(r)
		p.pos += len(rest) - len(tail)
	default:
		out.WriteByte('\\')
		p.pos++
	}
	return nil
}
