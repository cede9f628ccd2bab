package mission

import "github.com/hwgen/hwgen/layout"

// A spot is a place for a room's corner.
type spot struct {
	corner vec
	cost   int
}

// What a spot's cost is lowered by.
const (
	linedUp     = 6   // its doorway is in the middle of both walls
	closesLoop  = 100 // both its corridors are straight
	behindCrack = 100 // it is a secret room north of its host
)

// elbowRoom is the distance within which other pieces crowd a room.
const elbowRoom = 12

// A survey prices the spots for one step.
type survey struct {
	*placer
	*step
	// all is the map's bounds, unless it may sprawl.
	all box
	// waiting counts the room's links that later steps will dig.
	waiting int
}

// findSpots adds the free places for a step's room to the placer's spots.
func (p *placer) findSpots(st *step, longest int) {
	s := survey{placer: p, step: st, waiting: len(p.exits[st.room]) - 1}
	if st.target != none {
		s.waiting--
	}
	if !p.sprawling {
		s.all = p.bounds(0)
	}
	if p.Links[st.via].Teleport {
		s.lookRound(layout.MaxSide)
		s.offerIslands()
		return
	}
	s.lookRound(longest + elbowRoom)
	var store [32]berth
	berths, hard := p.berths(store[:0], st.via, st.room, longest), longest >= bentCorridor
	closings, closes := berths[len(berths):], true
	switch {
	case st.last != nil:
		closings = p.approaches(closings, st, longest)
	case st.target != none && st.left == 0:
		closings = p.berths(closings, st.closing, st.room, longest)
	default:
		closes = false
	}
	for i := range berths {
		for j := range closings {
			s.offerBetween(&berths[i], &closings[j])
		}
		if !closes || hard {
			s.offerIn(&berths[i], hard)
		}
	}
}

// approaches appends the places for a loop's last room but one from which the
// last can close it by two straight corridors.
func (p *placer) approaches(all []berth, st *step, longest int) []berth {
	var store [12]berth
	last, longest := st.last, max(longest, lastCorridor)
	p.sites[st.room].box = p.sites[st.room].at(vec{})
	offsets := p.berths(store[:0], last.via, last.room, longest)
	for _, closing := range p.berths(offsets[len(offsets):], last.closing, last.room, longest) {
		for i := range offsets {
			b, offset := closing, &offsets[i]
			for a := range b.ideal {
				b.area.lo[a] -= offset.area.hi[a] - 1
				b.area.hi[a] -= offset.area.lo[a]
				b.ideal[a] -= offset.ideal[a]
			}
			all = append(all, b)
		}
	}
	return all
}

// lookRound notes the pieces that the room could come within a distance of, if
// it touched its host.
func (s *survey) lookRound(distance int) {
	host, size := &s.sites[s.Links[s.via].other(s.room)].box, s.sites[s.room].size
	within := host.grown(size[xAxis]+distance, size[yAxis]+distance)
	s.near = s.reaching(s.near[:0], within.probe(0))
}

// berths appends those of a room for one of its links, whose other room is placed.
func (p *placer) berths(all []berth, link, room, longest int) []berth {
	var store [4]facing
	host := p.Links[link].other(room)
	for heading := range layout.Direction(4) {
		facings := p.facings(store[:0], link, host, heading)
		for i := range facings {
			all = append(all, p.berth(host, room, &facings[i], longest))
		}
	}
	return all
}

// A berth is where a room's corner may be for a straight corridor to reach it.
type berth struct {
	area box
	// ideal has the shortest corridor, in the middle of both walls.
	ideal vec
	along axis
	width int
}

func (p *placer) berth(host, room int, f *facing, longest int) berth {
	a, from := axisOf(f.heading), p.sites[host].box.face(f.heading)
	near := p.sites[host].onBoard(f.heading, f.near)
	shortest, ahead := from+rock[a], span{from + rock[a], from + longest + 1}
	if signOf(f.heading) < 0 {
		from -= p.sites[room].size[a]
		shortest, ahead = from-rock[a], span{from - longest, from - rock[a] + 1}
	}
	aside := span{near.lo + f.width - f.far.hi, near.hi - f.width - f.far.lo + 1}
	return berth{
		area:  box{a.vec(ahead.lo, aside.lo), a.vec(ahead.hi, aside.hi)},
		ideal: a.vec(shortest, near.centred(f.width)-f.far.centred(f.width)), along: a, width: f.width,
	}
}

// offerIn offers a few spots in a berth, and its far corners if the step is hard.
func (s *survey) offerIn(b *berth, hard bool) {
	a, across, cost := b.along, b.along.across(), 0
	if b.width == crack {
		cost = -behindCrack
	}
	s.offer(b.ideal, cost-linedUp)
	corner := b.ideal
	corner[across] = s.r.Below(b.area.lo[across], b.area.hi[across])
	s.offer(corner, cost)
	lanes := []int{b.ideal[across], b.area.lo[across], b.area.hi[across] - 1}
	if !hard {
		lanes[0], lanes = lanes[s.r.IntN(len(lanes))], lanes[:1]
	}
	for _, lane := range lanes {
		corner[a], corner[across] = s.r.Below(b.area.lo[a], b.area.hi[a]), lane
		s.offer(corner, cost+abs(corner[a]-b.ideal[a])*3/2)
	}
}

// offerBetween offers spots that lie in two berths at once.
func (s *survey) offerBetween(b, c *berth) {
	if !b.area.overlaps(&c.area) {
		return
	}
	best, other := b.ideal, vec{}
	// An approach has its ideal on both axes, and a plain berth only along its corridor.
	a := c.along
	if s.last != nil {
		a = b.along.across()
	}
	best[a] = c.ideal[a]
	for a := range best {
		lo, hi := max(b.area.lo[a], c.area.lo[a]), min(b.area.hi[a], c.area.hi[a])
		best[a], other[a] = min(max(best[a], lo), hi-1), s.r.Below(lo, hi)
	}
	s.offer(best, -closesLoop-linedUp)
	s.offer(other, -closesLoop)
}

// offerIslands offers places beside any room, for one that no corridor leads to.
// It is best within sight of its teleporter.
func (s *survey) offerIslands() {
	size, shore := s.sites[s.room].size, &s.sites[s.Links[s.via].other(s.room)].box
	for i := range s.sites {
		if near := &s.sites[i]; near.placed {
			around := near.box.grown(rock[xAxis], rock[yAxis])
			x, y := near.box.middle(xAxis)-size[0]/2, near.box.middle(yAxis)-size[1]/2
			for _, corner := range [...]vec{{x, around.lo[1] - size[1]}, {x, around.hi[1]}, {around.lo[0] - size[0], y}, {around.hi[0], y}} {
				s.offer(corner, shore.distance(new(s.sites[s.room].at(corner))))
			}
		}
	}
}

// offer adds a spot if it is free. It is cheap if it keeps the map small and
// about 5 by 4, leaves space for the room's neighbours, and lets its loop close.
func (s *survey) offer(corner vec, cost int) {
	floor, all := s.sites[s.room].at(corner), &s.all
	touching, near, crowd := floor.probe(1), floor.probe(elbowRoom/4), 0
	for _, i := range s.near {
		switch h := s.hulls[i]; {
		case !h.Reaches(near):
		case h.Reaches(touching):
			return
		case s.waiting > 0:
			crowd += max(elbowRoom-floor.distance(&s.boxes[i]), 0)
		}
	}
	cost += crowd * s.waiting * s.elbows / 8
	if !s.sprawling {
		w, h := max(all.hi[0], floor.hi[0])-min(all.lo[0], floor.lo[0]), max(all.hi[1], floor.hi[1])-min(all.lo[1], floor.lo[1])
		cost += (w + h + max(4*w, 5*h)/4) / 2
		cost += (abs(floor.middle(xAxis)-all.middle(xAxis)) + abs(floor.middle(yAxis)-all.middle(yAxis))) / 3
	}
	if s.target != none {
		cost += s.pull * max(floor.distance(&s.sites[s.target].box)-s.left*s.stride-rock[xAxis], 0)
	}
	s.spots = append(s.spots, spot{corner, cost + s.r.IntN(s.whim)})
}

// takeCheapest removes the best of the spots from the first on.
func (p *placer) takeCheapest(first int) vec {
	best, last := first, len(p.spots)-1
	for i := first; i <= last; i++ {
		if p.spots[i].cost < p.spots[best].cost {
			best = i
		}
	}
	corner := p.spots[best].corner
	p.spots[best], p.spots = p.spots[last], p.spots[:last]
	return corner
}
