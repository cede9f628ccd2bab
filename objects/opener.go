package objects

import (
	"cmp"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
)

// OpenerKind is the sort of thing that opens a barrier.
type OpenerKind string

const (
	// Key opens a [Door].
	Key OpenerKind = "key"
	// Plate is stepped on.
	Plate OpenerKind = "plate"
	// WallButton is walked into. A room with no north wall for it gets a Plate.
	WallButton OpenerKind = "wall button"
	// Guardian is a monster to kill. On a floor without any that walks, it is
	// drawn as a Plate.
	Guardian OpenerKind = "guardian"
	// Rune is one of up to four plates in one room, to be stepped on in the
	// order added, which a sign gives. Runes make their seal optional.
	Rune OpenerKind = "rune"
)

var sealOpeners = []OpenerKind{Plate, WallButton, Guardian, Rune}

// Opener is one of the things that open a barrier.
type Opener struct {
	Kind OpenerKind
	Room int
	// Tile is where the party stands to take or work it.
	Tile layout.Point
	// Actor is the monster of a [Guardian]. If it is empty, [Render] picks one
	// from the floor's pool.
	Actor xmlhw.Path
}

// fixture returns the tiles that a switch needs to be seen and reached.
func (o Opener) fixture() layout.Rect {
	if o.Kind == Key || o.Kind == Guardian {
		return layout.Rect{}
	}
	return layout.Box(o.Tile.X-1, o.Tile.Y-1, 3, 3)
}

// AddOpener puts one of a barrier's openers in a room, on a marker with the [OpenerTag] or
// where else it suits, and reserves the way to it. A door takes a key, a shutter
// guardians, and a seal anything else. If the room has no space, the error is a
// [layout.Rejection].
func (b *Blueprint) AddOpener(barrier *Barrier, kind OpenerKind, room int, r *rng.Rand) error {
	if err := cmp.Or(b.checkOpener(barrier, kind), b.checkRooms(room)); err != nil {
		return err
	}
	o, in, found := Opener{Kind: kind, Room: room}, &b.Rooms[room], false
	switch {
	case kind == Rune:
		if o.Tile, found = b.runeTile(barrier, room, r); !found {
			return errNoPlace
		}
		barrier.Optional = true
	case slices.ContainsFunc(in.Marked(OpenerTag), b.Open):
	case kind == WallButton:
		o.Tile, found = b.wallButtonTile(in, r)
	case kind == Guardian:
		o.Tile, found = b.guardianTile(in, r)
	}
	if !found {
		if o.Tile, found = b.display(in, OpenerTag, r); !found {
			return errNoPlace
		}
		if kind == WallButton {
			o.Kind = Plate
		}
	}
	b.addOpener(barrier, o)
	return nil
}

func (b *Blueprint) addOpener(barrier *Barrier, o Opener) {
	barrier.Openers = append(barrier.Openers, o)
	b.Reserve(o.fixture())
}

func (b *Barrier) takes(kind OpenerKind) bool {
	switch {
	case b.Kind == Door:
		return kind == Key
	case b.Kind == Shutter:
		return kind == Guardian
	case b.Final:
		return kind == Plate
	}
	// Runes go with nothing else.
	return b.Kind == Seal && slices.Contains(sealOpeners, kind) && (len(b.Openers) == 0 || b.hasRunes() == (kind == Rune))
}

// wallButtonTile returns a tile at the foot of a straight piece of north wall.
func (b *Blueprint) wallButtonTile(room *Room, r *rng.Rand) (layout.Point, bool) {
	var tiles []layout.Point
	for tile := range layout.Points(room.Bounds) {
		wall := layout.Box(tile.X-1, tile.Y-walls.Overhang-1, 3, 1)
		if !b.Plan.Grid.Passable(layout.Pt(tile.X, wall.Min.Y)) && room.Holds(tile) &&
			b.Plan.Grid.All(wall, layout.Wall) && b.open.All(layout.Box(tile.X-1, tile.Y, 3, 2), layout.Floor) {
			tiles = append(tiles, tile)
		}
	}
	if len(tiles) == 0 || b.Theme.Style() != walls.Tall { // lower walls have no face to hang it on
		return layout.Point{}, false
	}
	tile := rng.Pick(r, tiles)
	b.Reserve(approach(room, tile))
	return tile, true
}

// guardianTile returns a tile that is clear of the walls and, if the room has
// any, a safe walk from the arrival.
func (b *Blueprint) guardianTile(room *Room, r *rng.Rand) (layout.Point, bool) {
	// Most of a room will do, so a few throws mostly save listing its tiles.
	const throws = 8
	box := room.spawnBox()
	suits := func(tile layout.Point) bool { return b.Distance(tile) > SafeWalk && b.Free(tile) }
	tile, found := layout.Point{}, false
	for i := 0; i < throws && !found && !box.Empty(); i++ {
		tile = box.Min.Add(layout.Pt(r.IntN(box.Dx()), r.IntN(box.Dy())))
		found = suits(tile)
	}
	if !found {
		tiles := slices.DeleteFunc(b.FreeTiles(room), func(tile layout.Point) bool { return !suits(tile) })
		if len(tiles) == 0 {
			return layout.Point{}, false
		}
		tile = rng.Pick(r, tiles)
	}
	b.Reserve(layout.Box(tile.X-1, tile.Y-1, 3, 3))
	return tile, true
}

// HideOpeners spreads so many keys of a door, or plates of a seal, over random
// tiles of the public rooms.
func (b *Blueprint) HideOpeners(barrier *Barrier, n int, r *rng.Rand) error {
	if n == 0 {
		return nil
	}
	rooms := b.hidingPlaces(r)
	for range n {
		if err := b.hide(barrier, &rooms, r); err != nil {
			return err
		}
	}
	return nil
}

// hidingPlaces returns the public rooms in random order, but those with
// something else to see last.
func (b *Blueprint) hidingPlaces(r *rng.Rand) []int {
	var plain, busy []int
	for i := range b.Rooms {
		switch room := &b.Rooms[i]; {
		case !room.Public() || room.Role == Kept:
		case room.Role == Lair:
			plain = append(plain, i)
		default:
			busy = append(busy, i)
		}
	}
	rng.Shuffle(r, plain)
	return append(plain, busy...)
}

// hide puts an opener in the first of the rooms that has space, and sends that
// room to the back of the queue.
func (b *Blueprint) hide(barrier *Barrier, rooms *[]int, r *rng.Rand) error {
	kind := Plate
	if barrier != nil && barrier.Kind == Door {
		kind = Key
	}
	if err := b.checkOpener(barrier, kind); err != nil {
		return err
	}
	for len(*rooms) > 0 {
		room := (*rooms)[0]
		*rooms = (*rooms)[1:]
		if tile, ok := b.Claim(&b.Rooms[room], r); ok {
			*rooms = append(*rooms, room)
			b.addOpener(barrier, Opener{Kind: kind, Room: room, Tile: tile})
			return nil
		}
	}
	return errNoPlace
}
