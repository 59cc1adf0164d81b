package render_test

import (
	"image"
	"io"
	"strings"
	"sync"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/render"
	"puzzlebench/solvers/solvertest"
)

// unassigned is no character, so no font has it.
const unassigned = "\u0378"

func textScene(text string, size float64) canvas.Scene {
	return sceneOf(sampleSide, canvas.Text{At: canvas.Pt(100, 64), Text: text, Size: size, Paint: black})
}

// missingFrom returns the characters that are reported when a text is written in a format.
func missingFrom(t *testing.T, format render.Format, text string) map[rune]bool {
	t.Helper()
	var mu sync.Mutex
	missing := map[rune]bool{}
	ctx := render.OnMissing(t.Context(), func(r rune) {
		mu.Lock()
		defer mu.Unlock()
		missing[r] = true
	})
	if err := format.Write(ctx, io.Discard, textScene(text, 12), canvas.Print()); err != nil {
		t.Fatal(err)
	}
	return missing
}

func needFontsFor(t *testing.T, text string) {
	t.Helper()
	if len(missingFrom(t, render.FormatPNG, text)) > 0 {
		solvertest.Missing(t, "a font with "+text)
	}
}

// inkOf returns the smallest rectangle around what is painted.
func inkOf(img *image.RGBA) image.Rectangle {
	var ink image.Rectangle
	for y := range sampleSide {
		for x := range sampleSide {
			if darkness(img, x, y) > 0.2 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return ink
}

func TestMissingCharactersAreReportedWhereTheyAreBoxes(t *testing.T) {
	for format, want := range map[render.Format]int{render.FormatPNG: 1, render.FormatPDF: 1, render.FormatSVG: 0} {
		missing := missingFrom(t, format, "aב"+unassigned)
		if len(missing) != want || want > 0 && !missing[0x378] {
			t.Errorf("%s: got %v", format, missing)
		}
	}
}

func TestAnyScriptLooksTheSameInPDFAsOnTheScreen(t *testing.T) {
	for _, text := range []string{"שָׁלוֹם", "سلام", "数独", "हिन्दी", "ሀለ", "😀🌵"} {
		t.Run(text, func(t *testing.T) {
			needFontsFor(t, text)
			for _, size := range []float64{40, 70} { // glyphs are cached at one size, and not at the other
				scene := textScene(text, size)
				page := decodePNG(t, runPoppler(t, write(t, render.FormatPDF, scene), "pdftoppm", "-r", "96", "-png", "-"))
				screen := paint(scene)

				got, want := inkOf(page), inkOf(screen)
				if want.Dx() < 40 || !got.In(want.Inset(-2)) || !want.In(got.Inset(-2)) {
					t.Errorf("size %v: the page has ink in %v, and the screen in %v", size, got, want)
				}
				if different := countDifferent(screen, page); different > want.Dx()*want.Dy()/15 {
					t.Errorf("size %v: %d pixels differ", size, different)
				}
			}
		})
	}
}

func TestAnyScriptCanBeFoundInAPDF(t *testing.T) {
	for _, word := range []string{"שלום", "السلام", "数独パズル", "हिन्दी", "👩\u200D🔬"} {
		pdf := write(t, render.FormatPDF, textScene("Waffle AVAIL "+word, 12))
		text := string(runPoppler(t, pdf, "pdftotext", "-", "-"))
		if !strings.Contains(text, "Waffle AVAIL") || !strings.Contains(text, word) {
			t.Errorf("%q reads as %q", word, text)
		}
		if len(pdf) > 50_000 {
			t.Errorf("%q takes %d bytes", word, len(pdf))
		}
	}
}

func TestShapedTextIsAlignedAndFitted(t *testing.T) {
	for align, left := range map[canvas.Align]int{canvas.Start: 100, canvas.Middle: 60, canvas.End: 20} {
		const greeting = "שלום 12 עולם"
		text := canvas.Text{At: canvas.Pt(100, 100), Text: greeting, Size: 50, Align: align, Paint: black, MaxWidth: 80}
		ink := inkOf(paint(sceneOf(sampleSide, text)))
		if ink.Min.X < left || ink.Max.X > left+80 || ink.Dx() < 76 {
			t.Errorf("alignment %d: the ink is in %v", align, ink)
		}
	}
}

func TestSVGGivesTheDirectionOfRightToLeftText(t *testing.T) {
	for text, want := range map[string]bool{"שלום abc": true, "abc שלום": false} {
		svg := string(write(t, render.FormatSVG, textScene(text, 12)))
		if strings.Contains(svg, `direction="rtl"`) != want || !strings.Contains(svg, ">"+text+"<") {
			t.Errorf("got %s", svg)
		}
	}
}
