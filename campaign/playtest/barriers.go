package playtest

import (
	"slices"
	"strings"

	"github.com/hwgen/hwgen/campaign/playtest/internal/play"
	"github.com/hwgen/hwgen/campaign/playtest/internal/terrain"
	"github.com/hwgen/hwgen/internal/disjoint"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

const (
	// minSide is the area in tiles below which a barrier's side is only a nook.
	minSide = 0.25
	// minDetour is the length in tiles from which a way round a barrier makes it a shortcut.
	minDetour = 20
)

// barrier is a door, a seal or a deadly field: pieces of one sort with no way between them.
type barrier struct {
	sort   play.Sort
	metal  assets.Metal
	pieces []int32
	// under lists the reachable zones that it covers, and sides those beside them.
	under, sides []int32
	// bounds holds all that it covers.
	bounds terrain.Target
	// pos is the middle of its pieces.
	pos xmlhw.Vec
}

func (b *barrier) String() string {
	switch b.sort {
	case play.Door:
		return string(b.metal) + " door"
	case play.Field:
		return "deadly field"
	default:
		return "seal"
	}
}

// barriers is a space with its pieces joined up.
type barriers struct {
	space
	barrierList []barrier
}

// findBarriers joins overlapping pieces. One key opens a whole door.
func (x *barriers) findBarriers() {
	x.barrierList = x.barrierList[:0]
	sets := disjoint.New(len(x.pieces))
	for zone := range x.terrain.Zones {
		pieces := x.terrain.Zones[zone].Pieces
		for i, p := range pieces {
			if j := slices.IndexFunc(pieces[:i], func(q int32) bool { return x.alike(p, q) }); j >= 0 {
				sets.Join(int(p), int(pieces[j]))
			}
		}
	}
	for zone, reached := range x.reach {
		for _, p := range x.terrain.Zones[zone].Pieces {
			if first := &x.pieces[sets.Root(int(p))]; reached && first.sort != play.Area {
				b := x.barrierOf(first)
				b.under, b.sides = append(b.under, int32(zone)), append(b.sides, x.terrain.Zones[zone].Next...)
			}
		}
	}
	for p := range x.pieces {
		if n := x.pieces[sets.Root(p)].barrier; n != play.None {
			x.pieces[p].barrier, x.barrierList[n].pieces = n, append(x.barrierList[n].pieces, int32(p))
		}
	}
	for n := range x.barrierList {
		x.finish(&x.barrierList[n])
	}
}

func (x *barriers) alike(p, q int32) bool {
	a, b := &x.pieces[p], &x.pieces[q]
	if a.sort == play.Door && b.sort == play.Door {
		return x.kinds[a.thing].asset.Metal == x.kinds[b.thing].asset.Metal
	}
	return a.sort == b.sort && a.spawned == b.spawned
}

// barrierOf returns the barrier that a piece leads, starting one if need be.
func (x *barriers) barrierOf(p *piece) *barrier {
	if p.barrier == play.None {
		p.barrier = len(x.barrierList)
		x.barrierList = slices.Grow(x.barrierList, 1)[:p.barrier+1]
		b := &x.barrierList[p.barrier]
		if *b = (barrier{sort: p.sort, pieces: b.pieces[:0], under: b.under[:0], sides: b.sides[:0]}); p.sort == play.Door {
			b.metal = x.kinds[p.thing].asset.Metal
		}
	}
	return &x.barrierList[p.barrier]
}

func (x *barriers) finish(b *barrier) {
	b.under = slices.Compact(b.under)
	slices.Sort(b.sides)
	b.sides = slices.DeleteFunc(slices.Compact(b.sides), func(zone int32) bool {
		_, under := slices.BinarySearch(b.under, zone)
		return under
	})
	var sumX, sumY int64
	b.bounds = x.pieces[b.pieces[0]].bounds
	for _, p := range b.pieces {
		bounds := x.pieces[p].bounds
		sumX, sumY, b.bounds = sumX+int64(bounds.Centre.X), sumY+int64(bounds.Centre.Y), b.bounds.Union(bounds)
	}
	b.pos = terrain.Pixel{X: int32(sumX / int64(len(b.pieces))), Y: int32(sumY / int64(len(b.pieces)))}.Vec()
}

// blame returns a barrier as a culprit.
func (x *barriers) blame(b *barrier) culprit {
	c := x.culprit(x.pieces[b.pieces[0]].thing)
	c.pos = new(b.pos)
	return c
}

// meantToBar reports whether a barrier is there to shut something off. What is
// spawned, a wreck, a falling block or a statue that is its own switch is not.
func (x *barriers) meantToBar(b *barrier) bool {
	underField := func(zone int32) bool {
		return slices.ContainsFunc(x.terrain.Zones[zone].Pieces, func(p int32) bool { return x.pieces[p].sort == play.Field })
	}
	bars := func(n int32) bool {
		p := &x.pieces[n]
		k := x.kinds[p.thing]
		return !p.spawned && k.asset.Kind != assets.Actor && (x.marks[p.thing]&watched == 0 || strings.HasPrefix(string(k.path), "doodads/theme_"))
	}
	return b.sort == play.Door && !x.pieces[b.pieces[0]].spawned || b.sort == play.Solid && slices.ContainsFunc(b.pieces, bars) && !slices.ContainsFunc(b.under, underField)
}

// checkBarriers reports the doors and seals that shut nothing off.
func (x *barriers) checkBarriers() {
	for n := 0; n < len(x.barrierList) && !x.cancelled(n); n++ {
		b := &x.barrierList[n]
		if !x.meantToBar(b) {
			continue
		}
		f := flaw{key.Warning, sealBypassed, "make it span the only way in, from wall to wall"}
		if b.sort == play.Door {
			f.code = doorBypassed
		}
		switch places := x.placesBeside(b); {
		case len(places) >= 2 && x.straddled(places):
			f.remedy = "move the exit further behind it"
			x.note(f, x.blame(b), "the exit can be entered from both sides of the %s", b)
		case len(places) < 2 && (x.mustHold(b) || !x.isShortcut(b)):
			x.note(f, x.blame(b), "the %s can be walked round", b)
		}
	}
}

// placesBeside returns the rooms at a barrier's sides, and the other barriers there.
func (x *barriers) placesBeside(b *barrier) (places []int) {
	for _, zone := range b.sides {
		if room := x.rooms.Root(int(zone)); (x.roomTiles[room] >= minSide || x.barred(zone)) && !slices.Contains(places, room) {
			places = append(places, room)
		}
	}
	return places
}

func (x *barriers) mustHold(b *barrier) bool {
	return x.opts.MustHold != nil && slices.ContainsFunc(b.pieces, func(p int32) bool {
		id, _ := x.place(x.pieces[p].thing)
		return x.opts.MustHold(id)
	})
}

// isShortcut reports whether it is a long walk from one face of a shut barrier to the other.
func (x *barriers) isShortcut(b *barrier) bool {
	passable := make([]bool, len(x.terrain.Zones))
	for zone := range passable {
		passable[zone] = !x.barred(int32(zone))
	}
	under := func(zone int32) bool { return slices.Contains(b.under, zone) }
	faces := x.terrain.AppendBeside(nil, b.bounds, under, func(zone int32) bool { return passable[zone] })
	for _, to := range faces {
		path := x.terrain.AppendPath([]terrain.Pixel{faces[0].Pixel}, faces[0], to, passable)
		if terrain.Length(path)-faces[0].Distance(to.Pixel) >= minDetour*assets.TilePixels || x.ctx.Err() != nil {
			return true
		}
	}
	return false
}

// straddled reports whether an exit's shape reaches into two of the places.
func (x *barriers) straddled(places []int) bool {
	for _, t := range x.exitNodes {
		for _, shape := range shapesOf(x.action(t)) {
			area, _ := x.area(shape)
			x.scratch = x.terrain.AppendSpots(x.scratch[:0], area)
			reached := 0
			for _, room := range places {
				if x.roomTiles[room] >= minSide && slices.ContainsFunc(x.scratch, func(s terrain.Spot) bool { return x.rooms.Root(int(s.Zone)) == room }) {
					reached++
				}
			}
			if reached >= 2 {
				return true
			}
		}
	}
	return false
}
