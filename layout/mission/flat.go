package mission

import "slices"

// This file draws a graph flat, so that no corridors cross. It adds one path at
// a time to a face that can take it, by the method of Demoucron, Malgrange and
// Pertuiset.

// A block is a part of a graph that stays connected without any one room: some
// loops that share corridors, or else a single link.
type block struct {
	rooms, links []int
	// faces lists the rooms round each area that the block's corridors bound,
	// the outside among them. A single link has none.
	faces [][]int
	// weight and done are for a [schedule].
	weight int
	done   bool
}

// blocks splits the corridors among some links into blocks, with no faces yet.
func (g *Graph) blocks(exits [][]int) []block {
	depth := make([]int, len(g.Rooms))
	stack, all := make([]int, 0, len(g.Links)), make([]block, 0, len(g.Rooms))
	var visit func(room, via, at int) (highest int)
	visit = func(room, via, at int) int {
		depth[room] = at
		highest := at
		for _, link := range exits[room] {
			switch next := g.Links[link].other(room); {
			case link == via || g.Links[link].Teleport || depth[next] > at:
			case depth[next] > 0:
				stack, highest = append(stack, link), min(highest, depth[next])
			default:
				mark := len(stack)
				stack = append(stack, link)
				reached := visit(next, link, at+1)
				if highest = min(highest, reached); reached >= at {
					all, stack = append(all, g.newBlock(stack[mark:])), stack[:mark]
				}
			}
		}
		return highest
	}
	for room := range g.Rooms {
		if depth[room] == 0 {
			visit(room, none, 1)
		}
	}
	return all
}

func (g *Graph) newBlock(links []int) block {
	store := append(make([]int, 0, 3*len(links)), links...)
	rooms := store[len(links):]
	for _, link := range links {
		rooms = append(rooms, g.Links[link].From, g.Links[link].To)
	}
	slices.Sort(rooms)
	return block{rooms: slices.Compact(rooms), links: slices.Clip(store)}
}

// A drawing is the part of a block that has been drawn flat.
type drawing struct {
	*Graph
	exits [][]int
	faces [][]int
	// drawn is by room, and waiting, for the block's other links, by link.
	drawn, waiting []bool
	// before is scratch: the room from which a search came to each.
	before []int
}

// flatten finds a block's faces, and reports whether it has any way to lie flat.
func (g *Graph) flatten(b *block, exits [][]int) bool {
	if len(b.links) == 1 {
		return true
	}
	d := drawing{Graph: g, exits: exits, drawn: make([]bool, len(g.Rooms)), waiting: make([]bool, len(g.Links)), before: make([]int, len(g.Rooms))}
	for _, link := range b.links[1:] {
		d.waiting[link] = true
	}
	first := g.Links[b.links[0]]
	d.faces, d.drawn[first.From], d.drawn[first.To] = [][]int{{first.From, first.To}}, true, true
	for range len(b.links) - len(b.rooms) + 1 {
		path, face := d.nextPath(b)
		if face == none {
			return false
		}
		d.draw(path, face)
	}
	b.faces = d.faces
	return true
}

// nextPath returns a path through the undrawn part that the fewest faces can
// take, and one such face.
func (d *drawing) nextPath(b *block) (path []int, face int) {
	for _, room := range b.rooms {
		d.before[room] = none
	}
	fewest := len(d.faces) + 1
	for _, link := range b.links {
		from, first := d.Links[link].From, d.Links[link].To
		if !d.drawn[from] {
			from, first = first, from
		}
		if !d.waiting[link] || !d.drawn[from] || !d.drawn[first] && d.before[first] != none {
			continue
		}
		through, contacts := d.explore(from, first)
		choices, choice := 0, none
		for i, f := range d.faces {
			if !slices.ContainsFunc(contacts, func(room int) bool { return !slices.Contains(f, room) }) {
				if choices++; choice == none || len(f) > len(d.faces[choice]) {
					choice = i
				}
			}
		}
		if choices < fewest {
			path, face, fewest = through, choice, choices
		}
		if fewest <= 1 {
			break
		}
	}
	return path, face
}

// explore walks the undrawn part that lies beyond a link. It returns a path
// through it between two drawn rooms, and all the drawn rooms that it meets.
func (d *drawing) explore(from, first int) (path, contacts []int) {
	if d.drawn[first] {
		return []int{from, first}, []int{from, first}
	}
	d.before[first], contacts = from, []int{from}
	for queue := []int{first}; len(queue) > 0; queue = queue[1:] {
		for _, link := range d.exits[queue[0]] {
			switch next := d.Links[link].other(queue[0]); {
			case !d.waiting[link]:
			case !d.drawn[next] && d.before[next] == none:
				d.before[next], queue = queue[0], append(queue, next)
			case d.drawn[next] && !slices.Contains(contacts, next):
				if contacts = append(contacts, next); path == nil {
					for path = []int{next, queue[0]}; path[len(path)-1] != from; {
						path = append(path, d.before[path[len(path)-1]])
					}
				}
			}
		}
	}
	return path, contacts
}

// draw splits a face in two along a path.
func (d *drawing) draw(path []int, face int) {
	for i, room := range path[1:] {
		d.drawn[room], d.waiting[d.between(d.exits, path[i], room)] = true, false
	}
	ring := startingAt(d.faces[face], slices.Index(d.faces[face], path[0]))
	end := slices.Index(ring, path[len(path)-1])
	d.faces[face] = slices.Concat(path, ring[end+1:])
	slices.Reverse(path)
	d.faces = append(d.faces, slices.Concat(path, ring[1:end]))
}

func startingAt[T any](ring []T, i int) []T { return slices.Concat(ring[i:], ring[:i]) }

// between returns the corridor that joins two neighbours.
func (g *Graph) between(exits [][]int, a, b int) int {
	return exits[a][slices.IndexFunc(exits[a], func(link int) bool { return g.Links[link].other(a) == b && !g.Links[link].Teleport })]
}

// liesFlat reports whether no corridors need cross.
func (g *Graph) liesFlat() bool {
	exits := g.exits()
	return !slices.ContainsFunc(g.blocks(exits), func(b block) bool { return !g.flatten(&b, exits) })
}

// tangle returns the five or six rooms whose ways to each other must cross, in
// a graph that does not lie flat.
func (g *Graph) tangle() (rooms []int) {
	least := Graph{Rooms: g.Rooms, Links: slices.Clone(g.Links)}
	for i := range least.Links {
		l := &least.Links[i]
		l.Teleport = true
		l.Teleport = g.Links[i].Teleport || !least.liesFlat()
	}
	for room, doorways := range least.doorways() {
		if doorways > 2 {
			rooms = append(rooms, room)
		}
	}
	return rooms
}
