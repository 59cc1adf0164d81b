package journal

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"
)

// A line is the numbers of the moves that have led to it.
type line []int

func (line) Validate() error { return nil }

type extension int

func (e extension) Apply(l line) (line, error) { return append(slices.Clip(l), int(e)), nil }

func TestTurnsAreEveryMoveAsItWasMade(t *testing.T) {
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		h := NewHistory[line, extension](line{})
		var want []line
		for clock := range 80 {
			if rng.IntN(3) == 0 {
				h.Seek(h.Cursor() + rng.IntN(9) - 6)
			}
			_ = h.take(Step[line, extension]{Move: new(extension(clock)), At: &clock})
			want = append(want, h.Now())
		}

		var record Record[line, extension]
		text, _ := json.Marshal(h.Record())
		if err := json.Unmarshal(text, &record); err != nil {
			t.Fatal(err)
		}
		turns := slices.Collect(record.Turns())
		isAsMade := func(turn Turn[line, extension], made line) bool {
			afterUndo := *turn.At > 0 && !slices.Equal(turn.From, want[*turn.At-1])
			return slices.Equal(turn.To, made) && slices.Equal(turn.From, made[:len(made)-1]) && turn.AfterUndo == afterUndo
		}
		if !slices.EqualFunc(turns, want, isAsMade) {
			t.Fatalf("seed %d: the turns are %v, want %v", seed, turns, want)
		}
	}
}

func TestDamagedUndoneStepsAreSkipped(t *testing.T) {
	const text = `{"cursor": 1, "steps": [{"state": []},
		{"move": 1, "undone": [{"index": -4, "move": 2}, {"index": 9, "move": 3}, {"index": 1}]}]}`
	var record Record[line, extension]
	if err := json.Unmarshal([]byte(text), &record); err != nil {
		t.Fatal(err)
	}
	if turns := slices.Collect(record.Turns()); len(turns) != 1 || !slices.Equal(turns[0].To, line{1}) {
		t.Errorf("got %+v", turns)
	}
}
