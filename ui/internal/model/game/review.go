package game

// This file reviews a game that has been played. It replays every move, and stops at the moments worth a second look:
// the wrong turns, and the longest pauses. At each it shows the simplest deduction that was there to be found.

import (
	"cmp"
	"context"
	"slices"

	"puzzlebench/ui/internal/storage/journal"
)

// These limit the moments of a review, so that it stays short enough to read.
const (
	maxPauses     = 3
	maxWrongTurns = 10
	shortestPause = 3 // seconds
)

// A Beat is one move of a reviewed game, as its timeline shows it.
type Beat struct {
	// Seconds is the time since the move before. It is 0 if that is not known.
	Seconds int
	IsWrong bool // the move left a board that could not be finished
	Mark    MomentKind
}

// A MomentKind says why a review stops at a move.
type MomentKind int

// The kinds of moment.
const (
	NoMoment  MomentKind = iota
	LongPause            // the player thought for long before the move
	WrongTurn            // the move made a right board wrong
)

// A review is a game's moves, and what is to be said about them.
type review[S State, M journal.Move[S], K any] struct {
	logic  Logic[S, M, K]
	solved S
	beats  []Beat
	// positions has the board before each move and after it, at the cursors that are listed in spans.
	positions *journal.History[S, M]
	spans     []span[M]
	hints     map[int][]Step[M, K] // by the index of a marked beat
	isTimed   bool
	shots     []shot
	shown     int // the index of the shot on show
}

// A span is where one move starts and ends in a review's positions.
type span[M any] struct {
	from, to int
	wasRight bool // the board could be finished before the move
	move     *M   // nil if the board was replaced
}

// newReview reviews the last attempt in a record. It belongs in the background.
func newReview[S State, M journal.Move[S], K any](
	ctx context.Context, logic Logic[S, M, K], record journal.Record[S, M], now S,
) (*review[S, M, K], error) {
	isRight, err := logic.Judge(ctx, now)
	if err != nil {
		return nil, err
	}
	r := &review[S, M, K]{logic: logic, solved: now, hints: map[int][]Step[M, K]{}}
	r.replay(ctx, record, now, isRight)
	r.markWrongTurns()
	r.markPauses()
	for i, beat := range r.beats {
		if beat.Mark == NoMoment {
			continue
		}
		r.hints[i], err = logic.Simplest(ctx, r.position(r.spans[i].from), r.spans[i].move)
		if err != nil {
			return nil, err
		}
	}
	r.planShots()
	return r, nil
}

// replay fills in the beats and the positions. It starts afresh wherever a solved puzzle was restarted or a draft's
// clues were changed, and leaves out the moves that were made after the win.
func (r *review[S, M, K]) replay(ctx context.Context, record journal.Record[S, M], now S, isRight func(S) bool) {
	puzzle := now.Puzzle()
	r.positions = journal.NewHistory[S, M](now)
	var lastClock *int
	if !HasProgress(*record.Steps[0].State) {
		lastClock = new(0)
	}
	var isOver, wasRight bool
	for turn := range record.Turns() {
		switch {
		case ctx.Err() != nil:
			return
		case turn.From.Puzzle() != puzzle || turn.To.Puzzle() != puzzle || isOver && !HasProgress(turn.To):
			r.beats, r.spans = nil, nil
			r.isTimed = false
			lastClock = nil
			isOver = false
			continue
		case isOver:
			continue
		case turn.AfterUndo || len(r.beats) == 0:
			r.positions.Replace(turn.From)
			wasRight = isRight(turn.From)
		}

		beat := Beat{IsWrong: !isRight(turn.To)}
		if turn.At != nil && lastClock != nil {
			beat.Seconds = max(*turn.At-*lastClock, 0)
			r.isTimed = true
		}
		from := r.positions.Cursor()
		r.record(turn)
		r.beats = append(r.beats, beat)
		r.spans = append(r.spans, span[M]{from: from, to: r.positions.Cursor(), wasRight: wasRight, move: turn.Move})
		lastClock = turn.At
		wasRight = !beat.IsWrong
		isOver = turn.To.Won()
	}
}

// record adds a turn to the positions, as a move if it has one, since a move takes less memory than a board.
func (r *review[S, M, K]) record(turn journal.Turn[S, M]) {
	if turn.Move == nil || r.positions.Do(*turn.Move) != nil {
		r.positions.Replace(turn.To)
	}
}

func (r *review[S, M, K]) position(cursor int) S {
	r.positions.Seek(cursor)
	return r.positions.Now()
}

// detour returns how many moves and seconds went by from a wrong turn until the board was right again.
func (r *review[S, M, K]) detour(wrongTurn int) (moves, seconds int) {
	for i := wrongTurn + 1; i < len(r.beats); i++ {
		seconds += r.beats[i].Seconds
		if r.spans[i].wasRight || !r.beats[i].IsWrong {
			break
		}
		moves++
	}
	return moves, seconds
}

// markWrongTurns marks the wrong turns that cost the most.
func (r *review[S, M, K]) markWrongTurns() {
	var turns []int
	for i, beat := range r.beats {
		if beat.IsWrong && r.spans[i].wasRight {
			turns = append(turns, i)
		}
	}
	slices.SortStableFunc(turns, func(a, b int) int {
		movesA, secondsA := r.detour(a)
		movesB, secondsB := r.detour(b)
		return cmp.Or(cmp.Compare(secondsB, secondsA), cmp.Compare(movesB, movesA))
	})
	for _, i := range turns[:min(len(turns), maxWrongTurns)] {
		r.beats[i].Mark = WrongTurn
	}
}

// markPauses marks the longest pause, and any others that are at least twice the player's usual one. Time that was
// spent on a wrong board, or on undoing one, belongs to its wrong turn instead.
func (r *review[S, M, K]) markPauses() {
	var pauses []int
	for i, beat := range r.beats {
		followsMistake := i > 0 && r.beats[i-1].IsWrong
		if !followsMistake && r.spans[i].wasRight && !beat.IsWrong {
			pauses = append(pauses, i)
		}
	}
	slices.SortStableFunc(pauses, func(a, b int) int { return cmp.Compare(r.beats[b].Seconds, r.beats[a].Seconds) })
	for rank, i := range pauses[:min(len(pauses), maxPauses)] {
		seconds := r.beats[i].Seconds
		median := r.beats[pauses[len(pauses)/2]].Seconds
		if seconds >= shortestPause && (rank == 0 || seconds >= 2*median) {
			r.beats[i].Mark = LongPause
		}
	}
}
