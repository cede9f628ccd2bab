package rooms

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/hwgen/hwgen/internal/disjoint"
	"github.com/hwgen/hwgen/layout"
)

// pair is two rooms that a passage might join.
type pair struct{ a, b, cost int }

// join spans the rooms with passages between neighbours, adds loops, and
// gives up the rooms that no passage could reach.
func (s *site) join(ctx context.Context) error {
	const passes = 4
	n := len(s.rooms)
	joined := disjoint.New(n)
	near := max(int(math.Sqrt(float64(s.size.X*s.size.Y/n))), max(s.size.X, s.size.Y)/n)
	// Each pass looks farther and tries harder for the rooms still apart.
	for pass := 0; pass < passes && len(s.passages) < n-1; pass++ {
		for _, p := range s.pairs(near<<pass, func(a, b int) bool { return !joined.Joined(a, b) }) {
			if err := ctx.Err(); err != nil {
				return err
			}
			if !joined.Joined(p.a, p.b) && s.dig(p, 4<<pass, pass == 0) {
				joined.Join(p.a, p.b)
			}
		}
	}
	spanned := len(s.passages) == n-1
	if s.LoopChance > 0 {
		s.loop(near, joined)
	}
	if !spanned {
		s.keep(joined, joined.Largest())
	}
	return nil
}

// pairs returns the wanted pairs of rooms within reach of each other, the
// nearer ones mostly first.
func (s *site) pairs(reach int, wanted func(a, b int) bool) []pair {
	pairs := make([]pair, 0, 4*len(s.rooms))
	for a, room := range s.rooms {
		for b := range s.roomIndex.overlapping(room.Bounds.Inset(-reach), a) {
			if wanted(a, b) {
				d := layout.Centre(room.Bounds).Sub(layout.Centre(s.rooms[b].Bounds))
				// Without the noise every passage would be a stub between neighbours.
				pairs = append(pairs, pair{a, b, (abs(d.X) + abs(d.Y)) * s.r.Through(1, 64)})
			}
		}
	}
	slices.SortFunc(pairs, func(p, q pair) int {
		if p.cost != q.cost {
			return p.cost - q.cost
		}
		return cmp.Or(p.a-q.a, p.b-q.b)
	})
	return pairs
}

// dig tries random routes between a pair of rooms, from each end in turn,
// and keeps the first that is clear.
func (s *site) dig(p pair, tries int, tidy bool) bool {
	from, to := p.a, p.b
	for range tries {
		from, to = to, from
		rt := newRoute(s.rooms[from].Bounds, s.rooms[to].Bounds, s.r.Through(s.MinPassageWidth, s.MaxPassageWidth), s.r)
		if !s.clear(&rt, from, to, tidy) {
			continue
		}
		for _, l := range rt.legs() {
			s.legIndex.add(l.floor(), len(s.passages))
		}
		s.passages = append(s.passages, rt.passage(from, to))
		return true
	}
	return false
}

// clear reports whether a route meets its goal squarely and keeps a wall
// between itself and everything else. A tidy one does not graze its own
// rooms either, so that a door can close it.
func (s *site) clear(rt *route, from, to int, tidy bool) bool {
	a, b := s.rooms[from].Bounds, s.rooms[to].Bounds
	first, last := rt.all[0], rt.all[rt.count-1]
	// A passage that only clips a corner may meet the room under a wall's overhang.
	end := last.floor()
	if last.heading.Horizontal() && (end.Min.Y < b.Min.Y || end.Max.Y > b.Max.Y) ||
		!last.heading.Horizontal() && (end.Min.X < b.Min.X || end.Max.X > b.Max.X) {
		return false
	}
	gap := min(s.RoomPadding, 2)
	if tidy && rt.count == 2 && (first.floor().Inset(-gap).Overlaps(b) || end.Inset(-gap).Overlaps(a)) {
		return false
	}
	return !slices.ContainsFunc(rt.legs(), func(l leg) bool {
		berth := l.floor().Inset(-gap)
		return s.roomIndex.meets(berth, from, to) || s.legIndex.meets(berth, nobody, nobody)
	})
}

// sparedDeadEnds is how many rooms no loop may touch, so that doors have
// something to shut off. A small map spares a quarter of its rooms at most.
const sparedDeadEnds = 3

// loop gives each room its chance of a passage to a further neighbour.
func (s *site) loop(reach int, joined disjoint.Sets) {
	lucky := make([]bool, len(s.rooms))
	for i := range lucky {
		lucky[i] = s.r.Chance(s.LoopChance)
	}
	linked := make(map[[2]int]bool, len(s.passages))
	degree := make([]int, len(s.rooms))
	for _, p := range s.passages {
		linked[[2]int{min(p.From, p.To), max(p.From, p.To)}] = true
		degree[p.From]++
		degree[p.To]++
	}
	var spared []int
	for i := len(s.rooms) - 1; i >= 0 && len(spared) < min(sparedDeadEnds, len(s.rooms)/4); i-- {
		if degree[i] == 1 {
			spared = append(spared, i)
		}
	}
	unlinked := func(a, b int) bool {
		return !linked[[2]int{a, b}] && joined.Joined(a, b) && !slices.Contains(spared, a) && !slices.Contains(spared, b)
	}
	for _, p := range s.pairs(reach, unlinked) {
		owner := p.a
		if !lucky[owner] {
			owner = p.b
		}
		if lucky[owner] && s.dig(p, 16, true) {
			lucky[owner] = false
		}
	}
}

// keep removes the rooms and passages outside one group.
func (s *site) keep(joined disjoint.Sets, root int) {
	renumbered := make([]int, len(s.rooms))
	rooms := s.rooms[:0]
	for i, room := range s.rooms {
		if renumbered[i] = len(rooms); joined.Root(i) == root {
			rooms = append(rooms, room)
		}
	}
	s.rooms = rooms
	s.passages = slices.DeleteFunc(s.passages, func(p layout.Passage) bool { return joined.Root(p.From) != root })
	for i := range s.passages {
		p := &s.passages[i]
		p.From, p.To = renumbered[p.From], renumbered[p.To]
	}
}
