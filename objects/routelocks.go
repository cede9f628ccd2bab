package objects

import (
	"context"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// A routeLock is a doorway to bar, and the room for its opener.
type routeLock struct {
	doorway layout.Doorway
	opener  int
}

// CastLocks puts Config.RouteLocks barriers before the way out of a floor that
// is no mission, each with its opener behind the one before. They go on
// chokepoints. Where those are too few, it digs annexes.
func CastLocks(ctx context.Context, b *Blueprint, r *rng.Rand) error {
	wanted := b.Config.RouteLocks
	if wanted == 0 || b.Plan.Mission {
		return nil
	}
	if err := b.check(); err != nil {
		return err
	}
	if len(b.lockableWays()) == 0 {
		if err := b.moveWayOut(r); err != nil {
			return err
		}
	}
	ways := b.lockableWays()
	if len(ways) == 0 {
		return errNoSpan
	}
	var chain []routeLock
	var passed []int
	for i, n := 1, min(wanted, len(ways)); i <= n; i++ {
		d := ways[i*len(ways)/n-1]
		before := b.Before(d)
		chain, passed = append(chain, routeLock{d, remotest(before, append(passed, d.From))}), before
	}
	open := b.Before(chain[0].doorway)
	for taken := []int{}; len(chain) < wanted; {
		// The first opener moves into an annex, which gets a lock of its own.
		d, ok := b.Dig(chain[0].opener, Annex{}, r)
		if !ok {
			return errNoDeadEnd
		}
		b.Rooms[d.To].Role, chain[0].opener, taken = Lair, d.To, append(taken, d.From)
		chain = slices.Insert(chain, 0, routeLock{d, remotest(open, taken)})
	}
	for _, l := range chain {
		if err := b.barRoute(l, r); err != nil {
			return err
		}
	}
	return ctx.Err()
}

// lockableWays returns the chokepoints that have more than the entrance before them.
func (b *Blueprint) lockableWays() []layout.Doorway {
	return slices.DeleteFunc(b.Chokepoints(), func(d layout.Doorway) bool { return len(b.Before(d)) < min(2, len(b.Rooms)-2) })
}

// remotest returns the last of some rooms that is not to be avoided, or else the last.
func remotest(rooms, avoid []int) int {
	for _, room := range slices.Backward(rooms) {
		if !slices.Contains(avoid, room) {
			return room
		}
	}
	return rooms[len(rooms)-1]
}

// moveWayOut digs an annex off the room of the way out and moves that in, with
// its seal, so that there is a chokepoint before it.
func (b *Blueprint) moveWayOut(r *rng.Rand) error {
	old := b.RoomWith(Exit, Goal)
	role, oldSeal := b.Rooms[old].Role, b.finalSeal()
	b.Barriers = slices.DeleteFunc(b.Barriers, func(barrier *Barrier) bool { return barrier == oldSeal })
	b.Rooms[old].Role, b.Rooms[old].Sealed = Lair, false
	d, ok := b.Dig(old, Annex{}, r)
	switch {
	case !ok:
		return errNoDeadEnd
	case oldSeal == nil:
		return b.Assign(d.To, role, r)
	}
	seal, err := b.SealWayOut(d, r)
	if err != nil {
		return err
	}
	seal.Openers = oldSeal.Openers
	return nil
}

// barRoute hangs a door, if a metal is left that no other door has, or now and
// then a seal.
func (b *Blueprint) barRoute(l routeLock, r *rng.Rand) error {
	kind, opener := Seal, rng.Pick(r, []OpenerKind{Plate, WallButton, Guardian})
	if slices.ContainsFunc(metals[:], func(m assets.Metal) bool { return b.doors(m) == 0 }) && r.Chance(0.7) {
		kind, opener = Door, Key
	}
	barrier, err := b.Bar(l.doorway, kind)
	if err != nil {
		return err
	}
	return b.AddOpener(barrier, opener, l.opener, r)
}
