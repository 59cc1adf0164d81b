package canvas

import "image/color"

// A Palette gives each role its colour.
type Palette struct{ colors [roleCount]uint32 }

// Color returns the colour of p.
func (pal *Palette) Color(p Paint) color.NRGBA {
	if p.role == fixedRole {
		return p.fixed
	}
	c := rgb(pal.colors[p.role])
	c.A = p.fixed.A
	return c
}

// Light returns the palette of the light theme: warm paper and dark ink.
func Light() *Palette {
	return &Palette{[roleCount]uint32{
		backdropRole: 0xEFE9DD, paperRole: 0xFFFDF8, inkRole: 0x2A2622, mutedRole: 0x6E665A, faintRole: 0xD9D1C1,
		accentRole: 0x1D6B8C, goodRole: 0x27783F, badRole: 0xBC3226, noticeRole: 0xDB8B00,
		stockRole: 0xE9CD94, stockEdgeRole: 0x96763C, shadowRole: 0x3A2C14,
		firstTintRole: 0xD5E7F3, 0xFBE3C2, 0xD9ECCF, 0xE7DCF2, 0xF8F0B9, 0xCDEDE7,
	}}
}

// Dark returns the palette of the dark theme.
func Dark() *Palette {
	return &Palette{[roleCount]uint32{
		backdropRole: 0x17191D, paperRole: 0x24272D, inkRole: 0xECE8DF, mutedRole: 0xA3A39F, faintRole: 0x3E434B,
		accentRole: 0x62B8DC, goodRole: 0x6FCB8A, badRole: 0xFF7B6E, noticeRole: 0xF2B63D,
		stockRole: 0xD3B77F, stockEdgeRole: 0x7A5F2E, shadowRole: 0x000000,
		firstTintRole: 0x2B4458, 0x574329, 0x314C33, 0x463A5B, 0x4D4B28, 0x254D4A,
	}}
}

// Print returns the palette for files and paper: black on white, whatever the theme.
func Print() *Palette {
	pal := Light()
	pal.colors[backdropRole], pal.colors[paperRole] = 0xFFFFFF, 0xFFFFFF
	pal.colors[inkRole], pal.colors[mutedRole], pal.colors[faintRole] = 0x000000, 0x5A5A5A, 0xB4B4B4
	return pal
}
