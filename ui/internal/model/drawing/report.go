package drawing

// This file words what the window says about a drawing.

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/sketch"
)

// A Report holds the texts that the window shows about a drawing.
type Report struct {
	// Facts has the number of a fractal's parts, and warns if the view hides some of the figure. It is empty for
	// other figures.
	Facts  words.Message
	Status words.Status
}

// Report describes the drawing as it is seen in a view.
func (d *Drawing) Report(view canvas.View) Report {
	facts := d.facts(view)
	status := words.Status{Summary: d.Caption(), Text: d.entry.About}
	picture, isSketch := d.sketch()
	// The walk-through and the editor replace the panel, so there the status line has the facts.
	switch {
	case isSketch && d.pointer != nil:
		status.Text = d.pointedText(picture)
	case d.Walking() && (isSketch || d.IsMine()):
		step := d.Player.Status()
		status.Tone, status.Text = step.Tone, step.Text
	case d.Walking():
		status.Tone = facts.Tone
		status.Text = strings.TrimSpace(d.Player.Counter() + ". " + facts.Detail)
	case d.IsMine():
		status.Text = fmt.Sprintf("%s draws %v. Point at a shape to see its line.", d.mine.file.Name(), d.call)
	case d.Editing():
		status.Tone = facts.Tone
		status.Text = facts.Headline + ". " + cmp.Or(facts.Detail, editorKeys)
	case d.overflows():
		status.Text += " This one overflows its canvas."
	}
	return Report{Facts: facts, Status: status}
}

// pointedText gives the coordinates of the pointer, and the line that drew the shape under it.
func (d *Drawing) pointedText(picture sketch.Picture) string {
	text := "The pointer is at " + sketch.PointText(canvas.Pt(math.Round(d.pointer.X), math.Round(d.pointer.Y))) + "."
	shape, found := picture.At(*d.pointer, d.pixel)
	if !found {
		return text
	}
	return words.Printable(fmt.Sprintf("%s Line %d drew %v.", text, shape.Line, shape))
}

const editorKeys = "W A S D move the copy, Q E turn it, Z X scale it, M mirrors it, and N picks the next."

func (d *Drawing) overflows() bool {
	framed, ok := d.figure.(figure.Framed)
	return ok && framed.Bounds() != framed.Frame()
}

// Caption names the figure and its count, as in "Freddy. Depth 6".
func (d *Drawing) Caption() string { return d.entry.Title + ". " + d.entry.Counter.Text(d.Count()) }

func (d *Drawing) facts(view canvas.View) words.Message {
	if d.IsMine() {
		return d.verdict()
	}
	if d.Growing() {
		return d.growthFacts()
	}
	if fractal, ok := d.fractal(); ok {
		return d.fractalFacts(fractal, view)
	}
	return words.Message{}
}

func (d *Drawing) growthFacts() words.Message {
	if fractal, ok := d.growth.figure.(figure.Fractal); ok {
		return words.Message{Headline: d.countParts(fractal)}
	}
	return words.Message{}
}

func (d *Drawing) fractalFacts(fractal figure.Fractal, view canvas.View) words.Message {
	_, detail := fractal.Draw(view)
	var sentences []string
	drawn := words.Thousands(detail.Drawn) + " drawn"
	switch zoom := d.settings.Camera.Zoom; {
	case d.Walking():
	case zoom >= 1.95:
		sentences = append(sentences, drawn+" at "+words.Thousands(int64(math.Round(zoom)))+"×.")
	case int64(detail.Drawn) < fractal.Parts():
		sentences = append(sentences, drawn+".")
	}

	facts := words.Message{Headline: d.countParts(fractal)}
	if warning := d.warning(fractal, detail); warning != "" {
		facts.Tone = words.Notice
		sentences = append(sentences, warning)
	}
	facts.Detail = strings.Join(sentences, " ")
	return facts
}

// warning says why a view does not show all of a fractal, or returns "".
func (d *Drawing) warning(fractal figure.Fractal, detail figure.Detail) string {
	crowding := whyCrowded(fractal)
	switch {
	case detail.Thinned && crowding != "":
		return words.Sentence(WhyThinned(fractal))
	case d.Walking():
		return ""
	case crowding != "":
		return words.Sentence(crowding + ", so the parts pile up as the depth grows")
	case detail.Thinned:
		return "The smallest parts are too many to draw here: zoom in for more."
	case detail.Cut && detail.Deepest >= d.Count():
		return "Some parts are too small to see here: zoom in for more."
	case detail.Cut:
		return fmt.Sprintf("Levels past %d are too small to see here: zoom in for more.", detail.Deepest)
	case detail.Drawn == 0:
		return "No part of the figure is here. Zoom out, or press Home to fit it again."
	}
	return ""
}

// countParts says how many parts a fractal has. For a count that is too long to show, it gives the power of ten.
func (d *Drawing) countParts(fractal figure.Fractal) string {
	made, ok := fractal.(figure.SelfSimilar)
	part := d.entry.Part
	if made.Base == figure.Curve {
		part = "point"
	}
	if !ok || made.Parts() < 1e15 {
		return words.Count(fractal.Parts(), part)
	}
	power := float64(made.Depth) * math.Log10(float64(len(made.Copies)))
	return fmt.Sprintf("At least 10^%d %ss", int(power), part)
}

// ExportNote returns a warning if an exported file may leave out the smallest parts, and otherwise "".
func (d *Drawing) ExportNote() string {
	crowding := whyCrowded(d.figure)
	if crowding == "" {
		return ""
	}
	return words.Sentence(crowding + ", so the file may leave out the smallest parts")
}
