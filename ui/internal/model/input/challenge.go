package input

// This file finds the IDs of Codebreaker's challenges.

import (
	"encoding/json"
	"iter"
	"regexp"
	"strings"

	"puzzlebench/solvers/codebreaker"
)

var challengePattern = regexp.MustCompile(codebreaker.IDPrefix + `\d[\d:-]*`)

// challengeID returns the first thing in a text that is meant as the ID of a challenge, or "".
func challengeID(text string) string { return challengePattern.FindString(text) }

// isChallengeReport reports whether a text is what codebreaker --json prints, as one value in any layout.
// Its lists of holes would otherwise be taken for puzzles.
func isChallengeReport(text string) bool {
	return strings.Contains(text, `"answerCard"`) && json.Valid([]byte(text))
}

// challengeIDs yields every ID in a text, and nothing else.
func challengeIDs(text string) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			for _, id := range challengePattern.FindAllString(line, -1) {
				if !yield(otherPiece(id, number, false)) {
					return
				}
			}
		}
	}
}
