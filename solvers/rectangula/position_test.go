package rectangula

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/solvers/puzzle"
)

func boardOf(t *testing.T, text string) Board {
	t.Helper()
	game, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return game.Board
}

func positionOf(t *testing.T, text string) Position {
	t.Helper()
	var p Position
	if err := json.Unmarshal([]byte(text), &p); err != nil {
		t.Fatal(err)
	}
	return p
}

func TestRightWallsInAnyOrderAreNeverWrongAndEndInTheSolution(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		b, err := Compose(t.Context(), Recipe{Rows: 5, Cols: 6, Grade: puzzle.Easy}, rng)
		if err != nil {
			t.Fatal(err)
		}
		result, _ := Solve(t.Context(), b)
		var walls []Edge
		for _, r := range result.Solution {
			walls = union(walls, b.grid.Outline(r))
		}
		rng.Shuffle(len(walls), func(i, j int) { walls[i], walls[j] = walls[j], walls[i] })

		var p Position
		for i, wall := range walls {
			p = b.Add(p, Position{Walls: []Edge{wall}})
			if rng.IntN(4) == 0 { // a wall that is taken away and put back changes nothing
				again := Position{Walls: []Edge{walls[rng.IntN(i+1)]}}
				p = b.Add(b.Remove(p, again), again)
			}
			lacks := func(e Edge) bool { return !p.HasWall(e) }
			if !b.Agrees(p, result.Solution) || slices.ContainsFunc(walls[:i+1], lacks) {
				t.Fatalf("after %v: %+v", walls[:i+1], p)
			}
		}
		if err := b.Check(p.Rects); err != nil || len(p.Walls) > 0 {
			t.Fatalf("%v: %+v", err, p)
		}
	})
}

func TestAddingAndRemoving(t *testing.T) {
	const covered, loose = "2 . . 2", "1 . . 1"
	tests := []struct {
		name, board, start, add, remove, want string
	}{
		{
			name: "a wall closes the regions on both sides", board: covered,
			add:  `{"walls":[[0,1,0,2]]}`,
			want: `{"rectangles":[[0,0,2,1],[0,2,2,1]]}`,
		},
		{
			name: "a rectangle leaves the gap beside it", board: covered,
			add:  `{"rectangles":[[0,0,2,1]]}`,
			want: `{"rectangles":[[0,0,2,1]]}`,
		},
		{
			name: "a region with two clues or spare cells is left open", board: loose,
			add:  `{"walls":[[0,1,0,2]]}`,
			want: `{"walls":[[0,1,0,2]]}`,
		},
		{
			name: "bare cells are no rectangle", board: loose,
			add:  `{"walls":[[0,0,0,1],[0,2,0,3]]}`,
			want: `{"rectangles":[[0,0,1,1],[0,3,1,1]]}`,
		},
		{
			name: "removing a wall breaks both rectangles open", board: covered,
			start:  `{"rectangles":[[0,0,2,1],[0,2,2,1]]}`,
			remove: `{"walls":[[0,1,0,2]]}`,
			want:   `{}`,
		},
		{
			name: "removing a stray wall closes its region", board: "2 . 4 .\n2 . . .",
			start:  `{"rectangles":[[0,0,2,1],[1,0,2,1]],"walls":[[0,2,0,3]]}`,
			remove: `{"walls":[[0,2,0,3]]}`,
			want:   `{"rectangles":[[0,0,2,1],[1,0,2,1],[0,2,2,2]]}`,
		},
		{
			name: "a join replaces a wall, and what is off the board is left out", board: loose,
			start: `{"walls":[[0,1,0,2]]}`,
			add:   `{"joins":[[0,2,0,1],[0,3,0,4]]}`,
			want:  `{"joins":[[0,1,0,2]]}`,
		},
	}
	for _, test := range tests {
		b := boardOf(t, test.board)
		p := b.Add(positionOf(t, cmp.Or(test.start, "{}")), positionOf(t, cmp.Or(test.add, "{}")))
		p = b.Remove(p, positionOf(t, cmp.Or(test.remove, "{}")))
		if got, _ := json.Marshal(p); string(got) != test.want {
			t.Errorf("%s: got %s", test.name, got)
		}
	}
}

func TestGroupsNameTheRuleThatTheyBreak(t *testing.T) {
	b := boardOf(t, "3 . .\n. . 4\n. 2 .")
	flaws := map[string]string{
		`{"joins":[[0,0,0,1],[0,1,0,2]]}`:                     "",
		`{"joins":[[0,0,0,1],[0,1,1,1]]}`:                     "no fit for 3",
		`{"joins":[[1,1,1,2],[1,1,2,1]]}`:                     "2 clues",
		`{"joins":[[1,1,1,2],[0,2,1,2]],"walls":[[0,1,0,2]]}`: "a wall across",
		`{"joins":[[0,0,0,1]],"rectangles":[[0,0,1,3]]}`:      "a wall across",
	}
	for text, want := range flaws {
		if groups := b.Groups(positionOf(t, text)); len(groups) != 1 || groups[0].Flaw != want {
			t.Errorf("%s: got %+v", text, groups)
		}
	}
}
