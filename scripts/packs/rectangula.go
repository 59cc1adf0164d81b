package main

import (
	"context"
	_ "embed"
	"errors"
	"math/rand/v2"
	"strings"

	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
)

func rectangulaPlans() []plan {
	return []plan{
		ladder("First steps", "Small boards on which some number always has just one rectangle.", puzzle.Easy, 5, 5, 6, 7),
		ladder("Open fields", "The same idea, with more room to look for it.", puzzle.Easy, 8, 9, 10, 12),
		ladder("Far corners", "Ask which number can reach a cell.", puzzle.Medium, 6, 7, 8, 9),
		ladder("Common ground", "Mark the cells that a number must cover.", puzzle.Medium, 10, 11, 12, 13),
		ladder("Tight spots", "A rectangle may fit, and still leave another no room.", puzzle.Hard, 7, 8, 9, 10),
		ladder("Crossroads", "Several dead ends on each board.", puzzle.Hard, 11, 12, 13, 14),
		ladder("High country", "Large boards that open up one corner at a time.", puzzle.Hard, 15, 16, 17, 18),
		ladder("Ripples", "Follow a rectangle's consequences until something breaks.", puzzle.Expert, 8, 9, 10, 11),
		ladder("Deep water", "Longer chains, and more of them.", puzzle.Expert, 12, 13, 14, 15),
		ladder("Summit", "The largest and the hardest.", puzzle.Expert, 16, 17, 18, 20),
		pictures(),
		rectangulaDrill(rectangula.OnlyPlacement, "Find a number that has room for just one rectangle."),
		rectangulaDrill(rectangula.OnlyOwner, "Find a cell that only one number can reach."),
		rectangulaDrill(rectangula.CommonCells, "Find the cells that all of a number's rectangles cover."),
		rectangulaDrill(rectangula.DeadEnd, "Rule out a rectangle that leaves a number no room, or a cell out of reach."),
		rectangulaDrill(rectangula.Chain, "Suppose a rectangle, and follow what it forces to a dead end."),
	}
}

// ladder returns a pack of one grade, with five square boards for each of the sides.
func ladder(name, about string, grade puzzle.Difficulty, sides ...int) plan {
	p := plan{kind: "rectangula", name: name, about: about}
	for _, side := range sides {
		generate := func(ctx context.Context, rng *rand.Rand) (*candidate, error) {
			s, err := composeSquare(ctx, side, grade, rng)
			if s == nil {
				return nil, err
			}
			return s.candidate(s.appeal()), nil
		}
		p.groups = append(p.groups, group{keep: 5, tries: 100, generate: generate})
	}
	return p
}

// composeSquare returns nil if the generator gives up.
func composeSquare(ctx context.Context, side int, grade puzzle.Difficulty, rng *rand.Rand) (*study, error) {
	symmetries := []rectangula.Symmetry{
		rectangula.HalfTurn, rectangula.HalfTurn, rectangula.Mirror, rectangula.QuarterTurn,
	}
	recipe := rectangula.Recipe{Rows: side, Cols: side, Grade: grade, Symmetry: symmetries[rng.IntN(len(symmetries))]}
	b, err := rectangula.Compose(ctx, recipe, rng)
	if errors.Is(err, rectangula.ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return newStudy(ctx, b)
}

// rectangulaDrill returns a pack of small boards that need a deduction early, and none that is harder.
func rectangulaDrill(deduction rectangula.Deduction, about string) plan {
	name := deduction.String()
	p := plan{kind: "rectangula", name: capital(name) + " drill", drill: name, about: about}
	for _, side := range []int{6, 7, 8} {
		generate := func(ctx context.Context, rng *rand.Rand) (*candidate, error) {
			s, err := composeSquare(ctx, side, deduction.Difficulty(), rng)
			if s == nil || !s.needsEarly(ctx, deduction) {
				return nil, err
			}
			// A drill should use its deduction a few times, and be short.
			const mostUses, effortPerUse = 3, 20
			return s.candidate(s.appeal() + float64(min(s.uses(deduction), mostUses)) - s.effort()/effortPerUse), nil
		}
		p.groups = append(p.groups, group{keep: 2, tries: 1000, generate: generate})
	}
	return p
}

func capital(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

// patterns has paragraphs that are each a title over a picture, with a ? for each clue.
//
//go:embed patterns.txt
var patterns string

func pictures() plan {
	p := plan{kind: "rectangula", name: "Pictures", about: "The numbers draw a picture."}
	for paragraph := range strings.SplitSeq(patterns, "\n\n") {
		title, rows, _ := strings.Cut(paragraph, "\n")
		generate := func(ctx context.Context, rng *rand.Rand) (*candidate, error) {
			return fillPicture(ctx, title, rows, rng)
		}
		p.groups = append(p.groups, group{keep: 1, tries: 20, generate: generate})
	}
	return p
}

// fillPicture returns nil if the pattern could not be filled at a grade up to hard.
func fillPicture(ctx context.Context, title, rows string, rng *rand.Rand) (*candidate, error) {
	pattern, err := rectangula.Parse(rows)
	if err != nil {
		return nil, err
	}
	grade := puzzle.Easy + puzzle.Difficulty(len(title)%3) // any mixture of the grades will do
	b, err := rectangula.FillPattern(ctx, pattern.Board, grade, rectangula.Areas{}, rng)
	if err != nil && !errors.Is(err, rectangula.ErrNotFound) {
		return nil, err
	}
	if b.Rows() == 0 {
		return nil, nil
	}
	s, err := newStudy(ctx, b)
	if s == nil || s.grade > puzzle.Hard {
		return nil, err
	}
	c := s.candidate(s.appeal())
	c.title = title
	return c, nil
}
