package piece

import (
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/reach"
	"github.com/hwgen/hwgen/walls"
)

// A room is the main part of a form, or a closet behind a secret wall or a seal.
type room struct {
	// shape has its headroom.
	shape   *layout.Grid
	markers []layout.Marker
	// way leads from the main room into a closet, and barrier bars it.
	way     layout.Doorway
	barrier kinds
}

// A barrier needs two tiles of rock along it, besides any headroom.
const barrierLength = 2

// findRooms parts the floor at its barriers, and gives each part its slots.
func (f *form) findRooms() error {
	parts := reach.Regions(f.cells(func(m *mark) bool { return !m.has.any(wall | barriers) }))
	order := []int{parts.At(f.shape.Doors[0].Floor.Min)}
	f.rooms = []room{{}}
	for b := range f.with(barriers) {
		i := slices.IndexFunc(layout.Directions(), func(way layout.Direction) bool { return f.leads(b.Rect, way, parts, order) })
		if i < 0 {
			return f.errorf(b.Min, "a secret wall or seal must be a rectangle with wall along both sides, and the only way from the main room to a closet")
		}
		way := layout.Doorway{Span: b.Rect, Heading: layout.Directions()[i]}
		length := b.Dx()
		if way.Heading.Horizontal() {
			way.Span.Min.Y -= walls.Overhang
		} else {
			way.Span.Max.Y, length = b.Max.Y-walls.Overhang, b.Dy()-walls.Overhang
		}
		if length < barrierLength {
			return f.errorf(b.Min, "this is too short; a secret wall or seal is 4 rows long if it leads north or south, and otherwise 2 columns")
		}
		order = append(order, parts.At(way.Heading.Edge(b.Rect).Min.Add(way.Heading.Step())))
		f.rooms = append(f.rooms, room{way: way, barrier: b.has & barriers})
	}
	for i, part := range order {
		own := layout.NewGrid(f.shape.Cells.Rect)
		for cell := range layout.Points(own.Rect) {
			own.Set(cell, parts.At(cell) == part)
		}
		f.rooms[i].shape = raised(own)
		f.rooms[i].markers = f.slots(own)
	}
	return nil
}

// leads reports whether a neck leads one way from the first of some parts of the
// floor to one that is not among them.
func (f *form) leads(neck layout.Rect, way layout.Direction, parts *reach.Labels, known []int) bool {
	beside := func(side layout.Direction) layout.Rect { return side.Edge(neck).Add(side.Step()) }
	floor, beyond := f.shape.Cells, parts.At(beside(way).Min)
	return floor.All(beside(way.Left()), layout.Wall) && floor.All(beside(way.Right()), layout.Wall) &&
		floor.All(beside(way), layout.Floor) && floor.All(beside(way.Opposite()), layout.Floor) &&
		parts.At(beside(way.Opposite()).Min) == known[0] && beyond != reach.Unreached && !slices.Contains(known, beyond)
}

// slots returns the markers for some cells. Where a mission wants several
// guardians, those that the key's slot cannot hold take the guards' places.
func (f *form) slots(cells *layout.Grid) (markers []layout.Marker) {
	add := func(k kinds, tag layout.Tag) {
		for b := range f.with(k) {
			for cell := range layout.Points(b.Rect) {
				if cells.Passable(cell) {
					markers = append(markers, layout.Marker{At: cell, Tag: tag})
				}
			}
		}
	}
	add(keySlot, objects.OpenerTag)
	add(walker, objects.OpenerTag)
	add(prizeSlot, objects.PrizeTag)
	for b := range f.with(runes) {
		if cells.Passable(b.Min) {
			markers = append(markers, layout.Marker{At: layout.Centre(b.Rect), Tag: objects.RuneTag})
		}
	}
	return markers
}

// roomOf returns the room that a cell of the floor is in, or -1.
func (f *form) roomOf(cell layout.Point) int {
	return slices.IndexFunc(f.rooms, func(r room) bool { return r.shape.Passable(cell) })
}
