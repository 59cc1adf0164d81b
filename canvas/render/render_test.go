package render_test

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"image"
	"image/png"
	"io"
	"math"
	"os"
	"os/exec"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puzzlebench/canvas"
	"puzzlebench/canvas/render"
)

var black = canvas.RGB(0)

func sceneOf(side float64, shapes ...canvas.Shape) canvas.Scene {
	return canvas.Scene{View: canvas.View{Area: canvas.Rect{W: side, H: side}, Scale: 1}, Background: canvas.RGB(0xFFFFFF), Shapes: shapes}
}

func paint(scene canvas.Scene) *image.RGBA {
	width, height := scene.View.Size()
	img := image.NewRGBA(image.Rect(0, 0, int(width), int(height)))
	render.Image(img, scene, canvas.Print())
	return img
}

func darkness(img image.Image, x, y int) float64 {
	red, _, _, _ := img.At(x, y).RGBA()
	return 1 - float64(red)/0xffff
}

// sampled is the obvious rasteriser: it counts the points of a pixel that are inside.
func sampled(inside func(canvas.Point) bool, x, y int) float64 {
	const n = 8
	count := 0.0
	for i := range n * n {
		if inside(canvas.Pt(float64(x)+(float64(i%n)+0.5)/n, float64(y)+(float64(i/n)+0.5)/n)) {
			count++
		}
	}
	return count / (n * n)
}

func distance(a, b canvas.Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func TestShapesAgreeWithPointSampling(t *testing.T) {
	const side = 70 // more than one band
	rapid.Check(t, func(t *rapid.T) {
		point := func(name string) canvas.Point {
			return canvas.Pt(float64(rapid.IntRange(-200, 900).Draw(t, name+"x"))/10, float64(rapid.IntRange(-200, 900).Draw(t, name+"y"))/10)
		}
		a, b, c := point("a"), point("b"), point("c")
		radius, width := rapid.Float64Range(2, 60).Draw(t, "radius"), rapid.Float64Range(1, 9).Draw(t, "width")
		stroke, far := canvas.Stroke{Paint: black, Width: width}, a.Add(canvas.Pt(0, 1e10))
		turn := func(p, q, r canvas.Point) bool { return (q.X-p.X)*(r.Y-p.Y) > (q.Y-p.Y)*(r.X-p.X) }
		cases := []struct {
			shape  canvas.Shape
			inside func(canvas.Point) bool
		}{
			{canvas.Circle{Center: a, Radius: radius, Fill: black}, func(p canvas.Point) bool { return distance(p, a) < radius }},
			{canvas.Circle{Center: a, Radius: radius + 4, Stroke: stroke}, func(p canvas.Point) bool { return math.Abs(distance(p, a)-radius-4) < width/2 }},
			{canvas.Circle{Center: far, Radius: 1e10, Fill: black}, func(p canvas.Point) bool { return p.Y > a.Y }},
			{canvas.Polygon{Points: []canvas.Point{a, b, c}, Fill: black}, func(p canvas.Point) bool {
				return turn(a, b, c) != turn(a, c, b) && turn(a, b, p) == turn(b, c, p) && turn(b, c, p) == turn(c, a, p)
			}},
			{canvas.Line{Points: []canvas.Point{a, b}, Stroke: stroke}, func(p canvas.Point) bool {
				along := ((p.X-a.X)*(b.X-a.X) + (p.Y-a.Y)*(b.Y-a.Y)) / max(distance(a, b)*distance(a, b), 1e-9)
				return distance(p, a.Add(b.Sub(a).Mul(min(max(along, 0), 1)))) < width/2
			}},
		}
		chosen := cases[rapid.IntRange(0, len(cases)-1).Draw(t, "shape")]
		img := paint(sceneOf(side, chosen.shape))
		for i := range side * side {
			if got, want := darkness(img, i%side, i/side), sampled(chosen.inside, i%side, i/side); math.Abs(got-want) > 0.27 {
				t.Fatalf("pixel (%d, %d) is %.2f dark, want %.2f", i%side, i/side, got, want)
			}
		}
	})
}

func TestRulesAreCrisp(t *testing.T) {
	img := paint(sceneOf(8, canvas.Rule{From: canvas.Pt(3.4, 0), To: canvas.Pt(3.4, 8), Stroke: canvas.Stroke{Paint: black, Width: 0.3}}))
	if darkness(img, 2, 4) != 0 || darkness(img, 3, 4) != 1 || darkness(img, 4, 4) != 0 {
		t.Errorf("the row is %v", img.Pix[4*img.Stride:][:img.Stride])
	}
}

const hostile = `</text><script>&"(\) Tj é`

func sampler() canvas.Scene {
	thick := canvas.Stroke{Paint: black, Width: 6}
	return sceneOf(200,
		canvas.Circle{Center: canvas.Pt(190, 20), Radius: 40, Fill: canvas.Accent, Stroke: thick},
		canvas.Box{Rect: canvas.Rect{X: 10, Y: 10, W: 60, H: 40}, Radius: 12, Fill: black.Fade(0.5), Stroke: thick},
		canvas.Arc{Center: canvas.Pt(50, 80), Radius: 25, To: math.Pi, Stroke: thick},
		canvas.Rule{From: canvas.Pt(100, 70), To: canvas.Pt(100, 110), Stroke: thick},
		canvas.Group{Name: `a"b`, Offset: canvas.Pt(120, 80), Scale: 2, Shapes: []canvas.Shape{
			canvas.Polygon{Points: []canvas.Point{{}, {X: 30}, {Y: 20}}, Fill: black},
		}},
		canvas.Text{At: canvas.Pt(100, 150), Text: "48", Size: 40, Bold: true, Paint: black},
		canvas.Text{At: canvas.Pt(100, 185), Text: hostile, Size: 10, Paint: black})
}

func TestUsersTextStaysTextInSVG(t *testing.T) {
	var out bytes.Buffer
	if err := render.SVG(t.Context(), &out, sampler(), canvas.Print()); err != nil {
		t.Fatal(err)
	}
	var doc struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal(out.Bytes(), &doc); err != nil || len(doc.Texts) != 2 || doc.Texts[1] != hostile {
		t.Errorf("got %q, %v", doc.Texts, err)
	}
}

func poppler(t *testing.T, pdf []byte, program string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil && os.Getenv("PUZZLEBENCH_ALL_TESTS") == "" {
		t.Skipf("%s is not installed; make test installs it", program)
	}
	cmd := exec.Command(program, args...)
	cmd.Stdin = bytes.NewReader(pdf)
	output, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	return output
}

func TestPDFShowsWhatTheScreenDoes(t *testing.T) {
	var out bytes.Buffer
	if err := render.FormatPDF.Write(t.Context(), &out, sampler(), canvas.Print()); err != nil {
		t.Fatal(err)
	}
	if text := poppler(t, out.Bytes(), "pdftotext", "-", "-"); !strings.Contains(string(text), hostile) {
		t.Errorf("the text came out as %q", text)
	}
	page, err := png.Decode(bytes.NewReader(poppler(t, out.Bytes(), "pdftoppm", "-r", "96", "-png", "-")))
	if err != nil {
		t.Fatal(err)
	}
	screen, different := paint(sampler()), 0
	for i := range 200 * 200 {
		if math.Abs(darkness(page, i%200, i/200)-darkness(screen, i%200, i/200)) > 0.6 {
			different++
		}
	}
	if different > 300 {
		t.Errorf("%d pixels differ", different)
	}
}

func TestPNGHoldsExactlyWhatTheScreenShows(t *testing.T) {
	scene := sampler()
	scene.View.Scale = 3 // more than one strip
	var out bytes.Buffer
	if err := render.PNG(t.Context(), &out, scene, canvas.Print()); err != nil {
		t.Fatal(err)
	}
	if decoded, err := png.Decode(&out); err != nil || !bytes.Equal(decoded.(*image.RGBA).Pix, paint(scene).Pix) {
		t.Errorf("the pixels differ: %v", err)
	}
}

func TestLimitAndCancel(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, format := range []render.Format{render.FormatPNG, render.FormatSVG, render.FormatPDF} {
		if err := format.Write(t.Context(), io.Discard, sceneOf(render.MaxSide+1), canvas.Print()); err == nil || !strings.Contains(err.Error(), "16384") {
			t.Errorf("%s past the limit: %v", format, err)
		}
		if err := format.Write(cancelled, io.Discard, sampler(), canvas.Print()); !errors.Is(err, context.Canceled) {
			t.Errorf("%s when cancelled: %v", format, err)
		}
	}
}
