package walls

import (
	"slices"

	"github.com/hwgen/hwgen/internal/lanes"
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
	scale, raise := max(plan.Scale, 1), Overhang
	if plan.Headroom {
		raise = 0
	}
	grown := func(r layout.Rect) layout.Rect {
		return layout.Rect{Min: r.Min.Mul(scale).Sub(layout.Pt(0, raise)), Max: r.Max.Mul(scale)}
	}
	fitted := &layout.Plan{Rooms: slices.Clone(plan.Rooms), Passages: slices.Clone(plan.Passages), Headroom: true}
	if scale == 1 && raise == 0 {
		fitted.Grid = plan.Grid.Copy(withMargin(plan.Grid))
	} else {
		fitted.Grid = layout.NewGrid(grown(plan.Grid.Rect).Inset(-margin))
		for p := range layout.Points(plan.Grid.Rect) {
			if plan.Grid.Passable(p) {
				fitted.Grid.Fill(grown(layout.Box(p.X, p.Y, 1, 1)), layout.Floor)
			}
		}
		for i := range fitted.Rooms {
			fitted.Rooms[i].Bounds = grown(fitted.Rooms[i].Bounds)
		}
		for i := range fitted.Passages {
			legs := slices.Clone(fitted.Passages[i].Legs)
			for j := range legs {
				legs[j].Floor = grown(legs[j].Floor)
			}
			fitted.Passages[i].Legs = legs
		}
	}
	// Each pass that reports a change has removed wall, so this ends.
	thick := style == Fence || raise > 0
	for changed := true; changed; {
		changed = openCorners(fitted.Grid)
		changed = thick && openThinWalls(fitted.Grid) || changed
	}
	return fitted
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
			for x+lanes.Width < len(row) && !crossed(lanes.Bytes(above), lanes.Bytes(row), x) {
				x += lanes.Width
			}
			if row[x] != row[x-1] && row[x] == above[x-1] && row[x-1] == above[x] {
				above[x-1], above[x], changed = layout.Floor, layout.Floor, true
			}
		}
	}
	return changed
}

// crossed reports whether two rows have such a corner west of any of the
// eight cells from x on.
func crossed(above, row []byte, x int) bool {
	nw, ne, sw, se := lanes.Load(above, x-1), lanes.Load(above, x), lanes.Load(row, x-1), lanes.Load(row, x)
	return (se^sw)&^(se^nw)&^(sw^ne) != 0
}

// openThinWalls turns to floor each wall cell that is in no 2x2 block of
// wall. It reports whether there were any.
func openThinWalls(g *layout.Grid) (changed bool) {
	for y := g.Rect.Min.Y + 1; y < g.Rect.Max.Y-1; y++ {
		above, row, below := g.Row(y-1), g.Row(y), g.Row(y+1)
		for x := 1; x < len(row)-1; x++ {
			if row[x] != layout.Wall {
				continue
			}
			broken := func(other []layout.Cell, side int) layout.Cell { return row[side] | other[x] | other[side] }
			if broken(above, x-1)&broken(above, x+1)&broken(below, x-1)&broken(below, x+1) != 0 {
				row[x], changed = layout.Floor, true
			}
		}
	}
	return changed
}

// Standable returns the floor of g that lies clear of tall walls' overhang.
// What is connected there can be walked in every style; the converse does
// not hold, so it cannot prove that a gate holds.
func Standable(g *layout.Grid) *layout.Grid {
	standable := layout.NewGrid(g.Rect)
	for y := g.Rect.Min.Y + Overhang; y < g.Rect.Max.Y; y++ {
		out, row := lanes.Bytes(standable.Row(y)), lanes.Bytes(g.Row(y))
		above, higher := lanes.Bytes(g.Row(y-1)), lanes.Bytes(g.Row(y-2))
		for x := 0; x < len(out); x += lanes.Width {
			lanes.StoreUpTo(out, x, lanes.LoadUpTo(row, x)&lanes.LoadUpTo(above, x)&lanes.LoadUpTo(higher, x))
		}
	}
	return standable
}
