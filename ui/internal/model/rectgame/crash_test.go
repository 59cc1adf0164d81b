//go:build unix

package rectgame

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/words"
)

const (
	folderVariable = "PUZZLEBENCH_TEST_PLAY_IN"
	aloneVariable  = "PUZZLEBENCH_TEST_ALONE"
)

// numberedMove depends only on its number, so a history shows whether a move is missing from it.
func numberedMove(number int) rectangula.Rect {
	return rectangula.Rect{Row: number % 4, Col: number / 4 % 5, Height: 1, Width: 1}
}

func (p *player) moveCount() int { return p.Record().Cursor }

func (p *player) makeNextMove() { p.Do(Move{Draw: new(numberedMove(p.moveCount() + 1))}) }

// playUntilKilled prints the number of moves after each save.
func playUntilKilled(t *testing.T, folder string) {
	p := resumed(t, folder)
	for {
		p.Do(SetTo(nil)) // a step that the next move takes the place of
		p.Undo()
		for range 1 + rand.IntN(3) {
			p.makeNextMove()
		}
		p.save()
		fmt.Println(p.moveCount())
	}
}

func TestBeingKilledLosesNoSavedMove(t *testing.T) {
	if folder := os.Getenv(folderVariable); folder != "" {
		playUntilKilled(t, folder)
	}
	first := playing(t, smallPuzzle)
	first.save()
	rng := rand.New(rand.NewPCG(1, 0))
	midTransaction := 0
	for kill := range 200 {
		saved := playAndKill(t, first.folder, time.Duration(rng.IntN(8000))*time.Microsecond)
		if _, err := os.Stat(first.window.Library.Path() + "-journal"); err == nil {
			midTransaction++
		}
		t.Run(strconv.Itoa(kill), func(t *testing.T) { checkMoves(t, first.folder, saved) })
	}
	t.Logf("%d kills came in the middle of a write", midTransaction)
	if midTransaction == 0 {
		t.Error("no kill came in the middle of a write, so recovery has not been tested")
	}
}

// playAndKill kills a player some time after its first save, and returns the moves that it had saved.
func playAndKill(t *testing.T, folder string, after time.Duration) (saved int) {
	child := exec.Command(os.Args[0], "-test.run=^TestBeingKilledLosesNoSavedMove$")
	child.Env = append(os.Environ(), folderVariable+"="+folder)
	output, err := child.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := child.Start(); err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewScanner(output)
	for lines.Scan() {
		if saved == 0 {
			time.AfterFunc(after, func() { _ = child.Process.Kill() })
		}
		saved, err = strconv.Atoi(lines.Text())
		if err != nil {
			t.Fatal("the player said:", lines.Text())
		}
	}
	_ = child.Wait() // it has been killed
	return saved
}

func checkMoves(t *testing.T, folder string, atLeast int) {
	p := resumed(t, folder)
	p.window.Library.OnReplaced = func(message words.Message) { t.Error(message) }
	if err := p.window.Library.Verify(t.Context()); err != nil {
		t.Fatal(err)
	}
	record := p.Record()
	if record.Cursor < atLeast || record.Cursor != len(record.Steps)-1 {
		t.Fatalf("at move %d of %d, after %d were saved", record.Cursor, len(record.Steps)-1, atLeast)
	}
	for i, step := range record.Steps[1:] {
		if step.Move.Draw == nil || *step.Move.Draw != numberedMove(i+1) {
			t.Fatalf("move %d is %+v", i+1, step.Move)
		}
	}
}

// limitFileSize makes the system refuse writes past a size, as a full disk would, until lift is called.
func limitFileSize(t *testing.T, size int64) (lift func()) {
	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(size), Max: usual.Max}); err != nil {
		t.Fatal(err)
	}
	lift = func() { _ = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual) }
	t.Cleanup(lift)
	return lift
}

// runAlone runs the test again in a process of its own.
func runAlone(t *testing.T) {
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), aloneVariable+"=1")
	if output, err := child.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, output)
	}
}

func TestWritesThatFailLoseNothingOnceTheyWorkAgain(t *testing.T) {
	if os.Getenv(aloneVariable) == "" {
		runAlone(t) // in this process, the limit would also stop the log that go test keeps for its cache
		return
	}
	p := playing(t, smallPuzzle)
	p.makeNextMove()
	p.save()
	file, err := os.Stat(p.window.Library.Path())
	if err != nil {
		t.Fatal(err)
	}

	// These fail in the journal, in the first pages, and only as the file grows.
	for _, size := range []int64{100, file.Size() / 2, file.Size()} {
		lift := limitFileSize(t, size)
		for range 500 {
			p.makeNextMove()
		}
		p.open(otherPuzzle)
		const want = "its disk refused a write, as it does when it is full, over your quota or disconnected. Free some space"
		if err := p.window.Save(p.Game); err == nil || !strings.Contains(err.Error(), want) {
			t.Fatalf("saving within %d bytes gave %v", size, err)
		}
		p.open(smallPuzzle)
		lift()
		checkMoves(t, p.folder, 1)
	}
	p.save()
	checkMoves(t, p.folder, 1501)
}
