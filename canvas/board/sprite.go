package board

import (
	"math"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/solvers/grid"
)

// sprite returns the little picture of a square, which fits a cell centred on the origin.
func sprite(square grid.Square) []canvas.Shape {
	const handsDown, handsUp = 0.1, -0.27
	switch square {
	case grid.Sand:
		return sandSprite()
	case grid.Rock:
		return rockSprite()
	case grid.Person:
		return personSprite(canvas.Accent, handsDown)
	case grid.Yelling:
		mouth := dot(0, -0.22, 0.045, canvas.Paper)
		return append(personSprite(canvas.Bad, handsUp), mouth)
	case grid.Bear:
		return bearSprite()
	case grid.Mine:
		return mineSprite()
	}
	return nil
}

func sandSprite() []canvas.Shape {
	const grainRadius = 0.025
	sand, grain := canvas.RGB(0xE8B84F), canvas.RGB(0xA87B22)
	heap := polygon(sand,
		canvas.Pt(-0.4, 0.32), canvas.Pt(-0.12, -0.2), canvas.Pt(0, -0.27), canvas.Pt(0.12, -0.2), canvas.Pt(0.4, 0.32))
	return []canvas.Shape{
		heap,
		dot(0.01, -0.08, grainRadius, grain),
		dot(-0.12, 0.1, grainRadius, grain),
		dot(0.13, 0.12, grainRadius, grain),
		dot(0, 0.22, grainRadius, grain),
	}
}

func rockSprite() []canvas.Shape {
	dark, light := canvas.RGB(0x77797F), canvas.RGB(0x9B9DA3)
	left, peak, right := canvas.Pt(-0.33, -0.08), canvas.Pt(-0.1, -0.3), canvas.Pt(0.22, -0.24)
	rock := polygon(dark, canvas.Pt(-0.38, 0.3), left, peak, right, canvas.Pt(0.38, 0.05), canvas.Pt(0.32, 0.3))
	topFace := polygon(light, left, peak, right, canvas.Pt(0, 0.02))
	return []canvas.Shape{rock, topFace}
}

func personSprite(paint canvas.Paint, handsY float64) []canvas.Shape {
	stroke := spriteStroke(paint)
	hips := canvas.Pt(0, 0.12)

	head := dot(0, -0.25, 0.11, paint)
	body := line(stroke, canvas.Pt(0, -0.15), hips)
	arms := line(stroke, canvas.Pt(-0.22, handsY), canvas.Pt(0, -0.06), canvas.Pt(0.22, handsY))
	legs := line(stroke, canvas.Pt(-0.14, 0.36), hips, canvas.Pt(0.14, 0.36))
	return []canvas.Shape{head, body, arms, legs}
}

func bearSprite() []canvas.Shape {
	bear := figure.Freddy{Recursion: figure.Recursion{Depth: 1}}
	scene := bear.Scene(canvas.View{Area: bear.Bounds(), Scale: 1})
	return []canvas.Shape{scene.Place(canvas.Around(canvas.Point{}, 0.46))}
}

func mineSprite() []canvas.Shape {
	const spikePairs, spikeReach = 4, 0.32
	shapes := []canvas.Shape{dot(0, 0, 0.24, canvas.Ink)}
	for i := range spikePairs {
		direction := unitStep(float64(i) * math.Pi / spikePairs)
		shapes = append(shapes, line(spriteStroke(canvas.Ink), direction.Mul(spikeReach), direction.Mul(-spikeReach)))
	}
	glint := dot(-0.08, -0.08, 0.055, canvas.Paper)
	return append(shapes, glint)
}

func dot(x, y, radius float64, fill canvas.Paint) canvas.Circle {
	return canvas.Circle{Center: canvas.Pt(x, y), Radius: radius, Fill: fill}
}

func spriteStroke(paint canvas.Paint) canvas.Stroke { return canvas.Stroke{Paint: paint, Width: 0.075} }
