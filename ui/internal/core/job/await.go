package job

import (
	"context"
	"errors"
)

// Await runs work that cannot be interrupted, such as a read or one huge multiplication, and returns its
// result. If ctx ends first, Await returns ctx's error at once and leaves the work to finish in the background.
// The work must therefore have no side effects. Unlike the rest of this package, Await may be called on any
// goroutine.
func Await[T any](ctx context.Context, work func() (T, error)) (T, error) {
	var zero T
	if err := ctx.Err(); err != nil {
		return zero, err
	}

	var (
		result T
		err    error
	)
	done := make(chan struct{})
	go func() {
		defer close(done)
		result, err = work()
	}()

	select {
	case <-done:
		return result, err
	case <-ctx.Done():
		return zero, ctx.Err()
	}
}

// IsStop reports whether err comes from the end of a context.
func IsStop(err error) bool {
	return errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
}
