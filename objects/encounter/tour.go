package encounter

import (
	"cmp"
	"math"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
)

// site is a room or a passage, and its part in the party's tour of the floor.
type site struct {
	Scene
	// room is nil for a passage.
	room *objects.Room
	// tiles is the area of its open ground, and field the part of that which is
	// far enough from every arrival for a fight.
	tiles, field int
	// has is what it holds so far.
	has     Census
	present []presence

	ways []way
	// by is the way by which the party first comes, and cost orders those arrivals.
	by   way
	cost int64
	// onRoute is set if the shortest winning route enters it.
	onRoute bool
	// rest is set for the quiet room before the climax.
	rest bool
	// crowded is set once it takes reinforcements, which may stand closer.
	crowded bool
	// weight is its claim on the floor's threat.
	weight int
}

// way leads from one room into another.
type way struct {
	from, to *site
	// near is a tile by which it enters, or near that.
	near     layout.Point
	teleport bool
	barrier  *objects.Barrier
}

// survey returns a site for each room, in the blueprint's order.
func survey(f *objects.Floor) []site {
	const likely = 3 // ways out of a room
	rooms, ways := make([]site, len(f.Rooms)), make([]way, likely*len(f.Rooms))
	for i := range rooms {
		s := &rooms[i]
		s.room, s.cost, s.ways = &f.Rooms[i], math.MaxInt64, ways[i*likely:][:0:likely]
		s.Area = standable(s.room.Bounds)
		s.measure(f)
	}
	link(f, rooms)
	if entrance := f.RoomWith(objects.Entrance); entrance >= 0 {
		explore(rooms, &rooms[entrance])
	}
	if out := f.RoomWith(objects.Exit, objects.Goal); out >= 0 {
		markRoute(rooms, &rooms[out])
	}
	for i := range rooms {
		rooms[i].frame(f, i)
	}
	return rooms
}

// measure finds a room's open ground. That of a large one is sampled.
func (s *site) measure(f *objects.Floor) {
	const large = 64
	step, secret := 1+when(s.Area.Dx()*s.Area.Dy() >= large, 1), s.is(layout.Secret)
	seen, open, far := 0, 0, 0
	for y := s.Area.Min.Y; y < s.Area.Max.Y; y += step {
		for x := s.Area.Min.X; x < s.Area.Max.X; x += step {
			tile := layout.Pt(x, y)
			if seen++; f.Open(tile) || secret && f.Plan.Grid.Passable(tile) {
				open, far = open+1, far+when(f.Distance(tile) > objects.SafeWalk, 1)
			}
		}
	}
	area := s.Area.Dx() * s.Area.Dy()
	s.tiles, s.field = scaled(area, open, seen), scaled(area, far, seen)
}

// standable returns an area without the rows that a wall to its north overhangs.
func standable(area layout.Rect) layout.Rect {
	area.Min.Y = min(area.Min.Y+walls.Overhang, area.Max.Y)
	return area
}

func link(f *objects.Floor, rooms []site) {
	add := func(w way) { w.from.ways = append(w.from.ways, w) }
	for _, d := range f.Doorways() {
		barrier := barrierOn(f, d)
		for _, d := range [...]layout.Doorway{d, d.Reversed()} {
			w := way{from: &rooms[d.From], to: &rooms[d.To], near: f.Rooms[d.From].Centre(), barrier: barrier}
			if !d.Span.Empty() {
				w.near = layout.Centre(d.Heading.Edge(d.Span))
			}
			add(w)
		}
	}
	for _, t := range f.Teleporters {
		add(way{from: &rooms[t.From], to: &rooms[t.To], near: t.Arrival, teleport: true})
	}
}

func barrierOn(f *objects.Floor, d layout.Doorway) *objects.Barrier {
	for _, b := range f.Barriers {
		if b.Span.Overlaps(d.Span) {
			return b
		}
	}
	return nil
}

// explore finds how the party first comes to each room: by the shortest way among
// those with the fewest barriers. It takes an optional one, or one that it cannot
// open yet, only if it must.
func explore(rooms []site, start *site) {
	const barrierCost, optionalCost = 1 << 20, 1 << 40
	start.cost = 0
	for queue := []*site{start}; len(queue) > 0; queue = queue[1:] {
		for _, w := range queue[0].ways {
			cost := w.from.cost + 1
			if !w.teleport {
				cost += int64(steps(w.from.room.Centre(), w.near) + steps(w.near, w.to.room.Centre()))
			}
			if w.barrier != nil && (w.barrier.Optional || w.opensLater(rooms)) {
				cost += optionalCost
			} else if w.barrier != nil {
				cost += barrierCost
			}
			if cost < w.to.cost {
				w.to.cost, w.to.by, queue = cost, w, append(queue, w.to)
			}
		}
	}
}

// opensLater reports whether the party can enter the room behind a barrier before
// it has passed all the openers, as with a shortcut that opens from behind.
func (w way) opensLater(rooms []site) bool {
	return slices.ContainsFunc(w.barrier.Openers, func(o objects.Opener) bool { return rooms[o.Room].room.Stage >= w.to.room.Stage })
}

func steps(a, b layout.Point) int {
	d := a.Sub(b)
	return max(d.X, -d.X) + max(d.Y, -d.Y)
}

// markRoute marks the way to a room, and to the openers of the barriers on it.
func markRoute(rooms []site, to *site) {
	for ; to != nil && !to.onRoute; to = to.by.from {
		if to.onRoute = true; to.by.barrier != nil {
			for _, o := range to.by.barrier.Openers {
				markRoute(rooms, &rooms[o.Room])
			}
		}
	}
}

// frame finds the way that the party faces in room i, and what it has come for.
func (s *site) frame(f *objects.Floor, i int) {
	if s.by.from != nil {
		s.Facing = facing(f.Plan.Grid, s.room.Bounds, s.by)
	}
	s.Focus = s.At(0, 0.78)
	for _, b := range f.Barriers {
		for _, o := range b.Openers {
			if o.Room == i && o.Kind != objects.Guardian {
				s.Focus, s.Stakes = objects.Middle(o.Tile), true
			}
		}
	}
	if prizes := s.room.Prizes; len(prizes) > 0 {
		s.Focus, s.Stakes = objects.Middle(prizes[0].Tile), true
	}
}

// facing returns the direction that leads into a room from the opening nearest a way.
func facing(grid *layout.Grid, room layout.Rect, by way) (inwards layout.Direction) {
	nearest := math.MaxInt
	for side := range layout.Direction(4) {
		for tile := range layout.Points(side.Edge(room)) {
			if d := steps(tile, by.near); d < nearest && (by.teleport || grid.Passable(tile.Add(side.Step())) && grid.Passable(tile)) {
				nearest, inwards = d, side.Opposite()
			}
		}
	}
	return inwards
}

// passages returns the longest open corridors that suit a patrol, n at most.
func passages(f *objects.Floor, rooms []site, n int) (found []*site) {
	const shortest = 6
	for _, d := range f.Doorways() {
		if rooms[d.To].cost < rooms[d.From].cost {
			d = d.Reversed()
		}
		s := Scene{Area: d.Span, Facing: d.Heading, Passage: true}
		if d.Heading.Horizontal() {
			s.Area = standable(d.Span)
		}
		if breadth, depth := s.Size(); breadth >= 3 && depth >= shortest && barrierOn(f, d) == nil && !rooms[d.From].calm() && !rooms[d.To].calm() {
			s.Focus = s.At(0, 0.5)
			passage := &site{Scene: s}
			if passage.measure(f); passage.field == passage.tiles {
				found = append(found, passage)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b *site) int { return cmp.Compare(b.tiles, a.tiles) })
	return found[:min(len(found), n)]
}

// calm reports whether the corridors of a room must be free of monsters.
func (s *site) calm() bool {
	return s.rest || s.room.Role == objects.Shop || s.room.Sealed || s.is(layout.Secret)
}

func (s *site) holds(at xmlhw.Vec) bool {
	tile := objects.TileOf(at)
	return tile.In(s.Area) && (s.room == nil || s.room.Holds(tile))
}

func (s *site) is(tag layout.Tag) bool { return s.room != nil && s.room.Is(tag) }

// filled reports whether the stock stages may put things in a room.
func (s *site) filled() bool { return s.room.Role != objects.Kept && !s.room.Kept }
