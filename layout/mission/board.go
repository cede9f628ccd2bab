package mission

import (
	"slices"

	"github.com/hwgen/hwgen/internal/geom"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/locks"
)

// A wall is a [Door], measured from its room's corner.
type wall struct {
	side layout.Direction
	open span
	// hidden is the part of open in which a secret has wall on both sides.
	hidden span
}

// A site is a room with its shape and, once it is placed, its place.
type site struct {
	Shape
	size vec
	// walls are in the order of their sides, and those of side d begin at sides[d].
	walls  []wall
	sides  [5]int
	placed bool
	box    box
}

// take gives the site a shape with these doors.
func (s *site) take(shape Shape, doors []Door) {
	bounds := shape.Cells.Rect
	s.Shape, s.size, s.walls = shape, vec{bounds.Dx(), bounds.Dy()}, s.walls[:0]
	for side := range layout.Direction(4) {
		along := axisOf(side).across()
		for _, d := range doors {
			if d.Side != side {
				continue
			}
			first := vec{d.Floor.Min.X - bounds.Min.X, d.Floor.Min.Y - bounds.Min.Y}[along]
			open := span{first, first + d.length()}
			w := wall{side, open, open}
			if !shape.Cells.Passable(d.Floor.Min.Sub(along.step())) {
				w.hidden.lo++
			}
			if !shape.Cells.Passable(d.Floor.Min.Add(along.step().Mul(d.length()))) {
				w.hidden.hi--
			}
			s.walls = append(s.walls, w)
		}
		s.sides[side+1] = len(s.walls)
	}
}

// facing returns the walls on one side.
func (s *site) facing(side layout.Direction) []wall { return s.walls[s.sides[side]:s.sides[side+1]] }

func (s *site) at(corner vec) box {
	return box{corner, vec{corner[0] + s.size[0], corner[1] + s.size[1]}}
}

// onBoard turns a span of one of the room's walls into the board's coordinates.
func (s *site) onBoard(side layout.Direction, sp span) span {
	return sp.shift(s.box.lo[axisOf(side).across()])
}

// A mouth is where a corridor meets a room.
type mouth struct {
	room int
	side layout.Direction
}

var noMouth = mouth{room: none}

// A piece is a room, or one leg of a corridor.
type piece struct {
	// link is none for a room.
	link, room int
	heading    layout.Direction
	// from and to are the mouths at a leg's ends, if it has any.
	from, to mouth
}

// admits reports whether a leg with this mouth may come close to p: the room
// itself, or a leg that leaves it by another side.
func (p *piece) admits(m mouth) bool {
	return m.room != none && (p.room == m.room ||
		p.from.room == m.room && p.from.side != m.side || p.to.room == m.room && p.to.side != m.side)
}

// A board holds the rooms and corridors that are placed so far.
type board struct {
	*Graph
	exits [][]int
	sites []site
	dug   []bool // for each link
	// pieces is a stack, and boxes and hulls have the floor of each.
	pieces []piece
	boxes  []box
	hulls  []geom.Quad
}

// free reports whether a box with these mouths keeps its distance from everything.
func (b *board) free(floor box, from, to mouth) bool {
	probe := floor.probe(1)
	for i := len(b.hulls) - 1; i >= 0; i-- { // the latest are the likeliest to be near
		if b.hulls[i].Reaches(probe) && !b.pieces[i].admits(from) && !b.pieces[i].admits(to) {
			return false
		}
	}
	return true
}

// reaching appends the pieces whose hulls reach a probe.
func (b *board) reaching(pieces []int, probe geom.Quad) []int {
	for i, h := range b.hulls {
		if h.Reaches(probe) {
			pieces = append(pieces, i)
		}
	}
	return pieces
}

func (b *board) putRoom(room int, corner vec) {
	s := &b.sites[room]
	s.placed, s.box = true, s.at(corner)
	b.put(piece{link: none, room: room, from: noMouth, to: noMouth}, s.box)
}

func (b *board) putLeg(link int, floor box, heading layout.Direction, from, to mouth) {
	b.dug[link] = true
	b.put(piece{link, none, heading, from, to}, floor)
}

func (b *board) put(p piece, floor box) {
	b.pieces, b.boxes, b.hulls = append(b.pieces, p), append(b.boxes, floor), append(b.hulls, floor.hull())
}

// undo takes back all but the first n pieces.
func (b *board) undo(n int) {
	for _, p := range b.pieces[n:] {
		if p.link == none {
			b.sites[p.room].placed = false
		} else {
			b.dug[p.link] = false
		}
	}
	b.pieces, b.boxes, b.hulls = b.pieces[:n], b.boxes[:n], b.hulls[:n]
}

// bounds returns the box round the pieces from the first on.
func (b *board) bounds(first int) box {
	all := &b.boxes[first]
	west, north, east, south := all.lo[0], all.lo[1], all.hi[0], all.hi[1]
	for i := first + 1; i < len(b.boxes); i++ {
		floor := &b.boxes[i]
		west, north, east, south = min(west, floor.lo[0]), min(north, floor.lo[1]), max(east, floor.hi[0]), max(south, floor.hi[1])
	}
	return box{vec{west, north}, vec{east, south}}
}

func (b *board) secret(link int) bool { return link != none && b.Links[link].Lock.Kind == locks.Secret }

// hideout reports whether a room is a dead end behind a secret link.
func (b *board) hideout(room int) bool {
	return len(b.exits[room]) == 1 && b.secret(b.exits[room][0]) && room != b.Start
}

// A facing is a wall of one room that faces a wall of another.
type facing struct {
	heading   layout.Direction
	near, far span // from each room's corner
	width     int
}

// facings appends the ways in which a link can run straight from a room in one direction.
func (b *board) facings(all []facing, link, room int, heading layout.Direction) []facing {
	other, secret := b.Links[link].other(room), b.secret(link)
	widest := wide
	switch {
	case secret && (b.hideout(other) && heading == layout.North || b.hideout(room) && heading == layout.South):
		widest = crack
	case secret || heading.Horizontal(): // tall wall art adds two rows
		widest = narrow
	}
	for _, near := range b.sites[room].facing(heading) {
		for _, far := range b.sites[other].facing(heading.Opposite()) {
			f := facing{heading, near.open, far.open, min(widest, near.open.length(), far.open.length())}
			if secret && !b.hideout(room) {
				f.near = near.hidden
			}
			if secret && !b.hideout(other) {
				f.far = far.hidden
			}
			if min(f.near.length(), f.far.length()) >= f.width {
				all = append(all, f)
			}
		}
	}
	return all
}

// digStraight lays a link as one leg of at most this length, as near the
// middle of both walls as it can.
func (b *board) digStraight(link, room, longest int) bool {
	other := b.Links[link].other(room)
	here, there := &b.sites[room], &b.sites[other]
	var store [4]facing
	for _, f := range b.facings(store[:0], link, room, here.box.towards(&there.box)) {
		from, to := here.box.face(f.heading), there.box.face(f.heading.Opposite())
		near, far := here.onBoard(f.heading, f.near), there.onBoard(f.heading, f.far)
		first, last := max(near.lo, far.lo), min(near.hi, far.hi)-f.width
		if length := (to - from) * signOf(f.heading); length <= 0 || length > longest || first > last {
			continue
		}
		if far.length() < near.length() {
			near, far = far, near
		}
		lanes := [...]int{min(max(near.centred(f.width), first), last), first, last}
		for i, lane := range lanes {
			leg := strip(axisOf(f.heading), from, to, lane, f.width)
			out, in := mouth{room, f.heading}, mouth{other, f.heading.Opposite()}
			if !slices.Contains(lanes[:i], lane) && b.free(leg, out, in) {
				b.putLeg(link, leg, f.heading, out, in)
				return true
			}
		}
	}
	return false
}
