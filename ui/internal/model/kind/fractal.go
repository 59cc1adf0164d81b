package kind

import (
	"encoding/json"
	"fmt"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/drawing"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// Fractal is the kind whose items are of type [drawing.Fractal].
var Fractal = &Kind{
	ID:   drawing.FractalID,
	Name: drawing.FractalName,
	Noun: "a fractal",
	Notation: Notation{
		Parse: func(text string) (Reading, error) {
			f, err := drawing.ParseFractal(text)
			return Reading{Item: f}, err
		},
		IsLine: func(line string) bool {
			_, isClosed := drawing.FindFractal(line)
			return isClosed
		},
		Recognises: func(text string) bool {
			found, _ := drawing.FindFractal(text)
			return found
		},
	},
	FromEntry: func(e library.Entry) (Item, error) { return drawing.FractalOf(e) },
	Section:   drawing.ID,
	FromSection: func(section json.RawMessage) ([]Scored, error) {
		h, _, err := journal.DecodeSection[drawing.State, drawing.Move](section, drawing.Settings{})
		if err != nil || h.Now().Own.Name == "" {
			return nil, err
		}
		return []Scored{{Item: h.Now().OwnFractal()}}, nil
	},
	Caption: func(item Item) string { return "Fractal of " + words.Count(item.Describe().Done, "copy") },
	Facts: func(e library.Entry) (size, progress string) {
		return fmt.Sprint("depth ", e.Rows), words.Count(e.Done, "copy")
	},
	Picture: func(item Item) canvas.Picture { return item.(drawing.Fractal).Figure() },
	WithTitle: func(item Item, name string) Item {
		named := item.(drawing.Fractal)
		named.Name = name
		return named
	},
}
