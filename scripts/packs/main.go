// Packs makes the built-in puzzles, and prints them in the text that package pack embeds. Run it with make packs.
//
// For each place in a pack it generates many candidates and keeps the one of the highest quality. It then sorts the
// pack by grade and by effort, which is an estimate of the work that a person does. Every seed follows from the name of
// the pack, so the output is the same each time, and a change to one pack leaves the others as they are.
package main

import (
	"cmp"
	"context"
	"fmt"
	"hash/fnv"
	"log"
	"math/rand/v2"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"puzzlebench/solvers/puzzle"
)

// A plan says how one pack is made.
type plan struct {
	kind   string
	name   string
	drill  string // the name of the deduction that the pack practises, or ""
	about  string
	groups []group
}

// A group is some places in a pack, and the source of their candidates.
type group struct {
	keep, tries int
	// generate returns one candidate, or nil if what it made does not suit the group.
	generate func(context.Context, *rand.Rand) (*candidate, error)
}

// A candidate is a puzzle with one solution.
type candidate struct {
	text, title string
	grade       puzzle.Difficulty
	effort      float64
	quality     float64 // is compared only within a group
}

func main() {
	fmt.Println("# The built-in puzzles, as make packs writes them. docs/puzzles.md describes this text.")
	for _, p := range slices.Concat(rectangulaPlans(), abcPlans()) {
		puzzles, err := p.choose(context.Background())
		if err != nil {
			log.Fatalf("%s: %v", p.name, err)
		}
		log.Printf("%s: effort from %.0f to %.0f", p.name, puzzles[0].effort, puzzles[len(puzzles)-1].effort)

		fmt.Printf("\npack\t%s\t%s\t%s\t%s\n", p.kind, p.name, p.drill, p.about)
		for i, c := range puzzles {
			fmt.Printf("%v\t%s\t%s\n", c.grade, cmp.Or(c.title, fmt.Sprint(p.name, " ", i+1)), c.text)
		}
	}
}

// choose returns the pack's puzzles in rising order.
func (p plan) choose(ctx context.Context) ([]candidate, error) {
	name := fnv.New64()
	name.Write([]byte(p.name))
	seeds := rand.New(rand.NewPCG(name.Sum64(), 0))

	var chosen []candidate
	for i, g := range p.groups {
		best, err := g.best(ctx, seeds.Uint64())
		if err != nil {
			return nil, fmt.Errorf("group %d: %w", i+1, err)
		}
		chosen = append(chosen, best...)
	}
	slices.SortStableFunc(chosen, func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.grade, b.grade), cmp.Compare(a.effort, b.effort))
	})
	return chosen, nil
}

// best generates the group's candidates on every core, and returns the best of them.
func (g group) best(ctx context.Context, seed uint64) ([]candidate, error) {
	made := make([]*candidate, g.tries)
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := range made {
		workers.Go(func() (err error) {
			made[i], err = g.generate(ctx, rand.New(rand.NewPCG(seed, uint64(i))))
			return err
		})
	}
	if err := workers.Wait(); err != nil {
		return nil, err
	}

	var distinct []candidate
	seen := map[string]bool{}
	for _, c := range made {
		if c != nil && !seen[c.text] {
			seen[c.text] = true
			distinct = append(distinct, *c)
		}
	}
	if len(distinct) < g.keep {
		return nil, fmt.Errorf("%d tries gave only %d of the %d puzzles", g.tries, len(distinct), g.keep)
	}
	slices.SortStableFunc(distinct, func(a, b candidate) int { return cmp.Compare(b.quality, a.quality) })
	return distinct[:g.keep], nil
}

// earlyShare is how much of a drill may be solved before its deduction is needed.
const earlyShare = 0.25
