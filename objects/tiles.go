package objects

import (
	"math"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/reach"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
)

// A monster placed nearer a wall than this sticks in it.
const (
	sideClearance  = 2
	northClearance = sideClearance + walls.Overhang
)

// TileOf returns the tile that holds a position.
func TileOf(pos xmlhw.Vec) layout.Point {
	return layout.Pt(int(math.Floor(float64(pos.X))), int(math.Floor(float64(pos.Y))))
}

// Middle returns the position of a tile's centre.
func Middle(tile layout.Point) xmlhw.Vec { return xmlhw.At(tile.X, tile.Y).Plus(0.5, 0.5) }

// TilesNear returns the tiles within a distance of a position, on each axis.
func TilesNear(at xmlhw.Vec, distance float32) layout.Rect {
	return layout.Rect{Min: TileOf(at.Plus(-distance, -distance)), Max: TileOf(at.Plus(distance, distance)).Add(layout.Pt(1, 1))}
}

// SetStart records where the party arrives and measures the walk from there.
// Call it before [Blueprint.Reserve].
func (b *Blueprint) SetStart(at xmlhw.Vec) {
	b.Start = at
	b.walk.Compute(b.open, b.arrivals()...)
	b.turnDoorways()
}

// arrivals returns the tiles on which the party can appear.
func (b *Blueprint) arrivals() []layout.Point {
	tiles := []layout.Point{TileOf(b.Start)}
	for _, t := range b.Teleporters {
		tiles = append(tiles, t.Arrival)
	}
	return tiles
}

// Distance returns the steps to a tile from Start, or from where a teleporter
// lands if that is nearer, or [reach.Unreached]. It counts every barrier as
// open, and the rows under walls as blocked in every theme.
func (b *Blueprint) Distance(tile layout.Point) int { return b.walk.At(tile) }

// Reserve keeps later things off an area.
func (b *Blueprint) Reserve(area layout.Rect) {
	b.reserved = append(b.reserved, area)
	b.open.Fill(area, layout.Wall)
}

// fixtures returns the ground of the stairs, goal, vendor and plates, which
// traps keep clear of.
func (b *Blueprint) fixtures() (areas []layout.Rect) {
	for i := range b.Rooms {
		areas = append(areas, b.Rooms[i].fixture())
	}
	for _, t := range b.Teleporters {
		areas = append(areas, t.fixture())
	}
	for _, barrier := range b.Barriers {
		if barrier.Kind == SecretWall {
			areas = append(areas, b.doorstep(barrier.Doorway))
		}
		for _, o := range barrier.Openers {
			areas = append(areas, o.fixture())
		}
	}
	return slices.DeleteFunc(areas, layout.Rect.Empty)
}

// Open reports whether loot can lie on a tile: the party can walk there, and
// nothing has reserved it.
func (b *Blueprint) Open(tile layout.Point) bool {
	return b.open.Passable(tile) && b.walk.At(tile) != reach.Unreached
}

// Free reports whether a monster can stand on a tile: it is [Blueprint.Open] and
// clear of the walls.
func (b *Blueprint) Free(tile layout.Point) bool {
	return b.Open(tile) && b.Plan.Grid.All(clearance(tile), layout.Floor)
}

func clearance(tile layout.Point) layout.Rect {
	return layout.Box(tile.X-sideClearance, tile.Y-northClearance, 2*sideClearance+1, northClearance+sideClearance+1)
}

// FreeTiles returns the [Blueprint.Free] tiles of a room, row by row. Doorways
// and the tiles along the room's edges are not among them.
func (b *Blueprint) FreeTiles(room *Room) []layout.Point { return b.appendFree(nil, room, 0) }

// appendFree appends those that are at least so many steps from the arrival.
func (b *Blueprint) appendFree(tiles []layout.Point, room *Room, steps int) []layout.Point {
	box := room.spawnBox().Intersect(b.open.Rect)
	tiles = slices.Grow(tiles, box.Dx()*box.Dy())
	// A plain rectangle needs no look at the walls.
	plain := b.Plan.Grid.All(room.Bounds, layout.Floor)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x, cell := range b.open.Row(y)[box.Min.X-b.open.Rect.Min.X:][:box.Dx()] {
			tile := layout.Pt(box.Min.X+x, y)
			if cell == layout.Floor && b.walk.At(tile) >= steps && (plain || b.Plan.Grid.All(clearance(tile), layout.Floor)) {
				tiles = append(tiles, tile)
			}
		}
	}
	return tiles
}

// spawnBox returns the part of the room's bounds that is clear of their edges.
func (r *Room) spawnBox() layout.Rect {
	return layout.Rect{
		Min: r.Bounds.Min.Add(layout.Pt(sideClearance, northClearance)),
		Max: r.Bounds.Max.Sub(layout.Pt(sideClearance, sideClearance)),
	}
}

// Spot returns the tile nearest a room's centre whose north-west corner has
// open floor for two tiles all round: the place for a vendor or a portal.
func (b *Blueprint) Spot(room *Room) (best layout.Point, found bool) {
	roomy := func(p layout.Point) bool {
		area := around(p)
		return area.In(room.Bounds) && b.open.All(area, layout.Floor)
	}
	centre, nearest := room.Centre(), 0
	if roomy(centre) {
		return centre, true
	}
	for p := range layout.Points(room.Bounds) {
		d := p.Sub(centre)
		if far := d.X*d.X + d.Y*d.Y; (!found || far < nearest) && roomy(p) {
			best, nearest, found = p, far, true
		}
	}
	return best, found
}

// around returns the tiles within two of a tile's north-west corner.
func around(p layout.Point) layout.Rect { return layout.Box(p.X-2, p.Y-2, 4, 4) }

// Claim picks a tile of a room for something that the party must reach, and
// reserves it with a lane to the room's edge, which solid wrecks cannot close.
func (b *Blueprint) Claim(room *Room, r *rng.Rand) (layout.Point, bool) {
	tiles := b.FreeTiles(room)
	if len(tiles) == 0 {
		// A room too small for monsters has no wrecks to fear.
		for tile := range layout.Points(room.Bounds) {
			if b.Open(tile) {
				tiles = append(tiles, tile)
			}
		}
	}
	if len(tiles) == 0 {
		return layout.Point{}, false
	}
	tile := rng.Pick(r, tiles)
	b.Reserve(approach(room, tile))
	return tile, true
}

// approach returns a tile with the way to it from the south edge of its room.
func approach(room *Room, to layout.Point) layout.Rect {
	return layout.Box(to.X-1, to.Y-1, 3, room.Bounds.Max.Y-to.Y+1)
}

// The tags of the markers on which a room wants its openers and its prizes.
const (
	OpenerTag layout.Tag = "opener"
	PrizeTag  layout.Tag = "prize"
	// RuneTag has the middle of the runes' square as its north-west corner.
	RuneTag layout.Tag = "runes"
)

// display is [Blueprint.Claim] for something that the room is built round. It
// takes a free marker with the tag, or else the room's middle.
func (b *Blueprint) display(room *Room, tag layout.Tag, r *rng.Rand) (layout.Point, bool) {
	for _, tile := range room.Marked(tag) {
		if b.Open(tile) {
			b.Reserve(layout.Box(tile.X, tile.Y, 1, 1))
			return tile, true
		}
	}
	if tile := room.Centre(); room.Holds(tile) && b.open.All(layout.Box(tile.X-1, tile.Y-1, 3, 3), layout.Floor) {
		b.Reserve(approach(room, tile))
		return tile, true
	}
	return b.Claim(room, r)
}
