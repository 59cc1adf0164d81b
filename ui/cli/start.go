package cli

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/assignment"
	"puzzlebench/ui/internal/model/starter"
)

// A startCmd is the flags of the start command.
type startCmd struct {
	*session
	assignment assignmentFlag
	python     pythonFlag
}

func (s *session) startCommand() *cobra.Command {
	c := &startCmd{session: s}
	cmd := &cobra.Command{
		Use:   "start FOLDER",
		Short: "Write a folder in which to do the Python exercises",
		Long: "Write " + starter.FileName + ", which has every exercise with its task and examples, the modules that the\n" +
			"course supplies, and sampleFiles. With an assignment, it has just those exercises. A file that is there\n" +
			"already is left as it is.",
		Example: "  puzzlebench start homework\n  puzzlebench check homework/" + starter.FileName,
		Args:    cobra.ExactArgs(1),
		RunE:    stoppable(c.run),
	}
	c.assignment.addTo(cmd)
	c.python.addTo(cmd)
	return cmd
}

func (c *startCmd) run(cmd *cobra.Command, args []string) error {
	ctx, stop := cancelOnSignal(cmd.Context())
	defer stop()
	a, err := assignment.Load(ctx, c.assignment.path, c.python.program(""))
	if err != nil {
		return err
	}
	isNew, err := starter.Write(args[0], a)
	if err != nil {
		return err
	}
	path := words.Printable(filepath.Join(args[0], starter.FileName))
	if isNew {
		_, err = fmt.Fprintf(c.Stdout, "Wrote %s. Open it in your editor, and test it with puzzlebench check.\n", path)
	} else {
		_, err = fmt.Fprintf(c.Stdout, "%s exists already, and was left as it is.\n", path)
	}
	return err
}
