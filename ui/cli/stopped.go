package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"puzzlebench/ui/internal/core/job"

	"github.com/spf13/cobra"
)

// A stoppedError says in plain words that the work was interrupted, or ran out of time.
type stoppedError struct{}

func (stoppedError) Error() string { return "stopped before the work was done" }

// Unwrap makes the error count as a cancel, and so gives it that exit status.
func (stoppedError) Unwrap() error { return context.Canceled }

// A runFunc carries out a command.
type runFunc = func(*cobra.Command, []string) error

// stoppable returns run with a stoppedError in place of the error of a context.
func stoppable(run runFunc) runFunc {
	return func(cmd *cobra.Command, args []string) error {
		err := run(cmd, args)
		if job.IsStop(err) {
			return stoppedError{}
		}
		return err
	}
}

// ignoresHangUps is true under nohup.
var ignoresHangUps = signal.Ignored(syscall.SIGHUP)

// cancelOnSignal returns a context that Ctrl+C or another signal to stop cancels, until stop is called.
func cancelOnSignal(ctx context.Context) (_ context.Context, stop func()) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !ignoresHangUps {
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(ctx, signals...)
}

// interruptibly lets work take back what it has half done if a signal stops the program.
// The work must not wait for input, which a cancel cannot end.
func interruptibly(ctx context.Context, work func(context.Context) error) error {
	ctx, stop := cancelOnSignal(ctx)
	defer stop()
	return work(ctx)
}
