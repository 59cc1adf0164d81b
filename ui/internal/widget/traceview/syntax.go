package traceview

import (
	"regexp"

	"puzzlebench/canvas"
)

// pythonToken has a group for each of tokenPaints: a comment, a string and a keyword.
var pythonToken = regexp.MustCompile(`(#.*)|('[^']*'|"[^"]*")|` +
	`\b(and|class|def|elif|else|False|for|if|in|is|None|not|or|raise|return|True|while)\b`)

var tokenPaints = [...]canvas.Paint{canvas.Muted, canvas.Good, canvas.Accent}

// colored splits a line of Python into its spans.
func colored(line string) []span {
	var spans []span
	end := 0
	for _, match := range pythonToken.FindAllStringSubmatchIndex(line, -1) {
		spans = append(spans, span{line[end:match[0]], canvas.Ink})
		end = match[1]
		for group, paint := range tokenPaints {
			if start := match[2*(group+1)]; start >= 0 {
				spans = append(spans, span{line[start:end], paint})
			}
		}
	}
	return append(spans, span{line[end:], canvas.Ink})
}
