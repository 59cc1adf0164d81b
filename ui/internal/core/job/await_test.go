package job

import (
	"context"
	"errors"
	"runtime"
	"testing"
)

func TestAwaitGivesTheResult(t *testing.T) {
	errOwn := errors.New("its own")
	got, err := Await(t.Context(), func() (int, error) { return 7, errOwn })
	if got != 7 || !errors.Is(err, errOwn) {
		t.Errorf("got %d, %v", got, err)
	}
}

func TestAwaitReturnsWhileTheWorkIsStuck(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Await(ctx, func() (int, error) {
		cancel()
		<-t.Context().Done()
		return 7, nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestTheMemoryOfLargeWorkIsReleased(t *testing.T) {
	const size = 100 << 20
	before := allocated()
	runtime.KeepAlive(make([]byte, size))
	releaseMemory(before)

	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	if kept := stats.HeapSys - stats.HeapReleased; kept > size/2 {
		t.Errorf("%d bytes are kept", kept)
	}
}
