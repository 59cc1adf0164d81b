package render_test

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"image"
	"image/draw"
	"image/png"
	"io"
	"math"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/canvas/render"
	"puzzlebench/solvers/solvertest"
)

var formats = []render.Format{render.FormatPNG, render.FormatSVG, render.FormatPDF}

// markup has characters that mean something in SVG or in PDF.
const markup = `</text><script>&"(\) Tj é`

const sampleSide = 200

// sampleScene returns a scene with every kind of shape.
func sampleScene() canvas.Scene {
	thick := canvas.Stroke{Paint: black, Width: 6}
	polygon := canvas.Polygon{Points: []canvas.Point{{}, {X: 30}, {Y: 20}}, Fill: black}
	triangles := canvas.Triangles{
		Bounds:  canvas.Rect{X: 10, Y: 120, W: 30, H: 30},
		Corners: [][3]canvas.Point{{canvas.Pt(10, 120), canvas.Pt(40, 120), canvas.Pt(10, 150)}},
		Fill:    black,
	}
	return sceneOf(sampleSide,
		canvas.Circle{Center: canvas.Pt(190, 20), Radius: 40, Fill: canvas.Accent, Stroke: thick},
		canvas.Box{Rect: canvas.Rect{X: 10, Y: 10, W: 60, H: 40}, Radius: 12, Fill: black.Fade(0.5), Stroke: thick},
		canvas.Arc{Center: canvas.Pt(50, 80), Radius: 25, To: math.Pi, Stroke: thick},
		canvas.Rule{From: canvas.Pt(100, 70), To: canvas.Pt(100, 110), Stroke: thick},
		canvas.Line{Points: []canvas.Point{canvas.Pt(150, 130), canvas.Pt(190, 160)}, Stroke: thick},
		triangles,
		canvas.Group{Name: `a"b`, Offset: canvas.Pt(120, 80), Scale: 2, Shapes: []canvas.Shape{polygon}},
		canvas.Text{At: canvas.Pt(100, 150), Text: "48", Size: 40, Bold: true, Paint: black},
		canvas.Text{At: canvas.Pt(100, 185), Text: markup, Size: 10, Paint: black},
	)
}

func write(t *testing.T, format render.Format, scene canvas.Scene) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := format.Write(t.Context(), &file, scene, canvas.Print()); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func decodePNG(t *testing.T, file []byte) *image.RGBA {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	img := image.NewRGBA(decoded.Bounds())
	draw.Draw(img, img.Rect, decoded, image.Point{}, draw.Src)
	return img
}

func TestUsersTextStaysTextInSVG(t *testing.T) {
	var doc struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal(write(t, render.FormatSVG, sampleScene()), &doc); err != nil {
		t.Fatal(err)
	}
	if want := []string{"48", markup}; !slices.Equal(doc.Texts, want) {
		t.Errorf("got %q, want %q", doc.Texts, want)
	}
}

// runPoppler gives a PDF to one of Poppler's programs, and returns its output.
func runPoppler(t *testing.T, pdf []byte, program string, args ...string) []byte {
	t.Helper()
	solvertest.NeedPrograms(t, program)
	cmd := exec.Command(program, args...)
	cmd.Stdin = bytes.NewReader(pdf)
	output, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return output
}

func TestUsersTextStaysTextInPDF(t *testing.T) {
	pdf := write(t, render.FormatPDF, sampleScene())
	text := runPoppler(t, pdf, "pdftotext", "-", "-")
	if !bytes.Contains(text, []byte(markup)) {
		t.Errorf("the text came out as %q", text)
	}
}

// Each shape is compared on its own, so that a small one cannot go missing within the tolerance.
// The tolerance is for text, which Poppler may set a pixel away from where the screen does.
func TestPDFShowsWhatTheScreenDoes(t *testing.T) {
	for _, shape := range sampleScene().Shapes {
		scene := sceneOf(sampleSide, shape)
		pdf := write(t, render.FormatPDF, scene)
		page := decodePNG(t, runPoppler(t, pdf, "pdftoppm", "-r", "96", "-png", "-"))
		screen := paint(scene)

		painted := countDifferent(screen, paint(sceneOf(sampleSide)))
		different := countDifferent(screen, page)
		if painted == 0 || different > painted/2 {
			t.Errorf("%T: %d pixels differ, and the screen has %d", shape, different, painted)
		}
	}
}

// countDifferent counts the pixels that differ by more than anti-aliasing would explain.
func countDifferent(a, b image.Image) int {
	const tolerance = 0.6
	count := 0
	for y := range sampleSide {
		for x := range sampleSide {
			if math.Abs(darkness(a, x, y)-darkness(b, x, y)) > tolerance {
				count++
			}
		}
	}
	return count
}

func TestPNGHoldsExactlyWhatTheScreenShows(t *testing.T) {
	scene := sampleScene()
	scene.View.Scale = 3 // more than one strip
	got := decodePNG(t, write(t, render.FormatPNG, scene))
	want := paint(scene)
	if got.Rect != want.Rect || !bytes.Equal(got.Pix, want.Pix) {
		t.Error("the pixels differ")
	}
}

func TestPNGWithoutABackgroundIsTransparent(t *testing.T) {
	scene := sceneOf(10, canvas.Box{Rect: canvas.Rect{W: 5, H: 10}, Fill: black})
	scene.Background = canvas.Paint{}
	img := decodePNG(t, write(t, render.FormatPNG, scene))
	inside, outside := img.RGBAAt(2, 5).A, img.RGBAAt(7, 5).A
	if inside != 0xff || outside != 0 {
		t.Errorf("alpha is %d inside the box and %d outside", inside, outside)
	}
}

func TestAPictureOverTheLimitIsRefused(t *testing.T) {
	for _, format := range formats {
		err := format.Write(t.Context(), io.Discard, sceneOf(render.MaxSide+1), canvas.Print())
		if err == nil || !strings.Contains(err.Error(), "16384") {
			t.Errorf("%s: got %v, want an error that names the limit", format, err)
		}
	}
}

// A cancellingWriter cancels a context on its first write.
type cancellingWriter struct{ cancel context.CancelFunc }

func (w cancellingWriter) Write(p []byte) (int, error) {
	w.cancel()
	return len(p), nil
}

func TestNothingIsWrittenOnceCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, format := range formats {
		var file bytes.Buffer
		err := format.Write(ctx, &file, sampleScene(), canvas.Print())
		if !errors.Is(err, context.Canceled) || file.Len() > 0 {
			t.Errorf("%s: got %v after %d bytes", format, err, file.Len())
		}
	}
}

func TestPNGCanBeCancelledPartWay(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := render.PNG(ctx, cancellingWriter{cancel: cancel}, sampleScene(), canvas.Print())
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkPNG sets this package's encoder against image/png, on Freddy at depth 20 and 1600×1000.
func BenchmarkPNG(b *testing.B) {
	freddy := figure.Freddy{Recursion: figure.Recursion{Depth: 20}}
	scene := freddy.Scene(canvas.Fit(freddy.Bounds(), 1600, 1000))

	run := func(name string, encode func(io.Writer) error) {
		b.Run(name, func(b *testing.B) {
			var file bytes.Buffer
			for b.Loop() {
				file.Reset()
				if err := encode(&file); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(file.Len()), "bytes/file")
		})
	}
	run("render", func(w io.Writer) error {
		return render.PNG(b.Context(), w, scene, canvas.Print())
	})
	run("stdlib", func(w io.Writer) error {
		encoder := png.Encoder{CompressionLevel: png.BestSpeed}
		return encoder.Encode(w, paint(scene))
	})
}
