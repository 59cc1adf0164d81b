package render_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/render"
)

// Readers repair a wrong table or length in silence, so showing the file would not find one.
func TestAPDFSaysWhereEachObjectIs(t *testing.T) {
	pdf := write(t, render.FormatPDF, sampleScene())
	number := func(text []byte) int {
		n, _ := strconv.Atoi(string(text))
		return n
	}

	table := number(regexp.MustCompile(`startxref\n(\d+)\n%%EOF\n$`).FindSubmatch(pdf)[1])
	entries := regexp.MustCompile(`(\d{10}) 00000 n \n`).FindAllSubmatch(pdf[table:], -1)
	if !bytes.HasPrefix(pdf[table:], fmt.Appendf(nil, "xref\n0 %d\n", len(entries)+1)) {
		t.Fatalf("the table starts %.20q", pdf[table:])
	}
	for i, entry := range entries {
		if object := pdf[number(entry[1]):]; !bytes.HasPrefix(object, fmt.Appendf(nil, "%d 0 obj\n", i+1)) {
			t.Errorf("object %d starts %.20q", i+1, object)
		}
	}

	streams := regexp.MustCompile(`(?s)\nstream\n(.*?)\nendstream\nendobj\n\d+ 0 obj\n(\d+)`).FindAllSubmatch(pdf, -1)
	if len(streams) == 0 {
		t.Error("there are no streams")
	}
	for _, stream := range streams {
		if len(stream[1]) != number(stream[2]) {
			t.Errorf("a stream of %d bytes has the length %s", len(stream[1]), stream[2])
		}
	}
}

func TestEachPageOfAPDFHasItsOwnText(t *testing.T) {
	page := func(text string) canvas.Scene {
		return sceneOf(sampleSide, canvas.Text{At: canvas.Pt(100, 100), Text: text, Size: 12, Paint: black})
	}
	pages := []canvas.Scene{page("Ärger Ωμέγα"), page("Жук 数😀")}
	var pdf bytes.Buffer
	if err := render.PDF(t.Context(), &pdf, slices.Values(pages), canvas.Print()); err != nil {
		t.Fatal(err)
	}

	text := string(runPoppler(t, pdf.Bytes(), "pdftotext", "-", "-"))
	const want = "Ärger Ωμέγα\fЖук 数😀\f"
	if got := strings.ReplaceAll(text, "\n", ""); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPDFTakesNoMorePagesAfterAWriteFails(t *testing.T) {
	reader, writer := io.Pipe()
	errFull := errors.New("the disk is full")
	reader.CloseWithError(errFull)

	pages := func(yield func(canvas.Scene) bool) {
		for range 1000 {
			if !yield(sampleScene()) {
				return
			}
		}
		t.Error("it took every page")
	}
	if err := render.PDF(t.Context(), writer, pages, canvas.Print()); !errors.Is(err, errFull) {
		t.Errorf("got %v", err)
	}
}
