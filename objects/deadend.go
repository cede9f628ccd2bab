package objects

import (
	"slices"

	"github.com/hwgen/hwgen/internal/geom"
	"github.com/hwgen/hwgen/layout"
)

// DeadEnd returns the doorway into a room whose bounds have one opening, if a
// barrier can stand in it. The span is flush with the room's wall.
func (b *Blueprint) DeadEnd(room int) (layout.Doorway, bool) {
	d, ok := onlyOpening(b.Plan.Grid, b.room(room).Bounds)
	if !ok || !b.barrable(d) {
		return layout.Doorway{}, false
	}
	d.From, d.To = b.roomOutside(d, room), room
	return d, true
}

// roomOutside returns the room that a walk to the entrance passes first, on
// leaving a dead end. That spares a survey of the whole floor.
func (b *Blueprint) roomOutside(d layout.Doorway, deadEnd int) int {
	for _, tile := range slices.Backward(b.walk.PathTo(d.Span.Max.Sub(layout.Pt(1, 1)))) {
		for i := range b.Rooms {
			if i != deadEnd && b.Rooms[i].Holds(tile) {
				return i
			}
		}
	}
	return max(b.RoomWith(Entrance), 0)
}

// onlyOpening returns the way into a rectangle, if there is just one and it is
// a straight piece of corridor with rock along both sides.
func onlyOpening(g *layout.Grid, room layout.Rect) (layout.Doorway, bool) {
	var opening layout.Rect
	cells := 0
	for tile := range geom.Outline(room.Inset(-1)) {
		if g.Passable(tile) {
			opening, cells = opening.Union(layout.Box(tile.X, tile.Y, 1, 1)), cells+1
		}
	}
	if cells == 0 || cells != opening.Dx()*opening.Dy() {
		return layout.Doorway{}, false
	}
	for _, side := range layout.Directions() {
		if out := side.Step(); opening.Sub(out).In(room) {
			d := layout.Doorway{Span: opening.Union(opening.Add(out.Mul(barrierDepth - 1))), Heading: side.Opposite()}
			return d, walledIn(g, d)
		}
	}
	return layout.Doorway{}, false
}

// walledIn reports whether a doorway's span is floor with rock along both sides.
func walledIn(g *layout.Grid, d layout.Doorway) bool {
	side := across(d.Heading)
	for p := range layout.Points(d.Span.Add(side).Union(d.Span.Sub(side))) {
		if g.Passable(p) != p.In(d.Span) {
			return false
		}
	}
	return true
}
