package canvas

// This file has the colours that Tk 8.6 knows beyond those of package colornames and gray0 to gray100. The names and
// values come from the X.Org colour database (rgb.txt and the X server's own list), as Tk's "winfo rgb" reports them.
// They are in a switch and a sorted array because a map would have to be built when the program starts.

import (
	"slices"
	"strings"
)

// parseX11Name reads a name that has no number, such as navyblue.
func parseX11Name(name string) (Paint, bool) {
	switch name {
	case "lightgoldenrod":
		return RGB(0xEEDD82), true
	case "lightslateblue":
		return RGB(0x8470FF), true
	case "navyblue":
		return RGB(0x000080), true
	case "rebeccapurple":
		return RGB(0x663399), true
	case "violetred":
		return RGB(0xD02090), true
	case "webgray", "webgrey":
		return RGB(0x808080), true
	case "webgreen":
		return RGB(0x008000), true
	case "webmaroon":
		return RGB(0x800000), true
	case "webpurple":
		return RGB(0x800080), true
	case "x11gray", "x11grey":
		return RGB(0xBEBEBE), true
	case "x11green":
		return RGB(0x00FF00), true
	case "x11maroon":
		return RGB(0xB03060), true
	case "x11purple":
		return RGB(0xA020F0), true
	}
	return Paint{}, false
}

// parseShade reads a numbered shade, such as wheat3.
func parseShade(name string) (Paint, bool) {
	base := strings.TrimRight(name, "1234")
	if len(name) != len(base)+1 {
		return Paint{}, false
	}
	row, found := slices.BinarySearchFunc(shadeTable[:], base, func(s shades, base string) int {
		return strings.Compare(s.base, base)
	})
	if !found {
		return Paint{}, false
	}
	column := name[len(base)] - '1'
	return RGB(shadeTable[row].hex[column]), true
}

// shades holds the colours that are named by a base and a number from 1 to 4.
type shades struct {
	base string
	hex  [4]uint32
}

// shadeTable is sorted by base, for a binary search.
var shadeTable = [...]shades{
	{"antiquewhite", [4]uint32{0xFFEFDB, 0xEEDFCC, 0xCDC0B0, 0x8B8378}},
	{"aquamarine", [4]uint32{0x7FFFD4, 0x76EEC6, 0x66CDAA, 0x458B74}},
	{"azure", [4]uint32{0xF0FFFF, 0xE0EEEE, 0xC1CDCD, 0x838B8B}},
	{"bisque", [4]uint32{0xFFE4C4, 0xEED5B7, 0xCDB79E, 0x8B7D6B}},
	{"blue", [4]uint32{0x0000FF, 0x0000EE, 0x0000CD, 0x00008B}},
	{"brown", [4]uint32{0xFF4040, 0xEE3B3B, 0xCD3333, 0x8B2323}},
	{"burlywood", [4]uint32{0xFFD39B, 0xEEC591, 0xCDAA7D, 0x8B7355}},
	{"cadetblue", [4]uint32{0x98F5FF, 0x8EE5EE, 0x7AC5CD, 0x53868B}},
	{"chartreuse", [4]uint32{0x7FFF00, 0x76EE00, 0x66CD00, 0x458B00}},
	{"chocolate", [4]uint32{0xFF7F24, 0xEE7621, 0xCD661D, 0x8B4513}},
	{"coral", [4]uint32{0xFF7256, 0xEE6A50, 0xCD5B45, 0x8B3E2F}},
	{"cornsilk", [4]uint32{0xFFF8DC, 0xEEE8CD, 0xCDC8B1, 0x8B8878}},
	{"cyan", [4]uint32{0x00FFFF, 0x00EEEE, 0x00CDCD, 0x008B8B}},
	{"darkgoldenrod", [4]uint32{0xFFB90F, 0xEEAD0E, 0xCD950C, 0x8B6508}},
	{"darkolivegreen", [4]uint32{0xCAFF70, 0xBCEE68, 0xA2CD5A, 0x6E8B3D}},
	{"darkorange", [4]uint32{0xFF7F00, 0xEE7600, 0xCD6600, 0x8B4500}},
	{"darkorchid", [4]uint32{0xBF3EFF, 0xB23AEE, 0x9A32CD, 0x68228B}},
	{"darkseagreen", [4]uint32{0xC1FFC1, 0xB4EEB4, 0x9BCD9B, 0x698B69}},
	{"darkslategray", [4]uint32{0x97FFFF, 0x8DEEEE, 0x79CDCD, 0x528B8B}},
	{"deeppink", [4]uint32{0xFF1493, 0xEE1289, 0xCD1076, 0x8B0A50}},
	{"deepskyblue", [4]uint32{0x00BFFF, 0x00B2EE, 0x009ACD, 0x00688B}},
	{"dodgerblue", [4]uint32{0x1E90FF, 0x1C86EE, 0x1874CD, 0x104E8B}},
	{"firebrick", [4]uint32{0xFF3030, 0xEE2C2C, 0xCD2626, 0x8B1A1A}},
	{"gold", [4]uint32{0xFFD700, 0xEEC900, 0xCDAD00, 0x8B7500}},
	{"goldenrod", [4]uint32{0xFFC125, 0xEEB422, 0xCD9B1D, 0x8B6914}},
	{"green", [4]uint32{0x00FF00, 0x00EE00, 0x00CD00, 0x008B00}},
	{"honeydew", [4]uint32{0xF0FFF0, 0xE0EEE0, 0xC1CDC1, 0x838B83}},
	{"hotpink", [4]uint32{0xFF6EB4, 0xEE6AA7, 0xCD6090, 0x8B3A62}},
	{"indianred", [4]uint32{0xFF6A6A, 0xEE6363, 0xCD5555, 0x8B3A3A}},
	{"ivory", [4]uint32{0xFFFFF0, 0xEEEEE0, 0xCDCDC1, 0x8B8B83}},
	{"khaki", [4]uint32{0xFFF68F, 0xEEE685, 0xCDC673, 0x8B864E}},
	{"lavenderblush", [4]uint32{0xFFF0F5, 0xEEE0E5, 0xCDC1C5, 0x8B8386}},
	{"lemonchiffon", [4]uint32{0xFFFACD, 0xEEE9BF, 0xCDC9A5, 0x8B8970}},
	{"lightblue", [4]uint32{0xBFEFFF, 0xB2DFEE, 0x9AC0CD, 0x68838B}},
	{"lightcyan", [4]uint32{0xE0FFFF, 0xD1EEEE, 0xB4CDCD, 0x7A8B8B}},
	{"lightgoldenrod", [4]uint32{0xFFEC8B, 0xEEDC82, 0xCDBE70, 0x8B814C}},
	{"lightpink", [4]uint32{0xFFAEB9, 0xEEA2AD, 0xCD8C95, 0x8B5F65}},
	{"lightsalmon", [4]uint32{0xFFA07A, 0xEE9572, 0xCD8162, 0x8B5742}},
	{"lightskyblue", [4]uint32{0xB0E2FF, 0xA4D3EE, 0x8DB6CD, 0x607B8B}},
	{"lightsteelblue", [4]uint32{0xCAE1FF, 0xBCD2EE, 0xA2B5CD, 0x6E7B8B}},
	{"lightyellow", [4]uint32{0xFFFFE0, 0xEEEED1, 0xCDCDB4, 0x8B8B7A}},
	{"magenta", [4]uint32{0xFF00FF, 0xEE00EE, 0xCD00CD, 0x8B008B}},
	{"maroon", [4]uint32{0xFF34B3, 0xEE30A7, 0xCD2990, 0x8B1C62}},
	{"mediumorchid", [4]uint32{0xE066FF, 0xD15FEE, 0xB452CD, 0x7A378B}},
	{"mediumpurple", [4]uint32{0xAB82FF, 0x9F79EE, 0x8968CD, 0x5D478B}},
	{"mistyrose", [4]uint32{0xFFE4E1, 0xEED5D2, 0xCDB7B5, 0x8B7D7B}},
	{"navajowhite", [4]uint32{0xFFDEAD, 0xEECFA1, 0xCDB38B, 0x8B795E}},
	{"olivedrab", [4]uint32{0xC0FF3E, 0xB3EE3A, 0x9ACD32, 0x698B22}},
	{"orange", [4]uint32{0xFFA500, 0xEE9A00, 0xCD8500, 0x8B5A00}},
	{"orangered", [4]uint32{0xFF4500, 0xEE4000, 0xCD3700, 0x8B2500}},
	{"orchid", [4]uint32{0xFF83FA, 0xEE7AE9, 0xCD69C9, 0x8B4789}},
	{"palegreen", [4]uint32{0x9AFF9A, 0x90EE90, 0x7CCD7C, 0x548B54}},
	{"paleturquoise", [4]uint32{0xBBFFFF, 0xAEEEEE, 0x96CDCD, 0x668B8B}},
	{"palevioletred", [4]uint32{0xFF82AB, 0xEE799F, 0xCD6889, 0x8B475D}},
	{"peachpuff", [4]uint32{0xFFDAB9, 0xEECBAD, 0xCDAF95, 0x8B7765}},
	{"pink", [4]uint32{0xFFB5C5, 0xEEA9B8, 0xCD919E, 0x8B636C}},
	{"plum", [4]uint32{0xFFBBFF, 0xEEAEEE, 0xCD96CD, 0x8B668B}},
	{"purple", [4]uint32{0x9B30FF, 0x912CEE, 0x7D26CD, 0x551A8B}},
	{"red", [4]uint32{0xFF0000, 0xEE0000, 0xCD0000, 0x8B0000}},
	{"rosybrown", [4]uint32{0xFFC1C1, 0xEEB4B4, 0xCD9B9B, 0x8B6969}},
	{"royalblue", [4]uint32{0x4876FF, 0x436EEE, 0x3A5FCD, 0x27408B}},
	{"salmon", [4]uint32{0xFF8C69, 0xEE8262, 0xCD7054, 0x8B4C39}},
	{"seagreen", [4]uint32{0x54FF9F, 0x4EEE94, 0x43CD80, 0x2E8B57}},
	{"seashell", [4]uint32{0xFFF5EE, 0xEEE5DE, 0xCDC5BF, 0x8B8682}},
	{"sienna", [4]uint32{0xFF8247, 0xEE7942, 0xCD6839, 0x8B4726}},
	{"skyblue", [4]uint32{0x87CEFF, 0x7EC0EE, 0x6CA6CD, 0x4A708B}},
	{"slateblue", [4]uint32{0x836FFF, 0x7A67EE, 0x6959CD, 0x473C8B}},
	{"slategray", [4]uint32{0xC6E2FF, 0xB9D3EE, 0x9FB6CD, 0x6C7B8B}},
	{"snow", [4]uint32{0xFFFAFA, 0xEEE9E9, 0xCDC9C9, 0x8B8989}},
	{"springgreen", [4]uint32{0x00FF7F, 0x00EE76, 0x00CD66, 0x008B45}},
	{"steelblue", [4]uint32{0x63B8FF, 0x5CACEE, 0x4F94CD, 0x36648B}},
	{"tan", [4]uint32{0xFFA54F, 0xEE9A49, 0xCD853F, 0x8B5A2B}},
	{"thistle", [4]uint32{0xFFE1FF, 0xEED2EE, 0xCDB5CD, 0x8B7B8B}},
	{"tomato", [4]uint32{0xFF6347, 0xEE5C42, 0xCD4F39, 0x8B3626}},
	{"turquoise", [4]uint32{0x00F5FF, 0x00E5EE, 0x00C5CD, 0x00868B}},
	{"violetred", [4]uint32{0xFF3E96, 0xEE3A8C, 0xCD3278, 0x8B2252}},
	{"wheat", [4]uint32{0xFFE7BA, 0xEED8AE, 0xCDBA96, 0x8B7E66}},
	{"yellow", [4]uint32{0xFFFF00, 0xEEEE00, 0xCDCD00, 0x8B8B00}},
}
