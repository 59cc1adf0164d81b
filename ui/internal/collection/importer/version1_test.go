package importer

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/model/exercise"
	"puzzlebench/ui/internal/model/rectgame"
	"puzzlebench/ui/internal/model/workbench"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

type (
	rectHistory = journal.History[rectgame.State, rectgame.Move]
	rectRecord  = journal.Record[rectgame.State, rectgame.Move]
)

var puzzles = []string{"2x2:2b2", "3x1:1a2", "3x2:2a4c"}

func stateOf(text string) rectgame.State {
	game, _ := rectangula.Parse(text)
	return rectgame.StateOf(game)
}

var cornerRect = rectangula.Rect{Height: 1, Width: 1}

func played(texts ...string) *rectHistory {
	h := journal.NewHistory[rectgame.State, rectgame.Move](stateOf("1x1:1"))
	for _, text := range texts {
		h.Replace(stateOf(text))
		_ = h.Do(rectgame.Move{Draw: &cornerRect})
	}
	return h
}

func writeWork[R any](t *testing.T, path, section string, record R) []byte {
	encoded, _ := json.Marshal(record)
	const format = `{"format":"puzzlebench","version":1,"sections":{%q:{"history":%s}}}`
	data := fmt.Appendf(nil, format, section, encoded)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return data
}

func listedTexts(t *testing.T, lib *library.Library) []string {
	ids, err := lib.Search(t.Context(), library.Query{})
	if err != nil {
		t.Fatal(err)
	}
	entries, err := lib.Entries(t.Context(), ids)
	if err != nil {
		t.Fatal(err)
	}
	var texts []string
	for _, e := range entries {
		texts = append(texts, e.Text)
	}
	slices.Sort(texts)
	return texts
}

func newLibrary(t *testing.T) (*library.Library, string) {
	folder := t.TempDir()
	lib := library.In(folder)
	t.Cleanup(lib.Close)
	return lib, folder
}

func positions(record rectRecord) []string {
	var all []string
	for _, state := range record.States() {
		all = append(all, fmt.Sprint(state.Puzzle(), state.Rects))
	}
	return all
}

func TestSplittingKeepsEveryPositionInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := played()
		for _, action := range rapid.SliceOf(rapid.IntRange(0, 5)).Draw(t, "actions") {
			switch action {
			case 3:
				_ = h.Do(rectgame.Move{Draw: &cornerRect})
			case 4:
				_ = h.Do(*h.Now().SetClue(grid.Cell{}, h.Now().Board.At(grid.Cell{})+1))
			case 5:
				h.Seek(h.Cursor() - 2)
			default:
				h.Replace(stateOf(puzzles[action]))
			}
		}
		parts, current := split(h.Record())
		var joined []string
		cursor := 0
		for i, p := range parts {
			if i == current {
				cursor = len(joined) + p.Cursor
			}
			joined = append(joined, positions(p.Record)...)
		}
		if !slices.Equal(joined, positions(h.Record())) || cursor != h.Cursor() {
			t.Fatalf("got %q at %d", joined, cursor)
		}
	})
}

func TestEveryWindowsGamesComeInOnceAndTheFilesStay(t *testing.T) {
	lib, folder := newLibrary(t)
	first := writeWork(t, filepath.Join(folder, "work.json"), "rectangula", played(puzzles[:2]...).Record())
	writeWork(t, filepath.Join(folder, "work-12.json"), "rectangula", played(puzzles[2]).Record())
	writeWork(t, filepath.Join(folder, "work-3.json"), "rectangula", "nonsense")

	for _, wantDamage := range []bool{true, false} {
		damage, err := Version1(t.Context(), lib)
		if err != nil || (damage != nil) != wantDamage || wantDamage && !strings.Contains(damage.Error(), "work-3") {
			t.Fatalf("got %v and %v", damage, err)
		}
		if got := listedTexts(t, lib); !slices.Equal(got, append([]string{"1x1:1"}, puzzles...)) {
			t.Errorf("got %q", got)
		}
	}
	if after, _ := os.ReadFile(filepath.Join(folder, "work.json")); !bytes.Equal(after, first) {
		t.Error("work.json has changed")
	}
	if sections, _ := lib.Sections(t.Context(), 12); sections["rectangula"] == nil {
		t.Error("window 12 has no tab")
	}
}

// A stoppingContext is cancelled when it has been consulted a number of times.
type stoppingContext struct {
	context.Context //nolint:containedctx // it is a context
	cancel          func()
	left            *atomic.Int64
}

func (c stoppingContext) Done() <-chan struct{} {
	if c.left.Add(-1) < 0 {
		c.cancel()
	}
	return c.Context.Done()
}

// Stopping at every statement in turn stands for a kill there: either leaves the transaction uncommitted.
func TestAMigrationThatIsStoppedAnywhereLeavesAllOrNothing(t *testing.T) {
	lib, folder := newLibrary(t)
	writeWork(t, filepath.Join(folder, "work.json"), "rectangula", played(puzzles...).Record())
	for steps := int64(0); ; steps++ {
		ctx, cancel := context.WithCancel(t.Context())
		stopping := stoppingContext{Context: ctx, cancel: cancel, left: new(atomic.Int64)}
		stopping.left.Store(steps)
		_, err := Version1(stopping, lib)
		cancel()

		games := len(listedTexts(t, lib))
		if games != 0 && games != len(puzzles)+1 {
			t.Fatalf("%d games after %d steps", games, steps)
		}
		if err == nil {
			if games == 0 || steps < 10 {
				t.Fatalf("it ended with %d games after %d steps", games, steps)
			}
			return
		}
	}
}

func TestKeystrokesComeInWithoutTheirFields(t *testing.T) {
	lib, folder := newLibrary(t)
	h := journal.NewHistory[workbench.State, workbench.Move](workbench.State{Exercise: "hashtags"})
	for n := range 200 {
		_ = h.Do(workbench.Move{Exercise: "hashtags", Set: exercise.Inputs{"text": strings.Repeat("é", 10_000+n)}})
	}
	old := writeWork(t, filepath.Join(folder, "work.json"), "workbench", h.Record())
	if damage, err := Version1(t.Context(), lib); damage != nil || err != nil {
		t.Fatal(damage, err)
	}
	if file, _ := os.Stat(lib.Path()); file.Size() > int64(len(old))/20 {
		t.Errorf("%d bytes became %d", len(old), file.Size())
	}
}
