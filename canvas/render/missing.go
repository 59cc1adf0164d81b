package render

import "context"

type missingKey struct{}

// OnMissing returns a context with which [PNG] and [PDF] call report for each character that they draw
// as a box, because neither the built-in font nor any of the system's has it. They may call it from
// several goroutines, and more than once for a character. [SVG] leaves fonts to its reader, and never calls it.
func OnMissing(ctx context.Context, report func(rune)) context.Context {
	return context.WithValue(ctx, missingKey{}, missingReporter(report))
}

// A missingReporter is told of characters that no font has. It may be nil.
type missingReporter func(rune)

func missingReporterOf(ctx context.Context) missingReporter {
	report, _ := ctx.Value(missingKey{}).(missingReporter)
	return report
}

func (report missingReporter) check(run textRun) {
	if report == nil || run.line.Shaped == nil {
		return
	}
	for _, char := range run.line.Shaped.Missing {
		report(char)
	}
}
