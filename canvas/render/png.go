package render

import (
	"bufio"
	"cmp"
	"compress/zlib"
	"context"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"math"

	"puzzlebench/canvas"
)

// PNG writes the scene as a PNG image.
func PNG(ctx context.Context, w io.Writer, scene canvas.Scene, palette *canvas.Palette) error {
	page, err := pageOf(scene)
	if err != nil {
		return err
	}
	size := image.Pt(int(math.Round(page.W)), int(math.Round(page.H)))
	if palette.Color(scene.Background).A == 0xff {
		return writeOpaquePNG(ctx, untilDone{ctx, w}, size, scene, palette)
	}
	img := image.NewRGBA(image.Rectangle{Max: size})
	Image(img, scene, palette)
	return png.Encode(untilDone{ctx, w}, img)
}

// writeOpaquePNG paints a strip at a time and compresses its rows as they are.
// Package png needs the whole image in memory, and spends most of its time
// choosing a filter for each row, which gains little on flat colours.
func writeOpaquePNG(ctx context.Context, w io.Writer, size image.Point, scene canvas.Scene, palette *canvas.Palette) error {
	const bitDepth, trueColor, stripHeight = 8, 2, 4 * bandHeight
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(size.X)), uint32(size.Y))
	if _, err := io.WriteString(w, "\x89PNG\r\n\x1a\n"); err != nil {
		return err
	}
	if _, err := (pngChunks{w, "IHDR"}).Write(append(header, bitDepth, trueColor, 0, 0, 0)); err != nil {
		return err
	}
	data := bufio.NewWriterSize(pngChunks{w, "IDAT"}, 1<<16)
	packer, _ := zlib.NewWriterLevel(data, zlib.BestSpeed) // the level is a valid one
	strip := image.NewRGBA(image.Rect(0, 0, size.X, stripHeight))
	row := make([]byte, 1+3*size.X+1) // the filter, which is none; the pixels; room for the last one's alpha
	for y := 0; y < size.Y && ctx.Err() == nil; y++ {
		if y%stripHeight == 0 {
			strip.Rect = image.Rect(0, y, size.X, min(y+stripHeight, size.Y))
			Image(strip, scene, palette)
		}
		pixels := strip.Pix[strip.PixOffset(0, y):]
		for x := range size.X {
			binary.LittleEndian.PutUint32(row[1+3*x:], binary.LittleEndian.Uint32(pixels[4*x:]))
		}
		if _, err := packer.Write(row[:len(row)-1]); err != nil {
			return err
		}
	}
	if err := cmp.Or(packer.Close(), data.Flush()); err != nil {
		return err
	}
	_, err := pngChunks{w, "IEND"}.Write(nil)
	return err
}

// pngChunks turns each write into one chunk of a kind.
type pngChunks struct {
	w    io.Writer
	kind string
}

func (c pngChunks) Write(data []byte) (int, error) {
	chunk := append(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), c.kind...), data...)
	_, err := c.w.Write(binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:])))
	return len(data), err
}
