package canvas

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

// A Paint is either a fixed colour or a role, such as [Ink], whose colour depends on the [Palette].
// The zero Paint paints nothing.
type Paint struct {
	role  role
	fixed color.NRGBA // for a role, only its alpha counts
}

// A role is what a paint is used for, and its index in a palette.
type role uint8

const (
	fixedRole role = iota // no role: the paint has a colour of its own
	backdropRole
	paperRole
	inkRole
	mutedRole
	faintRole
	accentRole
	goodRole
	badRole
	noticeRole
	stockRole
	stockEdgeRole
	shadowRole
	firstTintRole
	roleCount = firstTintRole + Tints
)

// Tints is how many different paints [Tint] has.
const Tints = 6

// The roles.
var (
	Backdrop  = backdropRole.paint()  // the table on which a board or card lies
	Paper     = paperRole.paint()     // a board's own surface
	Ink       = inkRole.paint()       // clues, outlines and text
	Muted     = mutedRole.paint()     // less important text
	Faint     = faintRole.paint()     // grid lines
	Accent    = accentRole.paint()    // the cursor, and a drag in progress
	Good      = goodRole.paint()      // what is right or safe
	Bad       = badRole.paint()       // what is wrong
	Notice    = noticeRole.paint()    // what a hint points at
	Stock     = stockRole.paint()     // the material of a punch card
	StockEdge = stockEdgeRole.paint() // the cut edge of a card, and what is printed on it
	Shadow    = shadowRole.paint()    // under a card, and inside its holes
)

func (r role) paint() Paint { return Paint{role: r, fixed: color.NRGBA{A: 0xff}} }

// Tint returns one of the soft fills that tell neighbouring regions apart. They repeat after [Tints].
func Tint(n int) Paint {
	n %= Tints
	if n < 0 {
		n += Tints
	}
	return (firstTintRole + role(n)).paint()
}

// RGB returns the fixed colour 0xRRGGBB.
func RGB(hex uint32) Paint { return Paint{fixed: rgb(hex)} }

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Fade returns p with its opacity multiplied by a factor from 0 to 1.
func (p Paint) Fade(factor float64) Paint {
	p.fixed.A = uint8(float64(p.fixed.A)*factor + 0.5)
	return p
}

// FormatColor writes a paint so that [ParseColor] reads it back: as the first of the names that stands for it, or
// else as #rrggbb.
func FormatColor(paint Paint, names []string) string {
	for _, name := range names {
		named, err := ParseColor(name)
		if err == nil && named == paint {
			return name
		}
	}
	c := Print().Color(paint)
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

// ParseColor reads #rgb, #rrggbb, #rrrgggbbb, #rrrrggggbbbb or a colour's name as Tk 8.6 knows it, in any case and
// with any spaces. The names are those of the web and of X11, the numbered shades such as red4, and gray0 to gray100.
// Where the web and X11 differ, as for green, the web's colour is used.
func ParseColor(text string) (Paint, error) {
	name := strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if c, ok := colornames.Map[name]; ok {
		return Paint{fixed: color.NRGBA(c)}, nil
	}
	if paint, ok := parseHex(name); ok {
		return paint, nil
	}
	if paint, ok := parseGray(name); ok {
		return paint, nil
	}
	if paint, ok := parseShade(name); ok {
		return paint, nil
	}
	if paint, ok := parseX11Name(name); ok {
		return paint, nil
	}
	return Paint{}, fmt.Errorf("%.24q is not a colour: use a name such as red or sky blue, or #rrggbb", text)
}

// parseHex reads # and then red, green and blue, with one to four digits each. Only the first two digits of each count.
func parseHex(name string) (Paint, bool) {
	digits, ok := strings.CutPrefix(name, "#")
	if !ok {
		return Paint{}, false
	}
	if len(digits) == len("rgb") {
		r, g, b := digits[0], digits[1], digits[2]
		digits = string([]byte{r, r, g, g, b, b})
	}
	hex, err := strconv.ParseUint(digits, 16, 64)
	if err != nil || len(digits)%3 != 0 || len(digits) > len("rrrrggggbbbb") {
		return Paint{}, false
	}
	bits := 4 * len(digits) / 3 // for each of red, green and blue
	hex >>= bits - 8
	return Paint{fixed: color.NRGBA{R: uint8(hex >> (2 * bits)), G: uint8(hex >> bits), B: uint8(hex), A: 0xff}}, true
}

// parseGray reads gray0 to gray100, which may also be spelt grey.
func parseGray(name string) (Paint, bool) {
	name = strings.Replace(name, "grey", "gray", 1)
	digits, ok := strings.CutPrefix(name, "gray")
	if !ok {
		return Paint{}, false
	}
	percent, err := strconv.ParseUint(digits, 10, 32)
	if err != nil || percent > 100 {
		return Paint{}, false
	}
	const levelsPerPercent = 2.55
	level := uint8(float64(percent)*levelsPerPercent + 0.5)
	return Paint{fixed: color.NRGBA{R: level, G: level, B: level, A: 0xff}}, true
}
