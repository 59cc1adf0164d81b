package drawing

// This file words what the window says about a drawing.

import (
	"fmt"
	"math"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
)

// A Report holds the texts that the window shows about a drawing.
type Report struct {
	Summary words.Message // for the badge
	Status  words.Status
	Advice  string // for the line over the picture
}

// Report describes the drawing as it is seen in a view.
func (d *Drawing) Report(view canvas.View) Report {
	facts, warning := d.facts(view)

	headline := d.countText()
	if zoom := d.settings.Camera.Zoom; zoom >= 1.95 {
		headline += "  ·  " + words.Thousands(int64(math.Round(zoom))) + "×"
	}
	title := d.entry.Title + ". " + d.countText()
	report := Report{
		Summary: words.Message{Headline: headline, Detail: facts},
		Status:  words.Status{Summary: title, Text: title + ". " + strings.TrimSpace(facts+" "+warning)},
		Advice:  warning,
	}
	if d.Walking() {
		report.Status.Text = title + ". " + d.Player.Counter() + ". Up and Down change the depth."
	}
	// A warning normally replaces the advice. The editor's advice is needed more, so there only a warning about
	// the copies replaces it. Other warnings still appear on the status line.
	if warning == "" || d.Editing() && whyCrowded(d.Editor.shown()) == "" {
		report.Advice = d.usualAdvice()
	}
	return report
}

// countText returns the counter in words, such as "Depth 4".
func (d *Drawing) countText() string {
	if d.entry.Counter.Key == Depth {
		return fmt.Sprintf("Depth %d", d.Count())
	}
	return fmt.Sprintf("%s: %d", d.entry.Counter.Label, d.Count())
}

func (d *Drawing) usualAdvice() string {
	switch {
	case d.Walking():
		return trace.Advice
	case d.Editing():
		return "Drag a number to move its copy, and the square to turn and scale it."
	case d.entry.Counter.Key == Depth:
		return "The arrow keys change the depth. Scroll to zoom, drag to pan, and Home fits it again."
	}
	counted := strings.ToLower(d.entry.Counter.Label)
	return "The arrow keys change the number of " + counted + ". Scroll to zoom, and drag to pan."
}

// facts returns a sentence about the figure's size, and a warning if the view hides some of the figure.
func (d *Drawing) facts(view canvas.View) (facts, warning string) {
	if fractal, ok := d.fractal(); ok {
		return d.fractalFacts(fractal, view)
	}
	framed, ok := d.figure.(figure.Framed)
	if !ok {
		return "", ""
	}
	frame := framed.Frame()
	facts = fmt.Sprintf("The canvas is %g × %g.", frame.W, frame.H)
	if framed.Bounds() != frame {
		facts += " The figure overflows it."
	}
	return facts, ""
}

func (d *Drawing) fractalFacts(fractal figure.Fractal, view canvas.View) (facts, warning string) {
	_, detail := fractal.Draw(view)
	facts = fmt.Sprintf("%s, %s drawn.", d.countParts(fractal), words.Thousands(detail.Drawn))
	crowding := whyCrowded(fractal)
	switch {
	case d.Walking() && d.walkDepth() < d.Count():
		warning = fmt.Sprintf("Depth %d has too many steps to number, so this is depth %d.", d.Count(), d.walkDepth())
	case detail.Thinned && crowding != "":
		warning = words.Sentence(WhyThinned(fractal))
	case d.Walking():
	case crowding != "":
		warning = words.Sentence(crowding + ", so the parts pile up as the depth grows")
	case detail.Thinned:
		warning = "The smallest parts are too many to draw here: zoom in for more."
	case detail.Cut && detail.Deepest >= d.Count():
		warning = "Some parts are too small to see here: zoom in for more."
	case detail.Cut:
		warning = fmt.Sprintf("Levels past %d are too small to see here: zoom in for more.", detail.Deepest)
	case detail.Drawn == 0:
		warning = "No part of the figure is here. Zoom out, or press Home to fit it again."
	}
	return facts, warning
}

// countParts says how many parts a fractal has. Past the range of an int64 it gives the power of ten.
func (d *Drawing) countParts(fractal figure.Fractal) string {
	made, ok := fractal.(figure.SelfSimilar)
	if !ok || made.Parts() < math.MaxInt64 {
		return words.Count(fractal.Parts(), d.entry.Part)
	}
	power := float64(made.Depth) * math.Log10(float64(len(made.Copies)))
	return fmt.Sprintf("At least 10^%d %ss", int(power), d.entry.Part)
}

// ExportNote returns a warning if an exported file may leave out the smallest parts, and otherwise "".
func (d *Drawing) ExportNote() string {
	crowding := whyCrowded(d.figure)
	if crowding == "" {
		return ""
	}
	return words.Sentence(crowding + ", so the file may leave out the smallest parts")
}
