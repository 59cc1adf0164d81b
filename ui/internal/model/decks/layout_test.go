package decks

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
	"puzzlebench/solvers/solvertest"
)

func layUsualDeck(t *testing.T, settings CutSettings) (punchcard.Deck, Layout) {
	deck, err := punchcard.Design(t.Context(), punchcard.Plan{Rows: 12, Cols: 12, Digits: 3, Values: 5}, 1)
	if err != nil {
		t.Fatal(err)
	}
	layout, err := NewLayout([]Set{{Cards: tabbedCards(deck, "Seed 1")}}, "Deck X", settings)
	if err != nil {
		t.Fatal(err)
	}
	return deck, layout
}

// write writes a layout, and returns its paths and its notes.
func write(t *testing.T, layout Layout, name string) (paths []string, notes string) {
	t.Helper()
	written, err := layout.Write(t.Context(), name)
	if err != nil {
		t.Fatal(err)
	}
	return layout.Paths(name), strings.Join(written, "; ")
}

// pythonWithEzdxf tries the system's Python too, for which Debian installs the module.
func pythonWithEzdxf(t *testing.T) string {
	for _, python := range []string{"python3", "/usr/bin/python3"} {
		if exec.CommandContext(t.Context(), python, "-c", "import ezdxf").Run() == nil {
			return python
		}
	}
	solvertest.Missing(t, "a python3 with ezdxf")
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
	deck, layout := layUsualDeck(t, CutSettings{Format: DXF, Pitch: 6, Hole: 4, Kerf: kerf, Bed: Bed{X: 300, Y: 200}})

	var cards []punchcard.Card
	paths, _ := write(t, layout, filepath.Join(t.TempDir(), "deck.dxf"))
	for _, path := range paths {
		d := readDXF(t, python, path)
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
	for layer, want := range wantTypes {
		if !slices.Equal(d.Types[layer], []string{want}) {
			t.Errorf("the layer %s holds %v", layer, d.Types[layer])
		}
	}
	const red, black = 1, 7
	if d.Colors["holes"] != red || d.Colors["outlines"] != red || d.Colors["engraving"] != black {
		t.Errorf("the layers' colours are %v", d.Colors)
	}
}

func TestSeveralSheetsAreNumberedFilesOrOnePDF(t *testing.T) {
	for format, want := range map[Format][]string{
		SVG:   {"my.deck-1.svg", "my.deck-2.svg", "my.deck-3.svg"},
		PDF:   {"my.deck.pdf"},
		Print: {"my.deck.pdf"},
	} {
		settings := DefaultCutSettings
		settings.Format = format
		settings.Bed = Bed{X: 300, Y: 200}
		_, layout := layUsualDeck(t, settings)
		if got := layout.Paths("my.deck" + format.Extension()); !slices.Equal(got, want) || layout.Count != 3 {
			t.Errorf("%s gives %v, for %v", format, got, layout)
		}
	}
}

func TestSettingsAreReadAsPeopleTypeThem(t *testing.T) {
	forCutter := CutSettings{Format: SVG}
	got, err := forCutter.With(TypedCutSettings{Pitch: " 5,5", Hole: "3 mm", Bed: "300 × 200mm"})
	if want := (CutSettings{Format: SVG, Pitch: 5.5, Hole: 3, Bed: Bed{X: 300, Y: 200}}); got != want || err != nil {
		t.Errorf("got %+v and %v", got, err)
	}
	for typed, want := range map[string]string{
		"Blue": "blue, blue, black", "red,#00f": "red, blue, black", "black, black , #123456": "black, black, #123456",
	} {
		got, err := forCutter.With(TypedCutSettings{Pitch: "6", Hole: "4", Colors: typed})
		if got.Colors.String() != want || err != nil {
			t.Errorf("%q gave %v and %v", typed, got.Colors, err)
		}
	}
	for want, typed := range map[string]TypedCutSettings{
		"the pitch":   {Pitch: "NaN", Hole: "4"},
		"the hole":    {Pitch: "6"},
		"the kerf":    {Pitch: "6", Hole: "4", Kerf: "thin"},
		"the bed":     {Pitch: "6", Hole: "4", Bed: "300x200x3"},
		"the colours": {Pitch: "6", Hole: "4", Colors: "red, red, black, blue"},
	} {
		if _, err := forCutter.With(typed); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gave %v", typed, err)
		}
	}
}

func onBed(t *testing.T, width float64) Layout {
	_, layout := layUsualDeck(t, CutSettings{Format: SVG, Pitch: 6, Hole: 4, Bed: Bed{X: width, Y: 200}})
	return layout
}

// titlesIn returns each file of a folder with the title that it has inside.
func titlesIn(t *testing.T, folder string) string {
	t.Helper()
	entries, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	var titles []string
	for _, entry := range entries {
		text, _ := os.ReadFile(filepath.Join(folder, entry.Name())) // a folder has no title
		_, rest, _ := strings.Cut(string(text), "<title>Deck X, ")
		title, _, _ := strings.Cut(rest, "<")
		titles = append(titles, entry.Name()+": "+title)
	}
	return strings.Join(titles, "; ")
}

func TestAShorterExportSetsTheSurplusSheetAside(t *testing.T) {
	folder := t.TempDir()
	name := filepath.Join(folder, "d.svg")
	write(t, onBed(t, 300), name)
	_, notes := write(t, onBed(t, 400), name)
	const want = "d-1.svg: sheet 1 of 2; d-2.svg: sheet 2 of 2; d-3.svg.old: sheet 3 of 3"
	if got := titlesIn(t, folder); got != want || !strings.Contains(notes, "1 more sheet, now renamed to d-3.svg.old") {
		t.Errorf("the folder has %s, and the notes are %q", got, notes)
	}
}

func TestAFailedExportLeavesTheEarlierOneWhole(t *testing.T) {
	folder := t.TempDir()
	name := filepath.Join(folder, "d.svg")
	write(t, onBed(t, 400), name)
	if err := os.Mkdir(filepath.Join(folder, "d-3.svg"), 0o700); err != nil {
		t.Fatal(err)
	}
	_, err := onBed(t, 300).Write(t.Context(), name)
	const want = "d-1.svg: sheet 1 of 2; d-2.svg: sheet 2 of 2; d-3.svg: "
	if got := titlesIn(t, folder); got != want || err == nil {
		t.Errorf("the folder has %s, after %v", got, err)
	}
}

func TestOnlyWhatIsCutHasAStrokeAndHolesComeFirst(t *testing.T) {
	paths, _ := write(t, onBed(t, 300), filepath.Join(t.TempDir(), "d.svg"))
	text, err := os.ReadFile(paths[0])
	if err != nil {
		t.Fatal(err)
	}
	engraving, cuts, _ := strings.Cut(string(text), `<g id="holes">`)
	holes, outlines, _ := strings.Cut(cuts, `<g id="outlines">`)
	if strings.Contains(engraving, "stroke=") || !strings.Contains(engraving, `fill="#000000"`) {
		t.Error("the engraving is not black fills")
	}
	const red = `stroke="#ff0000"`
	if strings.Count(holes, red) != 6*25 || strings.Count(outlines, red) != 6 || strings.Count(cuts, "stroke=") != 6*26 {
		t.Error("the cuts are not the red holes and then the red outlines")
	}
}

func TestABedIsReadInAnyUnitOrByName(t *testing.T) {
	for typed, want := range map[string]string{
		"12x12in": "304.8x304.8", `12" X 24"`: "304.8x609.6", "12 inches × 200 mm": "304.8x200", "30*20,5cm": "300x205",
		" Cricut ": "292.1x292.1", "12x12ft": "", "in x in": "", "12in": "",
	} {
		var bed Bed
		if err := bed.UnmarshalText([]byte(typed)); bed.String() != want || (err != nil) != (want == "") {
			t.Errorf("%q gave %v and %v", typed, bed, err)
		}
	}
	for _, named := range NamedBeds {
		var bed Bed
		if err := bed.UnmarshalText([]byte(named.Name)); err != nil || bed.Typed() != named.Size {
			t.Errorf("%s is %v, with %v", named.Name, bed, err)
		}
	}
}

func TestKerfStripsAreExactlyTenMillimetresWide(t *testing.T) {
	layout, err := NewLayout([]Set{KerfStrips()}, "", CutSettings{Format: DXF, Pitch: 6, Hole: 4, Kerf: 0.3})
	if err != nil {
		t.Fatal(err)
	}
	paths, _ := write(t, layout, filepath.Join(t.TempDir(), "kerf.dxf"))
	row := 0.0
	for _, outline := range readDXF(t, pythonWithEzdxf(t), paths[0]).Outlines {
		row += outline.Right - outline.Left
	}
	if math.Abs(row-100) > 1e-6 {
		t.Errorf("the row is %v mm long", row)
	}
}
