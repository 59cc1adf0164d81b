package figure

// A tree is laid out depth first. Each leaf takes the next free column, and each parent is centred
// over its first and last child.

import "puzzlebench/canvas"

// A Node is a point of a tree, with a note beside it if it has children.
type Node struct {
	Label, Note string
	Children    []Node
}

// Tree is the picture of a node and all below it, with the leaves evenly spaced.
type Tree struct {
	nodes  []placedNode // children before their parents
	bounds canvas.Rect
}

// A placedNode is a node with its position, and those of its children.
type placedNode struct {
	Node
	at         canvas.Point
	childrenAt []canvas.Point
}

// Lengths in a tree's scene.
const (
	leafSpacing  = 1.25
	levelSpacing = 1.15
	nodeMargin   = 0.7 // from a node's centre to the edge of the picture
	leafWidth    = 1.08
	leafHeight   = 0.56

	// A small tree gets room around it, or it would be drawn huge.
	minTreeWidth  = 8
	minTreeHeight = 3.5
)

// NewTree lays a tree out.
func NewTree(root Node) Tree {
	var layout treeLayout
	top := layout.place(root, 0)

	var bounds canvas.Rect
	for _, node := range layout.nodes {
		bounds = bounds.Union(canvas.Around(node.at, nodeMargin))
	}
	bounds = bounds.Union(canvas.Rect{X: top.X - minTreeWidth/2, W: minTreeWidth, H: minTreeHeight})
	return Tree{nodes: layout.nodes, bounds: bounds}
}

// A treeLayout is the state of one [NewTree].
type treeLayout struct {
	nodes  []placedNode
	leaves int
}

// place gives positions to a node at height y and to all below it, and returns the node's.
func (l *treeLayout) place(node Node, y float64) canvas.Point {
	var childrenAt []canvas.Point
	for _, child := range node.Children {
		childrenAt = append(childrenAt, l.place(child, y+levelSpacing))
	}

	at := canvas.Point{Y: y}
	if len(childrenAt) == 0 {
		at.X = float64(l.leaves) * leafSpacing
		l.leaves++
	} else {
		at.X = (childrenAt[0].X + childrenAt[len(childrenAt)-1].X) / 2
	}
	l.nodes = append(l.nodes, placedNode{Node: node, at: at, childrenAt: childrenAt})
	return at
}

// Bounds implements [canvas.Picture].
func (t Tree) Bounds() canvas.Rect { return t.bounds }

// Scene implements [canvas.Picture].
func (t Tree) Scene(view canvas.View) canvas.Scene {
	scene := canvas.Scene{View: view, Background: canvas.Backdrop}
	line := canvas.Stroke{Paint: canvas.Muted, Width: max(0.025, view.Pixel())}
	for _, node := range t.nodes {
		for _, child := range node.childrenAt {
			scene.Add(canvas.Line{Points: []canvas.Point{node.at, child}, Stroke: line})
		}
	}
	for _, node := range t.nodes {
		if len(node.Children) == 0 {
			addLeaf(&scene, node, line)
		} else {
			addParent(&scene, node)
		}
	}
	return scene
}

func addLeaf(scene *canvas.Scene, node placedNode, outline canvas.Stroke) {
	box := canvas.Rect{X: node.at.X - leafWidth/2, Y: node.at.Y - leafHeight/2, W: leafWidth, H: leafHeight}
	scene.Add(
		canvas.Box{Rect: box, Radius: 0.12, Fill: canvas.Paper, Stroke: outline},
		node.label(0.3, canvas.Ink),
	)
}

func addParent(scene *canvas.Scene, node placedNode) {
	note := canvas.Text{
		At:       node.at.Add(canvas.Pt(0.42, -0.08)),
		Text:     node.Note,
		Size:     0.24,
		Align:    canvas.Start,
		Paint:    canvas.Ink,
		MaxWidth: 1.3,
	}
	if len(node.Children) == 1 {
		note.MaxWidth = 3.5 // a lone child leaves plenty of room beside its parent
	}
	scene.Add(
		canvas.Circle{Center: node.at, Radius: 0.32, Fill: canvas.Accent},
		node.label(0.36, canvas.Paper),
		note,
	)
}

func (n placedNode) label(size float64, paint canvas.Paint) canvas.Text {
	return canvas.Text{At: n.at, Text: n.Label, Size: size, Bold: true, Paint: paint, MaxWidth: 0.95}
}
