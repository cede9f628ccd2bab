package piece

import (
	"cmp"
	"context"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/rng"
)

// digMore digs in so many pieces of a deck, or fewer if the rock runs out.
func digMore(ctx context.Context, b *objects.Blueprint, d deck, wanted int, r *rng.Rand) error {
	const patience = 3
	suits := func(p *Piece) bool { return !p.is(passage) && (!p.has.any(vendor) || plainShop(b) >= 0) }
	for failed := 0; wanted > 0 && failed < patience && ctx.Err() == nil; {
		p := d.only(make(deck, 0, likelyCards), suits).draw(r)
		if p == nil {
			break
		}
		d = d.without(p)
		switch dug, err := dig(b, p, r); {
		case err != nil:
			return err
		case !dug:
			failed++
		default:
			wanted--
			d = slices.DeleteFunc(d, func(c card) bool { return c.has.any(p.has & vendor) })
		}
	}
	return nil
}

// dig adds a piece as a dead end, behind the barrier that its purpose asks for.
// It reports false if it found no rock to spare.
func dig(b *objects.Blueprint, p *Piece, r *rng.Rand) (bool, error) {
	guards := p.has.any(keySlot) && p.purpose == ""
	parents := hosts(b, 0, r)
	if guards {
		slices.SortStableFunc(parents, func(x, y int) int { return cmp.Compare(len(lying(b, y)), len(lying(b, x))) })
	}
	for _, parent := range slices.Repeat(parents, 2) {
		f := rng.Pick(r, p.forms())
		door := rng.Pick(r, f.shape.Doors)
		annex := objects.Annex{
			Shape: f.tiles, Entry: layout.Centre(door.Floor), Breadth: min(door.Floor.Dx()*door.Floor.Dy(), 3),
			Headings: []layout.Direction{door.Side.Opposite()},
		}
		way, ok := b.Dig(parent, annex, r)
		if !ok {
			continue
		}
		b.Rooms[way.To].Stage = b.Rooms[parent].Stage
		f.settle(b, way.To, b.Rooms[way.To].Bounds.Min.Sub(f.tiles.Rect.Min))
		tag(b, way.To, f.shape.Tags...)
		if found := lying(b, parent); guards && found != nil {
			return true, moveOpener(b, found[0], parent, way.To, r)
		}
		return true, barDeadEnd(b, way, p.purpose, r)
	}
	return false, nil
}

// hosts returns in random order the rooms, from a stage on, that may get an annex.
func hosts(b *objects.Blueprint, stage int, r *rng.Rand) (rooms []int) {
	for i := range b.Rooms {
		if room := &b.Rooms[i]; room.Public() && room.Stage >= stage && (room.Role == objects.Lair || room.Role == objects.Entrance) {
			rooms = append(rooms, i)
		}
	}
	rng.Shuffle(r, rooms)
	return rooms
}

// lying returns the doors whose key lies in a room.
func lying(b *objects.Blueprint, room int) (doors []*objects.Barrier) {
	for _, barrier := range b.Barriers {
		if barrier.Kind == objects.Door && slices.ContainsFunc(barrier.Openers, func(o objects.Opener) bool { return o.Room == room }) {
			doors = append(doors, barrier)
		}
	}
	return doors
}

// moveOpener moves a door's key into an annex of its room, which changes nothing
// in the order of the floor's locks.
func moveOpener(b *objects.Blueprint, door *objects.Barrier, from, to int, r *rng.Rand) error {
	i := slices.IndexFunc(door.Openers, func(o objects.Opener) bool { return o.Room == from })
	door.Openers = slices.Delete(door.Openers, i, i+1)
	return b.AddOpener(door, objects.Key, to, r)
}

// barDeadEnd gives a dug piece what a mission would give a room with its purpose.
func barDeadEnd(b *objects.Blueprint, way layout.Doorway, purpose layout.Tag, r *rng.Rand) error {
	const ambushers = 5
	kind, opener, room, count := objects.SecretWall, objects.Plate, way.To, 0
	switch purpose {
	case layout.Secret:
	case layout.Ambush:
		kind, opener, count = objects.Shutter, objects.Guardian, ambushers
	case layout.Vault:
		// A door could take the key of another.
		kind, room, count = objects.Seal, hosts(b, 0, r)[0], 1
	default:
		return nil
	}
	barrier, err := b.Bar(way, kind)
	if err != nil {
		return err
	}
	tag(b, way.To, purpose)
	barrier.Optional, b.Rooms[way.To].Optional = true, true
	for i := 0; i < count && err == nil; i++ {
		err = b.AddOpener(barrier, opener, room, r)
	}
	return err
}

// findKey digs a locked vault whose key lies in the piece, unless a key does already.
func (p *placement) findKey(b *objects.Blueprint, r *rng.Rand) error {
	main := p.indices[0]
	if lying(b, main) != nil {
		return nil
	}
	// A door that comes no sooner than its key costs no other door its own.
	for _, parent := range hosts(b, b.Rooms[main].Stage, r) {
		way, ok := b.Dig(parent, objects.Annex{}, r)
		if !ok {
			continue
		}
		door, err := b.Bar(way, objects.Door)
		if err != nil {
			return err
		}
		vault := &b.Rooms[way.To]
		door.Optional, vault.Optional, vault.Role = true, true, objects.Vault
		b.AddPrize(way.To, r)
		return b.AddOpener(door, objects.Key, main, r)
	}
	return layout.Rejection("no rock is left for the door of a piece's key")
}
