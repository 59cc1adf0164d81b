package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"puzzlebench/ui/internal/core/words"
)

// manPageCommand prints the help of all the commands as one manual page, for those who make packages.
// Cobra's own generator would link two more modules, and makes a page for each command.
func (s *session) manPageCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "manpage",
		Short:  "Print the manual page, in roff",
		Hidden: true,
		Args:   cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			var page manPage
			page.write(cmd.Root())
			_, err := io.WriteString(s.Stdout, page.String())
			return err
		},
	}
}

// A manPage is a text in roff, with the macros of man(7).
type manPage struct{ strings.Builder }

func (p *manPage) write(root *cobra.Command) {
	root.InitDefaultHelpFlag()
	root.InitDefaultVersionFlag()

	p.line(`.TH PUZZLEBENCH 1 "" "Puzzlebench %s" "User Commands"`, root.Version)
	p.line(".nh") // a hyphenated flag would mislead
	p.line(".ad l")
	p.line(".SH NAME")
	p.line(`%s \- %s`, root.Name(), escapeRoff(root.Short))

	p.line(".SH SYNOPSIS")
	p.line(`\fB%s\fR`, escapeRoff(root.UseLine()))
	p.line(".br")
	p.line(`\fB%s COMMAND [flags]\fR`, root.Name())

	p.line(".SH DESCRIPTION")
	p.paragraphs(root.Long)
	p.line(".SH OPTIONS")
	root.NonInheritedFlags().VisitAll(p.flag)

	p.line(".SH COMMANDS")
	p.commandsUnder(root)
}

func (p *manPage) commandsUnder(parent *cobra.Command) {
	for _, cmd := range parent.Commands() {
		if !cmd.IsAvailableCommand() {
			continue
		}
		p.line(".SS %s", escapeRoff(cmd.UseLine()))
		p.paragraphs(cmp.Or(cmd.Long, words.Sentence(cmd.Short)))
		cmd.NonInheritedFlags().VisitAll(p.flag)
		if cmd.Example != "" {
			p.line(".PP\nFor example:")
			p.verbatim(cmd.Example)
		}
		if cmd.Name() != "completion" { // cobra writes the help of its shells in Markdown
			p.commandsUnder(cmd)
		}
	}
}

// paragraphs writes a help text. A paragraph with an indented line is a table or an example, and keeps its layout.
func (p *manPage) paragraphs(text string) {
	for paragraph := range strings.SplitSeq(strings.TrimSpace(text), "\n\n") {
		if strings.Contains("\n"+paragraph, "\n ") || strings.Contains(paragraph, "\t") {
			p.verbatim(paragraph)
		} else {
			p.line(".PP\n%s", escapeRoff(paragraph))
		}
	}
}

func (p *manPage) verbatim(text string) { p.line(".PP\n.EX\n%s\n.EE", escapeRoff(text)) }

func (p *manPage) flag(flag *pflag.Flag) {
	if flag.Hidden {
		return
	}
	names := "--" + flag.Name
	if flag.Shorthand != "" {
		names = "-" + flag.Shorthand + ", " + names
	}
	value, usage := pflag.UnquoteUsage(flag)
	switch flag.DefValue {
	case "", "0", "0s", "false", "[]":
	default:
		usage += fmt.Sprintf(" (default %q)", flag.DefValue)
	}

	p.line(".TP")
	p.line(`\fB%s\fR \fI%s\fR`, escapeRoff(names), escapeRoff(value))
	p.line("%s", escapeRoff(usage))
}

func (p *manPage) line(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

// roffEscapes keeps the characters that roff would act on, or would set as typography that no shell understands.
var roffEscapes = map[rune]string{
	'\\': `\e`, '-': `\-`, '\'': `\(aq`, '"': `\(dq`, '`': `\(ga`, '~': `\(ti`, '^': `\(ha`,
}

func escapeRoff(text string) string {
	var escaped strings.Builder
	startsLine := true
	for _, r := range text {
		escape, isSpecial := roffEscapes[r]
		switch {
		case isSpecial:
			escaped.WriteString(escape)
		case r == '.' && startsLine:
			escaped.WriteString(`\&.`)
		case r > '~':
			fmt.Fprintf(&escaped, `\[u%04X]`, r)
		default:
			escaped.WriteRune(r)
		}
		startsLine = r == '\n'
	}
	return escaped.String()
}
