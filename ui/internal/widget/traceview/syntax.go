package traceview

import (
	"regexp"
	"strings"

	"puzzlebench/canvas"
)

// pythonToken has a group for each of tokenPaints: a comment, a string and a keyword.
var pythonToken = regexp.MustCompile(`(#.*)|((?s:""".*?"""|'''.*?''')|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*")|` +
	`\b(and|as|assert|break|class|continue|def|del|elif|else|except|False|finally|for|from|global|if|import|in|is|` +
	`lambda|None|nonlocal|not|or|pass|raise|return|True|try|while|with|yield)\b`)

var tokenPaints = [...]canvas.Paint{canvas.Muted, canvas.Good, canvas.Accent}

// colored splits each line of some Python into its spans. A string may run over several lines.
func colored(lines []string) [][]span {
	code := strings.Join(lines, "\n")
	spans := make([][]span, 1, len(lines)+1)
	add := func(text string, paint canvas.Paint) {
		for i, part := range strings.Split(text, "\n") {
			if i > 0 {
				spans = append(spans, nil)
			}
			spans[len(spans)-1] = append(spans[len(spans)-1], span{part, paint})
		}
	}
	end := 0
	for _, match := range pythonToken.FindAllStringSubmatchIndex(code, -1) {
		add(code[end:match[0]], canvas.Ink)
		end = match[1]
		for group, paint := range tokenPaints {
			if start := match[2*(group+1)]; start >= 0 {
				add(code[start:end], paint)
			}
		}
	}
	add(code[end:], canvas.Ink)
	return spans
}

// clipped returns the part of a line from one column on that fits in a width. An ellipsis marks a cut at its end.
func clipped(line []span, first, columns int) []span {
	var kept []span
	column := -first
	for _, s := range line {
		var text strings.Builder
		for _, char := range s.text {
			column += columnsOf(string(char))
			if column > columns {
				return append(kept, span{text.String(), s.paint}, span{"…", canvas.Muted})
			}
			if column > 0 {
				text.WriteRune(char)
			}
		}
		kept = append(kept, span{text.String(), s.paint})
	}
	return kept
}
