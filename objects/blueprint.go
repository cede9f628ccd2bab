package objects

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/reach"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
)

// The ways in which a plan can fail to make a floor.
const (
	errNoStairs    = layout.Rejection("no room has a wall wide enough for stairs")
	errNoDeadEnd   = layout.Rejection("no dead-end room can be sealed")
	errNoPlace     = layout.Rejection("no room has space for a fixture, key, button or boss")
	errExitNear    = layout.Rejection("no room far from the entrance can hold the way out")
	errUnreachable = layout.Rejection("part of the floor cannot be reached")
)

// Blueprint is what a floor means: its rooms and their roles, its barriers and
// what opens each. It is settled before anything is drawn, and later stages
// read it where they might have searched the level. Rooms are named by their
// index in Rooms. Given any other, a method returns an error if it can, and
// else panics.
type Blueprint struct {
	Brief
	// Plan is the geometry in tiles, as the walls are fitted to it.
	Plan        *layout.Plan
	Rooms       []Room
	Barriers    []*Barrier
	Teleporters []Teleporter
	// Start is where the party arrives, and Goal where it leaves.
	Start, Goal xmlhw.Vec
	// Digging says whether [CastRoles] may add rooms.
	Digging Digging

	open     *layout.Grid // the standable tiles that nothing has reserved
	walk     *reach.Field // over the standable tiles, from Start
	reserved []layout.Rect
	doorways []layout.Doorway // nil until asked for
}

// newBlueprint returns the blueprint of a plan that is already fitted to the
// brief's theme. Only the rooms that the planner kept have a role yet.
func newBlueprint(brief Brief, plan *layout.Plan) *Blueprint {
	b := &Blueprint{Brief: brief, Plan: plan, Rooms: make([]Room, 0, len(plan.Rooms)), open: walls.Standable(plan.Grid), walk: new(reach.Field)}
	for _, room := range plan.Rooms {
		b.addRoom(room)
	}
	return b
}

func (b *Blueprint) addRoom(planned layout.Room) {
	room := Room{Room: planned}
	if planned.Kept {
		room.Role = Kept
	}
	b.Rooms = append(b.Rooms, room)
}

// Fit fits any connected plan to the walls of the brief's theme, finds it
// rooms if it has none, and returns its blueprint.
func Fit(ctx context.Context, brief Brief, plan *layout.Plan) (*Blueprint, error) {
	plan = walls.Fit(plan, brief.Theme.Style())
	if len(plan.Rooms) == 0 && ctx.Err() == nil {
		plan.Rooms = layout.Chambers(plan.Grid)
	}
	return newBlueprint(brief, plan), ctx.Err()
}

// Assign gives a room a role, and finds and reserves the site of its stairs,
// goal or vendor. The entrance must come first. The way out is an [Exit] if
// the brief asks for stairs, and else a [Goal]. If the room has no such site,
// it stays as it was and the error is a [layout.Rejection].
func (b *Blueprint) Assign(room int, role Role, r *rng.Rand) error {
	if err := b.checkRooms(room); err != nil {
		return err
	}
	switch {
	case role != Entrance && b.RoomWith(Entrance) < 0:
		return fmt.Errorf("the entrance must be assigned before the %s", role)
	case role == Exit && cmp.Or(b.Out.Way, Stairs) != Stairs:
		return fmt.Errorf("this floor ends at the %s, so its way out is a Goal and not an Exit", b.Out.Way)
	}
	cast := b.Rooms[room]
	cast.Role = role
	if role == Entrance && !b.enter(&cast, r) {
		return errNoStairs
	}
	if err := b.settle(&cast, r); err != nil {
		return err
	}
	b.Rooms[room] = cast
	return nil
}

// enter puts the stairs up in a room, and reports whether it could.
func (b *Blueprint) enter(room *Room, r *rng.Rand) bool {
	sites := slices.Collect(b.stairsSites(room))
	if sites == nil {
		return false
	}
	site := rng.Pick(r, sites)
	room.Site = layout.Point(site)
	b.SetStart(site.arrival())
	return true
}

// settle finds the site of any other fixture, and reserves that of any.
func (b *Blueprint) settle(room *Room, r *rng.Rand) error {
	switch room.Role {
	case Entrance:
		// Reserved any sooner, they would cut the walk from the entrance.
		b.reserveTeleporters()
	case Exit:
		site, ok := b.farthestStairs(room)
		if !ok {
			return errNoStairs
		}
		room.Site, b.Goal = layout.Point(site), site.exit()
	case Goal, Shop:
		var ok bool
		if room.Site, ok = b.Spot(room); !ok {
			return errNoPlace
		}
		if room.Role == Goal {
			b.Goal = xmlhw.At(room.Site.X, room.Site.Y)
		} else {
			room.Vendor = r.IntN(limit.Vendors)
		}
	}
	b.Reserve(room.fixture())
	return nil
}

// AddPrize puts one of the loot's prizes in a room, on a marker with the [PrizeTag]
// or else near its middle. It does nothing if there is no space.
func (b *Blueprint) AddPrize(room int, r *rng.Rand) {
	in := b.room(room)
	if tile, ok := b.display(in, PrizeTag, r); ok {
		in.Prizes = append(in.Prizes, Prize{b.Loot.DrawPrize(r), tile})
	}
}

// RoomWith returns the first room that has one of the roles, or -1.
func (b *Blueprint) RoomWith(roles ...Role) int {
	return slices.IndexFunc(b.Rooms, func(room Room) bool { return slices.Contains(roles, room.Role) })
}

// Refit takes in changes to the plan's grid, and rooms that were appended to
// the plan. What was reserved stays so.
func (b *Blueprint) Refit() {
	b.Plan, b.doorways = walls.Fit(b.Plan, b.Theme.Style()), nil
	for _, room := range b.Plan.Rooms[len(b.Rooms):] {
		b.addRoom(room)
	}
	b.open = walls.Standable(b.Plan.Grid)
	if b.walk.Reached() > 0 {
		b.SetStart(b.Start)
	}
	for _, area := range b.reserved {
		b.open.Fill(area, layout.Wall)
	}
}
