package check

import (
	"regexp"
	"strings"

	"puzzlebench/ui/internal/core/words"
)

var address = regexp.MustCompile(` at 0x[0-9a-fA-F]+`)

// symptom says how a call has failed, without what differs between two students who have made the same mistake:
// their lines, and their variables' names.
func (a *attempt) symptom() string {
	call, p := brief(a.Code), a.reply.Problem
	switch {
	case p == nil && a.mistake.InDrawing != nil:
		return showable(a.mistake.InDrawing.Sentence)
	case p == nil:
		got := brief(address.ReplaceAllString(a.mistake.Got, ""))
		return call + " gives " + got + ", not " + brief(a.Expected) + "."
	case p.Kind == raised:
		return call + " raises " + showable(p.Type) + "."
	case p.Kind == tooDeep:
		return call + " recurses without end."
	case p.Kind == outOfTime, p.Kind == flooded:
		return call + " does not end."
	case p.Kind == refused:
		return call + " tries something that checked code may not do."
	}
	kind, _, _ := strings.Cut(p.String(), " (")
	return call + " ends in " + words.Printable(kind) + "."
}
