package journal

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

func (a add) Apply(t total) (total, error) {
	next := t + total(a)
	return next, next.Validate()
}

func restoreFromJSON(text []byte) (*History[total, add], error) {
	var record Record[total, add]
	if err := json.Unmarshal(text, &record); err != nil {
		return nil, err
	}
	return RestoreHistory(record)
}

func TestAgreesWithAListOfStates(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		h := NewHistory[total, add](0)
		states := []total{0}
		cursor := 0
		push := func(next total) {
			states = append(states[:cursor+1], next)
			cursor++
		}
		t.Repeat(map[string]func(*rapid.T){
			"do": func(t *rapid.T) {
				n := rapid.IntRange(-3, 5).Draw(t, "n")
				if h.Do(add(n)) == nil {
					push(states[cursor] + total(n))
				}
			},
			"replace": func(*rapid.T) {
				h.Replace(7)
				push(7)
			},
			"undo": func(*rapid.T) {
				h.Seek(h.Cursor() - 1)
				cursor = max(cursor-1, 0)
			},
			"redo": func(*rapid.T) {
				h.Seek(h.Cursor() + 1)
				cursor = min(cursor+1, len(states)-1)
			},
			"do many": func(t *rapid.T) {
				for range rapid.IntRange(1, 2*blockSize).Draw(t, "count") {
					_ = h.Do(1)
					push(states[cursor] + 1)
				}
			},
			"seek": func(t *rapid.T) {
				cursor = rapid.IntRange(0, len(states)-1).Draw(t, "cursor")
				h.Seek(cursor)
			},
			"forget": func(t *rapid.T) {
				const limit = 10
				h.Forget(limit)
				if h.Cursor() < min(cursor, limit) || h.Cursor() >= limit+blockSize {
					t.Fatalf("%d of %d steps are left to undo", h.Cursor(), cursor)
				}
				states = states[cursor-h.Cursor():]
				cursor = h.Cursor()
			},
			"reopen": func(t *rapid.T) {
				data, err := json.Marshal(h.Record())
				if err != nil {
					t.Fatal(err)
				}
				h, err = restoreFromJSON(data)
				if err != nil {
					t.Fatal(err)
				}
			},
			"": func(t *rapid.T) {
				if h.Now() != states[cursor] || h.Cursor() != cursor || h.Len() != len(states) {
					t.Fatalf("at %d, want step %d of %v", h.Now(), cursor, states)
				}
			},
		})
	})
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
		if _, err := restoreFromJSON([]byte(text)); err == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}
