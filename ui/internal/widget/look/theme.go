// Package look is Puzzlebench's theme and icons.
package look

import (
	"image/color"

	"codeberg.org/go-fonts/liberation/liberationmonoregular"
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/canvas"
)

// A Theme is a Fyne theme that gives the widgets the same colours as the pictures.
type Theme struct {
	Palette   *canvas.Palette
	variant   fyne.ThemeVariant
	textScale float32
	colors    map[fyne.ThemeColorName]color.Color
}

// Colours that the standard theme has no name for.
const (
	ColorBackdrop fyne.ThemeColorName = "backdrop"
	ColorPaper    fyne.ThemeColorName = "paper"
	ColorTrack    fyne.ThemeColorName = "track" // the empty part of a meter
	ColorMuted    fyne.ThemeColorName = theme.ColorNamePlaceHolder
)

// surfaces are the colours of the widgets that the palette has no role for.
type surfaces struct {
	panel, overlay, shadow, button, disabled canvas.Paint
}

var (
	lightSurfaces = surfaces{
		panel:    canvas.RGB(0xFBF8F1),
		overlay:  canvas.Paper,
		shadow:   canvas.Shadow.Fade(0.22),
		button:   canvas.RGB(0xE7DFCF),
		disabled: canvas.RGB(0xA9A193),
	}
	darkSurfaces = surfaces{
		panel:    canvas.RGB(0x202329),
		overlay:  canvas.RGB(0x2A2E35),
		shadow:   canvas.Shadow.Fade(0.6),
		button:   canvas.RGB(0x393E47),
		disabled: canvas.RGB(0x6A6F76),
	}
)

// New returns the dark theme or the light one, with its text enlarged by a factor.
func New(dark bool, textScale float32) *Theme {
	t := newTheme(canvas.Light(), theme.VariantLight, lightSurfaces)
	if dark {
		t = newTheme(canvas.Dark(), theme.VariantDark, darkSurfaces)
	}
	t.textScale = textScale
	return t
}

// TextScale returns the factor by which the current theme enlarges text.
func TextScale() float32 {
	if t, ok := theme.Current().(*Theme); ok {
		return t.textScale
	}
	return 1
}

// Scaled multiplies a size by [TextScale]. Use it for anything that must hold text.
func Scaled(size fyne.Size) fyne.Size {
	return fyne.NewSize(size.Width*TextScale(), size.Height*TextScale())
}

func newTheme(palette *canvas.Palette, variant fyne.ThemeVariant, s surfaces) *Theme {
	t := &Theme{Palette: palette, variant: variant, colors: map[fyne.ThemeColorName]color.Color{}}
	paints := map[fyne.ThemeColorName]canvas.Paint{
		theme.ColorNameBackground:          s.panel,
		theme.ColorNameHeaderBackground:    s.panel,
		theme.ColorNameOverlayBackground:   s.overlay,
		theme.ColorNameMenuBackground:      s.overlay,
		theme.ColorNameShadow:              s.shadow,
		theme.ColorNameButton:              s.button,
		theme.ColorNameDisabledButton:      s.button.Fade(0.45),
		theme.ColorNameDisabled:            s.disabled,
		theme.ColorNameForeground:          canvas.Ink,
		theme.ColorNameForegroundOnPrimary: canvas.Paper,
		theme.ColorNameForegroundOnError:   canvas.Paper,
		theme.ColorNameSeparator:           canvas.Faint,
		theme.ColorNameInputBorder:         canvas.Muted.Fade(0.6),
		theme.ColorNameInputBackground:     canvas.Backdrop,
		theme.ColorNamePrimary:             canvas.Accent,
		theme.ColorNameHyperlink:           canvas.Accent,
		theme.ColorNameFocus:               canvas.Accent.Fade(0.35),
		theme.ColorNameSelection:           canvas.Accent.Fade(0.25),
		theme.ColorNameHover:               canvas.Ink.Fade(0.07),
		theme.ColorNameScrollBar:           canvas.Ink.Fade(0.3),
		ColorTrack:                         canvas.Ink.Fade(0.13),
		theme.ColorNameSuccess:             canvas.Good,
		theme.ColorNameError:               canvas.Bad,
		theme.ColorNameWarning:             canvas.Notice,
		ColorMuted:                         canvas.Muted,
		ColorBackdrop:                      canvas.Backdrop,
		ColorPaper:                         canvas.Paper,
	}
	for name, paint := range paints {
		t.colors[name] = t.Palette.Color(paint)
	}
	// Work around a Fyne bug that makes the shortcuts in menus almost invisible. Fyne takes 95% of the text
	// colour's 16-bit alpha and keeps only the low byte. For an opaque colour that byte is small. For this
	// alpha, which still looks opaque, it is large.
	ink := color.RGBA64Model.Convert(t.colors[theme.ColorNameForeground]).(color.RGBA64)
	ink.A = 0xFF76
	t.colors[theme.ColorNameForeground] = ink
	return t
}

// Palette returns the palette of the theme in use.
func Palette() *canvas.Palette {
	if t, ok := theme.Current().(*Theme); ok {
		return t.Palette
	}
	return canvas.Light()
}

// Color implements [fyne.Theme]. It uses the theme's own light or dark variant, and ignores the system's.
func (t *Theme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	if c, ok := t.colors[name]; ok {
		return c
	}
	return theme.DefaultTheme().Color(name, t.variant)
}

// Font implements [fyne.Theme].
func (*Theme) Font(style fyne.TextStyle) fyne.Resource {
	if style.Monospace {
		return monospaceFont
	}
	return theme.DefaultTheme().Font(style)
}

// monospaceFont replaces Fyne's own, whose underscore lies so low that at some sizes it is cut off.
var monospaceFont = fyne.NewStaticResource("LiberationMono-Regular.ttf", liberationmonoregular.TTF)

// Icon implements [fyne.Theme].
func (*Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// Size implements [fyne.Theme].
func (t *Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return 13 * t.textScale
	case theme.SizeNameCaptionText:
		return 11.5 * t.textScale
	case theme.SizeNameSubHeadingText:
		return 16 * t.textScale
	case theme.SizeNameHeadingText:
		return 28 * t.textScale
	case theme.SizeNameInnerPadding, theme.SizeNameInputRadius:
		return 6 * t.textScale
	case theme.SizeNameLineSpacing:
		return 2
	case theme.SizeNameInlineIcon:
		return 18 * t.textScale
	case theme.SizeNameScrollBar:
		return 10
	}
	return theme.DefaultTheme().Size(name)
}
