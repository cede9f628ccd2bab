package piece

import (
	"math"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/mission"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/internal/heap"
	"github.com/hwgen/hwgen/reach"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// A form is a piece in one orientation, with all that can be worked out before
// it has a place. Its cells are the tiles that can be stood on: the rows of
// headroom lie in the walls to their north.
type form struct {
	*Piece
	orientation orientation
	size        layout.Point
	// blocks cover every cell that has a legend line, or is a doorway.
	blocks []block
	shape  mission.Shape
	// tiles is the floor with its headroom.
	tiles *layout.Grid
	// rooms begins with the main one. Each other lies behind a barrier.
	rooms []room
	// clear is the floor that nothing solid takes, and blocked is the rest of
	// it, with any that cannot be walked to.
	clear   *layout.Grid
	blocked []layout.Rect
	grounds []patch
	pits    pits
}

// A block is a rectangle of one character.
type block struct {
	layout.Rect
	*mark
	char byte
}

func newForm(p *Piece, o orientation) (*form, error) {
	f := &form{Piece: p, orientation: o, size: o.size(p.picture.Bounds().Size())}
	f.findBlocks()
	floor := f.cells(func(m *mark) bool { return !m.has.any(wall) })
	bounds := boundsOf(floor)
	f.shape = mission.Shape{
		Cells: floor.Copy(bounds), Kept: true, Markers: []layout.Marker{{Tag: orientationTags[o]}},
		Tags: append([]layout.Tag{layout.Tag(p.name)}, slices.DeleteFunc(slices.Clone(p.tags), isPurpose)...),
	}
	f.tiles = raised(f.shape.Cells)
	if err := f.findDoors(); err != nil {
		return nil, err
	}
	if err := f.findRooms(); err != nil {
		return nil, err
	}
	f.findGrounds()
	f.findPits()
	f.findObstacles()
	return f, nil
}

// Shape implements [mission.Shaper] with this orientation alone.
func (f *form) Shape(mission.Need, *rng.Rand) mission.Shape { return f.shape }

func (f *form) char(cell layout.Point) byte {
	return f.picture.At(f.orientation.source(cell, f.size))
}

func (f *form) at(cell layout.Point) *mark { return f.marks[f.char(cell)] }

// errorf returns a fault at the place where a cell is typed.
func (f *form) errorf(cell layout.Point, format string, args ...any) error {
	return f.picture.PosOf(f.orientation.source(cell, f.size)).Errorf(format, args...)
}

// cells returns a grid whose floor is the cells whose mark passes a test.
func (f *form) cells(test func(*mark) bool) *layout.Grid {
	g := layout.NewGrid(layout.Rect{Max: f.size})
	for cell := range layout.Points(g.Rect) {
		g.Set(cell, layout.Cell(test(f.at(cell))))
	}
	return g
}

// with yields the blocks that may hold any of some kinds of thing.
func (f *form) with(k kinds) func(yield func(block) bool) {
	return func(yield func(block) bool) {
		for _, b := range f.blocks {
			if b.has.any(k) && !yield(b) {
				return
			}
		}
	}
}

// findBlocks cuts the picture into rectangles, each as wide and then as high as it can be.
func (f *form) findBlocks() {
	left := f.cells(func(m *mark) bool { return m.layers != nil || m.has.any(doorway) })
	for cell := range layout.Points(left.Rect) {
		if !left.Passable(cell) {
			continue
		}
		b := block{layout.Box(cell.X, cell.Y, 1, 1), f.at(cell), f.char(cell)}
		for _, way := range []layout.Direction{layout.East, layout.South} {
			for f.same(left, way.Edge(b.Rect).Add(way.Step()), b.char) {
				b.Max = b.Max.Add(way.Step())
			}
		}
		left.Fill(b.Rect, layout.Wall)
		f.blocks = append(f.blocks, b)
	}
}

func (f *form) same(left *layout.Grid, line layout.Rect, char byte) bool {
	for cell := range layout.Points(line) {
		if !left.Passable(cell) || f.char(cell) != char {
			return false
		}
	}
	return true
}

func (f *form) findDoors() error {
	floor := f.shape.Cells
	for b := range f.with(doorway) {
		side := slices.IndexFunc(layout.Directions(), func(side layout.Direction) bool {
			inside := b.Sub(side.Step())
			return inside.In(side.Edge(floor.Rect)) && floor.All(inside, layout.Floor)
		})
		switch {
		case side < 0:
			return f.errorf(b.Min, "a doorway must lie in an outermost wall, with floor along its whole length")
		case b.Dx()*b.Dy() < 2:
			return f.errorf(b.Min, "a doorway is at least two + long, and best three")
		}
		way := layout.Directions()[side]
		f.shape.Doors = append(f.shape.Doors, mission.Door{Floor: b.Sub(way.Step()), Side: way})
	}
	if f.shape.Doors == nil {
		return f.picture.Errorf("%s has no way in; put +++ in its outer wall", f.name)
	}
	return nil
}

// findObstacles counts all that is solid in any theme and by any choice.
func (f *form) findObstacles() {
	f.clear = f.cells(func(m *mark) bool { return !m.has.any(wall | pit | water) })
	for _, l := range f.pits.ledges {
		f.clear.Fill(l.run, layout.Wall)
	}
	for _, b := range f.blocks {
		for t := range b.things {
			for _, area := range f.obstacles(t, b.Rect) {
				f.clear.Fill(area, layout.Wall)
			}
		}
	}
	walk := reach.Distances(f.clear, f.shape.Doors[0].Floor.Min)
	stops := func(cell layout.Point) bool { return f.shape.Cells.Passable(cell) && walk.At(cell) == reach.Unreached }
	for cell := range layout.Points(f.shape.Cells.Rect) {
		switch last := len(f.blocked) - 1; {
		case !stops(cell):
		case stops(cell.Sub(layout.Pt(1, 0))):
			f.blocked[last].Max.X++
		default:
			f.blocked = append(f.blocked, layout.Box(cell.X, cell.Y, 1, 1))
		}
	}
}

// obstacles returns the cells that a thing blocks for good when it is drawn on an area.
func (f *form) obstacles(t *thing, area layout.Rect) (cells []layout.Rect) {
	shift := f.orientation.shift(t.Shift)
	switch {
	case t.kind == rooted:
		return []layout.Rect{area.Inset(-1)}
	case t.kind == sign:
		return []layout.Rect{area}
	case t.kind == saved:
		return t.saved.obstacles(heap.Middle(area).Plus(shift.X, shift.Y))
	case !t.sample.Solid || t.sample.Item:
	case t.kind == asset:
		for at := range spots(area, layout.Pt(1, 1)) {
			cells = append(cells, colliders(t.sample.Path, at.Plus(shift.X, shift.Y))...)
		}
	default:
		base := baseOf(t.sample)
		for at := range spots(area, base.Size()) {
			corner, whole := cornerFor(base, at.Plus(shift.X, shift.Y)), t.sample.Footprint
			cells = append(cells, touched(corner.Plus(float32(whole.Min.X), float32(whole.Min.Y)), corner.Plus(float32(whole.Max.X), float32(whole.Max.Y))))
		}
	}
	return cells
}

// colliders returns the tiles that each collider of a placed asset touches.
func colliders(path xmlhw.Path, at xmlhw.Vec) (tiles []layout.Rect) {
	a := assets.Stock().Lookup(path)
	if a == nil || !a.Blocks() {
		return nil
	}
	for _, s := range a.Shapes {
		var all layout.Rect
		for _, c := range s.Corners {
			centre, r := at.Plus(c.X/assets.TilePixels, c.Y/assets.TilePixels), s.Radius/assets.TilePixels
			one := touched(centre.Plus(-r, -r), centre.Plus(r, r))
			if all == (layout.Rect{}) {
				all = one
			}
			// Union would drop the empty rectangle of a corner that lies on the grid.
			all = layout.Rect{Min: layout.Pt(min(all.Min.X, one.Min.X), min(all.Min.Y, one.Min.Y)), Max: layout.Pt(max(all.Max.X, one.Max.X), max(all.Max.Y, one.Max.Y))}
		}
		tiles = append(tiles, all)
	}
	return tiles
}

// touched returns the tiles that a box reaches into.
func touched(lo, hi xmlhw.Vec) layout.Rect {
	return layout.Rect{Min: objects.TileOf(lo), Max: layout.Pt(int(math.Ceil(float64(hi.X))), int(math.Ceil(float64(hi.Y))))}
}

// boundsOf returns the rectangle round a grid's floor.
func boundsOf(g *layout.Grid) (bounds layout.Rect) {
	for cell := range layout.Points(g.Rect) {
		if g.Passable(cell) {
			bounds = bounds.Union(layout.Box(cell.X, cell.Y, 1, 1))
		}
	}
	return bounds
}

// raised returns some floor with its headroom, in a grid that just holds it.
func raised(g *layout.Grid) *layout.Grid {
	bounds := boundsOf(g)
	bounds.Min.Y -= walls.Overhang
	tiles := layout.NewGrid(bounds)
	for cell := range layout.Points(g.Rect) {
		if g.Passable(cell) {
			tiles.Fill(layout.Box(cell.X, cell.Y-walls.Overhang, 1, 1+walls.Overhang), layout.Floor)
		}
	}
	return tiles
}

// moved returns a view of a grid at another place.
func moved(g *layout.Grid, by layout.Point) *layout.Grid {
	view := *g
	view.Rect = g.Rect.Add(by)
	return &view
}
