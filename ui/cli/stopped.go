package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"
)

// A stoppedError says in plain words that the work was interrupted, or ran out of time.
type stoppedError struct{}

func (stoppedError) Error() string { return "stopped before the work was done" }

// Unwrap gives it the exit status of a cancel.
func (stoppedError) Unwrap() error { return context.Canceled }

// isStop reports whether err comes from the end of a context.
func isStop(err error) bool {
	return errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
}

// A runFunc carries out a command.
type runFunc = func(*cobra.Command, []string) error

// stoppable returns run with a stoppedError in place of the error of a context.
func stoppable(run runFunc) runFunc {
	return func(cmd *cobra.Command, args []string) error {
		err := run(cmd, args)
		if isStop(err) {
			return stoppedError{}
		}
		return err
	}
}
