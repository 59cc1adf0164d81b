package canvas

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

// A Paint is a role, which a [Palette] turns into a colour, or a fixed colour. The zero Paint paints nothing.
type Paint struct {
	role  role
	fixed color.NRGBA // for a role, only its alpha counts
}

type role uint8

const (
	fixedRole role = iota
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
	Muted     = mutedRole.paint()     // text of less weight
	Faint     = faintRole.paint()     // grid lines
	Accent    = accentRole.paint()    // the cursor and whatever is under way
	Good      = goodRole.paint()      // what is right or safe
	Bad       = badRole.paint()       // what is wrong
	Notice    = noticeRole.paint()    // where to look
	Stock     = stockRole.paint()     // card
	StockEdge = stockEdgeRole.paint() // the cut edge of card, and what is printed on it
	Shadow    = shadowRole.paint()
)

func (r role) paint() Paint { return Paint{role: r, fixed: color.NRGBA{A: 0xff}} }

// Tint returns one of the soft fills that tell neighbouring regions apart. They repeat after [Tints].
func Tint(n int) Paint { return (firstTintRole + role((n%Tints+Tints)%Tints)).paint() }

// RGB returns the fixed colour 0xRRGGBB.
func RGB(hex uint32) Paint { return Paint{fixed: rgb(hex)} }

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// Fade returns p with its opacity multiplied by a factor from 0 to 1.
func (p Paint) Fade(factor float64) Paint {
	p.fixed.A = uint8(float64(p.fixed.A)*factor + 0.5)
	return p
}

// ParseColor reads #rgb, #rrggbb or a colour's name as Tk 8.6 knows it: the
// names of the web, in any case and with any spaces, and gray0 to gray100.
func ParseColor(text string) (Paint, error) {
	name := strings.ToLower(strings.ReplaceAll(text, " ", ""))
	if c, ok := colornames.Map[name]; ok {
		return Paint{fixed: color.NRGBA(c)}, nil
	}
	if digits, ok := strings.CutPrefix(name, "#"); ok {
		if len(digits) == 3 {
			digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
		}
		if hex, err := strconv.ParseUint(digits, 16, 32); err == nil && len(digits) == 6 {
			return RGB(uint32(hex)), nil
		}
	}
	if digits, ok := strings.CutPrefix(strings.Replace(name, "grey", "gray", 1), "gray"); ok {
		if percent, err := strconv.ParseUint(digits, 10, 32); err == nil && percent <= 100 {
			return RGB(0x010101 * uint32(float64(percent)*2.55+0.5)), nil
		}
	}
	return Paint{}, fmt.Errorf("%.24q is not a colour: use a name such as red or sky blue, or #rrggbb", text)
}
