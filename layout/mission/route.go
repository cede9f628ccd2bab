package mission

import (
	"slices"

	"github.com/hwgen/hwgen/layout"
)

// bendCost is how many cells a corridor would rather run than turn.
const bendCost = 8

// A turn is where a leg of a planned corridor begins.
type turn struct {
	// from is the leg's first coordinate along its heading, and lane its
	// lowest across it.
	from, lane int
	heading    layout.Direction
	// before is the turn that began the previous leg, or none.
	before int
	// length is that of the corridor so far.
	length, bends int
}

// A router finds a corridor with bends by a best-first search of its turns.
type router struct {
	*board
	link, from, to int
	width, longest int
	turns          []turn
	// open has the turns that are yet to be followed, and followed the others.
	open     []lead
	followed []int
	// near lists the pieces that the corridor could come to.
	near, stops []int
}

// A lead is the index of a turn, and the cost that ranks it.
type lead struct {
	turn, cost int32
}

// dig lays a link as a corridor of at most this length, if it soon finds one.
func (r *router) dig(link, from, longest int) bool {
	r.link, r.from, r.to, r.longest = link, from, r.Links[link].other(from), longest
	r.turns, r.open, r.followed, r.width = r.turns[:0], r.open[:0], r.followed[:0], wide
	here, there := &r.sites[from], &r.sites[r.to]
	detour := (longest - here.box.distance(&there.box)) / 2
	if detour < 0 {
		return false
	}
	both := here.box.union(there.box)
	within := both.grown(detour+wide, detour+wide)
	r.near = r.reaching(r.near[:0], within.probe(1))
	for _, s := range [...]*site{here, there} {
		for _, w := range s.walls {
			r.width = min(r.width, w.open.length())
		}
	}
	for _, w := range here.walls {
		for _, lane := range r.lanes(here, w) {
			r.add(turn{from: here.box.face(w.side), lane: lane, heading: w.side, before: none})
		}
	}
	for budget := min(longest/2, 30); len(r.open) > 0 && budget > 0; {
		next := r.takeLead()
		if slices.ContainsFunc(r.followed, func(i int) bool { return r.turns[i].repeats(&r.turns[next]) }) {
			continue
		}
		if r.arrive(next) {
			return true
		}
		r.branch(next)
		r.followed, budget = append(r.followed, next), budget-1
	}
	return false
}

func (t *turn) repeats(u *turn) bool {
	return t.from == u.from && t.lane == u.lane && t.heading == u.heading
}

// takeLead removes the cheapest lead and returns its turn.
func (r *router) takeLead() int {
	best, least, last := 0, r.open[0].cost, len(r.open)-1
	for i, l := range r.open {
		if l.cost < least {
			best, least = i, l.cost
		}
	}
	next := r.open[best].turn
	r.open[best], r.open = r.open[last], r.open[:last]
	return int(next)
}

// lanes returns where a corridor might meet a wall.
func (r *router) lanes(s *site, w wall) [3]int {
	open := s.onBoard(w.side, w.open)
	return [...]int{open.centred(r.width), open.lo, open.hi - r.width}
}

// leg returns the floor from a turn to a coordinate, and its mouth if it has one.
func (r *router) leg(t *turn, to int) (box, mouth) {
	floor := strip(axisOf(t.heading), t.from, to, t.lane, r.width)
	if t.before == none {
		return floor, mouth{r.from, t.heading}
	}
	return floor, noMouth
}

func (r *router) add(t turn) {
	head, _ := r.leg(&t, t.from+signOf(t.heading)*(r.width+rock[axisOf(t.heading)]))
	left := head.distance(&r.sites[r.to].box)
	if t.length+left <= r.longest {
		r.turns, r.open = append(r.turns, t), append(r.open, lead{int32(len(r.turns)), int32(t.length + bendCost*t.bends + 2*left)})
	}
}

// arrive lays the corridor if it can run on from a turn into the far room.
func (r *router) arrive(last int) bool {
	t, there := &r.turns[last], &r.sites[r.to]
	in := mouth{r.to, t.heading.Opposite()}
	end := there.box.face(in.side)
	if run := (end - t.from) * signOf(t.heading); run <= 0 || t.length+run > r.longest || !slices.ContainsFunc(there.walls, func(w wall) bool {
		open := there.onBoard(w.side, w.open)
		return w.side == in.side && open.lo <= t.lane && t.lane+r.width <= open.hi
	}) {
		return false
	}
	// Legs are laid from the far end, each one leg late, as it touches the next.
	mark := len(r.pieces)
	var held func()
	for {
		floor, out := r.leg(t, end)
		if !r.free(floor, out, in) {
			r.undo(mark)
			return false
		}
		if held != nil {
			held()
		}
		heading, into := t.heading, in
		held = func() { r.putLeg(r.link, floor, heading, out, into) }
		if t.before == none {
			held()
			slices.Reverse(r.pieces[mark:])
			slices.Reverse(r.boxes[mark:])
			slices.Reverse(r.hulls[mark:])
			return true
		}
		before := &r.turns[t.before]
		end, in = t.lane+r.width*max(signOf(before.heading), 0), noMouth
		t = before
	}
}

// branch adds the turns that are worth making along a leg: the first and last
// that are possible, those just past an obstacle, and those in line with a
// wall of the far room.
func (r *router) branch(index int) {
	t := r.turns[index]
	a, sign := axisOf(t.heading), signOf(t.heading)
	least, most := r.width+rock[a], r.longest-t.length
	if t.before != none {
		least += r.width
	}
	ray, out := r.leg(&t, t.from+sign*most)
	ahead, beside := ray.probe(1), ray.probe(3)
	r.stops = append(r.stops[:0], least)
	for _, i := range r.near {
		switch h, floor := r.hulls[i], &r.boxes[i]; {
		case !h.Reaches(beside):
		case h.Reaches(ahead) && !r.pieces[i].admits(out):
			most = min(most, (floor.face(t.heading.Opposite())-t.from)*sign-rock[a])
		default:
			r.stops = append(r.stops, (floor.face(t.heading)-t.from)*sign+rock[a]+r.width)
		}
	}
	if most < least {
		return
	}
	there := &r.sites[r.to]
	for _, w := range there.walls {
		if axisOf(w.side) == a {
			r.stops = append(r.stops, (there.box.face(w.side)-t.from)*sign+(rock[a]+r.width)*max(signOf(w.side)*sign, 0))
			continue
		}
		for _, lane := range r.lanes(there, w) {
			r.stops = append(r.stops, (lane+r.width*max(sign, 0)-t.from)*sign)
		}
	}
	r.stops = slices.DeleteFunc(append(r.stops, most), func(run int) bool { return run < least || run > most })
	slices.Sort(r.stops)
	for _, run := range slices.Compact(r.stops) {
		lane := t.from + sign*run - r.width*max(sign, 0)
		for _, heading := range [...]layout.Direction{t.heading.Left(), t.heading.Right()} {
			from := t.lane + r.width*max(-signOf(heading), 0)
			r.add(turn{from: from, lane: lane, heading: heading, before: index, length: t.length + run - r.width, bends: t.bends + 1})
		}
	}
}
