package history

import (
	"encoding/json"
	"errors"
	"testing"

	"pgregory.net/rapid"
)

type total int

func (t total) Validate() error {
	if t < 0 {
		return errors.New("negative")
	}
	return nil
}

type add int

func (a add) Apply(t total) (total, error) { return t + total(a), (t + total(a)).Validate() }

func TestAgreesWithAListOfStates(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h, states, cursor := New[total, add](0), []total{0}, 0
		push := func(next total) { states, cursor = append(states[:cursor+1], next), cursor+1 }
		t.Repeat(map[string]func(*rapid.T){
			"do": func(t *rapid.T) {
				if n := rapid.IntRange(-3, 5).Draw(t, "n"); h.Do(add(n)) == nil {
					push(states[cursor] + total(n))
				}
			},
			"replace": func(*rapid.T) { h.Replace(7); push(7) },
			"undo":    func(*rapid.T) { h.Undo(); cursor = max(cursor-1, 0) },
			"redo":    func(*rapid.T) { h.Redo(); cursor = min(cursor+1, len(states)-1) },
			"reopen": func(t *rapid.T) {
				data, _ := json.Marshal(h.Record())
				var record Record[total, add]
				err := json.Unmarshal(data, &record)
				if err == nil {
					h, err = Restore(record)
				}
				if err != nil {
					t.Fatal(err)
				}
			},
			"": func(t *rapid.T) {
				if h.Now() != states[cursor] || h.CanUndo() != (cursor > 0) || h.CanRedo() != (cursor < len(states)-1) {
					t.Fatalf("at %d, want step %d of %v", h.Now(), cursor, states)
				}
			},
		})
	})
}

func TestForgetsTheOldestSteps(t *testing.T) {
	h := New[total, add](0)
	for range maxSteps + 9 {
		_ = h.Do(1)
	}
	if h.at(0) != 10 || h.Cursor() != maxSteps-1 {
		t.Errorf("the oldest state is %d and the cursor %d", h.at(0), h.Cursor())
	}
	for i := range maxStates + 5 {
		h.Replace(total(i))
	}
	if h.at(0) != 5 || h.Cursor() != maxStates-1 {
		t.Errorf("the oldest state is %d and the cursor %d", h.at(0), h.Cursor())
	}
}

func TestRestoreRefusesNonsense(t *testing.T) {
	for _, text := range []string{
		`{}`,
		`{"steps":[{"move":1}]}`,
		`{"steps":[{"state":-1}]}`,
		`{"steps":[{"state":1}],"cursor":1}`,
		`{"steps":[{"state":1},{"move":-2}]}`,
		`{"steps":[{"state":1},{}]}`,
	} {
		var record Record[total, add]
		if err := json.Unmarshal([]byte(text), &record); err != nil {
			t.Fatal(err)
		}
		if _, err := Restore(record); err == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}
