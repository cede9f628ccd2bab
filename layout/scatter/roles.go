package scatter

import "slices"

// Role is what a room is for: "entrance", "boss", "treasure", "shrine", "elite" or "combat".
type Role string

// The roles.
const (
	entranceRoom Role = "entrance" // the dead end farthest from the boss
	bossRoom     Role = "boss"     // the largest room
	treasureRoom Role = "treasure" // the deepest other dead ends, up to four
	shrineRoom   Role = "shrine"   // off the critical path, at half the greatest depth
	eliteRoom    Role = "elite"    // on the critical path, at 55-85% of the boss's depth
	combatRoom   Role = "combat"   // all the rest
)

const (
	maxTreasures = 4
	// roomsForPairs is the size from which a dungeon has two shrines and two elites, not one.
	roomsForPairs = 24
)

// assignRoles gives each room its depth, difficulty and role.
func (d *Dungeon) assignRoles(g *graph) {
	deepest := slices.Max(g.depth)
	for i := range d.Rooms {
		room := &d.Rooms[i]
		room.Role, room.Depth, room.Degree = combatRoom, g.depth[i], len(g.neighbours[i])
		room.Difficulty = float32(15*deepest+85*room.Depth) / float32(100*deepest)
	}
	onPath := d.traceCriticalPath(g)
	d.entrance().Role = entranceRoom
	d.boss().Role, d.boss().Difficulty = bossRoom, 1

	few := 1
	if len(d.Rooms) >= roomsForPairs {
		few = 2
	}
	d.promote(treasureRoom, maxTreasures, func(_ int, r *Room) (bool, int) { return r.Degree == 1, r.Depth })
	d.promote(shrineRoom, few, func(i int, r *Room) (bool, int) { return !onPath[i], -abs(2*r.Depth - deepest) })
	d.promote(eliteRoom, few, func(i int, r *Room) (bool, int) {
		return onPath[i] && r.Depth*100 >= 55*d.boss().Depth && r.Depth*100 <= 85*d.boss().Depth, r.Area
	})
}

// traceCriticalPath walks back from the boss, and returns which rooms it passed.
func (d *Dungeon) traceCriticalPath(g *graph) (onPath []bool) {
	onPath = make([]bool, len(d.Rooms))
	d.CriticalPath = make([]int, g.depth[g.boss]+1)
	room := g.boss
	for depth := g.depth[room]; depth >= 0; depth-- {
		d.CriticalPath[depth], onPath[room] = room, true
		if i := slices.IndexFunc(g.neighbours[room], func(next int) bool { return g.depth[next] < depth }); i >= 0 {
			room = g.neighbours[room][i]
		}
	}
	// A shortest path has no chords, so an edge between two of its rooms is its own.
	for i := range d.Edges {
		d.Edges[i].Critical = onPath[d.Edges[i].From] && onPath[d.Edges[i].To]
	}
	return onPath
}

// promote gives a role to the n fit combat rooms with the highest scores, the
// lowest index winning a tie.
func (d *Dungeon) promote(role Role, n int, judge func(i int, r *Room) (fit bool, score int)) {
	for range n {
		var best *Room
		var bestScore int
		for i := range d.Rooms {
			room := &d.Rooms[i]
			if fit, score := judge(i, room); fit && room.Role == combatRoom && (best == nil || score > bestScore) {
				best, bestScore = room, score
			}
		}
		if best != nil {
			best.Role = role
		}
	}
}
