// Package flood is the breadth-first search behind every distance field and
// region labelling. Steps go along edges, never diagonally.
package flood

import (
	"context"
	"slices"

	"github.com/hwgen/hwgen/layout"
)

// MaxSide is the longest side of a map that can be flooded.
const MaxSide = 1 << 13

// The marks of cells that no flood has reached.
const (
	Dry     = -1
	Blocked = -2
)

// Map says which cells a flood may enter.
type Map interface {
	Bounds() layout.Rect
	Passable(p layout.Point) bool
}

// Flood holds a mark for each cell of a map. The zero value is an empty map,
// and its memory is reused by each [Flood.Load].
type Flood struct {
	// Marks holds the rows inside a ring of Blocked cells, so that a step
	// needs no test for the edge.
	Marks []int32
	// Order holds the index of each cell reached, in the order reached.
	Order []int32

	bounds layout.Rect
	stride int
	spread int // how much of Order has passed its mark on
}

// Load marks the passable cells of m Dry and the rest Blocked. A map with a
// side over MaxSide loads as an empty one.
func (f *Flood) Load(m Map) {
	r := m.Bounds()
	if r.Empty() || uint(r.Dx()) > MaxSide || uint(r.Dy()) > MaxSide {
		r = layout.Rect{}
	}
	f.bounds, f.stride, f.spread = r, r.Dx()+2, 0
	size := f.stride * (r.Dy() + 2)
	f.Marks = slices.Grow(f.Marks[:0], size)[:size]

	for x := range f.stride {
		f.Marks[x], f.Marks[size-1-x] = Blocked, Blocked
	}
	grid, isGrid := m.(*layout.Grid)
	passable := size
	if isGrid && len(grid.Cells) < size {
		passable = grid.FloorCells()
	}
	f.Order = slices.Grow(f.Order[:0], passable)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := f.Marks[(y-r.Min.Y+1)*f.stride:][:f.stride]
		row[0], row[f.stride-1] = Blocked, Blocked
		if row = row[1 : f.stride-1]; isGrid {
			for x, cell := range grid.Row(y) {
				row[x] = initial(cell == layout.Floor)
			}
			continue
		}
		for x := range row {
			row[x] = initial(m.Passable(layout.Pt(r.Min.X+x, y)))
		}
	}
}

func initial(passable bool) int32 {
	var n int32 // written so that it compiles without a branch
	if passable {
		n = 1
	}
	return Blocked + n
}

// Index returns where in Marks the cell at p is. Every cell outside the map
// has index 0, which is Blocked.
func (f *Flood) Index(p layout.Point) int32 {
	if !p.In(f.bounds) {
		return 0
	}
	return int32((p.Y-f.bounds.Min.Y+1)*f.stride + p.X - f.bounds.Min.X + 1)
}

// Point is the inverse of [Flood.Index].
func (f *Flood) Point(i int32) layout.Point {
	stride := int32(f.stride)
	return f.bounds.Min.Add(layout.Pt(int(i%stride)-1, int(i/stride)-1))
}

// Steps returns what to add to an index to move in each [layout.Direction].
func (f *Flood) Steps() [4]int32 { return [4]int32{-int32(f.stride), 1, int32(f.stride), -1} }

// At returns the mark at p, or Dry if no flood has reached it.
func (f *Flood) At(p layout.Point) int {
	x, y := p.X-f.bounds.Min.X, p.Y-f.bounds.Min.Y
	if uint(x) >= uint(f.bounds.Dx()) || uint(y) >= uint(f.bounds.Dy()) {
		return Dry
	}
	return max(int(f.Marks[(y+1)*f.stride+x+1]), Dry)
}

// Seed gives cell i a mark, which must not be negative, if the cell is Dry.
func (f *Flood) Seed(i, mark int32) {
	if f.Marks[i] == Dry {
		f.Marks[i] = mark
		f.Order = append(f.Order, i)
	}
}

// Spread floods outwards from the new seeds. A cell takes the mark of the
// neighbour that reaches it first, plus rise: 1 measures distance, and 0
// gives each cell its nearest seed's mark.
func (f *Flood) Spread(rise int32) { f.advance(rise, len(f.Marks)) }

// SpreadContext is [Flood.Spread], but gives up when ctx is done.
func (f *Flood) SpreadContext(ctx context.Context, rise int32) error {
	const batch = 1 << 16
	for f.spread < len(f.Order) && ctx.Err() == nil {
		f.advance(rise, f.spread+batch)
	}
	return ctx.Err()
}

// advance spreads the marks of the cells before Order[stop].
func (f *Flood) advance(rise int32, stop int) {
	marks, order, stride := f.Marks, f.Order[:cap(f.Order)], f.stride
	head, tail := f.spread, len(f.Order)
	for ; head < tail && head < stop; head++ {
		i := int(order[head])
		mark := marks[i] + rise
		// The hottest loop of all, so the four steps are written out.
		if j := i - stride; marks[j] == Dry {
			marks[j], order[tail] = mark, int32(j)
			tail++
		}
		if j := i + 1; marks[j] == Dry {
			marks[j], order[tail] = mark, int32(j)
			tail++
		}
		if j := i + stride; marks[j] == Dry {
			marks[j], order[tail] = mark, int32(j)
			tail++
		}
		if j := i - 1; marks[j] == Dry {
			marks[j], order[tail] = mark, int32(j)
			tail++
		}
	}
	f.Order, f.spread = order[:tail], head
}

// Distances loads m and marks each cell with its steps from the nearest of from.
func (f *Flood) Distances(m Map, from ...layout.Point) {
	f.Load(m)
	for _, p := range from {
		f.Seed(f.Index(p), 0)
	}
	f.Spread(1)
}

// Regions loads m and marks each connected region with its number, counted
// from 0 in reading order. It appends the regions' sizes to sizes.
func (f *Flood) Regions(m Map, sizes []int) []int {
	f.Load(m)
	for region, start := int32(0), 0; ; region++ {
		gap := slices.Index(f.Marks[start:], Dry)
		if gap < 0 {
			return sizes
		}
		start += gap
		before := len(f.Order)
		f.Seed(int32(start), region)
		f.Spread(0)
		sizes = append(sizes, len(f.Order)-before)
	}
}
