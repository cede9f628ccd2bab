package playtest

import (
	"slices"

	"github.com/hwgen/hwgen/campaign/playtest/internal/play"
	"github.com/hwgen/hwgen/campaign/playtest/internal/terrain"
	"github.com/hwgen/hwgen/internal/disjoint"
)

// ignoreHarmless finds the solids and fields that are in nobody's way, whether
// they are there or not. It reports whether there are any.
func (x *course) ignoreHarmless() bool {
	// A seal with a way round it still decides how long the walk is.
	bars := make([]bool, len(x.barrierList))
	for n := range bars {
		bars[n] = x.meantToBar(&x.barrierList[n])
	}
	incidental := func(p *piece) bool {
		return (p.sort == play.Solid || p.sort == play.Field) && (p.barrier == play.None || !bars[p.barrier])
	}
	wrecks := x.ignoreIslands(x.isWreck, true)
	return x.ignoreIslands(incidental, false) || wrecks
}

// isWreck reports whether a piece is a spawned monster that stays solid.
func (x *course) isWreck(p *piece) bool {
	return p.spawned && p.sort == play.Solid && x.isMonster(p.thing)
}

// islands are the sets of touching zones that some pieces cover or make into nooks.
type islands struct {
	disjoint.Sets
	inland []bool
	// shores has the zones round each island, by its root.
	shores map[int][]int32
}

// ignoreIslands ignores the chosen pieces that stand on harmless islands alone.
// If pockets is true, the party is taken not to linger where it has nothing to do.
func (x *course) ignoreIslands(chosen func(*piece) bool, pockets bool) (found bool) {
	some := false
	for n := range x.pieces {
		some = some || chosen(&x.pieces[n])
	}
	if !some {
		return false
	}
	land := x.findIslands(chosen, pockets)
	matters := x.islandsThatMatter(land)
	needed := make([]bool, len(x.pieces))
	for zone := range x.terrain.Zones {
		for _, p := range x.terrain.Zones[zone].Pieces {
			needed[p] = needed[p] || x.reach[zone] && matters[land.Root(zone)]
		}
	}
	for n := range x.pieces {
		if p := &x.pieces[n]; !needed[n] && chosen(p) {
			p.ignored, found = true, true
		}
	}
	return found
}

func (x *course) findIslands(chosen func(*piece) bool, pockets bool) islands {
	zones := x.terrain.Zones
	land := islands{Sets: disjoint.New(len(zones)), inland: make([]bool, len(zones)), shores: map[int][]int32{}}
	covered := func(zone int32) bool { return !x.passable(zone, func(p *piece) bool { return !chosen(p) }) }
	busy := make([]bool, len(zones))
	for _, spot := range slices.Concat(x.arrivals, x.spots) {
		busy[spot.Zone] = true
	}
	for n, zone := range zones {
		nook := len(zone.Pieces) == 0 && (zone.Tiles() < minSide || pockets && !busy[n])
		land.inland[n] = covered(int32(n)) || nook && slices.ContainsFunc(zone.Next, covered)
	}
	for n, zone := range zones {
		for _, next := range zone.Next {
			if land.inland[n] && land.inland[next] {
				land.Join(n, int(next))
			}
		}
	}
	for n, zone := range zones {
		for _, next := range zone.Next {
			if root := land.Root(n); land.inland[n] && !land.inland[next] && !slices.Contains(land.shores[root], next) {
				land.shores[root] = append(land.shores[root], next)
			}
		}
	}
	return land
}

// islandsThatMatter marks, by their roots, those that part two zones, or hold a
// task or an arrival point.
func (x *course) islandsThatMatter(land islands) []bool {
	zones := x.terrain.Zones
	matters := make([]bool, len(zones))
	for root, shores := range land.shores {
		// Nothing is parted if plain floor leads round the island to every other shore.
		leadsRound := func(plain int32) bool {
			apart := func(shore int32) bool { return shore != plain && !slices.Contains(zones[plain].Next, shore) }
			return len(zones[plain].Pieces) == 0 && !slices.ContainsFunc(shores, apart)
		}
		matters[root] = len(shores) > 1 && !slices.ContainsFunc(shores, leadsRound)
	}
	for _, spot := range x.arrivals {
		matters[land.Root(int(spot.Zone))] = true
	}
	for _, task := range x.board.Tasks {
		for _, spot := range task.Spots {
			root := land.Root(int(spot.Zone))
			ashore := func(s terrain.Spot) bool { return slices.Contains(land.shores[root], s.Zone) }
			matters[root] = matters[root] || land.inland[spot.Zone] && !slices.ContainsFunc(task.Spots, ashore)
		}
	}
	return matters
}
