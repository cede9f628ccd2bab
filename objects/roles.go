package objects

import (
	"cmp"
	"context"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// The way out is sought beyond the first share, in percent, of the longest
// walk from the entrance. Its exact tile must lie beyond the second.
const (
	soughtExitShare = 70
	leastExitShare  = 60
)

// Digging says whether [CastRoles] may add rooms to a plan.
type Digging bool

const (
	// AsPlanned rejects a plan with no room fit for the stairs or the seal,
	// and goes without a vault or a locked room that has no dead end.
	AsPlanned Digging = false
	// DigAnnexes digs a small room into the rock for each such need. Caves
	// have neither straight walls nor dead ends that a door could close.
	DigAnnexes Digging = true
)

// CastRoles gives every room its role: entrance, way out, shop, locked rooms
// with their keys, and the seal of the way out with its buttons.
//
// Every room can be reached, the way out lies at 60% or more of the longest
// walk from the entrance, every door and seal spans the only opening of a
// room, and no key or button lies behind one. Otherwise the error is a
// [layout.Rejection]. All that is judged on the grid; whether a theme's
// colliders hold is for the playtest to say.
//
// A plan that is a mission decides all that itself. Its locks become barriers,
// its rooms get the roles of their hints and tags, and the result is solved.
func CastRoles(ctx context.Context, b *Blueprint, r *rng.Rand) error {
	c := casting{b, ctx, r}
	steps := []func() error{c.castAll, c.checkReach, c.setApart, c.settleAll, c.hideAll}
	if b.Plan.Mission {
		steps = []func() error{c.enterMission, c.barMission, c.endMission, c.castTagged, c.openMission, c.lockMission}
	}
	for _, step := range steps {
		if err := step(); err != nil || ctx.Err() != nil {
			return cmp.Or(ctx.Err(), err)
		}
	}
	return nil
}

// casting is one run of [CastRoles].
type casting struct {
	*Blueprint
	ctx context.Context
	r   *rng.Rand
}

// need is what a room must offer to take a role.
type need func(*Room) bool

func (c *casting) roomy(room *Room) bool {
	_, ok := c.Spot(room)
	return ok
}

func (c *casting) deadEnd(room *Room) bool {
	d, ok := onlyOpening(c.Plan.Grid, room.Bounds)
	return ok && c.barrable(d) && c.roomy(room)
}

func (c *casting) housesGuard(room *Room) bool {
	return slices.ContainsFunc(c.FreeTiles(room), func(tile layout.Point) bool { return c.Distance(tile) > SafeWalk })
}

func (c *casting) castAll() error {
	shop, vault, locked := c.r.Chance(c.Config.ShopChance), c.r.Chance(c.Config.VaultChance), c.r.Chance(c.Config.LockChance)
	doors := metals
	rng.Shuffle(c.r, doors[:])

	room := c.cast(Entrance, layout.Start, c.shuffled(), c.takesStairs)
	if room == nil || !c.enter(room, c.r) {
		return errNoStairs
	}
	entrance := stairsSite(room.Site)
	if err := c.castWayOut(); err != nil {
		return err
	}
	if c.Guarded && c.cast(Lair, layout.AnyUse, c.shuffled(), c.housesGuard) == nil {
		return errNoPlace
	}
	lock := func(role Role, metal assets.Metal) {
		if room := c.cast(role, layout.Treasure, c.shuffled(), c.deadEnd); room != nil {
			room.Door, room.Optional = metal, true
		}
	}
	if vault {
		lock(Vault, doors[0])
	}
	if locked {
		lock(Lair, doors[1])
	}
	if shop {
		c.cast(Shop, layout.AnyUse, c.shuffled(), c.roomy)
	}
	for i := range c.Rooms {
		if c.Rooms[i].Role == "" {
			c.Rooms[i].Role = Lair
		}
	}
	if !c.Plan.Grid.All(entrance.behind(), layout.Wall) {
		return errNoStairs // an annex broke through behind them
	}
	return nil
}

func (c *casting) castWayOut() error {
	_, longest := c.walk.Farthest()
	far := slices.DeleteFunc(c.shuffled(), func(i int) bool { return c.depth(&c.Rooms[i])*100 < longest*soughtExitShare })
	switch {
	case c.Out.Way == Stairs && !c.sealed():
		if c.cast(Exit, layout.Goal, far, c.takesStairs) == nil {
			return errExitNear
		}
	case c.sealed():
		room := c.cast(Goal, layout.Goal, far, c.deadEnd)
		if room == nil {
			return errNoDeadEnd
		}
		room.Sealed = true
	default:
		// In a room that the party passes through, a portal would be a trap.
		if c.cast(Goal, layout.Goal, far, c.deadEnd) == nil && c.cast(Goal, layout.Goal, far, c.roomy) == nil {
			return errExitNear
		}
	}
	return nil
}

// depth returns about the longest walk to a tile of a room.
func (c *casting) depth(room *Room) (steps int) {
	const spacing = 3
	for y := room.Bounds.Max.Y - 1; y >= room.Bounds.Min.Y; y -= spacing {
		for x := room.Bounds.Min.X; x < room.Bounds.Max.X; x += spacing {
			steps = max(steps, c.Distance(layout.Pt(x, y)))
		}
	}
	return steps
}

// shuffled returns the indices of the rooms in random order.
func (c *casting) shuffled() []int {
	order := make([]int, len(c.Rooms))
	for i := range order {
		order[i] = i
	}
	rng.Shuffle(c.r, order)
	return order
}

// cast gives a role to the first of the candidates that has none and meets
// the need, or else to an annex dug from one. It tries those that the planner
// meant for the role before all others. It returns nil if all that fails.
func (c *casting) cast(role Role, hint layout.Hint, candidates []int, suits need) *Room {
	hinted := slices.DeleteFunc(slices.Clone(candidates), func(i int) bool {
		return hint == layout.AnyUse || c.Rooms[i].Hint != hint
	})
	for _, group := range [][]int{hinted, candidates} {
		for _, i := range group {
			if room := &c.Rooms[i]; room.Role == "" && suits(room) {
				room.Role = role
				return room
			}
		}
		for _, i := range group {
			if c.Digging == AsPlanned || !c.Rooms[i].Public() || c.Rooms[i].Role == Kept || c.ctx.Err() != nil {
				continue
			}
			if d, ok := c.Dig(i, Annex{}, c.r); ok && suits(&c.Rooms[d.To]) {
				c.Rooms[d.To].Role = role
				return &c.Rooms[d.To]
			}
		}
	}
	return nil
}
