package cli

import (
	"io"

	"github.com/spf13/cobra"

	"puzzlebench/ui/internal/core/notices"
)

func (s *session) licensesCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "licenses",
		Aliases: []string{"licences"},
		Short:   "Print the notices of every module, C library and font in the program",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			_, err := io.WriteString(s.Stdout, notices.Text)
			return err
		},
	}
}
