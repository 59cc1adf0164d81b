package look_test

import (
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/software"
	"fyne.io/fyne/v2/test"

	"puzzlebench/ui/internal/widget/look"
)

func TestAnUnderscoreShowsAtEverySize(t *testing.T) {
	test.NewTempApp(t)
	for _, style := range []fyne.TextStyle{{}, {Bold: true}, {Monospace: true}} {
		for size := float32(9); size <= 26; size += 0.5 {
			text := &canvas.Text{Text: "___", Color: color.Black, TextSize: size, TextStyle: style}
			picture := software.Render(text, look.New(false, 1))

			darkest := uint8(0xff)
			for y := range picture.Bounds().Dy() {
				gray := color.GrayModel.Convert(picture.At(picture.Bounds().Dx()/2, y)).(color.Gray)
				darkest = min(darkest, gray.Y)
			}
			if darkest > 0xc8 {
				t.Errorf("%+v at size %g: the darkest pixel is %#x", style, size, darkest)
			}
		}
	}
}
