// Package layout holds map geometry that knows no game: a [Grid] of wall and
// floor, a [Plan] that adds rooms and passages, and the [Planner] interface
// that makes one. Its subpackages are the stock planners.
//
// One unit is one cell. X grows east and Y grows south.
package layout

import (
	"bytes"
	"image"
	"iter"
	"slices"
	"strings"

	"github.com/hwgen/hwgen/internal/bytewise"
)

// Point is a cell's position.
type Point = image.Point

// Rect is a half-open rectangle of cells: it holds Min but not Max.
type Rect = image.Rectangle

// Pt is shorthand for Point{X: x, Y: y}.
func Pt(x, y int) Point { return Point{X: x, Y: y} }

// Box returns the rectangle of w by h cells whose north-west cell is (x, y).
// It is empty if w or h is not positive.
func Box(x, y, w, h int) Rect { return Rect{Min: Pt(x, y), Max: Pt(x+w, y+h)} }

// Centre returns the middle cell of r.
func Centre(r Rect) Point { return r.Min.Add(r.Size().Div(2)) }

// Points yields the cells of r row by row.
func Points(r Rect) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(Pt(x, y)) {
					return
				}
			}
		}
	}
}

// Cell is what fills one square of a [Grid]. No third value can exist.
type Cell bool

// A new grid is all Wall.
const (
	Wall  Cell = false
	Floor Cell = true
)

// Grid is a rectangle of cells. Everything outside it counts as [Wall].
type Grid struct {
	// Cells holds the rows from north to south. The cell at p is
	// Cells[(p.Y-Rect.Min.Y)*Stride+p.X-Rect.Min.X].
	Cells  []Cell
	Stride int
	// Rect is the area covered. It need not start at the origin.
	Rect Rect
}

// NewGrid returns solid wall covering r.
func NewGrid(r Rect) *Grid {
	if r.Empty() {
		return &Grid{}
	}
	return &Grid{Cells: make([]Cell, r.Dx()*r.Dy()), Stride: r.Dx(), Rect: r}
}

// Draw returns the grid that a picture shows, one string a row. '#' and
// spaces are wall, as is the end of a short row; any other byte is floor.
func Draw(rows ...string) *Grid {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	g := NewGrid(Box(0, 0, width, len(rows)))
	for y, row := range rows {
		for x := range len(row) {
			if row[x] != '#' && row[x] != ' ' {
				g.Set(Pt(x, y), Floor)
			}
		}
	}
	return g
}

// Bounds returns the area that g covers.
func (g *Grid) Bounds() Rect { return g.Rect }

// Index returns where in Cells the cell at p is. p must lie inside g.
func (g *Grid) Index(p Point) int { return (p.Y-g.Rect.Min.Y)*g.Stride + p.X - g.Rect.Min.X }

// At returns the cell at p.
func (g *Grid) At(p Point) Cell {
	if !p.In(g.Rect) {
		return Wall
	}
	return g.Cells[g.Index(p)]
}

// Passable reports whether the cell at p is floor.
func (g *Grid) Passable(p Point) bool { return g.At(p) == Floor }

// Set changes the cell at p. Outside g it does nothing.
func (g *Grid) Set(p Point, c Cell) {
	if p.In(g.Rect) {
		g.Cells[g.Index(p)] = c
	}
}

// Row returns row y, which must lie inside g. It shares g's cells.
func (g *Grid) Row(y int) []Cell {
	return g.Cells[(y-g.Rect.Min.Y)*g.Stride:][:g.Rect.Dx()]
}

// Sub returns the part of g inside r. It shares g's cells and coordinates.
func (g *Grid) Sub(r Rect) *Grid {
	if r = r.Intersect(g.Rect); r.Empty() {
		return &Grid{}
	}
	return &Grid{Cells: g.Cells[g.Index(r.Min):], Stride: g.Stride, Rect: r}
}

// Fill sets every cell of g inside r to c.
func (g *Grid) Fill(r Rect, c Cell) {
	if r = r.Intersect(g.Rect); r.Empty() {
		return
	}
	first := g.Cells[g.Index(r.Min):][:r.Dx()]
	for x := range first {
		first[x] = c
	}
	for y, at := r.Min.Y+1, g.Index(r.Min)+g.Stride; y < r.Max.Y; y, at = y+1, at+g.Stride {
		copy(g.Cells[at:], first)
	}
}

// All reports whether every cell of r is c.
func (g *Grid) All(r Rect, c Cell) bool {
	if !r.In(g.Rect) {
		if c != Wall {
			return false
		}
		r = r.Intersect(g.Rect)
	}
	if r.Empty() {
		return true
	}
	at, width := g.Index(r.Min), r.Dx()
	for range r.Dy() {
		if slices.Contains(g.Cells[at:at+width], !c) {
			return false
		}
		at += g.Stride
	}
	return true
}

// FloorCells counts the floor.
func (g *Grid) FloorCells() (n int) {
	for y := g.Rect.Min.Y; y < g.Rect.Max.Y; y++ {
		n += bytes.Count(bytewise.Bytes(g.Row(y)), []byte{1})
	}
	return n
}

// Copy returns a new grid that covers r and has g's cells, so it can crop g
// or give it a margin of wall.
func (g *Grid) Copy(r Rect) *Grid {
	c := NewGrid(r)
	both := r.Intersect(g.Rect)
	for y := both.Min.Y; y < both.Max.Y; y++ {
		start := Pt(both.Min.X, y)
		copy(c.Cells[c.Index(start):][:both.Dx()], g.Cells[g.Index(start):])
	}
	return c
}

// String draws g with '#' for wall and '.' for floor. Each row ends in a newline.
func (g *Grid) String() string {
	var b strings.Builder
	b.Grow((g.Rect.Dx() + 1) * g.Rect.Dy())
	for y := g.Rect.Min.Y; y < g.Rect.Max.Y; y++ {
		for _, c := range g.Row(y) {
			if c == Floor {
				b.WriteByte('.')
			} else {
				b.WriteByte('#')
			}
		}
		b.WriteByte('\n')
	}
	return b.String()
}
