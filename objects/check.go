package objects

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hwgen/hwgen/layout"
)

// checkRooms reports an index that names no room, such as the -1 of [Blueprint.RoomWith].
func (b *Blueprint) checkRooms(rooms ...int) error {
	for _, room := range rooms {
		if room < 0 || room >= len(b.Rooms) {
			return fmt.Errorf("there is no room %d; the blueprint has %d, counted from 0", room, len(b.Rooms))
		}
	}
	return nil
}

// room is for the methods that have no error to return. It panics if there is no such room.
func (b *Blueprint) room(i int) *Room {
	if err := b.checkRooms(i); err != nil {
		panic(err)
	}
	return &b.Rooms[i]
}

// check reports what a caster left undone or set wrongly by hand. Unlike a
// rejection, another roll would not mend it.
func (b *Blueprint) check() error {
	if len(b.Rooms) != len(b.Plan.Rooms) {
		return errors.New("the blueprint and its plan have different rooms; see Blueprint.Dig")
	}
	if in, out := b.countRooms(Entrance), b.countRooms(Exit, Goal); in != 1 || out != 1 {
		return fmt.Errorf("a blueprint needs one entrance and one way out, and has %d and %d; see Blueprint.Assign", in, out)
	}
	for i := range b.Rooms {
		switch room := &b.Rooms[i]; {
		case room.Role != "" && !slices.Contains(allRoles, room.Role):
			return fmt.Errorf("room %d has the role %q; use one of %v", i, room.Role, allRoles)
		case !room.fixture().Empty() && room.Site == (layout.Point{}):
			return fmt.Errorf("room %d has the role %s but no site; give roles with Blueprint.Assign", i, room.Role)
		}
	}
	if b.sealed() && b.finalSeal() == nil {
		return errors.New("a lock or a boss guards the way out, but it has no seal; see Blueprint.SealWayOut")
	}
	if b.Plan.Mission && len(b.Barriers) < len(b.lockedPassages()) {
		return errors.New("the mission's locks lack their barriers; see CastRoles")
	}
	for _, barrier := range b.Barriers {
		if err := b.checkBarrier(barrier); err != nil {
			return err
		}
	}
	return nil
}

func (b *Blueprint) countRooms(roles ...Role) (n int) {
	for i := range b.Rooms {
		if slices.Contains(roles, b.Rooms[i].Role) {
			n++
		}
	}
	return n
}

func (b *Blueprint) checkBarrier(barrier *Barrier) error {
	switch {
	case barrier == nil || barrier.Span.Empty():
		return errors.New("a barrier stands nowhere; add barriers with Blueprint.Bar")
	case !slices.Contains(barrierKinds, barrier.Kind):
		return fmt.Errorf("%q is no kind of barrier", barrier.Kind)
	case barrier.Kind == Door && !slices.Contains(metals[:], barrier.Metal):
		return fmt.Errorf("the game has no %q door", barrier.Metal)
	}
	for _, o := range barrier.Openers {
		if b.checkRooms(o.Room) != nil || !b.Plan.Grid.Passable(o.Tile) || !barrier.takes(o.Kind) {
			return fmt.Errorf("a %s has a misplaced %s; add openers with Blueprint.AddOpener", barrier.Kind, o.Kind)
		}
	}
	return b.checkRooms(barrier.From, barrier.To)
}

// checkOpener reports why a barrier cannot be given an opener of some kind.
func (b *Blueprint) checkOpener(barrier *Barrier, kind OpenerKind) error {
	if !slices.Contains(b.Barriers, barrier) {
		return errors.New("the barrier is not one that Blueprint.Bar returned for this floor")
	}
	if !barrier.takes(kind) {
		return fmt.Errorf("this %s takes no %q as an opener", barrier.Kind, kind)
	}
	return nil
}
