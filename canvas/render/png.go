package render

// This file is our own PNG encoder. Package image/png needs the whole image in memory, which is 1 GB at the limit.
// It also spends most of its time choosing a filter for each row, which gains little on flat colours. This encoder
// paints a strip at a time and compresses the rows unfiltered. In BenchmarkPNG it is three times as fast as
// image/png at its best speed, and its file is smaller.
//
// A PNG file is a signature and then chunks: IHDR has the size, the IDAT chunks together hold
// the rows as one zlib stream, and IEND ends the file.

import (
	"bufio"
	"compress/zlib"
	"context"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"io"

	"puzzlebench/canvas"
)

// Values that the PNG format defines.
const (
	pngSignature    = "\x89PNG\r\n\x1a\n"
	pngBitDepth     = 8
	pngDeflate      = 0
	pngFilterMethod = 0 // the only one: each row starts with a byte that names its filter
	pngNoInterlace  = 0
	pngNoFilter     = 0
)

// A pngColorType says which channels a PNG has.
type pngColorType byte

const (
	pngRGB  pngColorType = 2
	pngRGBA pngColorType = 6 // the colours are not premultiplied
)

const bytesPerRGB = 3

const (
	stripHeight   = 4 * bandHeight // how many rows are in memory at a time
	dataChunkSize = 1 << 16
)

// PNG writes the scene as a PNG image.
func PNG(ctx context.Context, w io.Writer, scene canvas.Scene, palette *canvas.Palette) error {
	page, err := pageOf(scene)
	if err != nil {
		return err
	}
	size := image.Pt(wholePixels(page.W), wholePixels(page.H))
	paint := func(dst *image.RGBA) { paintImage(dst, scene, palette, whenEnded(ctx), missingReporterOf(ctx)) }
	w = contextWriter{ctx: ctx, w: w}

	colorType := pngRGB
	if palette.Color(scene.Background).A < fullAlpha {
		colorType = pngRGBA
	}

	if err := writePNGHeader(w, size, colorType); err != nil {
		return err
	}
	if err := writePNGData(ctx, w, size, colorType, paint); err != nil {
		return err
	}
	return writeChunk(w, "IEND", nil)
}

func writePNGHeader(w io.Writer, size image.Point, colorType pngColorType) error {
	if _, err := io.WriteString(w, pngSignature); err != nil {
		return err
	}
	var header []byte
	header = binary.BigEndian.AppendUint32(header, uint32(size.X))
	header = binary.BigEndian.AppendUint32(header, uint32(size.Y))
	header = append(header, pngBitDepth, byte(colorType), pngDeflate, pngFilterMethod, pngNoInterlace)
	return writeChunk(w, "IHDR", header)
}

// writePNGData writes the IDAT chunks of a picture, calling paint for each strip of it.
func writePNGData(
	ctx context.Context, w io.Writer, size image.Point, colorType pngColorType, paint func(*image.RGBA),
) error {
	chunks := bufio.NewWriterSize(dataChunkWriter{w: w}, dataChunkSize)
	compressor, err := zlib.NewWriterLevel(chunks, zlib.BestSpeed)
	if err != nil {
		return err
	}

	strip := image.NewRGBA(image.Rect(0, 0, size.X, stripHeight))
	for top := 0; top < size.Y; top += stripHeight {
		strip.Rect = image.Rect(0, top, size.X, min(top+stripHeight, size.Y))
		paint(strip)
		if err := writeRows(contextWriter{ctx: ctx, w: compressor}, strip, colorType); err != nil {
			return err
		}
	}

	if err := compressor.Close(); err != nil {
		return err
	}
	return chunks.Flush()
}

// writeRows writes the rows of an image as PNG has them before compression.
func writeRows(w io.Writer, img *image.RGBA, colorType pngColorType) error {
	pixelSize := bytesPerRGB
	convert := dropAlpha
	if colorType == pngRGBA {
		pixelSize = bytesPerPixel
		convert = unpremultiply
	}

	row := make([]byte, 1+pixelSize*img.Rect.Dx())
	row[0] = pngNoFilter
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		convert(row[1:], img.Pix[img.PixOffset(img.Rect.Min.X, y):])
		if _, err := w.Write(row); err != nil {
			return err
		}
	}
	return nil
}

// dropAlpha copies pixels from rgba without their alpha, until rgb is full.
func dropAlpha(rgb, rgba []byte) {
	for len(rgb) >= bytesPerRGB && len(rgba) >= bytesPerPixel {
		copy(rgb[:bytesPerRGB], rgba[:bytesPerRGB])
		rgb = rgb[bytesPerRGB:]
		rgba = rgba[bytesPerPixel:]
	}
}

// unpremultiply copies pixels from rgba, dividing their colours by their alpha, until nrgba is full.
func unpremultiply(nrgba, rgba []byte) {
	for i := 0; i < len(nrgba); i += bytesPerPixel {
		from := color.RGBA{R: rgba[i], G: rgba[i+1], B: rgba[i+2], A: rgba[i+3]}
		to := color.NRGBAModel.Convert(from).(color.NRGBA)
		copy(nrgba[i:], []byte{to.R, to.G, to.B, to.A})
	}
}

// writeChunk writes the length of data, the chunk's type, data, and a checksum of the last two.
func writeChunk(w io.Writer, chunkType string, data []byte) error {
	const lengthSize = 4
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(data)))
	chunk = append(chunk, chunkType...)
	chunk = append(chunk, data...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[lengthSize:]))
	_, err := w.Write(chunk)
	return err
}

// A dataChunkWriter turns each write into one IDAT chunk.
type dataChunkWriter struct{ w io.Writer }

func (d dataChunkWriter) Write(data []byte) (int, error) {
	if err := writeChunk(d.w, "IDAT", data); err != nil {
		return 0, err
	}
	return len(data), nil
}
