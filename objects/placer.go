package objects

import (
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/reach"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
)

// wallGap is how far, in tiles, a [Placer] keeps a monster's collider from the walls.
const wallGap = 0.6

// A Placer puts monsters and items exactly where a populator wants them, and
// refuses the places where they must not be. It knows the actors that the level
// had when it was made, and what it has placed itself; so use one at a time.
type Placer struct {
	f       *Floor
	crowded *layout.Grid
	taken   []disc
	// open is the ground on which items may lie.
	open *layout.Grid
}

type disc struct {
	centre xmlhw.Vec
	radius float32
}

// NewPlacer returns a placer for one room's worth of things.
func (f *Floor) NewPlacer() *Placer {
	return &Placer{f: f, crowded: f.crowded(), taken: make([]disc, 0, 32), open: f.open}
}

// NewNookPlacer returns a placer for a nook that holds nothing but its prizes. The
// way to those may have reserved all of it, so items may lie there too.
func (f *Floor) NewNookPlacer(nook *Room) *Placer {
	const prizeRadius = 0.45
	p := f.NewPlacer()
	p.open = walls.Standable(f.Plan.Grid.Copy(nook.Bounds))
	for _, prize := range nook.Prizes {
		p.taken = append(p.taken, disc{Middle(prize.Tile), prizeRadius})
	}
	return p
}

// Stand adds a monster, and reports whether it could: on open ground clear of
// walls and of other things, and a [SafeWalk] from wherever the party arrives.
// The party can walk all round one that never moves.
func (p *Placer) Stand(m *Monster, at xmlhw.Vec) bool {
	f, body := p.f, m.Body
	body.Wreck = body.Wreck || body.Rooted
	clearing := TilesNear(at, body.Radius+wallGap)
	clearing.Min.Y -= walls.Overhang
	if f.Distance(TileOf(at)) <= SafeWalk || !f.open.All(TilesNear(at, body.Radius), layout.Floor) ||
		!f.Plan.Grid.All(clearing, layout.Floor) || !p.free(body, at) {
		return false
	}
	p.taken = append(p.taken, disc{at, body.Radius})
	f.Level.AddActor(m.Actor, at)
	if body.Wreck {
		f.Reserve(TilesNear(at, body.Radius))
	}
	return true
}

// Fits reports whether an item that needs so many tiles all round its position
// would lie on open ground, and under no monster or other item.
func (p *Placer) Fits(at xmlhw.Vec, radius float32) bool {
	return p.open.All(TilesNear(at, radius), layout.Floor) && p.f.Distance(TileOf(at)) != reach.Unreached && p.free(Body{Radius: radius}, at)
}

// Lay adds an item where it [Placer.Fits].
func (p *Placer) Lay(item xmlhw.Path, at xmlhw.Vec, radius float32) {
	p.taken = append(p.taken, disc{at, radius})
	p.f.Level.AddItem(item, at)
}

func (p *Placer) free(b Body, at xmlhw.Vec) bool {
	for _, other := range p.taken {
		if least := other.radius + b.Radius + elbowGap; other.centre.SquaredDistance(at) < least*least {
			return false
		}
	}
	return p.f.hasRoom(b, at, p.crowded)
}
