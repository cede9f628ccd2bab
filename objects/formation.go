package objects

import (
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects/internal/heap"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw"
)

// A group of monsters stands on a honeycomb, ring by ring round its leader.
// Each strays at random within its own cell, so none can touch another and no
// pair need be compared. Wrapping in float32() forbids fused multiply-adds.

// Distances in tiles.
const (
	// elbowGap survives the rounding of positions in a level file.
	elbowGap = 0.04
	// wreckGap is the way left all round a solid wreck: two players wide.
	wreckGap = 1
	// The gaps between the cells of monsters that walk: room for their art,
	// and yet a few of them are still a pack.
	tightestGap, loosestGap = 0.25, 1.5
)

// groupShare is the part of a room's ground that a group aims to cover.
const groupShare = 0.7

// standingRoom is the part of a room where monsters may stand.
type standingRoom struct {
	f *Floor
	// free has its tiles as floor, and tiles lists them.
	free  *layout.Grid
	tiles []layout.Point
}

// standingRoomIn returns a result that is good until the next call.
func (f *Floor) standingRoomIn(room *Room) *standingRoom {
	g := &standingRoom{f: f, free: layout.NewGrid(room.spawnBox().Intersect(room.Bounds))}
	g.tiles = f.appendFree(f.crowd.tiles[:0], room, SafeWalk+1)
	for _, tile := range g.tiles {
		g.free.Set(tile, layout.Floor)
	}
	f.crowd.tiles = g.tiles
	return g
}

// share returns how many of b cover about a third of the ground, and one at least.
func (g *standingRoom) share(b Body) int {
	side := float32(2*b.Radius) + 1
	return max(1, int(float32(len(g.tiles))/(3*side*side)))
}

// stand places count monsters, none larger than b, or as many as fit.
func (g *standingRoom) stand(count int, b Body, r *rng.Rand, next func() *Tier) {
	if count == 0 {
		return
	}
	for _, at := range g.places(count, b, r) {
		g.f.Level.AddActor(next().Actor, at)
		if b.Rooted {
			g.f.open.Fill(TilesNear(at, b.Radius), layout.Wall)
		}
	}
}

// places returns up to count of them, as far apart as suits the room.
func (g *standingRoom) places(count int, b Body, r *rng.Rand) []xmlhw.Vec {
	crowded := g.f.crowded()
	fits := func(at xmlhw.Vec) bool {
		return g.free.Passable(TileOf(at)) && g.f.hasRoom(b, at, crowded)
	}
	leader, ok := g.leader(fits, r)
	if !ok {
		return nil
	}
	box := g.free.Rect
	h := honeycomb{heap.Area{Lo: xmlhw.At(box.Min.X, box.Min.Y), Hi: xmlhw.At(box.Max.X, box.Max.Y)}, leader, float32(2*b.Radius) + elbowGap}
	if b.Wreck {
		h.least += wreckGap
	}
	pitch, tightest := sqrt(groupShare*float32(len(g.tiles))/float32(count)), h.least
	if !b.Rooted {
		pitch, tightest = min(pitch, h.least+loosestGap), h.least+tightestGap
	}
	places := make([]xmlhw.Vec, 0, min(count, 4*len(g.tiles)))
	for ; ; pitch *= 0.75 {
		places = h.fill(places[:0], count, max(pitch, tightest), fits, r)
		if len(places) == count || pitch <= tightest {
			return places
		}
	}
}

// hasRoom reports whether a body touches no crowded tile and, if it leaves a
// wreck, can be walked all round.
func (f *Floor) hasRoom(b Body, at xmlhw.Vec, crowded *layout.Grid) bool {
	return crowded.All(TilesNear(at, b.Radius+elbowGap), layout.Wall) &&
		(!b.Wreck || f.open.All(TilesNear(at, b.Radius+wreckGap), layout.Floor))
}

// leader returns a random place that fits, if any tile's middle does.
func (g *standingRoom) leader(fits func(xmlhw.Vec) bool, r *rng.Rand) (xmlhw.Vec, bool) {
	for left := len(g.tiles); left > 0; left-- {
		i := r.IntN(left)
		if at := Middle(g.tiles[i]); fits(at) {
			return at, true
		}
		g.tiles[i], g.tiles[left-1] = g.tiles[left-1], g.tiles[i]
	}
	return xmlhw.Vec{}, false
}

// A honeycomb gives places in an area that are at least so far apart.
type honeycomb struct {
	heap.Area
	centre xmlhw.Vec
	least  float32
}

// fill appends the centre, and then places that fit until there are count.
// Its cells are pitch apart.
func (h honeycomb) fill(places []xmlhw.Vec, count int, pitch float32, fits func(xmlhw.Vec) bool, r *rng.Rand) []xmlhw.Vec {
	places = append(places, h.centre)
	stray := (pitch - h.least) * 0.35 // the square inside a circle of half the slack
	for ring, inside := 1, true; inside && len(places) < count; ring++ {
		inside = false
		heap.Ring(h.centre, pitch, ring, func(cell xmlhw.Vec) bool {
			if h.Holds(cell) {
				inside = true
				if at := cell.Plus(r.Between(-stray, stray), r.Between(-stray, stray)); fits(at) {
					places = append(places, at)
				}
			}
			return len(places) < count
		})
	}
	return places
}
