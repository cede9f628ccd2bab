package mission

import "github.com/hwgen/hwgen/internal/disjoint"

// squeeze shortens the corridors of a finished board by sliding its parts.
func (b *board) squeeze() {
	for _, a := range [...]axis{yAxis, xAxis} {
		s := newSlide(b, a)
		for range 2 {
			for part := range s.shift {
				for side := range 2 {
					if s.pulled(part, side) && !s.move(part, side, false) {
						s.move(part, side, true)
					}
				}
			}
		}
		for i, ends := range s.ends {
			b.boxes[i].lo[a] += s.shift[ends[0]]
			b.boxes[i].hi[a] += s.shift[ends[1]]
			b.hulls[i] = b.boxes[i].hull()
			if room := b.pieces[i].room; room != none {
				b.sites[room].box = b.boxes[i]
			}
		}
	}
}

// A slide moves the rigid parts of a board along one axis. Legs along that axis
// stretch, and the others move with the rooms that they open on. A side is 0
// for lower coordinates and 1 for higher.
type slide struct {
	// ends holds the part that each side of a piece moves with.
	ends [][2]int
	// stops and legs hold what lies on each side of a part, and what pulls it there.
	stops, legs [][2][]gap
	shift       []int
	// moving lists the parts of one move, and turn marks them.
	moving, turn []int
	turns        int
}

// A gap is how far a part could at first move towards another.
type gap struct{ part, slack int }

func newSlide(b *board, a axis) *slide {
	n := len(b.pieces)
	s := &slide{ends: rigidParts(b, a), stops: make([][2][]gap, n), legs: make([][2][]gap, n), shift: make([]int, n), turn: make([]int, n)}
	part := func(gaps [][2][]gap, low, high, slack int) {
		if low != high {
			gaps[low][1], gaps[high][0] = append(gaps[low][1], gap{high, slack}), append(gaps[high][0], gap{low, slack})
		}
	}
	for i, floor := range b.boxes {
		if p := &b.pieces[i]; p.link != none && axisOf(p.heading) == a {
			slack := floor.hi[a] - floor.lo[a] - rock[a]
			for _, m := range [...]mouth{p.from, p.to} {
				if m == noMouth {
					slack -= wide
				}
			}
			part(s.stops, s.ends[i][0], s.ends[i][1], max(slack, 0))
			part(s.legs, s.ends[i][0], s.ends[i][1], max(slack, 0))
		}
		across := a.across()
		lo, hi := floor.lo[across]-rock[across], floor.hi[across]+rock[across]
		for j := range b.boxes {
			other := &b.boxes[j]
			if slack := other.lo[a] - floor.hi[a] - rock[a]; other.lo[across] < hi && other.hi[across] > lo && slack >= 0 {
				part(s.stops, s.ends[i][1], s.ends[j][0], slack)
			}
		}
	}
	return s
}

// rigidParts returns the part that each side of each piece belongs to.
func rigidParts(b *board, a axis) [][2]int {
	parts, ends := disjoint.New(len(b.pieces)), make([][2]int, len(b.pieces))
	pieceOf := make([]int, len(b.Rooms))
	for i, p := range b.pieces {
		if ends[i] = [2]int{i, i}; p.link == none {
			pieceOf[p.room] = i
			continue
		}
		// A leg begins and ends at rooms, which were placed before it, or at legs beside it.
		for side, m := range [...]mouth{p.from, p.to} {
			switch {
			case axisOf(p.heading) != a && m != noMouth:
				parts.Join(i, pieceOf[m.room])
			case m != noMouth:
				ends[i][side] = pieceOf[m.room]
			case axisOf(p.heading) == a:
				ends[i][side] = i + 2*side - 1
			}
		}
		if signOf(p.heading) < 0 {
			ends[i] = [2]int{ends[i][1], ends[i][0]}
		}
	}
	for i, e := range ends {
		ends[i] = [2]int{parts.Root(e[0]), parts.Root(e[1])}
	}
	return ends
}

func (s *slide) slack(part, side int, g gap) int {
	return g.slack + (s.shift[g.part]-s.shift[part])*(2*side-1)
}

// pulled reports whether a leg on one side of a part could be shorter.
func (s *slide) pulled(part, side int) bool {
	for _, g := range s.legs[part][side] {
		if s.slack(part, side, g) > 0 {
			return true
		}
	}
	return false
}

// move slides a part, and all that it pushes, if that shortens more legs than
// it stretches. With drag, what hangs on a short leg behind comes along.
func (s *slide) move(first, side int, drag bool) bool {
	s.turns++
	s.moving, s.turn[first] = append(s.moving[:0], first), s.turns
	take := func(part, side int, gaps []gap, most int) {
		for _, g := range gaps {
			if s.turn[g.part] != s.turns && s.slack(part, side, g) <= most {
				s.moving, s.turn[g.part] = append(s.moving, g.part), s.turns
			}
		}
	}
	for i := 0; i != len(s.moving); i++ { // moving grows
		part := s.moving[i]
		if take(part, side, s.stops[part][side], 0); drag {
			take(part, 1-side, s.legs[part][1-side], shortCorridor)
		}
	}
	gain, distance := 0, 1<<30
	for _, part := range s.moving {
		for at, legs := range s.legs[part] {
			for _, g := range legs {
				if s.turn[g.part] != s.turns {
					gain += (2*at - 1) * (2*side - 1)
				}
			}
		}
	}
	if gain <= 0 {
		return false
	}
	for _, part := range s.moving {
		for _, g := range s.stops[part][side] {
			if s.turn[g.part] != s.turns {
				distance = min(distance, s.slack(part, side, g))
			}
		}
	}
	for _, part := range s.moving {
		s.shift[part] += distance * (2*side - 1)
	}
	return true
}
