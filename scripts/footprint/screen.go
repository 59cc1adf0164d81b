package main

import (
	"encoding/binary"
	"errors"
	"image/color"
	"os"
	"time"
)

// A screen is one pixel of Xvfb's buffer, read without disturbing the server.
type screen struct {
	file   *os.File
	offset int64
}

// An xwdHeader is the start of an X window dump, the format of Xvfb's buffer.
// After the header come the colour map and then the pixels.
type xwdHeader struct {
	HeaderSize   uint32
	_            [11]uint32
	BytesPerLine uint32
	_            [6]uint32
	Colors       uint32
}

// openScreen finds a pixel that the windows of both programs cover.
func openScreen(path string) (screen, error) {
	const (
		x, y          = 600, 400
		bytesPerColor = 12
		bytesPerPixel = 4
	)
	file, err := os.Open(path)
	if err != nil {
		return screen{}, err
	}
	var header xwdHeader
	if err := binary.Read(file, binary.BigEndian, &header); err != nil {
		return screen{}, err
	}

	firstPixel := header.HeaderSize + header.Colors*bytesPerColor
	offset := firstPixel + y*header.BytesPerLine + x*bytesPerPixel
	return screen{file: file, offset: int64(offset)}, nil
}

// waitFor returns when the pixel has a colour, and gives up after a minute.
func (s screen) waitFor(want color.NRGBA) error {
	deadline := time.Now().Add(time.Minute)
	for time.Now().Before(deadline) {
		var pixel [3]byte
		if _, err := s.file.ReadAt(pixel[:], s.offset); err != nil {
			return err
		}
		if pixel == [3]byte{want.B, want.G, want.R} {
			return nil
		}
		time.Sleep(time.Millisecond)
	}
	return errors.New("the screen never showed the expected colour")
}
