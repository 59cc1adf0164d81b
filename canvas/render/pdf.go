package render

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
	"slices"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/canvas/internal/typeset"
)

const pointsPerPixel = 72.0 / 96

// PDF writes each scene as a page of its own size, with text that can be searched.
// It writes as it goes, so its memory does not grow with what is on the pages.
func PDF(ctx context.Context, w io.Writer, pages iter.Seq[canvas.Scene], palette *canvas.Palette) error {
	doc := newPDFDocument(contextWriter{ctx: ctx, w: w}, missingReporterOf(ctx))
	for scene := range pages {
		if err := doc.addPage(ctx, scene, palette); err != nil {
			return err
		}
	}
	if err := ctx.Err(); err != nil {
		return err // which may be why the pages ended
	}
	if len(doc.pages) == 0 {
		return errors.New("there are no pages to write")
	}
	return doc.finish()
}

// A pdfDocument is the pages written so far, and the resources that they share.
type pdfDocument struct {
	file  *pdfFile
	pages []pdfRef

	// Every page refers to these two objects, which are written last.
	pageTree  pdfRef
	resources pdfRef

	fonts      []*pdfFont
	alphas     map[uint8]bool
	glyphs     []*typeset.Glyph // the glyphs of shaped text, in order of first use
	glyphNames map[*typeset.Glyph]string

	missing missingReporter
}

func newPDFDocument(w io.Writer, missing missingReporter) *pdfDocument {
	file := newPDFFile(w)
	return &pdfDocument{
		file:       file,
		pageTree:   file.reserve(),
		resources:  file.reserve(),
		alphas:     map[uint8]bool{},
		glyphNames: map[*typeset.Glyph]string{},
		missing:    missing,
	}
}

func (d *pdfDocument) addPage(ctx context.Context, scene canvas.Scene, palette *canvas.Palette) error {
	page, err := pageOf(scene)
	if err != nil {
		return err
	}

	stopped := func() bool { return d.file.err != nil || ctx.Err() != nil }
	content := d.file.addStream("", func(w *bufio.Writer) {
		s := newPDFSurface(d, w, page.H)
		s.box(page, 0, palette.Color(scene.Background), pen{})
		walk(scene, palette, page, s, stopped)
	})

	ref := d.file.addf("<</Type /Page\n/Parent %v\n/MediaBox [0 0 %.2f %.2f]\n/Resources %v\n"+
		"/Group <</Type /Group /S /Transparency /CS /DeviceRGB>>\n/Contents %v>>",
		d.pageTree, page.W*pointsPerPixel, page.H*pointsPerPixel, d.resources, content)
	d.pages = append(d.pages, ref)
	return cmp.Or(ctx.Err(), d.file.err)
}

// font returns the document's font for a typeface, adding it if need be. For blank fonts, see pdffont.go.
func (d *pdfDocument) font(face *typeset.Builtin, blank bool) *pdfFont {
	for _, f := range d.fonts {
		if f.face == face && f.blank == blank {
			return f
		}
	}
	f := &pdfFont{face: face, blank: blank, name: fmt.Sprintf("/F%d", len(d.fonts)+1), codes: map[rune]uint16{}}
	d.fonts = append(d.fonts, f)
	return f
}

// alphaState returns the name of the graphics state that paints with an alpha.
func (d *pdfDocument) alphaState(alpha uint8) string {
	d.alphas[alpha] = true
	return fmt.Sprintf("/A%d", alpha)
}

func (d *pdfDocument) finish() error {
	if err := d.writeResources(); err != nil {
		return err
	}

	var kids strings.Builder
	for _, page := range d.pages {
		fmt.Fprintln(&kids, page)
	}
	d.file.definef(d.pageTree, "<</Type /Pages\n/Kids [%s]\n/Count %d>>", &kids, len(d.pages))

	catalog := d.file.addf("<</Type /Catalog /Pages %v>>", d.pageTree)
	info := d.file.addf("<</Creator (Puzzlebench)>>")
	return d.file.finish(catalog, info)
}

func (d *pdfDocument) writeResources() error {
	var fonts strings.Builder
	for _, f := range d.fonts {
		ref, err := f.embed(d.file)
		if err != nil {
			return err
		}
		fmt.Fprintln(&fonts, f.name, ref)
	}

	var states strings.Builder
	for _, alpha := range slices.Sorted(maps.Keys(d.alphas)) {
		opacity := float64(alpha) / fullAlpha
		fmt.Fprintf(&states, "%s <</ca %.3f /CA %.3f>>\n", d.alphaState(alpha), opacity, opacity)
	}

	var glyphs strings.Builder
	for _, g := range d.glyphs {
		if d.file.err != nil {
			return d.file.err
		}
		fmt.Fprintln(&glyphs, d.glyphNames[g], embedGlyph(d.file, g))
	}

	d.file.definef(d.resources, "<</Font <<%s>>\n/ExtGState <<%s>>\n/XObject <<%s>>>>", &fonts, &states, &glyphs)
	return nil
}
