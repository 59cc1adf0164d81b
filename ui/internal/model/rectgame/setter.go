package rectgame

// This file is what Edit mode works out for a setter, besides the verdict.

import (
	"cmp"
	"context"
	"fmt"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/solvers/rectangula"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/game"
	"puzzlebench/ui/internal/storage/journal"
)

// Game is a game of Rectangula.
type Game = game.Game[State, Move, Marks]

// A Tool is one of the setter's, which takes over the panel while it is open.
type Tool int

// The tools.
const (
	NoTool Tool = iota
	FillTool
	RepairTool
	HardnessTool
)

// An Option is one of the things that a tool has found, and can show on the board.
type Option struct {
	Text   string
	detail string // or "" for the tool's own message
	marks  Marks
	move   *Move // nil if it is only to be looked at
}

// A Setter has the tools of Edit mode. It is used only on the window's thread.
type Setter struct {
	game    *Game
	env     journal.Env
	changed func()

	tool    Tool
	working *job.Slot // for the tool
	message string    // the tool's own
	options []Option
	chosen  int
	fill    fill

	puzzle    string // that was being edited when Sync was last called, or ""
	comparing *job.Slot
	common    []rectangula.Rect // what all its solutions share, or nil until that is known
}

// NewSetter returns a setter with no tool open. It calls changed when it has something else to show.
func NewSetter(g *Game, env journal.Env, changed func()) *Setter {
	return &Setter{
		game:      g,
		env:       env,
		changed:   changed,
		working:   env.Jobs.NewSlot(),
		comparing: env.Jobs.NewSlot(),
	}
}

// Sync must be called after the game's state or mode has changed.
func (s *Setter) Sync() {
	text := ""
	if s.game.Editing() {
		text = s.game.Now().Puzzle()
	}
	if text == s.puzzle {
		return
	}
	s.puzzle = text
	s.common = nil
	s.comparing.Drop()
	s.reset()
	if text == "" {
		s.tool = NoTool
		return
	}
	s.compareSolutions()
	s.runTool()
}

// Tool returns the tool that is open.
func (s *Setter) Tool() Tool { return s.tool }

// Open opens a tool, or with NoTool closes the one that is open.
func (s *Setter) Open(tool Tool) {
	s.tool = tool
	s.reset()
	s.runTool()
	s.changed()
}

func (s *Setter) reset() {
	s.working.Drop()
	s.message = ""
	s.options = nil
	s.chosen = 0
}

// runTool starts the work of a tool that follows the board as it changes.
func (s *Setter) runTool() {
	b := s.game.Now().Board
	switch s.tool {
	case RepairTool:
		symmetry := s.game.Symmetry()
		s.findOptions("Looking for changes", func(ctx context.Context) (string, []Option, error) {
			return repairOptions(ctx, b, symmetry)
		})
	case HardnessTool:
		s.findOptions("Following the deductions", func(ctx context.Context) (string, []Option, error) {
			return hardnessOptions(ctx, b)
		})
	}
}

func (s *Setter) findOptions(label string, find func(context.Context) (string, []Option, error)) {
	type found struct {
		message string
		options []Option
	}
	work := func(ctx context.Context, _ job.Progress) (found, error) {
		message, options, err := find(ctx)
		return found{message: message, options: options}, err
	}
	s.message = label + "…"
	job.Start(s.working, label, work, func(f found, err error) {
		s.message = f.message
		s.options = f.options
		if err != nil {
			s.message = game.WhyStopped(err)
		}
		s.changed()
	})
}

// Options returns what the tool has found, and which of them the board shows.
func (s *Setter) Options() (options []Option, chosen int) { return s.options, s.chosen }

// Choose shows one of the options on the board.
func (s *Setter) Choose(index int) {
	if index >= 0 && index < len(s.options) {
		s.chosen = index
		s.changed()
	}
}

// CanApply reports whether the chosen option is a change to the board.
func (s *Setter) CanApply() bool { return len(s.options) > 0 && s.options[s.chosen].move != nil }

// Apply makes the chosen change, and closes the tool.
func (s *Setter) Apply() {
	if !s.CanApply() {
		return
	}
	move := s.options[s.chosen].move
	s.Open(NoTool)
	s.game.Do(*move)
}

func (s *Setter) compareSolutions() {
	b := s.game.Now().Board
	work := func(ctx context.Context, _ job.Progress) ([]rectangula.Rect, error) { return rectangula.Common(ctx, b) }
	job.Start(s.comparing, "Comparing the solutions", work, func(common []rectangula.Rect, _ error) {
		s.common = common // after an error the verdict's own marks stay
		s.changed()
	})
}

// Verdict returns the board's, which is unknown while it is being checked.
func (s *Setter) Verdict() puzzle.Verdict {
	if finding := s.game.Finding(); finding != nil {
		return finding.Verdict
	}
	return puzzle.Unknown
}

// Shown returns what to say in the panel, and what to point out on the board.
func (s *Setter) Shown() (string, Marks) {
	if len(s.options) > 0 {
		option := s.options[s.chosen]
		return cmp.Or(option.detail, s.message), option.marks
	}
	text, marks := s.finding()
	if s.tool == FillTool && s.Verdict() == puzzle.Multiple {
		marks = Marks{} // every pattern is ambiguous until it is filled
	}
	if s.tool != NoTool {
		text = s.message
	}
	return text, marks
}

func (s *Setter) finding() (string, Marks) {
	finding := s.game.Finding()
	switch {
	case finding == nil:
		return "", Marks{}
	case finding.Verdict == puzzle.Multiple && s.common != nil:
		return showCommon(s.game.Now().Board, s.common)
	}
	return finding.Detail, finding.Marks
}

// showCommon outlines the rectangles that all solutions share, and shades the rest of the board.
func showCommon(b rectangula.Board, common []rectangula.Rect) (string, Marks) {
	var marks Marks
	marks.add(board.MarkOpen, uncovered(b, common)...)
	marks.add(board.MarkPossible, common...)
	if len(common) == 0 {
		return "The solutions have no rectangle in common, so the whole board is shaded.", marks
	}
	shared := words.Count(len(common), "outlined rectangle")
	if len(common) == 1 {
		shared = "outlined rectangle"
	}
	return fmt.Sprintf("Every solution has the %s. They differ where it is shaded.", shared), marks
}

// uncovered returns the cells that are in none of some rectangles, in runs along the rows.
func uncovered(b rectangula.Board, rects []rectangula.Rect) []rectangula.Rect {
	covered := make([]bool, b.Rows()*b.Cols())
	for _, r := range rects {
		for row := r.Row; row < r.Row+r.Height; row++ {
			for col := r.Col; col < r.Col+r.Width; col++ {
				covered[row*b.Cols()+col] = true
			}
		}
	}

	var runs []rectangula.Rect
	for i, isCovered := range covered {
		col := i % b.Cols()
		switch {
		case isCovered:
		case col > 0 && !covered[i-1]:
			runs[len(runs)-1].Width++
		default:
			runs = append(runs, rectangula.Rect{Row: i / b.Cols(), Col: col, Width: 1, Height: 1})
		}
	}
	return runs
}
