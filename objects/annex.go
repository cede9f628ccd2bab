package objects

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
)

// An annex keeps enough rock round itself for a barrier and for walls of any style.
const (
	annexRock            = 3
	annexTries           = 24
	longestAnnexCorridor = 14
)

// Annex describes a dead-end room to be dug into the rock. The zero Annex
// takes stairs or a portal, and lies any way from its parent.
type Annex struct {
	// Size is in tiles, with the rows of headroom.
	Size layout.Point
	// Breadth is how many tiles abreast can be stood on in its corridor.
	Breadth int
	// Headings are the ways in which it may lie from its parent.
	Headings []layout.Direction
	// Shape, if set, is the room's floor with its headroom, and takes the place
	// of Size. Entry is the tile on its edge at which the corridor's middle ends.
	Shape *layout.Grid
	Entry layout.Point
}

// Dig adds an annex off a room, at the end of a straight corridor, and returns
// the doorway to it. The new room is the last, and has no role. Dig reports
// false if it found no rock to spare. It moves the rooms in memory, may grow
// the grid, and may cut through a doorway that is not barred yet. It panics if
// the annex is too small to stand in.
func (b *Blueprint) Dig(parent int, a Annex, r *rng.Rand) (layout.Doorway, bool) {
	a.Size, a.Breadth = cmp.Or(a.Size, layout.Pt(9, 11)), cmp.Or(a.Breadth, 3)
	if a.Shape == nil {
		a.Entry = a.Size.Div(2).Add(layout.Pt(0, 1))
	} else {
		a.Size, a.Entry = a.Shape.Rect.Size(), a.Entry.Sub(a.Shape.Rect.Min)
	}
	if a.Size.X < 1 || a.Size.Y <= walls.Overhang || a.Breadth < 1 {
		panic(fmt.Errorf("an annex of size %v and breadth %d has no floor below its headroom", a.Size, a.Breadth))
	}
	if len(a.Headings) == 0 {
		a.Headings = layout.Directions()
	}
	bounds := b.room(parent).Bounds
	for try := range annexTries {
		from := layout.Pt(r.Below(bounds.Min.X, bounds.Max.X), r.Below(bounds.Min.Y, bounds.Max.Y))
		heading := rng.Pick(r, a.Headings)
		if !b.open.Passable(from) {
			continue
		}
		for next := from; b.open.Passable(next) && next.In(bounds); next = next.Add(heading.Step()) {
			from = next
		}
		// Short corridors look best, so the early tries allow no other.
		for length := annexRock + 1; length <= min(annexRock+3+try, longestAnnexCorridor); length++ {
			corridor, room := a.from(from, heading, length)
			if b.Plan.Grid.All(room.Inset(-annexRock), layout.Wall) && !b.disturbs(corridor) {
				return b.carve(parent, layout.Leg{Floor: corridor, Heading: heading}, a.room(room)), true
			}
		}
	}
	return layout.Doorway{}, false
}

// from returns a corridor that runs on from a tile, and the room at its end.
func (a *Annex) from(tile layout.Point, heading layout.Direction, length int) (corridor, room layout.Rect) {
	end := tile.Add(heading.Step().Mul(length))
	section := func(p layout.Point) layout.Rect {
		return layout.Box(p.X-a.Breadth/2, p.Y-a.Breadth/2-walls.Overhang, a.Breadth, a.Breadth+walls.Overhang)
	}
	corridor = section(tile).Union(section(end))
	room = layout.Box(end.X-a.Entry.X, end.Y-a.Entry.Y, a.Size.X, a.Size.Y)
	switch heading {
	case layout.North:
		return corridor, room.Add(layout.Pt(0, corridor.Min.Y-room.Max.Y))
	case layout.South:
		return corridor, room.Add(layout.Pt(0, corridor.Max.Y-room.Min.Y))
	case layout.West:
		return corridor, room.Add(layout.Pt(corridor.Min.X-room.Max.X, 0))
	default:
		return corridor, room.Add(layout.Pt(corridor.Max.X-room.Min.X, 0))
	}
}

// room returns the annex as a room with these bounds.
func (a *Annex) room(bounds layout.Rect) layout.Room {
	room := layout.Room{Bounds: bounds}
	if a.Shape != nil {
		room.Shape = a.Shape.Copy(a.Shape.Rect)
		room.Shape.Rect = bounds
	}
	return room
}

// disturbs reports whether digging an area could spoil stairs or a barrier.
func (b *Blueprint) disturbs(area layout.Rect) bool {
	area = area.Inset(-annexRock)
	return slices.ContainsFunc(b.Barriers, func(barrier *Barrier) bool { return barrier.Span.Overlaps(area) }) ||
		slices.ContainsFunc(b.Rooms, func(room Room) bool {
			if room.Role == Entrance {
				return stairsSite(room.Site).behind().Overlaps(area)
			}
			return (room.Role == Exit || room.Role == Goal || room.Role == Kept || !room.Public()) && room.Bounds.Overlaps(area)
		})
}

func (b *Blueprint) carve(parent int, corridor layout.Leg, room layout.Room) layout.Doorway {
	b.noteHolds() // so that Solve sees it if the corridor leads round a barrier
	plan, bounds := b.Plan, room.Bounds
	d := layout.Doorway{From: parent, To: len(plan.Rooms), Heading: corridor.Heading}
	for i := range b.Rooms {
		// The bounds of a cave hold rock, and what is dug there is no part of it.
		if old := &b.Rooms[i]; old.Shape == nil && old.Bounds.Overlaps(bounds) {
			old.Shape = plan.Grid.Copy(old.Bounds)
			plan.Rooms[i].Shape = old.Shape
		}
	}
	plan.Grid = plan.Grid.Copy(plan.Grid.Rect.Union(bounds.Union(corridor.Floor).Inset(-annexRock)))
	plan.Grid.Fill(corridor.Floor, layout.Floor)
	for tile := range layout.Points(bounds) {
		plan.Grid.Set(tile, layout.Cell(room.Holds(tile)))
	}
	room.Difficulty = b.Rooms[parent].Difficulty
	plan.Passages = append(plan.Passages, layout.Passage{From: d.From, To: d.To, Legs: []layout.Leg{corridor}})
	plan.Rooms = append(plan.Rooms, room)
	b.Refit()

	// The span is the corridor's far end, for as long as it has rock on both sides.
	side := across(d.Heading)
	for line := d.Heading.Edge(corridor.Floor); line.In(corridor.Floor); line = line.Sub(d.Heading.Step()) {
		if b.Plan.Grid.Passable(line.Min.Sub(side)) || b.Plan.Grid.Passable(line.Max.Sub(layout.Pt(1, 1)).Add(side)) {
			break
		}
		d.Span = d.Span.Union(line)
	}
	return d
}
