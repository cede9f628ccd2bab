package mission

import (
	"slices"

	"github.com/hwgen/hwgen/rng"
)

// A step places one room and digs the corridors to it, or only digs one.
type step struct {
	// room is none if there is only the closing link to dig.
	room int
	// via is the link to the room that it is placed beside.
	via int
	// A room of a loop must leave the way open for so many more, the last of
	// which meets the target by the closing link.
	left, target, closing int
	// last is the step of a loop's last room, which is taken together with this one.
	last *step
	// An ear is the steps that close one loop, or else a single step. ear is the
	// index of the first of them, and parent that of the latest ear that it hangs from.
	ear, parent int
}

func beside(room, via int) step { return step{room: room, via: via, target: none, closing: none} }

// A schedule orders the steps so that the map grows outwards: no loop is closed
// round a room that still waits for a neighbour.
type schedule struct {
	*board
	r          *rng.Rand
	lightFirst bool
	// blockOf is by link, and nil for a teleport.
	blockOf []*block
	// roomDone and linkDone mark what the steps so far will have laid.
	roomDone, linkDone []bool
	steps              []step
	// earOf has the ear that places each room.
	earOf []int
	// hanging counts for each room those in the further blocks that hang from it.
	hanging []int
}

// order returns the steps that lay out the whole graph, which must lie flat.
func (b *board) order(r *rng.Rand, lightFirst bool) []step {
	s := schedule{
		board: b, r: r, lightFirst: lightFirst, blockOf: make([]*block, len(b.Links)), steps: make([]step, 0, len(b.Links)+1),
		roomDone: make([]bool, len(b.Rooms)), linkDone: make([]bool, len(b.Links)), earOf: make([]int, len(b.Rooms)), hanging: make([]int, len(b.Rooms)),
	}
	blocks := b.blocks(b.exits)
	rng.Shuffle(r, blocks)
	var largest *block
	for i := range blocks {
		for _, link := range blocks[i].links {
			s.blockOf[link] = &blocks[i]
		}
		if largest == nil || len(blocks[i].links) > len(largest.links) {
			largest = &blocks[i]
		}
	}
	first := b.Start
	// A long mission of small loops grows from one end, and so has one tip to keep clear.
	if largest != nil && (!lightFirst || 4*len(largest.links) > len(b.Links)) {
		s.weigh(largest, none)
		if first = largest.rooms[0]; len(largest.links) > 1 {
			s.draw(largest, none)
			outside, _ := s.outside(largest, none)
			first = rng.Pick(r, largest.faces[outside])
		}
	}
	s.addRoom(first, none)
	s.grow(first)
	for islands := true; islands; {
		islands = false
		for i, l := range b.Links {
			for _, room := range [...]int{l.From, l.To} {
				if !s.roomDone[room] && s.roomDone[l.other(room)] {
					s.addRoom(room, i)
					s.grow(room)
					islands = true
				}
			}
		}
	}
	return s.steps
}

// addRoom adds a room on its own, beside the other end of a link.
func (s *schedule) addRoom(room, via int) {
	st := beside(room, via)
	if st.ear = len(s.steps); via != none {
		st.parent = s.earOf[s.Links[via].other(room)]
	}
	s.add(st)
}

func (s *schedule) add(st step) {
	s.steps, s.roomDone[st.room], s.earOf[st.room] = append(s.steps, st), true, st.ear
}

// grow adds all the pending blocks that hang from some rooms, directly or not.
func (s *schedule) grow(rooms ...int) {
	from := append(make([]int, 0, 16), rooms...)
	for {
		from = slices.DeleteFunc(from, func(room int) bool { return !slices.ContainsFunc(s.exits[room], s.pending) })
		if len(from) == 0 {
			return
		}
		b, entry := s.nextBlock(from)
		if b.done = true; len(b.links) == 1 {
			s.addRoom(s.Links[b.links[0]].other(entry), b.links[0])
		} else {
			s.addLoops(b, entry)
		}
		for _, room := range b.rooms {
			if room != entry {
				from = append(from, room)
			}
		}
	}
}

func (s *schedule) pending(link int) bool { return s.blockOf[link] != nil && !s.blockOf[link].done }

// nextBlock returns the pending block that should hang next from one of the
// rooms: the lightest if those come first, and otherwise the largest.
func (s *schedule) nextBlock(from []int) (next *block, entry int) {
	least := 0
	for _, room := range from {
		for _, link := range s.exits[room] {
			if !s.pending(link) {
				continue
			}
			b := s.blockOf[link]
			rank := -len(b.links)
			if s.lightFirst {
				rank = s.weigh(b, room)
			}
			if next == nil || rank < least {
				next, entry, least = b, room, rank
			}
		}
	}
	return next, entry
}

// weigh counts the rooms of a block and all that hang from it, but for its entry.
func (s *schedule) weigh(b *block, entry int) int {
	if b.weight > 0 {
		return b.weight
	}
	for _, room := range b.rooms {
		if room == entry {
			continue
		}
		b.weight++
		for _, link := range s.exits[room] {
			if beyond := s.blockOf[link]; beyond != nil && beyond != b && beyond.weight == 0 {
				s.hanging[room] += s.weigh(beyond, room)
			}
		}
		b.weight += s.hanging[room]
	}
	return b.weight
}

// draw lays a block flat. Of a few drawings it takes the one that shuts in the
// least, with a room on the outside if one is given.
func (s *schedule) draw(b *block, room int) {
	const mostDrawings = 4
	var best [][]int
	most := 0
	for range min(max(2*(len(b.links)-len(b.rooms)), 1), mostDrawings) {
		rng.Shuffle(s.r, b.links)
		s.flatten(b, s.exits)
		if _, width := s.outside(b, room); width > most {
			best, most = b.faces, width
		}
	}
	b.faces = best
}

// outside returns the face of a block that most needs space round it, among
// those with a room if one is given, and how much.
func (s *schedule) outside(b *block, room int) (widest, most int) {
	for i, face := range b.faces {
		width := 0
		for _, r := range face {
			width += len(s.exits[r]) + s.hanging[r]
		}
		if width > most && (room == none || slices.Contains(face, room)) {
			widest, most = i, width
		}
	}
	return widest, most
}

// addLoops adds a block face by face, each beside those before.
func (s *schedule) addLoops(b *block, entry int) {
	if b.faces == nil {
		s.draw(b, entry)
	}
	outside, _ := s.outside(b, entry)
	faces := slices.Delete(b.faces, outside, outside+1)
	rng.Shuffle(s.r, faces)
	i := slices.IndexFunc(faces, func(face []int) bool { return slices.Contains(face, entry) })
	ear := append(startingAt(faces[i], slices.Index(faces[i], entry)), entry)
	for {
		s.addEar(ear)
		if faces = slices.Delete(faces, i, i+1); len(faces) == 0 {
			return
		}
		var inner []int
		ear = nil
		for j, face := range faces {
			if e, in := s.split(face); e != nil && (ear == nil || len(e)+len(in) < len(ear)+len(inner)) {
				i, ear, inner = j, e, in
			}
		}
		s.grow(inner...)
	}
}

// split returns the ear of a face: the new rooms that would close it, with a
// placed room at each end. It also returns the rooms that this would shut in.
// There is no ear unless the face meets those before in one stretch.
func (s *schedule) split(face []int) (ear, inner []int) {
	n := len(face)
	laid := func(i int) bool { return s.linkDone[s.between(s.exits, face[i%n], face[(i+1)%n])] }
	for i := range n {
		if !laid(i) || laid(i+1) {
			continue
		}
		end := i + 2
		for !s.roomDone[face[end%n]] {
			end++
		}
		for j := end; j < i+n; j++ {
			if !laid(j) {
				return nil, nil
			}
		}
		ring := startingAt(face, (i+1)%n)
		return ring[:end-i], ring[end-i:]
	}
	return nil, nil
}

// addEar adds a chain of new rooms between two placed ones, from either end.
func (s *schedule) addEar(ear []int) {
	if s.r.Chance(0.5) {
		slices.Reverse(ear)
	}
	last := len(ear) - 1
	if s.secret(s.between(s.exits, ear[last-1], ear[last])) { // only the closing link can bend
		slices.Reverse(ear)
	}
	closing := s.between(s.exits, ear[last-1], ear[last])
	s.linkDone[closing] = true
	first, parent := len(s.steps), max(s.earOf[ear[0]], s.earOf[ear[last]])
	if last == 1 {
		s.steps = append(s.steps, step{room: none, target: ear[last], closing: closing, ear: first, parent: parent})
	}
	for i := 1; i < last; i++ {
		via := s.between(s.exits, ear[i-1], ear[i])
		s.linkDone[via] = true
		s.add(step{room: ear[i], via: via, left: last - 1 - i, target: ear[last], closing: closing, ear: first, parent: parent})
	}
	if n := len(s.steps); last > 2 {
		s.steps[n-2].last, s.steps = new(s.steps[n-1]), s.steps[:n-1]
	}
}
