package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
)

// manPageCommand prints the help of all the commands as one manual page, for those who make packages.
func (s *session) manPageCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "manpage",
		Short:  "Print the manual page, in roff",
		Hidden: true,
		Args:   cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			root := cmd.Root()
			root.InitDefaultVersionFlag()

			// Package doc makes a page for each command. To get a single page, give it a command with
			// no subcommands, whose description includes the help of all the real ones.
			page := &cobra.Command{
				Use:               root.Use,
				Short:             root.Short,
				Long:              root.Long + "\n\n# COMMANDS\n" + subcommandsMarkdown(root),
				DisableAutoGenTag: true,
			}
			page.Flags().AddFlagSet(root.Flags())
			header := &doc.GenManHeader{Source: "Puzzlebench " + root.Version, Manual: "User Commands"}
			return doc.GenMan(page, header, s.Stdout)
		},
	}
}

// subcommandsMarkdown returns a section for each command below parent, at any depth. Help text is not
// Markdown, so it goes in a code block, which keeps its tables and its * and _ characters.
func subcommandsMarkdown(parent *cobra.Command) string {
	const flagsWidth = 72 // leaves room for the page's margin on a terminal of 80 columns
	var text strings.Builder
	for _, cmd := range parent.Commands() {
		if !cmd.IsAvailableCommand() {
			continue
		}
		help := cmp.Or(cmd.Long, cmd.Short) + "\n\n" + cmd.NonInheritedFlags().FlagUsagesWrapped(flagsWidth)
		if cmd.HasExample() {
			help = strings.TrimSpace(help) + "\n\nFor example:\n" + cmd.Example
		}
		fmt.Fprintf(&text, "### %s\n```\n%s\n```\n", cmd.UseLine(), strings.TrimSpace(help))
		text.WriteString(subcommandsMarkdown(cmd))
	}
	return text.String()
}
