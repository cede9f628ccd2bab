package objects

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/locks"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// enterMission places the teleporters and the entrance of a plan that is a mission.
func (c *casting) enterMission() error {
	start := c.hinted(layout.Start)
	if start < 0 || c.hinted(layout.Goal) < 0 {
		return errors.New("a mission needs a room with the hint Start and one with the hint Goal")
	}
	for _, p := range c.Plan.Passages {
		if p.Teleport {
			if err := c.AddTeleporters(p.From, p.To); err != nil {
				return err
			}
		}
	}
	if !c.enter(&c.Rooms[start], c.r) {
		return errNoStairs
	}
	c.Rooms[start].Role = Entrance
	if err := c.checkReach(); err != nil {
		return err
	}
	return c.settle(&c.Rooms[start], c.r)
}

func (c *casting) hinted(hint layout.Hint) int {
	return slices.IndexFunc(c.Rooms, func(room Room) bool { return room.Hint == hint })
}

// lockedPassages returns the passages that have a lock. Their barriers are the
// blueprint's first, in the same order.
func (b *Blueprint) lockedPassages() []*layout.Passage {
	locked := make([]*layout.Passage, 0, len(b.Plan.Passages))
	for i := range b.Plan.Passages {
		if p := &b.Plan.Passages[i]; p.Lock.Kind != locks.None {
			locked = append(locked, p)
		}
	}
	return locked
}

// barMission gives each lock its barrier.
func (c *casting) barMission() error {
	var colors []locks.Color
	for _, p := range c.lockedPassages() {
		kind := Seal
		switch p.Lock.Kind {
		case locks.Key:
			kind = Door
		case locks.Secret:
			kind = SecretWall
		}
		ways := slices.DeleteFunc(c.doorwaysInto(p.To), func(d layout.Doorway) bool { return d.From != p.From || !c.barrable(d) })
		if len(ways) == 0 || p.Teleport {
			return errNoSpan
		}
		barrier, err := c.Bar(ways[0], kind)
		if err != nil {
			return err
		}
		barrier.Optional = barrier.Optional || p.Lock.Optional
		if kind == Door {
			if barrier.Metal, err = c.metalOf(p.Lock.Color, &colors); err != nil {
				return err
			}
		}
	}
	return nil
}

// metalOf returns the metal of a color's name, or else one that no lock names.
// others holds the colors that took such a one.
func (c *casting) metalOf(color locks.Color, others *[]locks.Color) (assets.Metal, error) {
	if slices.Contains(metals[:], assets.Metal(color)) {
		return assets.Metal(color), nil
	}
	if !slices.Contains(*others, color) {
		*others = append(*others, color)
	}
	spare := slices.DeleteFunc(slices.Clone(metals[:]), func(m assets.Metal) bool {
		return slices.ContainsFunc(c.Plan.Passages, func(p layout.Passage) bool { return assets.Metal(p.Lock.Color) == m })
	})
	if i := slices.Index(*others, color); i < len(spare) {
		return spare[i], nil
	}
	return "", fmt.Errorf("the game has three kinds of key, and none is left for %q", color)
}

// doorwaysInto returns a room's doorways, each turned to lead into it.
func (b *Blueprint) doorwaysInto(room int) (doorways []layout.Doorway) {
	for _, d := range b.Doorways() {
		if d.From == room {
			d = d.Reversed()
		}
		if d.To == room {
			doorways = append(doorways, d)
		}
	}
	return doorways
}

// deadEndDoorway returns the only way into a room, if it can take a barrier.
func (b *Blueprint) deadEndDoorway(room int) (layout.Doorway, bool) {
	ways := b.doorwaysInto(room)
	if len(ways) != 1 || !b.barrable(ways[0]) || slices.ContainsFunc(b.Teleporters, func(t Teleporter) bool { return t.To == room }) {
		return layout.Doorway{}, false
	}
	return ways[0], true
}

// holdsOpener reports whether the mission puts an opener in a room.
func (c *casting) holdsOpener(room int) bool {
	return slices.ContainsFunc(c.Plan.Passages, func(p layout.Passage) bool { return slices.Contains(p.Lock.Openers, room) })
}

// endMission places the way out. If that is to be sealed and the goal's own
// doorway cannot be, it goes in an annex.
func (c *casting) endMission() error {
	goal := c.hinted(layout.Goal)
	switch {
	case !c.sealed() && c.Out.Way == Stairs:
		return c.Assign(goal, Exit, c.r)
	case !c.sealed():
		return c.Assign(goal, Goal, c.r)
	}
	d, ok := c.deadEndDoorway(goal)
	if !ok || c.holdsOpener(goal) {
		if d, ok = c.Dig(goal, Annex{}, c.r); !ok {
			return errNoDeadEnd
		}
	}
	_, err := c.SealWayOut(d, c.r)
	return err
}

// castTagged gives the other rooms the roles of their tags.
func (c *casting) castTagged() error {
	shop := c.r.Chance(c.Config.ShopChance)
	for i := range c.Rooms {
		room := &c.Rooms[i]
		if room.Role == "" && room.Is(layout.Shop) && shop {
			if err := c.Assign(i, Shop, c.r); err != nil {
				return err
			}
		}
		if room.Is(layout.Vault) || room.Is(layout.Secret) || room.Is(layout.Ambush) {
			room.Role = cmp.Or(room.Role, Vault)
			c.AddPrize(i, c.r)
		}
		room.Role = cmp.Or(room.Role, Lair)
		if !room.Is(layout.Ambush) || c.holdsOpener(i) {
			continue
		}
		if d, ok := c.deadEndDoorway(i); ok {
			if err := c.castAmbush(d, c.r); err != nil {
				return err
			}
		}
	}
	return nil
}

// openMission places the openers of the mission's locks, and solves the floor.
func (c *casting) openMission() error {
	for i, p := range c.lockedPassages() {
		rooms, kind := p.Lock.Openers, rng.Pick(c.r, []OpenerKind{Plate, WallButton})
		switch p.Lock.Kind {
		case locks.Key:
			kind = Key
		case locks.Sequence:
			kind = Rune
		case locks.Guard:
			kind = Guardian
			if len(rooms) == 1 { // one would hardly be noticed among the room's other monsters
				rooms = slices.Repeat(rooms, loneRoomGuardians)
			}
		}
		for _, room := range rooms {
			if err := c.AddOpener(c.Barriers[i], kind, room, c.r); err != nil {
				return err
			}
		}
	}
	return c.Solve()
}

const loneRoomGuardians = 3

// lockMission hides the buttons of the way out in rooms that are sure to be reached.
func (c *casting) lockMission() error {
	seal := c.finalSeal()
	if seal == nil || c.Lock.Buttons == 0 {
		return nil
	}
	return cmp.Or(c.HideOpeners(seal, c.Lock.Buttons, c.r), c.Solve())
}
