package drawing

// This file puts how a drawing stands into words.

import (
	"fmt"
	"math"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/words"
)

// A Report is all that is said of a drawing.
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
	// In the editor only a warning about the copies displaces the advice. The status line has any other.
	if warning == "" || d.Editing() && Excess(d.Editor.shown()) == "" {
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

// facts returns the figure's measures, and a warning if the view hides some of it.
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
	excess := Excess(fractal)
	switch {
	case d.Walking() && d.walkDepth() < d.Count():
		warning = fmt.Sprintf("Depth %d has too many steps to number, so this is depth %d.", d.Count(), d.walkDepth())
	case detail.Thinned && excess != "":
		warning = words.Sentence(WhyThinned(fractal))
	case d.Walking():
	case excess != "":
		warning = words.Sentence(excess + ", so the parts pile up as the depth grows")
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

// ExportNote says what a file may lack, or is empty.
func (d *Drawing) ExportNote() string {
	excess := Excess(d.figure)
	if excess == "" {
		return ""
	}
	return words.Sentence(excess + ", so the file may leave out the smallest parts")
}
