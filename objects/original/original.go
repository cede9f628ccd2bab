// Package original furnishes and fills floors as the 2013 Java generator does,
// draw for draw. It serves generator=original, with the planner rooms.Original.
package original

import (
	"cmp"
	"context"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/reach"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

const (
	errUnjoined    = layout.Rejection("a room could not be joined by a passage")
	errNoStairs    = layout.Rejection("no room has a wall wide enough for stairs")
	errNoDeadEnd   = layout.Rejection("no dead-end room can be sealed")
	errUnreachable = layout.Rejection("the way out or the key cannot be reached")
)

// The Java generator's bounds on picks of a room, and on places tried in each.
const roomPicks, placePicks = 2000, 20

var metals = [...]assets.Metal{assets.Bronze, assets.Silver, assets.Gold}

// Generator makes the floors of one campaign, in order: a floor's key may take
// the metal of a lock from an earlier attempt.
type Generator struct {
	// Populator fills each room as it is cast. Nil means [Populate].
	Populator objects.Populator

	metal         int
	entranceItems int // on the latest floor
}

// Furnish is [objects.Furnish] for a plan of rooms.Original. It also populates
// the rooms. It only requires that the way out and the key can be reached, and
// it makes every draw even for a floor that it rejects.
func (g *Generator) Furnish(ctx context.Context, brief objects.Brief, plan *layout.Plan, r *rng.Rand) (*objects.Floor, error) {
	a := &attempt{Generator: g, Floor: objects.NewFloor(brief, plan), r: r}
	populator := g.Populator
	if populator == nil {
		populator = objects.PopulatorFunc(Populate)
	}
	a.fill = func(room *objects.Room, role objects.Role) {
		if room.Role = role; a.failure == nil {
			a.failure = populator.Populate(ctx, a.Floor, room, r)
		}
	}
	a.rejectUnless(len(plan.Passages) == len(plan.Rooms)-1, errUnjoined)
	a.enter()
	g.entranceItems = len(a.Level.Items)
	a.leave()
	a.extras()
	for i := range a.Rooms {
		if a.Rooms[i].Role == "" {
			a.fill(&a.Rooms[i], objects.Lair)
		}
	}
	a.rejectUnless(!slices.ContainsFunc(a.targets, a.cutOff), errUnreachable)
	if err := cmp.Or(a.failure, a.rejection); err != nil {
		return nil, err
	}
	if a.seal != nil {
		if err := a.HideOpeners(a.seal, a.Lock.Buttons, r); err != nil {
			return nil, err
		}
		a.PlaceOpeners(a.seal, r)
	}
	a.clearWrecks()
	if ctx.Err() == nil {
		a.RaiseWalls(walls.Classic)
	}
	return a.Floor, ctx.Err()
}

// FetchKey saves the latest floor if a door bars the way to both its key and its
// exit, which happens when a locked room touches another.
// The key trades places with an item in the entrance. That draws nothing,
// whereas another roll would change every later floor too. FetchKey reports
// false if the floor has no key or no such item.
func (g *Generator) FetchKey(f *objects.Floor) bool {
	items := f.Level.Items
	key := slices.IndexFunc(items, func(item xmlhw.Object) bool { return item.Type == metals[g.metal].Key() })
	// The entrance is filled before anything else is placed.
	if key < 0 || g.entranceItems == 0 {
		return false
	}
	items[0].Pos, items[key].Pos = items[key].Pos, items[0].Pos
	for _, door := range f.Barriers {
		if door.Kind == objects.Door && door.Openers != nil {
			door.Openers[0].Room, door.Openers[0].Tile = f.RoomWith(objects.Entrance), objects.TileOf(items[key].Pos)
		}
	}
	return true
}

// attempt is one floor of a [Generator].
type attempt struct {
	*Generator
	*objects.Floor
	r    *rng.Rand
	fill func(*objects.Room, objects.Role)
	// targets must be reachable.
	targets []xmlhw.Vec
	seal    *objects.Barrier
	// rejection is the first flaw found, and failure the populator's error.
	rejection, failure error
}

func (a *attempt) rejectUnless(ok bool, reason layout.Rejection) {
	if !ok && a.rejection == nil {
		a.rejection = reason
	}
}

// cutOff reports whether the first standable tile at or beside a point is
// out of the party's reach.
func (a *attempt) cutOff(at xmlhw.Vec) bool {
	for _, step := range []layout.Point{{}, {X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		tile := objects.TileOf(at).Add(step)
		if a.Plan.Grid.All(layout.Box(tile.X, tile.Y-walls.Overhang, 1, walls.Overhang+1), layout.Floor) {
			return a.Distance(tile) == reach.Unreached
		}
	}
	return true
}
