package cardtab

import "puzzlebench/ui/internal/host"

// Help implements host.Tab.
func (*Tab) Help() host.Help {
	return host.Help{
		Rules: []string{
			"A card is sturdy if no hole touches another at a corner, and none has more than one hole beside it. " +
				"So holes come alone or in pairs. Positions are (row, column), counted from 0.",
		},
		Keys: [][2]string{
			{"Click, Space", "Punch a hole, or fill it"},
			{"Drag", "Punch or fill every cell on the way; the right button always fills"},
			{"Arrows", "Move over the card. A tick or a cross shows whether a punch is safe"},
		},
	}
}
