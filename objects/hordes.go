package objects

import (
	"context"
	"errors"
	"fmt"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw"
)

// SafeWalk is how many steps from the arrival point [Hordes] keeps free of monsters.
const SafeWalk = 12

var (
	valuables = []xmlhw.Path{
		"items/valuable_1.xml", "items/valuable_2.xml", "items/valuable_3.xml",
		"items/valuable_4.xml", "items/valuable_5.xml", "items/valuable_6.xml",
		"items/valuable_7.xml", "items/valuable_8.xml", "items/valuable_9.xml",
	}
	breakables = []xmlhw.Path{
		"items/breakable_barrel.xml", "items/breakable_barrel_b.xml", "items/breakable_barrel_b_v2.xml",
		"items/breakable_barrel_v2.xml", "items/breakable_crate.xml", "items/breakable_crate_b.xml",
		"items/breakable_vase.xml", "items/breakable_vase_v2.xml", "items/breakable_vase_v3.xml", "items/breakable_vase_v4.xml",
	}
	foods = []xmlhw.Path{"items/health_1.xml", "items/mana_1.xml"}
)

// Food returns a random small pickup of health or mana.
func Food(r *rng.Rand) xmlhw.Path { return rng.Pick(r, foods) }

// Hordes is the stock [Populator]. A lair gets a horde from the floor's pool,
// spawners, treasure and food; a vault gets treasure; the entrance and the
// shop get breakables. A room's Difficulty scales its horde and its treasure.
type Hordes struct {
	// Original repeats the Java generator's draws. Every monster is then of
	// its top tier, spawners wait at the entrance, and things can land in walls.
	Original bool
}

// Populate implements [Populator].
func (h Hordes) Populate(ctx context.Context, f *Floor, room *Room, r *rng.Rand) error {
	p := filling{Hordes: h, f: f, room: room, r: r, toward: exactCompass, ramp: 1}
	if !h.Original {
		p.toward = coarseCompass()
	}
	if room.Difficulty > 0 {
		p.ramp = 0.5 + min(room.Difficulty, 1)
	}
	switch room.Role {
	case Lair, Exit:
		if err := p.lair(); err != nil {
			return err
		}
		p.treasure(r.Below(1, 4), 20, 6)
		p.food(r.Below(0, 2))
	case Entrance:
		if err := p.ambush(); err != nil {
			return err
		}
		p.breakables(r.Below(0, 4), 20, 6)
		p.food(r.Below(1, 3))
	case Shop:
		p.breakables(r.Below(0, 3), 20, 8)
	case Vault:
		p.breakables(r.Below(0, 3), 20, 8)
		p.treasure(r.Below(6, 8), 12, 8)
	}
	return ctx.Err()
}

// filling is the population of one room.
type filling struct {
	Hordes
	f      *Floor
	room   *Room
	r      *rng.Rand
	toward compass
	ramp   float32
}

func (p *filling) pick() (horde, error) {
	if len(p.f.Pool) == 0 {
		return horde{}, errors.New("the floor's monster pool is empty")
	}
	id := rng.Pick(p.r, p.f.Pool)
	h, ok := p.f.Bestiary.hordes[id]
	if !ok {
		return horde{}, fmt.Errorf("the roster has no monster %q", id)
	}
	return h, nil
}

func (p *filling) lair() error {
	h, err := p.pick()
	if err != nil {
		return err
	}
	most := capOf(p.f.Config.Caps, h.Species)
	var size float32
	if p.Original {
		size = p.r.Between(float32(most/5), float32(most))
	} else {
		size = float32(p.r.Through(min(most, max(most/5, 1)), most)) * p.ramp
	}
	stand, count, landed := p.standing(), int(size*p.f.Config.MonsterMultiplier), false
	hordeCloud.scatter(p.room, count, p.toward, p.r, func(at xmlhw.Vec) {
		stand(p.member(h), at)
		landed = true
	})
	if count > 0 && !landed && !p.Original {
		// Every throw of a horde of two or three may well miss the room.
		stand(p.member(h), Middle(p.room.centre()))
	}
	spawners := p.r.Below(0, most/20)
	if !p.Original && p.f.Config.MonsterMultiplier == 0 {
		return nil
	}
	for range spawners {
		at := p.room.inner(2, 4, 2).draw(p.r)
		stand(&p.species(h).Tiers[0], at)
	}
	return nil
}

// ambush puts the Java generator's spawners in the entrance.
func (p *filling) ambush() error {
	if !p.Original {
		return nil
	}
	h, err := p.pick()
	if err != nil {
		return err
	}
	for range p.r.Below(0, 3) {
		at := p.room.inner(1, 3, 1).draw(p.r)
		p.f.Level.AddActor(p.species(h).Tiers[0].Actor, at)
	}
	return nil
}

// standing returns the function that places a monster thrown into the room.
// It draws the throws in from the walls, and moves those that still land
// badly to a free tile, so that hordes keep their size.
func (p *filling) standing() func(*Tier, xmlhw.Vec) {
	if p.Original {
		return func(t *Tier, at xmlhw.Vec) { p.f.Level.AddActor(t.Actor, at) }
	}
	box, free := p.room.spawnBox(), p.f.freeTest(p.room)
	whole, safe := p.room.inner(0, 2, 0), p.room.inner(sideClearance, northClearance, sideClearance)
	var spare []layout.Point
	listed := false
	return func(t *Tier, at xmlhw.Vec) {
		at = whole.squeeze(at, safe)
		tile := TileOf(at)
		if !tile.In(box) || !free(tile) {
			if !listed {
				spare, listed = p.f.FreeTiles(p.room), true
			}
			if len(spare) == 0 {
				return
			}
			tile = rng.Pick(p.r, spare)
			at = xmlhw.At(tile.X, tile.Y).Plus(p.r.Between(0, 0.9), p.r.Between(0, 0.9))
			if !p.f.Open(tile) { // taken since the list was made
				return
			}
		}
		if p.f.Distance(tile) <= SafeWalk {
			return
		}
		if t.rooted() {
			// Creatures push one another apart, but these would stay stacked.
			at = Middle(tile)
			p.f.Reserve(layout.Box(tile.X, tile.Y, 1, 1))
		}
		p.f.Level.AddActor(t.Actor, at)
	}
}

func (p *filling) species(h horde) *Species {
	if len(h.members) > 0 {
		return rng.Pick(p.r, h.members)
	}
	return h.Species
}

func (p *filling) member(h horde) *Tier {
	if h.pin != rolled {
		return &h.Tiers[h.pin]
	}
	s := p.species(h)
	upgrade, tier, top := s.Upgrade, 1, len(s.Tiers)-1
	if p.Original {
		upgrade = 1
	}
	for p.r.Chance(upgrade) && tier < top {
		tier++
	}
	return &s.Tiers[min(tier, top)]
}

// heap returns the size of a heap that has one thing to between sparse and
// dense tiles of the room.
func (p *filling) heap(sparse, dense float32) int {
	_, _, w, h := p.room.extent()
	tiles := float32(w * h)
	return int(p.r.Between(tiles/sparse, tiles/dense) * p.f.Config.GoldMultiplier * p.ramp)
}

func (p *filling) treasure(heaps int, sparse, dense float32) {
	// Deeper floors hold richer coins.
	coin := func(r *rng.Rand) xmlhw.Path { return valuables[min(r.IntN(5)+p.f.Index, len(valuables)-1)] }
	for range heaps {
		p.strew(treasureCloud, p.heap(sparse, dense), coin)
	}
}

func (p *filling) breakables(heaps int, sparse, dense float32) {
	for range heaps {
		p.strew(clutterCloud, p.heap(sparse, dense), func(r *rng.Rand) xmlhw.Path { return rng.Pick(r, breakables) })
	}
}

func (p *filling) food(heaps int) {
	for range heaps {
		p.strew(clutterCloud, int(p.r.Between(2, 6)*p.f.Config.FoodMultiplier), Food)
	}
}

func (p *filling) strew(shape cloud, count int, item func(*rng.Rand) xmlhw.Path) {
	shape.scatter(p.room, count, p.toward, p.r, func(at xmlhw.Vec) {
		if path := item(p.r); p.Original || p.clearOfWalls(at) {
			p.f.Level.AddItem(path, at)
		}
	})
}

// clearOfWalls reports whether an item's art lies wholly on open floor.
func (p *filling) clearOfWalls(at xmlhw.Vec) bool {
	const half = 0.3
	lo, hi := TileOf(at.Plus(-half, -half)), TileOf(at.Plus(half, half))
	open := p.f.open
	return p.f.Open(lo) && open.Passable(hi) && open.Passable(layout.Pt(lo.X, hi.Y)) && open.Passable(layout.Pt(hi.X, lo.Y))
}
