package mission

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/hwgen/hwgen/internal/disjoint"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/locks"
	"github.com/hwgen/hwgen/rng"
)

// Pattern is one idea for a part of a mission.
type Pattern struct {
	Name string
	// Extra marks a pattern that the player may pass by.
	Extra bool
	// Rare keeps it out of three missions in four.
	Rare bool
	// Build adds the pattern's rooms and links. It must lead the player from
	// one room to the other, and give the second exactly one link. An Extra is
	// instead given two rooms that are joined already, an earlier and a later
	// one, and may use either.
	Build func(d *Draft, from, to int)
}

// Draft is a mission that patterns are being added to.
type Draft struct {
	Graph
	Rand *rng.Rand

	colors []locks.Color // those not yet used
	ways   []int         // the links that a pattern may replace
	// certain lists the main patterns' rooms that lie behind no optional lock,
	// as the player comes to them.
	certain []int
	// chapter has the first room and way that the next pattern may nest among.
	chapter struct{ room, way int }
	// savedLinks and savedWays undo a pattern that does not fit.
	savedLinks []Link
	savedWays  []int
}

// Way is like [Graph.Join], but another pattern may take the place of each
// link. Use it for links that the player must take, in that direction.
func (d *Draft) Way(rooms ...int) {
	for i := 1; i < len(rooms); i++ {
		d.ways = append(d.ways, len(d.Links))
		d.Join(rooms[i-1], rooms[i])
	}
}

// Key returns a lock of a color of its own whose key lies in a room. Once the
// colors have run out, a switch lies there instead.
func (d *Draft) Key(room int) locks.Lock {
	if len(d.colors) == 0 {
		return switches(room)
	}
	lock := locks.Lock{Kind: locks.Key, Color: d.colors[0], Openers: []int{room}}
	d.colors = d.colors[1:]
	return lock
}

// Shortcut links two rooms by a lock that opens from the far one.
func (d *Draft) Shortcut(near, far int) { d.Bar(near, far, switches(far)) }

func switches(rooms ...int) locks.Lock { return locks.Lock{Kind: locks.Switch, Openers: rooms} }

func guards(rooms ...int) locks.Lock { return locks.Lock{Kind: locks.Guard, Openers: rooms} }

// errNoMission rejects a draft that is the wrong size or has no loop.
const errNoMission = layout.Rejection("the patterns made no mission of that many rooms with a loop")

// busiest is the most doorways that patterns may give one room.
const busiest = 5

// compose returns a mission of so many rooms, with no secret room yet.
func (c *Config) compose(rooms int, r *rng.Rand) (*Draft, error) {
	d := &Draft{Rand: r, colors: c.Colors}
	d.Rooms, d.Links = make([]Room, 0, rooms+8), make([]Link, 0, 3*rooms/2+8)
	d.savedLinks = make([]Link, 0, 3*rooms/2)
	d.Start, d.Goal = d.Add("entrance"), d.Add("exit")
	d.Way(d.Start, d.Goal)
	main, extras := make([]Pattern, 0, len(c.patterns())), make([]Pattern, 0, len(c.patterns()))
	for _, p := range c.patterns() {
		switch {
		case p.Rare && r.Chance(0.75):
		case p.Extra:
			extras = append(extras, p)
		default:
			main = append(main, p)
		}
	}
	spare := min(len(extras), 1) * r.Through(rooms/14, rooms/6)
	if err := d.fill(main, rooms-spare, d.nest); err != nil {
		return nil, err
	}
	if !d.hasLoop() {
		return nil, errNoMission
	}
	s, err := d.playable()
	if err != nil {
		return nil, fmt.Errorf("the patterns %q: %w", d.Patterns, err)
	}
	d.certain = slices.DeleteFunc(newTour(&d.Graph, s).rooms, func(room int) bool { return s.Optional[room] })
	d.addShop(rooms)
	if err := d.fill(extras, min(rooms, len(d.Rooms)+1+rooms/6), d.attach); err != nil {
		return nil, err
	}
	for len(d.Rooms) < rooms {
		if !d.lengthen() {
			return nil, errNoMission
		}
	}
	return d, nil
}

// fill adds patterns while they fit in so many rooms. None comes twice before
// all have had their turn. It stops early, or the smallest would end every mission.
func (d *Draft) fill(patterns []Pattern, rooms int, add func(Pattern)) error {
	const enough, mostMisses = 2, 2
	for before := 0; before < len(d.Rooms); {
		before = len(d.Rooms)
		rng.Shuffle(d.Rand, patterns)
		misses := 0
		for _, p := range patterns {
			if len(d.Rooms) >= rooms || misses >= mostMisses && len(d.Patterns) >= enough && rooms-len(d.Rooms) < 5 {
				return nil
			}
			d.savedLinks, d.savedWays = append(d.savedLinks[:0], d.Links...), append(d.savedWays[:0], d.ways...)
			saved := *d
			add(p)
			if err := d.bare().Validate(); err != nil {
				return fmt.Errorf("the pattern %q: %w", p.Name, err)
			}
			if len(d.Rooms) > rooms || len(d.Rooms) == len(saved.Rooms) || d.crowded() {
				*d = saved
				copy(d.Links, d.savedLinks)
				copy(d.ways, d.savedWays)
				misses++
			} else {
				d.Patterns = append(d.Patterns, p.Name)
			}
		}
		if rooms-len(d.Rooms) < 3 {
			break
		}
	}
	return nil
}

// chapterRooms is how many rooms the patterns that nest in each other may have,
// before the next begin afresh. Loops that lie deeper are hard to lay out.
const chapterRooms = 14

// nest puts a pattern in the place of one of the chapter's ways, or else before the exit.
func (d *Draft) nest(p Pattern) {
	if len(d.Rooms)-d.chapter.room > chapterRooms {
		d.chapter.room, d.chapter.way = len(d.Rooms), len(d.ways)
	}
	if len(d.ways) > d.chapter.way && (len(d.Patterns) == 0 || d.Rand.Chance(0.45)) {
		way := d.takeWay(d.chapter.way)
		p.Build(d, way.From, way.To)
		return
	}
	landing := d.Add("landing")
	for i := range d.Links {
		if d.Links[i].To == d.Goal {
			d.Links[i].To = landing
		}
	}
	p.Build(d, landing, d.Goal)
}

// takeWay removes a random way from the first on, and returns it.
func (d *Draft) takeWay(first int) Link {
	i := d.Rand.Below(first, len(d.ways))
	link := d.ways[i]
	way := d.Links[link]
	d.Links, d.ways = slices.Delete(d.Links, link, link+1), slices.Delete(d.ways, i, i+1)
	for j := range d.ways {
		if d.ways[j] > link {
			d.ways[j]--
		}
	}
	return way
}

// lengthen puts a room into a way, if there is one.
func (d *Draft) lengthen() bool {
	if len(d.ways) == 0 {
		return false
	}
	way := d.takeWay(0)
	d.Way(way.From, d.Add("passage"), way.To)
	return true
}

// attach gives an extra pattern two rooms that have a wall to spare.
func (d *Draft) attach(p Pattern) {
	if hosts := d.hosts(); len(hosts) >= 2 {
		early := d.Rand.IntN(len(hosts) - 1)
		p.Build(d, hosts[early], hosts[d.Rand.Below(early+1, len(hosts))])
	}
}

// hosts returns the certain rooms that can take another doorway.
func (d *Draft) hosts() []int {
	doorways := d.doorways()
	return slices.DeleteFunc(slices.Clone(d.certain), func(room int) bool { return doorways[room] >= busiest-1 || d.reserved(room) })
}

// reserved reports whether a room must be left as it is.
func (d *Draft) reserved(room int) bool {
	r := &d.Rooms[room]
	return room == d.Start || room == d.Goal || r.is(layout.Shop) || r.is(layout.Vault) || r.is(layout.Ambush) || r.is(layout.Secret)
}

// vacant reports whether a room holds no opener and no teleporter.
func (d *Draft) vacant(room int) bool {
	return !slices.ContainsFunc(d.Links, func(l Link) bool { return slices.Contains(l.Lock.Openers, room) || l.Teleport && l.touches(room) })
}

// addShop makes a shop of a room that has no purpose yet, or adds one.
func (d *Draft) addShop(rooms int) {
	hosts := d.hosts()
	idle := slices.DeleteFunc(slices.Clone(hosts), func(room int) bool { return len(d.Rooms[room].Tags) > 0 || !d.vacant(room) })
	switch {
	case len(idle) > 0 && (len(d.Rooms)+1 >= rooms || d.Rand.Chance(0.5)):
		d.Rooms[rng.Pick(d.Rand, idle)] = Room{Name: "shop", Tags: []layout.Tag{layout.Shop}}
	case len(hosts) > 0:
		d.Join(rng.Pick(d.Rand, hosts), d.Add("shop", layout.Shop))
	default:
		d.Join(d.Start, d.Add("shop", layout.Shop))
	}
}

func (d *Draft) crowded() bool {
	doorways := d.doorways()
	doorways[d.Start] += 2 // its stairs take a wall
	return slices.Max(doorways) > busiest
}

// hasLoop reports whether there is a loop that every player can walk.
func (d *Draft) hasLoop() bool {
	joined := disjoint.New(len(d.Rooms))
	return slices.ContainsFunc(d.Links, func(l Link) bool { return !l.Teleport && !l.optional() && !joined.Join(l.From, l.To) })
}

// polish numbers the rooms that share a name, and hands out the colors in the
// order in which their locks open.
func (d *Draft) polish(colors []locks.Color, s *locks.Solution) {
	seen := make(map[string]int, len(d.Rooms))
	for i := range d.Rooms {
		name := &d.Rooms[i].Name
		if seen[*name]++; seen[*name] > 1 {
			*name += " " + strconv.Itoa(seen[*name])
		}
	}
	next := 0
	for _, link := range s.Order {
		if lock := &d.Links[link].Lock; lock.Kind == locks.Key && next < len(colors) && slices.Contains(colors, lock.Color) {
			lock.Color = colors[next]
			next++
		}
	}
}
