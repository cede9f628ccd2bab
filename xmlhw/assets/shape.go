package assets

import (
	"cmp"
	"slices"

	"github.com/hwgen/hwgen/internal/limit"
)

const (
	// TilePixels is the side of a tile in pixels.
	TilePixels = 16
	// PlayerRadius is the radius of every player's collider in pixels.
	PlayerRadius = 3.5
)

// Point is an offset from an object's position in pixels. Y grows south.
type Point struct{ X, Y float32 }

// Shape is a collider: everything within Radius of a convex polygon. A circle
// has one corner, and a polygon no radius.
type Shape struct {
	// Corners run clockwise on screen.
	Corners []Point
	Radius  float32
}

// Box returns the rectangle from (x0, y0) in the north-west to (x1, y1).
func Box(x0, y0, x1, y1 float32) Shape {
	return Shape{Corners: []Point{{x0, y0}, {x1, y0}, {x1, y1}, {x0, y1}}}
}

// Circle returns the circle about (x, y).
func Circle(x, y, radius float32) Shape {
	return Shape{Corners: []Point{{x, y}}, Radius: radius}
}

// Hull returns the convex hull of points in any order. The game's files often
// list a polygon's corners crosswise.
func Hull(points ...Point) Shape {
	points = slices.Clone(points)
	slices.SortFunc(points, func(a, b Point) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) })
	points = slices.Compact(points)
	if len(points) < 3 {
		return Shape{Corners: points}
	}
	north := halfHull(points)
	slices.Reverse(points)
	return Shape{Corners: append(north, halfHull(points)...)}
}

// halfHull returns the clockwise chain from the first of the sorted points up
// to, but without, the last.
func halfHull(sorted []Point) []Point {
	var chain []Point
	for _, p := range sorted {
		for len(chain) >= 2 && !clockwise(chain[len(chain)-2], chain[len(chain)-1], p) {
			chain = chain[:len(chain)-1]
		}
		chain = append(chain, p)
	}
	return chain[:len(chain)-1]
}

func clockwise(a, b, c Point) bool { return (b.X-a.X)*(c.Y-a.Y) > (b.Y-a.Y)*(c.X-a.X) }

// Bounds returns the north-west and south-east corners of the box round s.
func (s Shape) Bounds() (lo, hi Point) {
	if len(s.Corners) > 0 {
		lo, hi = s.Corners[0], s.Corners[0]
	}
	for _, p := range s.Corners {
		lo, hi = Point{min(lo.X, p.X), min(lo.Y, p.Y)}, Point{max(hi.X, p.X), max(hi.Y, p.Y)}
	}
	return Point{lo.X - s.Radius, lo.Y - s.Radius}, Point{hi.X + s.Radius, hi.Y + s.Radius}
}

// Valid reports whether s has a corner and lies within 1,024 pixels of its object.
func (s Shape) Valid() bool {
	lo, hi := s.Bounds()
	return len(s.Corners) > 0 && s.Radius >= 0 && max(-lo.X, -lo.Y, hi.X, hi.Y) <= limit.ColliderReach
}
