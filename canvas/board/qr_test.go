package board

import (
	"image"
	"strings"
	"testing"

	"puzzlebench/canvas"
	"puzzlebench/canvas/render"
)

func TestAQRCodeIsPaintedSquareForSquare(t *testing.T) {
	const pixels = 4 // to a square
	c := NewQRCode("https://puzz.link/p?shikaku/5/4/2h3i3i22i2g33")
	size := c.code.Size
	view := canvas.View{Area: canvas.Rect{W: c.side(), H: c.side()}, Scale: pixels / qrModule}
	frame := image.NewRGBA(image.Rect(0, 0, pixels*size, pixels*size))
	scene := canvas.Scene{View: view, Background: canvas.Paper, Shapes: []canvas.Shape{c.shape(canvas.Point{})}}
	render.Image(frame, scene, canvas.Print())
	for i := range size * size {
		x, y := i%size, i/size
		if isBlack := frame.RGBAAt(pixels*x+1, pixels*y+1).R < 128; isBlack != c.code.Black(x, y) {
			t.Fatalf("the square at %d, %d is black: %v", x, y, isBlack)
		}
	}
	if NewQRCode("") != nil || NewQRCode(strings.Repeat("a", 3000)) != nil {
		t.Error("a link that no code can hold has one")
	}
}
