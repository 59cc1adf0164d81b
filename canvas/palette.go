package canvas

import "image/color"

// A Palette gives each role its colour.
type Palette struct {
	colors [roleCount]uint32 // as 0xRRGGBB
}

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
	return &Palette{colors: [roleCount]uint32{
		backdropRole:  0xEFE9DD,
		paperRole:     0xFFFDF8,
		inkRole:       0x2A2622,
		mutedRole:     0x6E665A,
		faintRole:     0xD9D1C1,
		accentRole:    0x1D6B8C,
		goodRole:      0x27783F,
		badRole:       0xBC3226,
		noticeRole:    0xDB8B00,
		stockRole:     0xE9CD94,
		stockEdgeRole: 0x96763C,
		shadowRole:    0x3A2C14,

		firstTintRole + 0: 0xD5E7F3,
		firstTintRole + 1: 0xFBE3C2,
		firstTintRole + 2: 0xD9ECCF,
		firstTintRole + 3: 0xE7DCF2,
		firstTintRole + 4: 0xF8F0B9,
		firstTintRole + 5: 0xCDEDE7,
	}}
}

// Dark returns the palette of the dark theme. Its tints have no yellow, which turns to mud when it is darkened.
func Dark() *Palette {
	return &Palette{colors: [roleCount]uint32{
		backdropRole:  0x17191D,
		paperRole:     0x24272D,
		inkRole:       0xECE8DF,
		mutedRole:     0xA3A39F,
		faintRole:     0x3E434B,
		accentRole:    0x62B8DC,
		goodRole:      0x6FCB8A,
		badRole:       0xFF7B6E,
		noticeRole:    0xF2B63D,
		stockRole:     0xD3B77F,
		stockEdgeRole: 0x7A5F2E,
		shadowRole:    0x000000,

		firstTintRole + 0: 0x245680,
		firstTintRole + 1: 0x9C4F26,
		firstTintRole + 2: 0x256B47,
		firstTintRole + 3: 0x5A4496,
		firstTintRole + 4: 0x853A6B,
		firstTintRole + 5: 0x176A75,
	}}
}

// Print returns the palette for files and paper: black on white, whatever the theme.
func Print() *Palette {
	pal := Light()
	pal.colors[backdropRole] = 0xFFFFFF
	pal.colors[paperRole] = 0xFFFFFF
	pal.colors[inkRole] = 0x000000
	pal.colors[mutedRole] = 0x5A5A5A
	pal.colors[faintRole] = 0xB4B4B4
	return pal
}
