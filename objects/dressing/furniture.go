package dressing

import (
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects/internal/decor"
)

// An arrangement sets out furniture in a room, as far as there is space for it.
type arrangement func(*room)

// pair stands a prop at a corner, and its twin across the middle of an area.
func (r *room) pair(p *Prop, corner layout.Point, about layout.Rect) bool {
	west := cornered(p, corner)
	return r.tryPair(west, cornered(p, mirrored(west.area(), about).Min))
}

// colonnade stands two rows down the room, as far from the walls as lets the
// most pairs stand. It takes the first of the purposes that gives two pairs.
func colonnade(purposes ...Purpose) arrangement {
	return func(r *room) {
		for _, purpose := range purposes {
			p := r.same(purpose)
			if p == nil {
				continue
			}
			best, pairs := make([][2]layout.Rect, 0, 6), make([][2]layout.Rect, 0, 6)
			for _, inset := range [...]layout.Point{{X: 2, Y: 2}, {X: 3, Y: 1}, {X: 4, Y: 2}, {X: 3, Y: 3}, {X: 2, Y: 1}} {
				area := layout.Rect{Min: r.inner.Min.Add(inset), Max: r.inner.Max.Sub(inset)}
				pairs = slices.DeleteFunc(appendColumns(pairs[:0], area, p.Footprint.Size()), func(pair [2]layout.Rect) bool {
					return !r.standsAlone(pair[0]) || !r.standsAlone(pair[1])
				})
				if len(pairs) > len(best) {
					best, pairs = pairs, best
				}
			}
			if len(best) < 2 {
				continue
			}
			for _, pair := range best {
				if r.tryPair(cornered(p, pair[0].Min), cornered(p, pair[1].Min)) && purpose == decor.Statue {
					r.plinths(pair[:]...)
				}
			}
			return
		}
	}
}

// standsAlone reports whether a place is free, and touches no wall.
func (r *room) standsAlone(place layout.Rect) bool {
	return r.clear(place, lane|busy|bare|strewn) && r.clear(place.Inset(-1), solid) && r.Open(place.Min)
}

// plinths lays one under each of the places that has space for it.
func (r *room) plinths(places ...layout.Rect) {
	for _, place := range places {
		if p := r.same(decor.Plinth); p != nil && r.clear(place.Inset(-1), strewn|bare) {
			r.put(new(within(p, place)))
		}
	}
}

// appendColumns appends the pairs of places for things of a size that face each
// other across an area, from its two long sides.
func appendColumns(pairs [][2]layout.Rect, area layout.Rect, size layout.Point) [][2]layout.Rect {
	const nave = 3
	if area.Dx() < 2*size.X+nave || area.Dy() < 2*size.Y+gangway {
		return pairs
	}
	first := layout.Rect{Min: area.Min, Max: area.Min.Add(size)}
	if area.Dx() >= area.Dy() {
		n := (area.Dx()-size.X)/(size.X+nave) + 1
		for i := range n {
			place := first.Add(layout.Pt(evenly(i, n, area.Dx()-size.X), 0))
			pairs = append(pairs, [...]layout.Rect{place, flipped(place, area)})
		}
		return pairs
	}
	n := (area.Dy()-size.Y)/(size.Y+gangway) + 1
	for i := range n {
		place := first.Add(layout.Pt(0, evenly(i, n, area.Dy()-size.Y)))
		pairs = append(pairs, [...]layout.Rect{place, mirrored(place, area)})
	}
	return pairs
}

// evenly returns the place of the ith of n things from 0 to last, the same from either end.
func evenly(i, n, last int) int {
	if 2*i >= n {
		return last - (n-1-i)*last/(n-1)
	}
	return i * last / (n - 1)
}

// lining stands things along the straight parts of the west and east walls.
func lining(purpose Purpose) arrangement {
	return func(r *room) {
		p := r.same(purpose)
		if p == nil {
			return
		}
		size := p.Footprint.Size()
		pitch := size.Y + gangway
		n, first := spread(r.inner.Dy()-2, size.Y, pitch)
		for i := range n {
			west := layout.Box(r.inner.Min.X, r.inner.Min.Y+1+first+i*pitch, size.X, size.Y)
			r.backToWall(p, west, layout.West)
			r.backToWall(p, mirrored(west, r.inner), layout.East)
		}
	}
}

// backToWall moves a place in from one side of the room's bounds until it is on
// the floor, and stands a prop there if that is against a wall.
func (r *room) backToWall(p *Prop, place layout.Rect, side layout.Direction) {
	for range r.inner.Dx() / 3 {
		if r.clear(place, 0) {
			if !r.touches(side.Edge(place).Add(side.Step()), stand) && !r.touches(place.Inset(-1), solid) && r.clear(place, strewn) {
				r.try(cornered(p, place.Min))
			}
			return
		}
		place = place.Sub(side.Step())
	}
}

// backRow stands things along the north walls, and frontRow along the south ones.
func backRow(purposes ...Purpose) arrangement  { return func(r *room) { r.lineWalls(false, purposes) } }
func frontRow(purposes ...Purpose) arrangement { return func(r *room) { r.lineWalls(true, purposes) } }

// lineWalls spaces things evenly along each wall, the same from either end. The
// purposes take turns from the middle out.
func (r *room) lineWalls(south bool, purposes []Purpose) {
	const width, pitch = 2, 4
	for _, f := range r.walls {
		if f.south != south || f.room == outside || f.foot.Dx() <= width {
			continue
		}
		n, _ := spread(f.foot.Dx()-1, width, pitch)
		for i := range n {
			fromMiddle := 2*i + 1 - n
			p := r.standing(purposes[max(fromMiddle, -fromMiddle)/2%len(purposes)])
			if p == nil {
				continue
			}
			if at := within(p, f.foot.Add(layout.Pt(fromMiddle*pitch/2, 0))); !r.touches(at.area().Inset(-1), solid) && r.clear(at.area(), strewn) {
				r.try(at)
			}
		}
	}
}

// standing returns the next prop of a row, or nil. Built things match.
func (r *room) standing(purpose Purpose) *Prop {
	if purpose == decor.Desk || purpose == decor.Lectern {
		return r.next(purpose)
	}
	return r.same(purpose)
}

// corners stands a thing in each corner of the room, but not too close together.
func corners(purpose Purpose) arrangement {
	return func(r *room) {
		p := r.same(purpose)
		if p == nil {
			return
		}
		size := p.Footprint.Size()
		for _, c := range r.corners {
			place := tileAt(c.tile).Union(tileAt(c.tile.Add(layout.Pt(c.inward.X*(size.X-1), c.inward.Y*(size.Y-1)))))
			if place.In(r.inner) && !r.touches(place.Inset(-gangway), solid) {
				r.try(cornered(p, place.Min))
			}
		}
	}
}

// seating sets out tables with their chairs, in rows where the room allows.
func seating(purpose Purpose) arrangement {
	return func(r *room) {
		const width, height, tilesToATable = 4, 2, 36
		area := r.inner.Inset(1)
		left := min(max(r.inner.Dx()*r.inner.Dy()/tilesToATable, 1), 6)
		for y := area.Min.Y; y+height <= area.Max.Y && left > 0; y++ {
			for x := area.Min.X; 2*x+width <= area.Min.X+area.Max.X && left > 0; x++ {
				west := layout.Box(x, y, width, height)
				for _, place := range [...]layout.Rect{west, mirrored(west, area)} {
					if r.standsAlone(place) && r.seat(r.some(purpose), place) {
						left--
					}
				}
			}
		}
	}
}

// seat puts a table in the south row of a place, and chairs round it.
func (r *room) seat(table *Prop, place layout.Rect) bool {
	if table == nil || table.Footprint.Size() != layout.Pt(2, 1) || !r.fits(place, gangway, table.Item) {
		return false
	}
	row := layout.South.Edge(place)
	r.put(new(within(table, row)))
	for _, seat := range [...]struct {
		purpose Purpose
		tiles   layout.Rect
		dx, dy  float32
	}{
		{decor.ChairEast, layout.West.Edge(row), 0.4375, 0},
		{decor.ChairWest, layout.East.Edge(row), -0.4375, 0},
		{decor.Chair, layout.North.Edge(place), 0, 0.25},
	} {
		if chair := r.same(seat.purpose); chair != nil && r.rand.Chance(0.85) {
			r.put(new(within(new(chair.Shifted(seat.dx, seat.dy)), seat.tiles)))
		}
	}
	r.mark(place, solid|frail)
	return true
}

// centrepiece lays the first of some flat things that fits in the room's middle.
func centrepiece(purposes ...Purpose) arrangement {
	return func(r *room) { r.layAmid(r.inner, purposes...) }
}

// layAmid lays the first flat thing that has a margin in the room on the middle
// of an area, and returns its ground.
func (r *room) layAmid(area layout.Rect, purposes ...Purpose) layout.Rect {
	for _, purpose := range purposes {
		if p := r.same(purpose); p != nil {
			if at := within(p, area); r.clear(at.area().Inset(-1), 0) && r.try(at) {
				return at.area()
			}
		}
	}
	return layout.Rect{}
}

// shrine lays a dais or a circle, with a thing at each of its corners.
func shrine(purpose Purpose) arrangement {
	return func(r *room) {
		dais, p := r.layAmid(r.inner, decor.Altar, decor.Circle), r.same(purpose)
		if dais.Empty() || p == nil {
			return
		}
		size := p.Footprint.Size()
		for _, y := range [...]int{dais.Min.Y - size.Y + 1, dais.Max.Y - 1} {
			_ = r.pair(p, layout.Pt(dais.Min.X-size.X, y), dais) || r.pair(p, layout.Pt(dais.Min.X-size.X-1, y), dais)
		}
	}
}

func bloodyAltar(r *room) {
	if gore := r.same(decor.Gore); !r.layAmid(r.inner, decor.Altar).Empty() && gore != nil {
		dais := within(r.same(decor.Altar), r.inner)
		gore.Shifted(dais.Offset.X-r.same(decor.Altar).Offset.X, dais.Offset.Y-r.same(decor.Altar).Offset.Y).Place(r.Floor, dais.tile)
	}
}

// halo lays a circle under the portal or the orb.
func halo(r *room) { r.layAmid(porchOf(r.plan), decor.Circle) }

// throne stands a throne between two statues at the longest north wall, with a
// carpet that leads to it.
func throne(r *room) {
	const shortest = 5
	var back layout.Rect
	for _, f := range r.walls {
		if !f.south && f.foot.Dx() >= max(back.Dx()+1, shortest) {
			back = f.foot
		}
	}
	seat := r.same(decor.Throne)
	if seat == nil || back.Empty() || !r.try(within(seat, back)) {
		aisle(r)
		return
	}
	if guard, at := r.same(decor.Statue), within(seat, back); guard != nil {
		r.pair(guard, layout.Pt(at.area().Min.X-1, back.Min.Y), at.area())
	}
	r.unroll(back.Add(layout.Pt(0, 1)), layout.South, r.inner.Max.Y-back.Max.Y)
}

// approach stands a statue on each side of the stairs, with a carpet between.
func approach(r *room) {
	front := porchOf(r.plan)
	front.Min.Y += r.overhang
	guard, row := r.same(decor.Statue), layout.North.Edge(front)
	if r.setting.wild {
		guard = r.same(decor.Mineral)
	}
	// The stairs' ground is reserved, but they need only its middle.
	posts := [...]layout.Rect{layout.West.Edge(row), layout.East.Edge(row)}
	taken := func(post layout.Rect) bool {
		return !r.clear(post, solid|busy|bare|strewn) || !r.leavesWay(post, gangway, false)
	}
	if guard != nil && guard.Footprint.Size() == layout.Pt(1, 1) && !slices.ContainsFunc(posts[:], taken) {
		r.put(new(cornered(guard, posts[0].Min)))
		r.put(new(cornered(guard, posts[1].Min)))
	}
	r.unroll(row.Add(layout.Pt(0, 1)), layout.South, min(r.inner.Max.Y-front.Min.Y-1, 8))
}

// stall lays a carpet under the vendor, with screens behind and wares beside.
func stall(r *room) {
	ground := porchOf(r.plan)
	r.layAmid(ground, decor.Carpet, decor.Rug)
	// The vendor's ground is reserved, and so clear of loot, but its back row is spare.
	if screen, back := r.same(decor.Screen), layout.North.Edge(ground); screen != nil && screen.Footprint.Size() == layout.Pt(2, 1) &&
		r.clear(ground.Inset(-1), solid|bare) && r.clear(back, busy) && r.leavesWay(back, gangway, false) {
		r.put(new(cornered(screen, back.Min)))
		r.put(new(cornered(screen, back.Min.Add(layout.Pt(2, 0)))))
	}
	for i, purpose := range [...]Purpose{decor.Basket, decor.Cart} {
		if p := r.same(purpose); p != nil {
			r.try(cornered(p, layout.Pt(ground.Min.X-1+i*(ground.Dx()+1), ground.Min.Y+2)))
		}
	}
	doormats(r)
}

// unroll lays carpets end to end from the middle of an edge, for at most a length.
func (r *room) unroll(edge layout.Rect, heading layout.Direction, length int) {
	p, step := r.same(decor.Runner), heading.Step()
	if heading.Horizontal() {
		p = r.same(decor.Carpet)
	}
	if p == nil || !r.setting.carpeted {
		return
	}
	piece := max(p.Footprint.Dx(), p.Footprint.Dy(), 1)
	for done := 0; done+piece <= length; done += piece {
		if !r.try(within(p, edge.Add(step.Mul(done)).Union(edge.Add(step.Mul(done+piece-1))))) {
			return
		}
	}
}

// aisle lays a carpet down the room's length, and others from its doorways to that.
func aisle(r *room) {
	const piece = 4
	heading, length := layout.South, r.inner.Dy()
	if r.inner.Dx() >= length {
		heading, length = layout.East, r.inner.Dx()
	}
	r.unroll(heading.Opposite().Edge(r.inner).Add(heading.Step().Mul(length%piece/2)), heading, length)
	for _, o := range r.openings {
		if o.side.Horizontal() != heading.Horizontal() {
			r.unroll(o.reach(0, 0), o.side.Opposite(), min(r.inner.Dx(), r.inner.Dy())/2+1)
		}
	}
}

// doormats lays a carpet through each doorway.
func doormats(r *room) {
	for _, o := range r.openings {
		if max(o.tiles.Dx(), o.tiles.Dy()) >= 2 {
			r.unroll(o.reach(-1, -1), o.side.Opposite(), 4)
		}
	}
}
