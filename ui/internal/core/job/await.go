package job

import "context"

// Await returns the result of work that cannot be stopped, such as a read or one huge multiplication.
// If ctx ends first it returns that error at once, and leaves the work to finish unheeded. So the work
// must change nothing that others see. Unlike the rest of this package, Await is for any goroutine.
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
