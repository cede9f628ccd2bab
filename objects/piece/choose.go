package piece

import (
	"slices"
	"strings"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/locks"
	"github.com/hwgen/hwgen/layout/mission"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/rng"
)

// A deck is the pieces that a floor may still draw.
type deck []card

// A card without a piece is a blank.
type card struct {
	*Piece
	weight float32
}

// Each piece is much likelier on every fourth floor of a campaign than on the
// others. So floors that follow each other seldom share one, though they are
// built apart.
const turnPeriod, inTurn = 4, 12

// deck returns the pieces for a floor, but for those that it has.
func (c *Caster) deck(brief *objects.Brief, has []*Piece) (d deck) {
	pieces := c.ownPieces()
	if !c.OnlyOwn {
		pieces = c.Pieces()
	}
	d = make(deck, 0, len(pieces)+1)
	for _, p := range pieces {
		weight := p.weight
		for _, w := range c.Weights {
			if strings.EqualFold(w.Name, p.name) {
				weight = w.Weight
			}
		}
		if (uint64(c.Seed.Derive(p.name))+uint64(brief.Index))%turnPeriod == 0 {
			weight *= inTurn
		}
		wanted := weight > 0 && brief.Index >= p.depth && (brief.Config.ShopChance > 0 || !p.has.any(vendor))
		if wanted && !slices.Contains(has, p) && p.Suits(brief.Theme) {
			d = append(d, card{p, weight})
		}
	}
	return d
}

// likelyCards is more than most decks have.
const likelyCards = 64

// only appends to a hand the cards that pass a test.
func (d deck) only(hand deck, test func(*Piece) bool) deck {
	for _, c := range d {
		if test(c.Piece) {
			hand = append(hand, c)
		}
	}
	return hand
}

// draw returns a random piece by weight, or nil.
func (d deck) draw(r *rng.Rand) (drawn *Piece) {
	total := float32(0)
	for _, c := range d {
		total += c.weight
	}
	left := r.Between(0, total)
	for _, c := range d {
		if drawn, left = c.Piece, left-c.weight; left < 0 {
			break
		}
	}
	return drawn
}

func (d deck) without(p *Piece) deck {
	return slices.DeleteFunc(d, func(c card) bool { return c.Piece == p })
}

// A vacancy is a room of a mission that a piece could be.
type vacancy struct {
	mission.Need
	room *mission.Room
	// holds is set if the room has an opener, and key if that is a key.
	holds, key bool
	// purposeful is set if one of its tags is a purpose.
	purposeful bool
}

// vacancies returns in random order the rooms that have no shaper, and need
// nothing that a piece has no slot for: stairs, runes, a teleporter, or the
// openers of two locks.
func vacancies(g *mission.Graph, needs []mission.Need, r *rng.Rand) (all []vacancy) {
	all = make([]vacancy, len(needs))
	for i, need := range needs {
		if g.Rooms[i].Shaper == nil && !need.Stairs {
			all[i] = vacancy{Need: need, room: &g.Rooms[i], purposeful: slices.ContainsFunc(need.Tags, isPurpose)}
		}
	}
	for _, l := range g.Links {
		if l.Teleport {
			all[l.From].room, all[l.To].room = nil, nil
		}
		for i, room := range l.Lock.Openers {
			v := &all[room]
			if v.holds && !slices.Contains(l.Lock.Openers[:i], room) || l.Lock.Kind == locks.Sequence {
				v.room = nil
			}
			v.holds, v.key = true, l.Lock.Kind == locks.Key
		}
	}
	all = slices.DeleteFunc(all, func(v vacancy) bool { return v.room == nil })
	rng.Shuffle(r, all)
	// Rooms in tight loops come last, or the pieces that suit them would crowd out the rest.
	slices.SortStableFunc(all, func(a, b vacancy) int { return b.leeway() - a.leeway() })
	return all
}

func (v *vacancy) leeway() int {
	if v.AllSides {
		return 0
	}
	return 1
}

// suits reports whether a piece has the tags and slots that the room needs.
func (v *vacancy) suits(p *Piece) bool {
	if v.room.Shaper != nil || v.holds && !p.has.any(keySlot) || p.purpose != "" && !v.purposeful {
		return false
	}
	for _, tag := range v.Tags {
		if !p.is(tag) {
			return false
		}
	}
	return v.Doorways >= 2 || !p.is(passage)
}

// fits reports whether a piece has the space and doorways that the room needs.
func (v *vacancy) fits(p *Piece) bool { return p.forms()[0].shape.Fits(v.Need) }

// pick returns a piece for the room, or nil. It works out the shapes of few.
func (v *vacancy) pick(d deck, r *rng.Rand) *Piece {
	hand := d.only(make(deck, 0, likelyCards), func(p *Piece) bool { return p == nil || v.suits(p) })
	for {
		p := hand.draw(r)
		if p == nil || v.fits(p) {
			return p
		}
		hand = hand.without(p)
	}
}

// Assign returns the [mission.Config.Assign] that makes pieces of some rooms of
// a floor's mission. A room that has a piece's name as a tag becomes that piece.
func (c *Caster) Assign(brief objects.Brief) func(*mission.Graph, []mission.Need, *rng.Rand) {
	return func(g *mission.Graph, needs []mission.Need, r *rng.Rand) {
		var has []*Piece
		for i := range g.Rooms {
			room := &g.Rooms[i]
			for _, tag := range room.Tags {
				if room.Shaper == nil && !slices.Contains(knownTags, tag) && !needs[i].Stairs {
					if p := c.Find(string(tag)); p != nil {
						room.Shaper = p
					}
				}
			}
			if p := pieceOf(room.Shaper); p != nil {
				has = append(has, p)
			}
		}
		if !c.Active() {
			return
		}
		rooms := vacancies(g, needs, r)
		for _, p := range c.required() {
			if !slices.Contains(has, p) {
				has = append(has, p) // if it gets no room, Cast digs one
				assignRequired(p, rooms)
			}
		}
		if len(has) >= c.Count {
			return
		}
		// At first a blank competes, so that a room that few pieces suit does not
		// get one of those on every floor.
		deck := append(c.deck(&brief, has), card{weight: 2 * inTurn})
		for i := 0; i < 2*len(rooms) && len(has) < c.Count; i++ {
			if i == len(rooms) {
				deck = deck.without(nil)
			}
			v := &rooms[i%len(rooms)]
			if p := v.pick(deck, r); p != nil {
				v.room.Shaper, has, deck = p, append(has, p), deck.without(p)
			}
		}
	}
}

// assignRequired gives a piece a room with a key for its slot, or else one in
// which the slot stays free for a key.
func assignRequired(p *Piece, rooms []vacancy) {
	for _, key := range []bool{true, false} {
		for _, v := range rooms {
			if v.key == key && v.holds == key && !slices.Contains(v.Tags, layout.Secret) && v.suits(p) && v.fits(p) {
				v.room.Shaper = p
				return
			}
		}
	}
}
