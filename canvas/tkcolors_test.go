package canvas

import (
	"strconv"
	"testing"
)

func TestEveryShadeIsFound(t *testing.T) {
	for _, row := range shadeTable {
		for i, hex := range row.hex {
			name := row.base + strconv.Itoa(i+1)
			got, err := ParseColor(name)
			if err != nil || got != RGB(hex) {
				t.Errorf("ParseColor(%q) = %v, %v, want #%06X", name, got, err, hex)
			}
		}
	}
}
