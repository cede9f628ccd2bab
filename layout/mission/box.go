package mission

import (
	"github.com/hwgen/hwgen/internal/geom"
	"github.com/hwgen/hwgen/layout"
)

// An axis indexes a vec, so that one piece of code serves all four headings.
type axis int

const (
	xAxis axis = iota
	yAxis
)

func axisOf(d layout.Direction) axis { return axis(1 - d%2) }

// signOf returns 1 if coordinates grow in direction d, and otherwise -1.
func signOf(d layout.Direction) int { return [...]int{-1, 1, 1, -1}[d%4] }

func (a axis) across() axis { return 1 - a }

func (a axis) step() layout.Point { return layout.Pt(int(1-a), int(a)) }

type vec [2]int

// vec returns the one with these coordinates along a and across it.
func (a axis) vec(along, across int) vec {
	if a == xAxis {
		return vec{along, across}
	}
	return vec{across, along}
}

// rock is how much of it must part two things, in columns or in rows. Tall
// wall art takes two of the rows.
var rock = vec{3, 5}

// The widths of corridors.
const crack, narrow, wide = 1, 2, 3

// A box is a half-open rectangle.
type box struct{ lo, hi vec }

func (b box) rect() layout.Rect {
	return layout.Rect{Min: layout.Pt(b.lo[0], b.lo[1]), Max: layout.Pt(b.hi[0], b.hi[1])}
}

func (b box) union(c box) box {
	return box{vec{min(b.lo[0], c.lo[0]), min(b.lo[1], c.lo[1])}, vec{max(b.hi[0], c.hi[0]), max(b.hi[1], c.hi[1])}}
}

func (b *box) overlaps(c *box) bool {
	return b.lo[0] < c.hi[0] && c.lo[0] < b.hi[0] && b.lo[1] < c.hi[1] && c.lo[1] < b.hi[1]
}

// grown returns b with so many more columns and rows on each side.
func (b *box) grown(x, y int) box {
	return box{vec{b.lo[0] - x, b.lo[1] - y}, vec{b.hi[0] + x, b.hi[1] + y}}
}

// hull returns four coordinates that all grow as b does.
func (b *box) hull() geom.Quad { return geom.Pack(b.hi[0], b.hi[1], -b.lo[0], -b.lo[1]) }

// probe returns what a hull must reach to come within so many rocks of b.
func (b *box) probe(rocks int) geom.Quad {
	x, y := 1-rocks*rock[xAxis], 1-rocks*rock[yAxis]
	return geom.Pack(b.lo[0]+x, b.lo[1]+y, x-b.hi[0], y-b.hi[1])
}

// distance returns how far it is from b to c along the axes.
func (b *box) distance(c *box) int {
	return max(b.lo[0]-c.hi[0], c.lo[0]-b.hi[0], 0) + max(b.lo[1]-c.hi[1], c.lo[1]-b.hi[1], 0)
}

// towards returns the only direction in which a straight way could lead from b to c.
func (b *box) towards(c *box) layout.Direction {
	switch {
	case c.hi[yAxis] <= b.lo[yAxis]:
		return layout.North
	case c.lo[yAxis] >= b.hi[yAxis]:
		return layout.South
	case c.lo[xAxis] >= b.hi[xAxis]:
		return layout.East
	}
	return layout.West
}

func (b *box) middle(a axis) int { return (b.lo[a] + b.hi[a]) >> 1 }

// face returns the coordinate of the side of b that faces in direction d.
func (b *box) face(d layout.Direction) int {
	if signOf(d) > 0 {
		return b.hi[axisOf(d)]
	}
	return b.lo[axisOf(d)]
}

// strip returns the box between two coordinates on an axis, in a lane.
func strip(a axis, from, to, lane, width int) (b box) {
	b.lo[a], b.hi[a] = min(from, to), max(from, to)
	b.lo[a.across()], b.hi[a.across()] = lane, lane+width
	return b
}

func abs(n int) int { return max(n, -n) }

// A span is a half-open range of coordinates.
type span struct{ lo, hi int }

func (s span) shift(by int) span { return span{s.lo + by, s.hi + by} }

func (s span) length() int { return s.hi - s.lo }

// centred returns where a corridor of this width is in the middle of s.
func (s span) centred(width int) int { return (s.lo + s.hi - width) >> 1 }
