// Package sample has one of each mistake that solvertest looks for.
package sample

import "iter"

type Page struct{ PerRow int }

func (p Page) Rows() int { return 12 / p.PerRow }

func (p Page) Empty() bool { return p.PerRow < 1 }

type Suit int

func (s Suit) Name() string { return []string{"clubs", "hearts"}[s] }

type Unlisted struct{}

type Namer interface{ Name() string }

func First(items []int) iter.Seq[int] {
	return func(yield func(int) bool) { yield(items[0]) }
}

func Count[T any](items ...T) int { return len(items) }

func Forgotten() {}
