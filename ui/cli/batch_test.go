package cli

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestAnswersArePrintedInOrderWhenTheFirstTaskEndsLast(t *testing.T) {
	procs := runtime.GOMAXPROCS(2)
	defer runtime.GOMAXPROCS(procs)

	// One worker waits in the first task, so the other has delivered the second answer when it starts the third.
	thirdStarted := make(chan struct{})
	tasks := []task{
		func() answer {
			<-thirdStarted
			return answer{text: []byte("first")}
		},
		func() answer {
			return answer{text: []byte("second")}
		},
		func() answer {
			close(thirdStarted)
			return answer{text: []byte("third")}
		},
	}

	var out strings.Builder
	s := newSession(Program{Stdout: &out})
	if err := s.runBatch(t.Context(), slices.Values(tasks), " "); err != nil {
		t.Fatal(err)
	}
	if got := out.String(); got != "first second third" {
		t.Errorf("got %q", got)
	}
}

func TestEveryChunkOfALongBatchIsPrinted(t *testing.T) {
	var tasks []task
	var numbers []string
	for i := range 2*chunkSize + 1 {
		number := fmt.Sprint(i)
		numbers = append(numbers, number)
		tasks = append(tasks, func() answer { return answer{text: []byte(number)} })
	}

	var out strings.Builder
	s := newSession(Program{Stdout: &out})
	if err := s.runBatch(t.Context(), slices.Values(tasks), " "); err != nil {
		t.Fatal(err)
	}
	if out.String() != strings.Join(numbers, " ") {
		t.Error("the answers are not all there, in order")
	}
}

var errDiskFull = errors.New("the disk is full")

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errDiskFull }

func TestABatchReturnsAnErrorInWriting(t *testing.T) {
	tasks := []task{
		func() answer { return answer{text: []byte("lost")} },
	}
	s := newSession(Program{Stdout: fullDisk{}})
	if err := s.runBatch(t.Context(), slices.Values(tasks), ""); !errors.Is(err, errDiskFull) {
		t.Errorf("got %v", err)
	}
}
