package walls

import (
	"slices"

	"github.com/hwgen/hwgen/internal/geom"
	"github.com/hwgen/hwgen/layout"
)

// margin is the rock that every style of wall needs round the floor.
const margin = 2

// Fit returns a copy of any connected plan that walls of the style seal and
// that can be walked throughout. It applies the plan's scale, adds headroom
// if the plan has none, and keeps a margin of rock, growing the grid if it
// must. It only adds floor, so walls too thin to stand are opened.
//
// Every room of the result begins with [Overhang] rows of headroom.
func Fit(plan *layout.Plan, style Style) *layout.Plan {
	z := zoom{scale: max(plan.Scale, 1), raise: Overhang}
	if plan.Headroom {
		z.raise = 0
	}
	fitted := new(*plan)
	fitted.Rooms, fitted.Passages = slices.Clone(plan.Rooms), slices.Clone(plan.Passages)
	fitted.Scale, fitted.Headroom = 0, true
	if z.scale == 1 && z.raise == 0 {
		fitted.Grid = plan.Grid.Copy(withMargin(plan.Grid))
	} else {
		fitted.Grid = z.grid(plan.Grid, margin)
		for i := range fitted.Rooms {
			z.room(&fitted.Rooms[i])
		}
		for i := range fitted.Passages {
			legs := slices.Clone(fitted.Passages[i].Legs)
			for j := range legs {
				legs[j].Floor = z.rect(legs[j].Floor)
			}
			fitted.Passages[i].Legs = legs
		}
	}
	// Each pass that reports a change has removed wall, so this ends.
	thick := style == Fence || z.raise > 0
	for changed := true; changed; {
		changed = openCorners(fitted.Grid)
		changed = thick && openThinWalls(fitted.Grid) || changed
	}
	return fitted
}

// zoom turns cells into tiles: it scales them, and raises their north edges.
type zoom struct{ scale, raise int }

func (z zoom) rect(r layout.Rect) layout.Rect {
	return layout.Rect{Min: r.Min.Mul(z.scale).Sub(layout.Pt(0, z.raise)), Max: r.Max.Mul(z.scale)}
}

func (z zoom) grid(g *layout.Grid, margin int) *layout.Grid {
	tiles := layout.NewGrid(z.rect(g.Rect).Inset(-margin))
	for y := g.Rect.Min.Y; y < g.Rect.Max.Y; y++ {
		for from, to := range geom.Runs(g.Row(y)) {
			tiles.Fill(z.rect(layout.Box(g.Rect.Min.X+from, y, to-from, 1)), layout.Floor)
		}
	}
	return tiles
}

func (z zoom) room(room *layout.Room) {
	room.Bounds = z.rect(room.Bounds)
	if room.Shape != nil {
		room.Shape = z.grid(room.Shape, 0)
	}
	room.Markers = slices.Clone(room.Markers)
	for i, m := range room.Markers {
		room.Markers[i].At = m.At.Mul(z.scale).Add(layout.Pt(z.scale/2, z.scale/2))
	}
}

// withMargin returns g's bounds, grown if floor comes too near their edge.
func withMargin(g *layout.Grid) layout.Rect {
	r := g.Rect
	for _, edge := range []layout.Rect{
		layout.Box(r.Min.X, r.Min.Y, r.Dx(), margin), layout.Box(r.Min.X, r.Max.Y-margin, r.Dx(), margin),
		layout.Box(r.Min.X, r.Min.Y, margin, r.Dy()), layout.Box(r.Max.X-margin, r.Min.Y, margin, r.Dy()),
	} {
		if !g.All(edge, layout.Wall) {
			return r.Inset(-margin)
		}
	}
	return r
}

// openCorners joins floor cells that touch only at a corner, where the
// player may or may not squeeze through. It reports whether there were any.
func openCorners(g *layout.Grid) (changed bool) {
	for y := g.Rect.Min.Y + 1; y < g.Rect.Max.Y; y++ {
		above, row := g.Row(y-1), g.Row(y)
		for x := 1; x < len(row); x++ {
			if row[x] != row[x-1] && row[x] == above[x-1] && row[x-1] == above[x] {
				above[x-1], above[x], changed = layout.Floor, layout.Floor, true
			}
		}
	}
	return changed
}

// openThinWalls turns to floor each wall cell that is in no 2x2 block of
// wall. It reports whether there were any.
func openThinWalls(g *layout.Grid) (changed bool) {
	for y := g.Rect.Min.Y + 1; y < g.Rect.Max.Y-1; y++ {
		above, row, below := g.Row(y-1), g.Row(y), g.Row(y+1)
		for x := 1; x < len(row)-1; x++ {
			broken := func(other []layout.Cell, side int) layout.Cell { return row[side] || other[x] || other[side] }
			if row[x] != layout.Wall {
				continue
			}
			if !broken(above, x+1) {
				x++ // that block holds the next cell too
			} else if broken(above, x-1) && broken(below, x-1) && broken(below, x+1) {
				row[x], changed = layout.Floor, true
			}
		}
	}
	return changed
}

// Standable returns the floor of g that lies clear of tall walls' overhang.
// What is connected there can be walked in every style; the converse does
// not hold, so it cannot prove that a barrier holds.
func Standable(g *layout.Grid) *layout.Grid {
	standable := layout.NewGrid(g.Rect)
	for y := g.Rect.Min.Y + Overhang; y < g.Rect.Max.Y; y++ {
		out, above, higher := standable.Row(y), g.Row(y-1), g.Row(y-2)
		for x, cell := range g.Row(y) {
			if cell == layout.Floor {
				out[x] = above[x] && higher[x]
			}
		}
	}
	return standable
}
