// Package course holds the exercises, one in each file, and the list of them all.
//
// To add an exercise, copy template_test.go to a new file and add its variable to [All].
package course

import "puzzlebench/ui/internal/model/exercise"

// All is every exercise, in the order in which they are shown and checked.
var All = exercise.NewList(
	jumpDown,
	isScared,
	runAway,
	addMineCounts,
	getNumMines,
	backwardsHashtags,
	likedWords,
	censorChat,
	encryptDouble,
	FancyLines,
	DiagonalLines,
	Bullseye,
	Snowman,
	VisualizeGrid,
	confirmPolicies,
	TeddyFace,
	FractalTeddy,
	prefixNotation,
	flatten,
	findLargestFile,
	solveABC,
	solveRectangula,
	punchCard,
)
