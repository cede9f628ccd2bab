package scatter

import (
	"math"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/rng"
)

// Spawn is where an enemy starts. It has a cell of room floor to itself.
type Spawn struct {
	At layout.Point
	// Tier is its strength: 1 or 2 in a combat room, 3 in an elite room, 4 for the boss.
	Tier int
	Room int
}

// The tiers. Combat rooms hold minions and, more often the harder they are, veterans.
const (
	minion = iota + 1
	veteran
	champion // every enemy of an elite room
	overlord // the boss, alone in its room
)

// enemies returns area / 18 × (0.5 + difficulty), with halves rounded up.
func (r *Room) enemies() int {
	// Difficulty is a rounded fraction, so an exact half may come out just short.
	const slack = 1e-5
	return int(math.Round(float64(r.Area)*(0.5+float64(r.Difficulty))/18 + slack))
}

func (d decorator) spawns(r *rng.Rand) {
	var free []layout.Point
	for i := range d.Rooms {
		room := &d.Rooms[i]
		if room.Role == bossRoom {
			d.spawn(Spawn{At: room.Centre(), Tier: overlord, Room: i})
		}
		if room.Role != combatRoom && room.Role != eliteRoom {
			continue
		}
		free = free[:0]
		for p := range room.Cells() {
			if !d.taken[d.Grid.Index(p)] {
				free = append(free, p)
			}
		}
		for range min(room.enemies(), len(free)) {
			pick, last := r.IntN(len(free)), len(free)-1
			d.spawn(Spawn{At: free[pick], Tier: drawTier(room, r), Room: i})
			free[pick], free = free[last], free[:last]
		}
	}
}

func (d decorator) spawn(s Spawn) {
	d.taken[d.Grid.Index(s.At)] = true
	d.Spawns = append(d.Spawns, s)
}

func drawTier(room *Room, r *rng.Rand) int {
	switch {
	case room.Role == eliteRoom:
		return champion
	case r.Chance(room.Difficulty * room.Difficulty):
		return veteran
	default:
		return minion
	}
}
