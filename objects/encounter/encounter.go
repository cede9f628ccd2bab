// Package encounter paces a campaign. A [Config] gives each floor a [Budget] of
// threat and gold, and a [Populator] spends it: on fights of many a [Kind], which
// rise along the party's way, and on treasure, most of which lies off that way.
package encounter

import (
	"context"
	"fmt"

	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/rng"
)

// The most monsters that a [Populator] brings a room and a floor to. About 400 in
// one room make the game lag.
const (
	maxRoomMonsters  = 60
	maxFloorMonsters = 600
)

// Populator is the [objects.FloorPopulator] that spends a budget on a floor of any
// layout. What the floor holds already counts against the budget. A floor whose
// rooms or caps cannot hold all of it gets less. It brings no room over 60
// monsters, and no floor over 600.
type Populator struct {
	Budget Budget
	// SideGold is the share of the gold that lies off the shortest route.
	SideGold float32
	// SavePoint asks for one near the arrival.
	SavePoint bool
	// Kinds are the encounters to choose from. Nil means [StockKinds].
	Kinds []Kind
}

// PopulateFloor implements [objects.FloorPopulator].
func (p Populator) PopulateFloor(ctx context.Context, f *objects.Floor, r *rng.Rand) error {
	for _, k := range p.Kinds {
		if err := k.Check(); err != nil {
			return fmt.Errorf("encounter %q: %w", k.Name, err)
		}
	}
	if p.Kinds == nil {
		p.Kinds = stockKinds
	}
	d := director{Populator: p, f: f, r: r, rooms: survey(f), troupe: troupeOf(f.Monsters()), uses: make([]int, len(p.Kinds))}
	d.takeStock()
	if p.SavePoint {
		d.placeSavePoint()
	}
	if err := d.spendThreat(ctx); err != nil {
		return err
	}
	return d.spendGold(ctx)
}

// director is the work on one floor.
type director struct {
	Populator
	f      *objects.Floor
	r      *rng.Rand
	rooms  []site
	troupe troupe
	// has is what the floor holds so far.
	has Census
	// uses counts the times that each kind was staged.
	uses []int
}

// takeStock counts what earlier stages have placed.
func (d *director) takeStock() {
	for at, thing := range censuses(d.f.Level, d.f.Bestiary) {
		if thing == (Census{}) {
			continue
		}
		d.has.add(thing)
		for i := range d.rooms {
			if d.rooms[i].holds(at) {
				d.rooms[i].has.add(thing)
				break
			}
		}
	}
}
