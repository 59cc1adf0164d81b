package figure

import "puzzlebench/canvas"

// A Node is a point of a tree, with a note beside it if it has children.
type Node struct {
	Label, Note string
	Children    []Node
}

// Tree is the picture of a node and all below it, with the leaves evenly spaced.
type Tree struct {
	nodes  []placedNode
	bounds canvas.Rect
}

type placedNode struct {
	Node
	at       canvas.Point
	branches []canvas.Point
}

// NewTree lays a tree out.
func NewTree(root Node) Tree {
	const leafPitch, levelPitch = 1.25, 1.15
	var t Tree
	leaves := 0.0
	var place func(node Node, y float64) canvas.Point
	place = func(node Node, y float64) canvas.Point {
		placed := placedNode{Node: node, at: canvas.Pt(leaves*leafPitch, y)}
		for _, child := range node.Children {
			placed.branches = append(placed.branches, place(child, y+levelPitch))
			placed.at.X = (placed.branches[0].X + placed.branches[len(placed.branches)-1].X) / 2
		}
		if len(node.Children) == 0 {
			leaves++
		}
		t.nodes, t.bounds = append(t.nodes, placed), t.bounds.Union(canvas.Around(placed.at, 0.7))
		return placed.at
	}
	// A small tree gets room around it, or it would be drawn huge.
	top := place(root, 0)
	t.bounds = t.bounds.Union(canvas.Rect{X: top.X - 4, W: 8, H: 3.5})
	return t
}

// noteWidth gives the room beside a node, of which a lone child leaves plenty.
func noteWidth(node Node) float64 {
	if len(node.Children) == 1 {
		return 3.5
	}
	return 1.3
}

// Bounds implements [canvas.Picture].
func (t Tree) Bounds() canvas.Rect { return t.bounds }

// Scene implements [canvas.Picture].
func (t Tree) Scene(view canvas.View) canvas.Scene {
	scene := canvas.Scene{View: view, Background: canvas.Backdrop}
	line := canvas.Stroke{Paint: canvas.Muted, Width: max(0.025, view.Pixel())}
	for _, node := range t.nodes {
		for _, child := range node.branches {
			scene.Add(canvas.Line{Points: []canvas.Point{node.at, child}, Stroke: line})
		}
	}
	for _, node := range t.nodes {
		label := canvas.Text{At: node.at, Text: node.Label, Size: 0.3, Bold: true, Paint: canvas.Ink, MaxWidth: 0.95}
		if len(node.Children) == 0 {
			scene.Add(canvas.Box{Rect: canvas.Rect{X: node.at.X - 0.54, Y: node.at.Y - 0.28, W: 1.08, H: 0.56}, Radius: 0.12, Fill: canvas.Paper, Stroke: line}, label)
			continue
		}
		label.Paint, label.Size = canvas.Paper, 0.36
		scene.Add(canvas.Circle{Center: node.at, Radius: 0.32, Fill: canvas.Accent}, label,
			canvas.Text{At: node.at.Add(canvas.Pt(0.42, -0.08)), Text: node.Note, Size: 0.24, Align: canvas.Start, Paint: canvas.Ink, MaxWidth: noteWidth(node.Node)})
	}
	return scene
}
