package objects

import (
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/locks"
)

// Doorways returns the ways between rooms, as the fitted grid has them. Once
// there is an entrance, each leads away from it. The caller must not change them.
func (b *Blueprint) Doorways() []layout.Doorway {
	if b.doorways == nil {
		b.doorways = b.Plan.Doorways()
		b.turnDoorways()
	}
	return b.doorways
}

// turnDoorways has each lead away from the arrival.
func (b *Blueprint) turnDoorways() {
	for i, d := range b.doorways {
		near, far := d.Heading.Opposite().Edge(d.Span), d.Heading.Edge(d.Span)
		// The south row is never under a wall's overhang.
		if !d.Span.Empty() && b.Distance(far.Max.Sub(layout.Pt(1, 1))) < b.Distance(near.Max.Sub(layout.Pt(1, 1))) {
			b.doorways[i] = d.Reversed()
		}
	}
}

// roomGraph returns the rooms and doorways, from the entrance to the way out.
// Its first links are the doorways, in order.
func (b *Blueprint) roomGraph() *locks.Graph {
	g := &locks.Graph{Rooms: len(b.Rooms), Start: max(b.RoomWith(Entrance), 0), Goal: max(b.RoomWith(Exit, Goal), 0)}
	for _, d := range b.Doorways() {
		g.Links = append(g.Links, locks.Link{From: d.From, To: d.To})
	}
	for _, t := range b.Teleporters {
		g.Links = append(g.Links, locks.Link{From: t.From, To: t.To})
	}
	return g
}

// Chokepoints returns the doorways that every way from the entrance to the way
// out crosses and that can still take a barrier, in the order crossed.
func (b *Blueprint) Chokepoints() (doorways []layout.Doorway) {
	for _, link := range b.roomGraph().Chokepoints() {
		if link < len(b.doorways) && b.barrable(b.doorways[link]) {
			doorways = append(doorways, b.doorways[link])
		}
	}
	return doorways
}

// Before returns the rooms where the opener of a barrier on a doorway may lie:
// the public ones that can be reached without crossing it. The nearest to the
// entrance come first. There are none if the floor has no such doorway.
func (b *Blueprint) Before(d layout.Doorway) []int {
	graph := b.roomGraph()
	link := slices.IndexFunc(b.doorways, func(other layout.Doorway) bool { return other.Span.Overlaps(d.Span) })
	if link < 0 { // it has no span, or one at its other end
		link = slices.IndexFunc(b.doorways, func(other layout.Doorway) bool {
			return other.From == d.From && other.To == d.To || other.From == d.To && other.To == d.From
		})
	}
	if link < 0 {
		return nil
	}
	return slices.DeleteFunc(graph.Before(link), func(room int) bool { return !b.Rooms[room].Public() || b.Rooms[room].Role == Kept })
}
