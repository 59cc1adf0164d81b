package render

// This file writes the objects of a PDF file. A PDF is numbered objects in any order, followed by a table
// of where each one starts. An object may refer to a later one, so nothing has to wait in memory: a stream
// is compressed as it is made, and its length follows it as a separate object.
//
// Package fpdf could write these objects, but it keeps the whole document in memory, and then compresses it
// in one step that cannot be cancelled. That breaks two promises of docs/limits.md: 512 MB, and stopping within
// 100 ms. For "draw sierpinski --depth 30 --width 16384 --height 16384 --color-by-depth", fpdf 0.12 needs
// 550 MB and its last step takes 1.5 s, where this file needs 28 MB. So fpdf only cuts fonts down (pdffont.go).

import (
	"bufio"
	"compress/zlib"
	"fmt"
	"io"
)

// pdfHeader ends in a comment of high bytes, which tells programs that the file is not text.
const pdfHeader = "%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"

// A pdfRef is the number of an object, from 1.
type pdfRef int

// String returns the reference as another object spells it.
func (r pdfRef) String() string { return fmt.Sprintf("%d 0 R", int(r)) }

// A pdfFile writes objects. After an error it writes nothing more, and finish returns that error.
type pdfFile struct {
	out     *bufio.Writer
	size    int64   // how many bytes have been written
	offsets []int64 // where each object starts, in the order of their numbers
	err     error

	// Each stream in turn goes through these.
	compressor *zlib.Writer
	content    *bufio.Writer
}

func newPDFFile(w io.Writer) *pdfFile {
	f := &pdfFile{out: bufio.NewWriter(w)}
	f.compressor, _ = zlib.NewWriterLevel(f, zlib.BestSpeed) // it fails only for a level that does not exist
	f.content = bufio.NewWriter(f.compressor)
	f.printf("%s", pdfHeader)
	return f
}

// Write adds bytes to the file as they are.
func (f *pdfFile) Write(p []byte) (int, error) {
	n, err := f.out.Write(p)
	f.size += int64(n)
	f.err = err // a bufio.Writer repeats its first error
	return n, err
}

func (f *pdfFile) printf(format string, args ...any) { fmt.Fprintf(f, format, args...) }

// reserve returns the number for an object that must be defined later.
func (f *pdfFile) reserve() pdfRef {
	f.offsets = append(f.offsets, 0)
	return pdfRef(len(f.offsets))
}

func (f *pdfFile) begin(ref pdfRef) {
	f.offsets[ref-1] = f.size
	f.printf("%d 0 obj\n", int(ref))
}

// definef writes an object whose number was reserved.
func (f *pdfFile) definef(ref pdfRef, format string, args ...any) {
	f.begin(ref)
	f.printf(format, args...)
	f.printf("\nendobj\n")
}

// addf writes a new object.
func (f *pdfFile) addf(format string, args ...any) pdfRef {
	ref := f.reserve()
	f.definef(ref, format, args...)
	return ref
}

// addStream writes a new stream, whose dictionary also gets the given entries. The function write gives the
// content. It may reserve objects, but must not write any.
func (f *pdfFile) addStream(entries string, write func(*bufio.Writer)) pdfRef {
	stream := f.reserve()
	length := f.reserve()
	f.begin(stream)
	f.printf("<</Filter /FlateDecode /Length %v%s>>\nstream\n", length, entries)

	start := f.size
	f.compressor.Reset(f)
	write(f.content)
	_ = f.content.Flush() // any error came from Write, which has kept it
	_ = f.compressor.Close()
	end := f.size

	f.printf("\nendstream\nendobj\n")
	f.definef(length, "%d", end-start)
	return stream
}

// finish ends the file with the table of its objects.
func (f *pdfFile) finish(catalog, info pdfRef) error {
	table := f.size
	entries := len(f.offsets) + 1 // object 0 is always there, and never used
	f.printf("xref\n0 %d\n0000000000 65535 f \n", entries)
	for _, offset := range f.offsets {
		f.printf("%010d 00000 n \n", offset)
	}

	f.printf("trailer\n<</Size %d /Root %v /Info %v>>\n", entries, catalog, info)
	f.printf("startxref\n%d\n%%%%EOF\n", table)
	return f.out.Flush()
}
