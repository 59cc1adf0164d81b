package cutout

import (
	"encoding/json"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"puzzlebench/canvas/board"
	"puzzlebench/solvers/grid"
	"puzzlebench/solvers/punchcard"
	"puzzlebench/ui/internal/app/job"
)

func layUsualDeck(t *testing.T, settings Settings) (punchcard.Deck, Layout) {
	deck, err := punchcard.Design(t.Context(), punchcard.Plan{Rows: 12, Cols: 12, Digits: 3, Values: 5}, 1)
	if err != nil {
		t.Fatal(err)
	}
	layout, err := NewLayout(TabbedCards(deck, "Seed 1"), settings)
	if err != nil {
		t.Fatal(err)
	}
	return deck, layout
}

func write(t *testing.T, file job.File) {
	var content strings.Builder
	if err := file.Fill(t.Context(), &content, func(string) {}); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file.Path, []byte(content.String()), 0o600); err != nil {
		t.Fatal(err)
	}
}

// pythonWithEzdxf tries the system's Python too, for which Debian installs the module.
func pythonWithEzdxf(t *testing.T) string {
	for _, python := range []string{"python3", "/usr/bin/python3"} {
		if exec.CommandContext(t.Context(), python, "-c", "import ezdxf").Run() == nil {
			return python
		}
	}
	if os.Getenv("PUZZLEBENCH_ALL_TESTS") != "" {
		t.Fatal("no python3 has ezdxf")
	}
	t.Skip("no python3 has ezdxf")
	return ""
}

// A drawing is what testdata/readdxf.py prints.
type drawing struct {
	Units    int
	Problems int
	Colors   map[string]int
	Types    map[string][]string
	Circles  []struct{ X, Y, Radius float64 }
	Outlines []struct {
		Left, Bottom, Right, Top float64
		Closed                   bool
	}
}

func readDXF(t *testing.T, python, path string) drawing {
	command := exec.CommandContext(t.Context(), python, filepath.Join("testdata", "readdxf.py"), path)
	command.Stderr = t.Output()
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	var d drawing
	if err := json.Unmarshal(output, &d); err != nil {
		t.Fatal(err)
	}
	return d
}

func TestAnOutsideReaderFindsTheDeckInItsDXFFiles(t *testing.T) {
	python := pythonWithEzdxf(t)
	const kerf = 0.2
	deck, layout := layUsualDeck(t, Settings{Format: DXF, Pitch: 6, Hole: 4, Kerf: kerf, Bed: Bed{X: 300, Y: 200}})

	var cards []punchcard.Card
	for _, file := range layout.Files(filepath.Join(t.TempDir(), "deck.dxf")) {
		write(t, file)
		d := readDXF(t, python, file.Path)
		checkLayers(t, d)
		for _, outline := range d.Outlines {
			if !outline.Closed || outline.Left < 0 || outline.Bottom < 0 || outline.Right > 300 || outline.Top > 200 {
				t.Errorf("an outline is %+v", outline)
			}
			var holes []grid.Cell
			for _, circle := range d.Circles {
				// The first cell's middle is a border and half a pitch from the edges. The y axis points up.
				row := (outline.Top - kerf/2 - 9 - circle.Y) / 6
				col := (circle.X - outline.Left - kerf/2 - 9) / 6
				cell := grid.Cell{Row: int(math.Round(row)), Col: int(math.Round(col))}
				if !cell.In(12, 12) {
					continue
				}
				if math.Hypot(row-float64(cell.Row), col-float64(cell.Col)) > 0.001 || circle.Radius != 1.9 {
					t.Errorf("the hole at %v is %+v", cell, circle)
				}
				holes = append(holes, cell)
			}
			card, _ := punchcard.New(12, 12, holes...)
			cards = append(cards, card)
		}
	}
	if !slices.Equal(cards, deck.Cards) {
		t.Errorf("the %d cards that were read are not the deck's", len(cards))
	}
}

func checkLayers(t *testing.T, d drawing) {
	const millimetres = 4
	if d.Units != millimetres || d.Problems > 0 {
		t.Errorf("the units are %d, and the audit found %d problems", d.Units, d.Problems)
	}
	wantTypes := map[string]string{
		board.EngravingLayer: "POLYLINE", board.HolesLayer: "CIRCLE", board.OutlinesLayer: "POLYLINE",
	}
	colors := map[int]bool{}
	for layer, want := range wantTypes {
		colors[d.Colors[layer]] = true
		if !slices.Equal(d.Types[layer], []string{want}) {
			t.Errorf("the layer %s holds %v", layer, d.Types[layer])
		}
	}
	if len(colors) != len(wantTypes) {
		t.Errorf("the layers' colours are %v", d.Colors)
	}
}

func TestSeveralSheetsAreNumberedFilesOrOnePDF(t *testing.T) {
	for format, want := range map[Format][]string{
		SVG:   {"my.deck-1.svg", "my.deck-2.svg", "my.deck-3.svg"},
		PDF:   {"my.deck.pdf"},
		Print: {"my.deck.pdf"},
	} {
		settings := Defaults
		settings.Format = format
		settings.Bed = Bed{X: 300, Y: 200}
		_, layout := layUsualDeck(t, settings)
		if got := layout.Paths("my.deck" + format.Extension()); !slices.Equal(got, want) || layout.Count != 3 {
			t.Errorf("%s gives %v, for %v", format, got, layout)
		}
	}
}

func TestLengthsAreReadAsPeopleTypeThem(t *testing.T) {
	forCutter := Settings{Format: SVG}
	got, err := forCutter.WithTyped(" 5,5", "3 mm", "", "300 × 200mm")
	if want := (Settings{Format: SVG, Pitch: 5.5, Hole: 3, Bed: Bed{X: 300, Y: 200}}); got != want || err != nil {
		t.Errorf("got %+v and %v", got, err)
	}
	for want, typed := range map[string][4]string{
		"the pitch": {"NaN", "4", "", ""},
		"the hole":  {"6", "", "", ""},
		"the kerf":  {"6", "4", "thin", ""},
		"the bed":   {"6", "4", "", "300x200x3"},
	} {
		_, err := forCutter.WithTyped(typed[0], typed[1], typed[2], typed[3])
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gave %v", typed, err)
		}
	}
}
