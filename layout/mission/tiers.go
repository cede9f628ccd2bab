package mission

import (
	"slices"

	"github.com/hwgen/hwgen/layout"
)

// This file lays out the graphs on which the search gives up. It needs no
// search, and pays with longer corridors. A spanning tree hangs in tiers from
// north to south, each room's children in the order of a flat drawing. Every
// other link runs south from both its rooms, and joins up below all that lies
// between them.

// pitch is the least distance between the lanes of two corridors.
var pitch = vec{wide + rock[xAxis], wide + rock[yAxis]}

// A node of the tree is a room, or a corridor on its way through a tier.
type node struct {
	// room is none for a corridor. link leads to it from the tier above.
	room, link, tier int
	children         []*node
	// in is the doorway of link, and outs those of the children.
	in   socket
	outs []socket
	// x is the column of its west side: at first from its parent's, then on the board.
	x int
	// entry and lanes are the columns, from x, in which link enters its tier
	// and the children's links leave it.
	entry int
	lanes []int
	// track is the row between the tiers in which link moves sideways.
	track int
}

// tiers holds the tree of one connected part of a graph.
type tiers struct {
	*placer
	around [][]int // each room's corridors, in order round it
	inTree []bool  // by link
	// loose holds the first end found of each link that closes a loop, and
	// deepest the lowest tier that has been reached since.
	loose   map[int]*node
	deepest map[int]int
	// levels has the nodes of each tier from west to east, and tops its rooms' first row.
	levels [][]*node
	tops   []int
	halves map[int]*trail // of the links that close loops
}

// stack places every room in tiers.
func (p *placer) stack() error {
	p.undo(0)
	t := tiers{placer: p, around: p.rotations(), inTree: make([]bool, len(p.Links)), loose: map[int]*node{}, deepest: map[int]int{}, halves: map[int]*trail{}}
	spare := t.spareHideouts()
	first, west := p.r.IntN(len(p.Rooms)), 0
	for i := range p.Rooms {
		room := (first + i) % len(p.Rooms)
		if p.sites[room].placed || slices.Contains(spare, room) {
			continue
		}
		t.span(room)
		root := t.branch(room, none, 0)
		outline, err := t.spread(root)
		if err != nil {
			return err
		}
		t.levels = nil
		t.settle(root, west-slices.MinFunc(outline, func(a, b span) int { return a.lo - b.lo }).lo)
		t.findRows()
		t.draw(root, nil)
		west = p.bounds(0).hi[xAxis] + rock[xAxis]
	}
	for _, room := range spare {
		if !p.place(new(beside(room, p.exits[room][0])), bentCorridor) {
			return errNoSpace
		}
	}
	return nil
}

// spareHideouts takes out of the tree the secret rooms whose host has another
// secret link, since only one link of a room is sure to be straight.
func (t *tiers) spareHideouts() (spare []int) {
	for room := range t.Rooms {
		if !t.hideout(room) {
			continue
		}
		link := t.exits[room][0]
		host := t.Links[link].other(room)
		if others := slices.DeleteFunc(slices.Clone(t.around[host]), func(l int) bool { return l == link }); slices.ContainsFunc(others, t.secret) {
			t.around[host], spare = others, append(spare, room)
		}
	}
	return spare
}

// rotations returns each room's corridors in the order of a flat drawing.
func (b *board) rotations() [][]int {
	around := make([][]int, len(b.Rooms))
	for _, bl := range b.blocks(b.exits) {
		b.flatten(&bl, b.exits)
		next, widest := map[[2]int]int{}, map[int]int{}
		slices.SortStableFunc(bl.faces, func(f, g []int) int { return len(f) - len(g) })
		for _, face := range bl.faces {
			for i, room := range face {
				in, out := b.between(b.exits, face[(i+len(face)-1)%len(face)], room), b.between(b.exits, room, face[(i+1)%len(face)])
				next[[2]int{room, in}], widest[room] = out, out
			}
		}
		for _, room := range bl.rooms {
			if len(bl.links) == 1 {
				around[room] = append(around[room], bl.links[0])
				continue
			}
			// The room's other blocks then lie in its widest face.
			for link := widest[room]; !slices.Contains(around[room], link); link = next[[2]int{room, link}] {
				around[room] = append(around[room], link)
			}
		}
	}
	return around
}

// span picks a shallow spanning tree. It takes secret links first, as only the
// tree's links can be straight.
func (t *tiers) span(root int) {
	seen, queue := make([]bool, len(t.Rooms)), []int(nil)
	var enter func(room int)
	follow := func(room int, secretsOnly bool) {
		for _, link := range t.around[room] {
			if next := t.Links[link].other(room); !seen[next] && (!secretsOnly || t.secret(link)) {
				t.inTree[link] = true
				enter(next)
			}
		}
	}
	enter = func(room int) {
		seen[room], queue = true, append(queue, room)
		follow(room, true)
	}
	for enter(root); len(queue) > 0; queue = queue[1:] {
		follow(queue[0], false)
	}
}

// branch returns the tree below a room.
func (t *tiers) branch(room, via, tier int) *node {
	n := &node{room: room, link: via, tier: tier}
	t.reached(tier)
	for _, link := range startingAt(t.around[room], slices.Index(t.around[room], via)+1) {
		switch {
		case link == via:
		case t.inTree[link]:
			n.children = append(n.children, t.branch(t.Links[link].other(room), link, tier+1))
		default:
			n.children = append(n.children, t.looseEnd(link, tier+1))
		}
	}
	return n
}

func (t *tiers) reached(tier int) {
	for link := range t.deepest {
		t.deepest[link] = max(t.deepest[link], tier)
	}
}

// looseEnd returns one half of a link that closes a loop. With the second half,
// both are led down past all that lies between them.
func (t *tiers) looseEnd(link, tier int) *node {
	end, other := &node{room: none, link: link, tier: tier}, t.loose[link]
	if other == nil {
		t.loose[link], t.deepest[link] = end, tier-1
		return end
	}
	bottom := max(t.deepest[link]+1, tier)
	for _, n := range [...]*node{other, end} {
		for ; n.tier < bottom; n = n.children[0] {
			n.children = []*node{{room: none, link: link, tier: n.tier + 1}}
		}
	}
	delete(t.deepest, link)
	t.reached(bottom)
	return end
}

// spread sets a node's children side by side below it. It returns the columns
// that the node and each tier below it take, from its own x.
func (t *tiers) spread(n *node) (outline []span, err error) {
	for _, child := range n.children {
		below, err := t.spread(child)
		if err != nil {
			return nil, err
		}
		for i := range min(len(outline), len(below)) {
			child.x = max(child.x, outline[i].hi+rock[xAxis]-below[i].lo)
		}
		for i, s := range below {
			if i == len(outline) {
				outline = append(outline, s.shift(child.x))
			}
			outline[i].hi = s.hi + child.x
		}
	}
	width := wide
	if n.room == none {
		n.outs = []socket{{side: layout.South, width: wide}}[:len(n.children)]
		if t.secret(n.link) {
			return nil, errNoSpace
		}
	} else {
		if err := t.pickSockets(n); err != nil {
			return nil, err
		}
		width = t.sites[n.room].size[xAxis]
	}
	shift := t.centre(n, width)
	for i := range outline {
		outline[i] = outline[i].shift(-shift)
	}
	for _, child := range n.children {
		child.x -= shift
	}
	n.findLanes(width)
	own := span{min(0, n.entry), max(width, n.entry+wide)}
	for _, lane := range n.lanes {
		own = span{min(own.lo, lane), max(own.hi, lane+wide)}
	}
	return append([]span{own}, outline...), nil
}

// centre returns the column, among its children's, for a node's west side.
func (t *tiers) centre(n *node, width int) (x int) {
	for i, child := range n.children {
		if out := n.outs[i]; t.secret(child.link) || len(n.children) == 1 && out.side == layout.South {
			return child.x + child.entry - out.lane
		}
		x += child.x + child.entry
	}
	return x/max(len(n.children), 1) - (width-wide)/2
}

// findLanes leads each doorway round the room to a column of its own.
func (n *node) findLanes(width int) {
	n.entry = [...]int{layout.North: n.in.lane, layout.East: width + rock[xAxis], layout.South: -pitch[xAxis], layout.West: -pitch[xAxis]}[n.in.side]
	n.lanes = make([]int, len(n.outs))
	west, east := 0, width-wide
	for i, out := range slices.Backward(n.outs) {
		if n.lanes[i] = out.lane; out.side == layout.North || out.side == layout.West {
			west = min(west-pitch[xAxis], n.children[i].x+n.children[i].entry)
			n.lanes[i] = west
		}
	}
	for i, out := range n.outs {
		if out.side == layout.East {
			east = max(east+pitch[xAxis], n.children[i].x+n.children[i].entry)
			n.lanes[i] = east
		}
	}
}

// settle gives every node its column on the board.
func (t *tiers) settle(n *node, parentX int) {
	if n.x += parentX; n.tier == len(t.levels) {
		t.levels = append(t.levels, nil)
	}
	t.levels[n.tier] = append(t.levels[n.tier], n)
	for _, child := range n.children {
		t.settle(child, n.x)
	}
}

// overhead counts the children from the ith on whose links leave by the north.
func (n *node) overhead(i int) (count int) {
	for _, out := range n.outs[i:] {
		if out.side == layout.North {
			count++
		}
	}
	return count
}

// findRows gives each tier its rows, and each link its track.
func (t *tiers) findRows() {
	t.tops = t.tops[:0]
	y := 0
	for _, level := range t.levels {
		above, height := 0, wide
		var children []*node
		var from []int
		for _, n := range level {
			above = max(above, n.overhead(0)*pitch[yAxis])
			if n.room != none {
				height = max(height, t.sites[n.room].size[yAxis])
				if n.in.side == layout.South {
					height = max(height, t.sites[n.room].size[yAxis]+pitch[yAxis])
				}
			}
			for i, child := range n.children {
				children, from = append(children, child), append(from, n.x+n.lanes[i])
			}
		}
		t.tops = append(t.tops, y+above)
		y = findTracks(children, from, y+above+height+rock[yAxis])
	}
}

// findTracks takes links from their columns to their nodes without crossing:
// of those that move the same way, the foremost turns first. It returns the
// first row that they leave free.
func findTracks(nodes []*node, from []int, top int) (free int) {
	free = top
	for _, sign := range [...]int{-1, 1} {
		for k := range nodes {
			i := k
			if sign > 0 {
				i = len(nodes) - 1 - k
			}
			n := nodes[i]
			if n.track = max(n.track, top); (n.x+n.entry-from[i])*sign <= 0 {
				continue
			}
			if k > 0 && (from[i+sign]-n.x-n.entry)*sign < pitch[xAxis] {
				n.track = nodes[i+sign].track + pitch[yAxis]
			}
			free = max(free, n.track+pitch[yAxis])
		}
	}
	return free
}
