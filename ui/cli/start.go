package cli

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/starter"
)

func (s *session) startCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "start FOLDER",
		Short: "Write a folder in which to do the Python exercises",
		Long: "Write " + starter.FileName + ", which has every exercise with its task and examples, the modules that the\n" +
			"course supplies, and sampleFiles. A file that is there already is left as it is.",
		Example: "  puzzlebench start homework\n  puzzlebench check homework/" + starter.FileName,
		Args:    cobra.ExactArgs(1),
		RunE:    func(_ *cobra.Command, args []string) error { return s.start(args[0]) },
	}
}

func (s *session) start(folder string) error {
	isNew, err := starter.Write(folder)
	if err != nil {
		return err
	}
	path := words.Printable(filepath.Join(folder, starter.FileName))
	if isNew {
		_, err = fmt.Fprintf(s.Stdout, "Wrote %s. Open it in your editor, and test it with puzzlebench check.\n", path)
	} else {
		_, err = fmt.Fprintf(s.Stdout, "%s exists already, and was left as it is.\n", path)
	}
	return err
}
