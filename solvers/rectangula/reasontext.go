package rectangula

// This file puts the steps of a suggestion into words. The words refer to a picture, as in "the shaded cell", and
// name no row or column.

import (
	"fmt"
	"strings"

	"puzzlebench/solvers/rectangula/internal/engine"
)

// reasonText returns step i of a suggestion as a sentence or two.
func reasonText(b Board, s engine.Suggestion, i int) string {
	step := s.Steps[i]
	if step.Kind == engine.Refuted {
		return refutationText(b, step)
	}

	text := conclusionText(step, s)
	switch {
	case i == 1 && len(s.Steps[0].Supposed) == 1:
		text = "With that ruled out, " + text
	case i > 0:
		text = "With those ruled out, " + text
	}
	switch {
	case s.Closed == 1:
		text += ", which closes a rectangle"
	case s.Closed > 1:
		text += fmt.Sprintf(", which closes %d rectangles", s.Closed)
	}
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

func refutationText(b Board, step engine.SuggestedStep) string {
	var supposed string
	switch len(step.Supposed) {
	case 1:
		supposed = "the dashed rectangle"
	case 2:
		supposed = "either dashed rectangle"
	default:
		supposed = fmt.Sprintf("any of the %d dashed rectangles", len(step.Supposed))
	}

	var forced string
	switch {
	case len(step.Forced) == 1:
		forced = "that would force the area numbered 1, and then "
	case len(step.Forced) == 2:
		forced = "that would force the areas numbered 1 and 2, and then "
	case len(step.Forced) > 2:
		forced = fmt.Sprintf("that would force the areas numbered 1 to %d in turn, and then ", len(step.Forced))
	}

	conflict := "no clue could reach the crossed cell"
	if area := b.At(step.Breaks); area != 0 {
		conflict = fmt.Sprintf("the crossed %s would have no room", Clue{Area: area}.Label())
	}
	return fmt.Sprintf("If this %s took %s, %s%s.", step.Clue.Label(), supposed, forced, conflict)
}

// conclusionText returns the last step without its capital and full stop. It ends with what to write.
func conclusionText(step engine.SuggestedStep, s engine.Suggestion) string {
	switch step.Kind {
	case engine.Settled:
		return fmt.Sprintf("this %s has room for only the outlined rectangle. Draw it", step.Clue.Label())
	case engine.Owned:
		return ownedText(step)
	case engine.Shared:
		which := "whichever rectangle"
		if len(step.Options) > 0 {
			which = "whichever outlined rectangle"
		}
		return fmt.Sprintf("%s this %s takes, it covers the shaded cells. Join them", which, step.Clue.Label())
	case engine.Linked:
		return "only the outlined rectangles can cover the shaded cell. Join the cells that they all share"
	case engine.Parted:
		if len(s.Write.Walls) == 1 {
			return "no rectangle can hold both shaded cells. Draw a wall between them"
		}
		return fmt.Sprintf("no rectangle can cross %d of the edges between the shaded cells. Draw walls there",
			len(s.Write.Walls))
	default:
		return fmt.Sprintf("no short reasoning helps here, but a search finds a solution in which this %s takes "+
			"the outlined rectangle. Draw it", step.Clue.Label())
	}
}

func ownedText(step engine.SuggestedStep) string {
	cells := "cell"
	them := "it"
	if len(step.Cells) > 1 {
		cells = "cells"
		them = "them"
	}
	only := fmt.Sprintf("only this %s can reach the shaded %s", step.Clue.Label(), cells)

	switch len(step.Options) {
	case 0:
		return fmt.Sprintf("%s, so it must cover %s. Join the cells that all such rectangles share", only, them)
	case 1:
		return only + ", and only with the outlined rectangle. Draw it"
	}
	return only + ", so it takes one of the outlined rectangles. Join the cells that they all share"
}
