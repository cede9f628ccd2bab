package mission

import (
	"fmt"

	"github.com/hwgen/hwgen/internal/geom"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/layout/locks"
	"github.com/hwgen/hwgen/rng"
)

// errNoSpace rejects an attempt whose rooms got in each other's way.
const errNoSpace = layout.Rejection("the mission's rooms found no place")

// The lengths of corridor that are dug while all goes well, to the last room of
// a loop, and from which on a bend is worth trying.
const shortCorridor, lastCorridor, bentCorridor = 9, 11, 20

// A placer puts rooms on a board one by one, and goes back when it is stuck.
type placer struct {
	board
	effort
	router router
	shaper Shaper
	r      *rng.Rand
	needs  []Need
	whim   int
	spots  []spot
	// near is scratch: the pieces that a step could touch.
	near []int
}

// newPlacer gives the rooms of a mission their shapers and shapes.
func (c *Config) newPlacer(g *Graph, r *rng.Rand) (*placer, error) {
	n := len(g.Rooms)
	p := &placer{shaper: c.shaper(), whim: leastWhim, r: r, needs: g.needs(), board: board{
		Graph: g, exits: g.exits(), sites: make([]site, n, n+4), dug: make([]bool, len(g.Links)),
		pieces: make([]piece, 0, 3*n), boxes: make([]box, 0, 3*n), hulls: make([]geom.Quad, 0, 3*n),
	}}
	p.router.board = &p.board
	if c.Assign != nil {
		c.Assign(g, p.wishes(p.needs, r), r)
	}
	for room := range g.Rooms {
		if err := p.shape(room); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// shape gives a room a new shape.
func (p *placer) shape(room int) (err error) {
	const tries = 20
	need, shaper := p.needs[room], p.Rooms[room].Shaper
	if shaper == nil {
		shaper = p.shaper
	}
	for range tries {
		shape := shaper.Shape(need, p.r)
		var doors []Door
		if doors, err = shape.doorsFor(need); err == nil {
			p.sites[room].take(shape, doors)
			return nil
		}
	}
	return fmt.Errorf("room %q: %w", p.Rooms[room].Name, err)
}

// place tries the best few spots for a room.
func (p *placer) place(s *step, longest int) bool {
	switch {
	case s.room == none:
		return p.close(s.closing, s.target, longest)
	case s.via == none:
		p.putRoom(s.room, vec{})
		return true
	}
	// The spots are a stack, as a loop's last room is tried beside each of them.
	first, mark := len(p.spots), len(p.pieces)
	defer func() { p.spots = p.spots[:first] }()
	const mostTries, farthestSpot = 8, 30
	p.findSpots(s, min(longest, max(p.length, farthestSpot)))
	for tries := 0; tries < mostTries && len(p.spots) > first; tries++ {
		p.putRoom(s.room, p.takeCheapest(first))
		if (p.Links[s.via].Teleport || p.digStraight(s.via, s.room, longest)) && p.leavesSpace(mark) {
			if p.finish(s, longest) {
				return true
			}
			if longest >= bentCorridor { // each such try is dear
				tries++
			}
		}
		p.undo(mark)
	}
	return false
}

// finish closes the loop of a step whose room is placed, if it is time to.
func (p *placer) finish(s *step, longest int) bool {
	if s.last != nil {
		return p.place(s.last, max(longest, lastCorridor))
	}
	return s.closing == none || s.left > 0 || p.close(s.closing, s.room, longest)
}

// close digs a link between two placed rooms, from one of them.
func (p *placer) close(link, room, longest int) bool {
	mark := len(p.pieces)
	dug := p.digStraight(link, room, longest) || longest >= bentCorridor && !p.secret(link) && p.router.dig(link, room, longest)
	return dug && p.leavesSpace(mark)
}

// leavesSpace reports whether each placed room still has a way out for every
// link that it waits for, now that the pieces from mark on are there.
func (p *placer) leavesSpace(mark int) bool {
	added := p.bounds(mark)
	around := added.grown(p.porch, p.porch)
	near := around.probe(1)
	for i := len(p.hulls) - 1; i >= 0; i-- { // the latest are the likeliest to lack it
		if p.hulls[i].Reaches(near) && p.pieces[i].link == none && !p.hasPorches(p.pieces[i].room) {
			return false
		}
	}
	return true
}

// hasPorches reports whether a room has a clear way out for each link that it waits for.
func (p *placer) hasPorches(room int) bool {
	s, waiting := &p.sites[room], 0
	for _, link := range p.exits[room] {
		if !p.dug[link] && !p.Links[link].Teleport {
			waiting++
		}
	}
	for i := 0; i < len(s.walls) && waiting > 0; i++ {
		w := &s.walls[i]
		open, a, from := s.onBoard(w.side, w.open), axisOf(w.side), s.box.face(w.side)
		width := min(wide, open.length())
		for lane := open.lo; waiting > 0 && lane+width <= open.hi; lane += 2 {
			if p.free(strip(a, from, from+p.porch*signOf(w.side), lane, width), mouth{room, w.side}, noMouth) {
				waiting--
				lane += width + rock[a.across()] - 2
			}
		}
	}
	return waiting == 0
}

// hide adds a secret room to a finished board, behind one of the hosts: north
// of it and within the map's bounds, if any has space there.
func (p *placer) hide(hosts []int) error {
	room, link := p.Add("secret", layout.Secret), len(p.Links)
	p.Bar(room, room, locks.Lock{Kind: locks.Secret})
	p.exits, p.sites, p.dug = append(p.exits, []int{link}), append(p.sites, site{}), append(p.dug, false)
	p.needs = append(p.needs, Need{Tags: p.Rooms[room].Tags, Doorways: 1, Clear: leastClear})
	if err := p.shape(room); err != nil {
		return err
	}
	mark, all := len(p.pieces), p.bounds(0)
	best, least, corner := none, 0, vec{}
	for _, host := range hosts {
		p.Links[link].From = host
		if !p.place(new(beside(room, link)), rock[yAxis]) {
			continue
		}
		flaws := 0
		if p.pieces[len(p.pieces)-1].heading != layout.South {
			flaws += 2
		}
		if all.union(p.sites[room].box) != all {
			flaws++
		}
		if best == none || flaws < least {
			best, least, corner = host, flaws, p.sites[room].box.lo
		}
		if p.undo(mark); flaws == 0 {
			break
		}
	}
	if best == none {
		return errNoSpace
	}
	p.Links[link].From, p.exits[best] = best, append(p.exits[best], link)
	p.putRoom(room, corner)
	p.digStraight(link, room, rock[yAxis])
	return nil
}
