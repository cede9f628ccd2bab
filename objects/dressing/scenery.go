package dressing

import (
	"cmp"
	"context"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/rng"
)

// Scenery is the [objects.Decorator] that furnishes floors and arenas, and sets
// traps that can be seen. It leaves set pieces, secret rooms and lobbies alone.
//
// Nothing solid stands in a doorway or on what earlier stages placed, and a way
// two tiles wide leads past each such thing.
type Scenery struct {
	// Amount scales the dressing, from 0 for none to 2. The usual is 1.
	Amount float32
	// Traps is the most that a dungeon floor gets.
	Traps int
}

// Decorate implements [objects.Decorator].
func (c Scenery) Decorate(ctx context.Context, f *objects.Floor, r *rng.Rand) error {
	dressed, trapped := c.Amount > 0, c.Traps > 0 && f.Kind == objects.Dungeon
	if f.Kind == objects.Lobby || f.Theme == nil || !dressed && !trapped {
		return ctx.Err()
	}
	s, amount := survey(f), min(c.Amount, mostAmount)
	defer s.release()
	s.findFaces(true)
	s.markOccupants()
	rooms, passages := s.rooms(amount, r)
	castSchemes(s, rooms, r)
	s.shareWalls(rooms, passages)
	if dressed {
		s.showMuzzles()
	}
	if trapped {
		setTraps(rooms, c.Traps, r)
	}
	if !dressed {
		return ctx.Err()
	}
	for i := range rooms {
		if err := ctx.Err(); err != nil {
			return err
		}
		if rooms[i].scheme != nil {
			rooms[i].furnish()
		}
		for _, o := range rooms[i].openings {
			passages.dressPassage(o)
		}
	}
	passages.dressWalls()
	return ctx.Err()
}

// shareWalls gives each face to its room. In a cave, the nearest room takes
// those that lie in none.
func (s *site) shareWalls(rooms []room, passages *room) {
	for i := range s.faces {
		f, owner := &s.faces[i], passages
		if f.room != outside {
			owner = &rooms[f.room]
		} else if s.setting.wild {
			owner = cmp.Or(nearest(rooms, f.foot.Min), passages)
		}
		owner.walls, owner.corners = append(owner.walls, f), s.nooks(owner.corners, f)
	}
}

func (s *site) rooms(amount float32, r *rng.Rand) (rooms []room, passages *room) {
	n := len(s.Rooms)
	s.dressed = slices.Grow(s.dressed, n+1)[:n+1]
	for i := range s.dressed {
		s.dressed[i].site, s.dressed[i].rand, s.dressed[i].amount = s, r, amount
	}
	rooms, passages = s.dressed[:n], &s.dressed[n]
	passages.scheme = s.setting.passage
	for i := range rooms {
		inner := s.Rooms[i].Bounds.Intersect(s.Plan.Grid.Rect)
		inner.Min.Y = min(inner.Min.Y+s.overhang, inner.Max.Y)
		rooms[i].plan, rooms[i].inner = &s.Rooms[i], inner
		rooms[i].findOpenings()
		for _, o := range rooms[i].openings {
			s.mark(o.reach(1, 3), lane)
		}
	}
	return rooms, passages
}

// spared reports whether the room must be left as it is.
func (r *room) spared() bool {
	return r.inner.Empty() || isSetPiece(r.plan) || r.isHidden(layout.Centre(r.inner))
}

// nearest returns the dressed room whose middle is nearest a tile, or nil.
func nearest(rooms []room, p layout.Point) (best *room) {
	least := 0
	for i := range rooms {
		d := layout.Centre(rooms[i].inner).Sub(p)
		if far := d.X*d.X + d.Y*d.Y; rooms[i].scheme != nil && (best == nil || far < least) {
			best, least = &rooms[i], far
		}
	}
	return best
}

// castSchemes gives each room the scheme of its role or tag, or else deals it
// the next one that it is large enough for and that no neighbour has.
func castSchemes(s *site, rooms []room, r *rng.Rand) {
	setting := s.setting
	deck := slices.Clone(setting.deck)
	rng.Shuffle(r, deck)
	for i := range rooms {
		if !rooms[i].spared() {
			rooms[i].scheme = setting.schemeFor(s.Kind, rooms[i].plan)
		}
	}
	for i := range rooms {
		room := &rooms[i]
		if room.scheme != nil || room.spared() {
			continue
		}
		suits := func(scheme *scheme) bool {
			return min(room.inner.Dx(), room.inner.Dy()) >= scheme.least && !slices.ContainsFunc(s.Plan.Passages, func(p layout.Passage) bool {
				return p.From == i && p.To < len(rooms) && rooms[p.To].scheme == scheme || p.To == i && p.From < len(rooms) && rooms[p.From].scheme == scheme
			})
		}
		dealt := max(slices.IndexFunc(deck, suits), 0)
		room.scheme = deck[dealt]
		deck = append(slices.Delete(deck, dealt, dealt+1), room.scheme)
	}
}

// furnish dresses the room: first what is built, then what was left about.
func (r *room) furnish() {
	if hasStairs(r.plan) {
		r.signStairs()
	}
	r.archOpenings()
	for _, arrange := range r.scheme.layout {
		if r.amount >= 1 || r.rand.Chance(r.amount) {
			arrange(r)
		}
	}
	r.fillCorners()
	r.strewLitter(r.inner)
	r.dressWalls()
}

// dressPassage carpets or litters the straight way out of an opening. One that
// joins two rooms is seen from both, and dressed from its north or west end.
func (r *room) dressPassage(o opening) {
	const piece = 4
	length, joins := r.straightFrom(o)
	if length < piece || joins && (o.side == layout.North || o.side == layout.West) {
		return
	}
	if !joins { // stop short of the bend
		length -= max(o.tiles.Dx(), o.tiles.Dy()) / 2
	}
	if r.amount >= 1 || r.rand.Chance(r.amount) {
		for done := length % piece / 2; done+piece <= length; done += piece {
			r.unroll(o.reach(-done, -done), o.side, piece)
		}
	}
	r.strewLitter(o.reach(0, 1-length))
}
