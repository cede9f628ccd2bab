package scatter

import (
	"github.com/hwgen/hwgen/internal/flood"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/rng"
)

// carve routes the corridors and cuts them and the rooms into the grid.
func (d *Dungeon) carve(usualWidth int, r *rng.Rand) {
	for i := range d.Rooms {
		room := &d.Rooms[i]
		for y := room.Bounds.Min.Y; y < room.Bounds.Max.Y; y++ {
			d.Grid.Fill(room.row(y), layout.Floor)
		}
	}
	for i := range d.Edges {
		edge := &d.Edges[i]
		from, to := &d.Rooms[edge.From], &d.Rooms[edge.To]
		width := usualWidth
		if edge.Critical {
			width++
		} else if from.Role == treasureRoom || to.Role == treasureRoom {
			width--
		}
		edge.Legs = route(from, to, width, r)
		for _, leg := range edge.Legs {
			d.Grid.Fill(leg.Floor, layout.Floor)
		}
	}
}

// route returns one straight leg where two rooms face each other squarely, and
// otherwise two that run from centre to centre.
func route(from, to *Room, width int, r *rng.Rand) []layout.Leg {
	a, b := from.Centre(), to.Centre()
	// The cells at either end of a side don't count, which keeps doors out of corners.
	p, q := from.Bounds.Inset(1), to.Bounds.Inset(1)
	shared := layout.Rect{
		Min: layout.Pt(max(p.Min.X, q.Min.X), max(p.Min.Y, q.Min.Y)),
		Max: layout.Pt(min(p.Max.X, q.Max.X), min(p.Max.Y, q.Max.Y)),
	}
	if middle := layout.Centre(shared); shared.Dx() >= width {
		a.X, b.X = middle.X, middle.X
	} else if shared.Dy() >= width {
		a.Y, b.Y = middle.Y, middle.Y
	}
	if a.X == b.X || a.Y == b.Y {
		return []layout.Leg{leg(a, b, width)}
	}
	elbow := layout.Pt(a.X, b.Y)
	if r.Chance(0.5) {
		elbow = layout.Pt(b.X, a.Y)
	}
	return []layout.Leg{leg(a, elbow, width), leg(elbow, b, width)}
}

// leg returns the stretch that a square brush paints from a to b, which share a row or column.
func leg(a, b layout.Point, width int) layout.Leg {
	brush := layout.Box(-width/2, -width/2, width, width)
	heading := layout.North
	switch {
	case b.X > a.X:
		heading = layout.East
	case b.X < a.X:
		heading = layout.West
	case b.Y > a.Y:
		heading = layout.South
	}
	return layout.Leg{Floor: brush.Add(a).Union(brush.Add(b)), Heading: heading}
}

// rasterize sorts the cells into tiles and measures their distance from the entrance.
func (d *Dungeon) rasterize(rng.Seed) {
	cells, stride := d.Grid.Cells, d.Grid.Stride
	tiles := make([]Tile, len(cells))
	for i := range d.Rooms {
		for p := range d.Rooms[i].Cells() {
			tiles[d.Grid.Index(p)] = RoomFloor
		}
	}
	// No floor lies on the map's rim, so its neighbours are all in range.
	for i, cell := range cells {
		if cell != layout.Floor {
			continue
		}
		d.Stats.FloorTiles++
		if tiles[i] != RoomFloor {
			tiles[i] = Corridor
			if tiles[i-1] == RoomFloor || tiles[i+1] == RoomFloor || tiles[i-stride] == RoomFloor || tiles[i+stride] == RoomFloor {
				tiles[i] = Doorway
			}
		}
		for _, j := range around(i, stride) {
			if cells[j] != layout.Floor && tiles[j] == Void {
				tiles[j] = Wall
				d.Stats.WallTiles++
			}
		}
	}
	d.Tiles = tiles

	var f flood.Flood
	f.Distances(d.Grid, d.entrance().Centre())
	d.Distance = make([]int32, 0, len(cells))
	for y := range d.Grid.Rect.Dy() {
		for _, mark := range f.Marks[f.Index(layout.Pt(0, y)):][:stride] {
			d.Distance = append(d.Distance, max(mark, flood.Dry))
		}
	}
}

// around returns the indices of the eight cells that touch cell i.
func around(i, stride int) [8]int {
	return [...]int{i - stride - 1, i - stride, i - stride + 1, i - 1, i + 1, i + stride - 1, i + stride, i + stride + 1}
}
