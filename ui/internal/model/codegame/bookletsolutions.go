package codegame

// This file prints a booklet's solutions so that looking one up gives no other away. Each challenge has a key of a few
// letters, and a table gives a code for each key. Most of the table's keys belong to no challenge.

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/solvers/codebreaker"
)

const solutionColumns, solutionsInBlock = 8, 120

// A solution is one entry of the table.
type solution struct {
	key  string
	code codebreaker.Code
}

// solutionsOf returns each challenge's key, and the table in order of keys. The same challenges give the same table.
func solutionsOf(challenges []codebreaker.Challenge) (keys []string, table []solution) {
	const letters, entriesEach = "BCDFGHJKLMNPQRSTVWXZ", 4 // no vowels, which spell words
	rng := rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Append(nil, challenges))))
	size := (entriesEach*len(challenges)/solutionsInBlock + 1) * solutionsInBlock
	codes := codebreaker.Codes()
	n := len(letters)
	for i, index := range rng.Perm(n * n * n)[:size] {
		entry := solution{key: string([]byte{letters[index/(n*n)], letters[index/n%n], letters[index%n]})}
		entry.code = codes[rng.IntN(len(codes))]
		if i < len(challenges) {
			entry.code = challenges[i].Code()
			keys = append(keys, entry.key)
		}
		table = append(table, entry)
	}
	slices.SortFunc(table, func(a, b solution) int { return strings.Compare(a.key, b.key) })
	return keys, table
}

// A solutionBlock is the picture of a part of the table. Its entries run down the columns.
type solutionBlock []solution

const solutionRows, solutionStep = solutionsInBlock / solutionColumns, 21

// Bounds implements [canvas.Picture].
func (solutionBlock) Bounds() canvas.Rect {
	return canvas.Rect{W: blockWidth, H: formHeading + solutionRows*solutionStep}
}

// Scene implements [canvas.Picture].
func (b solutionBlock) Scene(view canvas.View) canvas.Scene {
	scene := canvas.Scene{View: view}
	const remark = "Most of these belong to no challenge, so a glance gives nothing away."
	scene.Add(boldFrom(canvas.Pt(2, 11), "Solutions", 16), textFrom(canvas.Pt(90, 12), remark, 11, canvas.Muted))
	for i, entry := range b {
		column, row := i/solutionRows, i%solutionRows
		at := canvas.Pt(float64(2+column*blockWidth/solutionColumns), formHeading+(float64(row)+0.5)*solutionStep)
		scene.Add(boldFrom(at, entry.key, 13), textFrom(at.Add(canvas.Pt(40, 0)), entry.code.String(), 13, canvas.Ink))
	}
	return scene
}
