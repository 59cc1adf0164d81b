package board

// A pencil mark stands on the side or corner of its cell that faces its border letter. At most eight
// border letters point at a cell, each from its own direction, so a mark has a fixed place and room to
// be large. A stray mark, which is off its letter's line, goes in the middle. A cell with more strays
// than fit there lays out all its marks as the alphabet in five rows.

import (
	"slices"
	"strings"

	"puzzlebench/canvas"
	"puzzlebench/solvers/abcpath"
	"puzzlebench/solvers/grid"
)

const (
	pencilSize = 0.25
	maxStrays  = 2
)

// pencilPlace returns where a letter is pencilled in a cell, and whether the cell is on its line.
// If it is not, the place is the middle.
func (p ABC) pencilPlace(cell grid.Cell, letter abcpath.Letter) (at canvas.Point, onLine bool) {
	const fromMiddle = 0.28
	for i, onBorder := range p.Puzzle.Border {
		if cells := abcpath.Line(i); onBorder == letter && slices.Contains(cells[:], cell) {
			return centerOf(cell).Sub(inwardStep(i).Mul(fromMiddle)), true
		}
	}
	return centerOf(cell), false
}

// addPencilMarks writes a cell's pencil marks. It skips the letters that are supposed, and those that a
// [LetterMark] already shows in the cell.
func (p ABC) addPencilMarks(scene *canvas.Scene, cell grid.Cell) {
	var letters, strays []abcpath.Letter
	for letter := abcpath.First; letter <= abcpath.Last; letter++ {
		if !strings.Contains(p.Pencil[cell], letter.String()) {
			continue
		}
		letters = append(letters, letter)
		if _, onLine := p.pencilPlace(cell, letter); !onLine {
			strays = append(strays, letter)
		}
	}

	for _, letter := range letters {
		if _, isSupposed := p.Supposed.Find(letter); isSupposed || p.isMarked(cell, letter) {
			continue
		}
		text := canvas.Text{Text: letter.String(), Size: pencilSize, Paint: canvas.Ink.Fade(0.75)}
		text.At, _ = p.pencilPlace(cell, letter)
		stray := slices.Index(strays, letter)
		switch {
		case len(strays) > maxStrays:
			text.At, text.Size = alphabetPlace(cell, letter)
		case stray >= 0:
			const spacing = 0.19
			text.At.X += spacing * (float64(stray) - float64(len(strays)-1)/2)
			text.Size = 0.2
		}
		p.addPencilMark(scene, text, slices.Contains(p.Lit, letter), stray >= 0)
	}
}

// addPencilMark writes one mark. The mark is bold if its letter is lit, and underlined if it is shown as a mistake.
func (p ABC) addPencilMark(scene *canvas.Scene, text canvas.Text, lit, stray bool) {
	if lit {
		text.Bold = true
		text.Paint = canvas.Accent
	}
	if stray && p.ShowFlaws {
		text.Paint = canvas.Bad
		middle := text.At.Add(canvas.Pt(0, 0.47*text.Size))
		half := canvas.Pt(0.3*text.Size, 0)
		scene.Add(canvas.Rule{From: middle.Sub(half), To: middle.Add(half), Stroke: pen(scene.View, canvas.Bad, 0.01)})
	}
	scene.Add(text)
}

// alphabetPlace returns where a letter goes, and its size, in a cell that is laid out as the alphabet.
func alphabetPlace(cell grid.Cell, letter abcpath.Letter) (at canvas.Point, size float64) {
	const (
		padding = 0.05
		spacing = (1 - 2*padding) / abcpath.Side
	)
	index := int(letter - abcpath.First)
	place := grid.Cell{Row: index / abcpath.Side, Col: index % abcpath.Side}
	corner := CellRect(cell).Inset(padding).Min()
	return corner.Add(centerOf(place).Mul(spacing)), 0.9 * spacing
}

func (p ABC) isMarked(cell grid.Cell, letter abcpath.Letter) bool {
	return slices.ContainsFunc(p.Marks, func(m LetterMark) bool { return m.Cell == cell && m.Letter == letter })
}
