package dressing

import (
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
)

// outside stands for the room of what lies in none.
const outside = -1

// A face is a straight stretch of north or south wall in one room, or in none.
// Only a north one can be seen, and hung with things.
type face struct {
	// foot is the first row of floor before it.
	foot    layout.Rect
	south   bool
	room    int
	torches []sconce
}

// A sconce is a place on a wall. Its x counts half tiles, so that a thing can
// hang in the middle of any stretch. Its y is the row of the wall's foot.
type sconce layout.Point

// findFaces lists the north faces, each with its torches, and perhaps the south
// ones too. They come from north to south.
func (s *site) findFaces(southToo bool) {
	area := s.area.Inset(rim - 1)
	near := make([]int, 0, 16) // the rooms that a row's faces may lie in
	for y := area.Min.Y; y < area.Max.Y; y++ {
		above, row := s.row(area, y-1), s.row(area, y)
		near = near[:0]
		for i := range s.Rooms {
			if bounds := &s.Rooms[i].Bounds; bounds.Min.Y <= y && y <= bounds.Max.Y {
				near = append(near, i)
			}
		}
		for x := nextEdge(above, row, 0); x < len(row); x = nextEdge(above, row, x+1) {
			start, floor := x, row[x]&stand
			for row[x+1]&stand == floor && above[x+1]&stand != floor {
				x++
			}
			if foot := layout.Box(area.Min.X+start, y, x+1-start, 1); floor != 0 {
				s.addFaces(foot, false, near)
			} else if southToo {
				s.addFaces(foot.Sub(layout.Pt(0, 1)), true, near)
			}
		}
	}
}

// nextEdge returns the first column from x on where just one of two rows can be
// stood on, or else their length.
func nextEdge(above, row []mark, x int) int {
	above = above[:len(row)]
	for x < len(row) && (row[x]^above[x])&stand == 0 {
		x++
	}
	return x
}

// addFaces cuts the foot of a wall at the edges of rooms, and at stairs.
func (s *site) addFaces(foot layout.Rect, south bool, near []int) {
	for !foot.Empty() {
		f := face{foot: foot, south: south, room: outside}
		for _, i := range near {
			if bounds := s.Rooms[i].Bounds; foot.Min.In(bounds) {
				f.room, f.foot = i, foot.Intersect(bounds)
				break
			} else if f.foot.Overlaps(bounds) {
				f.foot.Max.X = bounds.Min.X
			}
		}
		if f.room != outside && !south && hasStairs(&s.Rooms[f.room]) {
			if stairs := porchOf(&s.Rooms[f.room]); f.foot.Min.In(stairs) {
				foot.Min.X = stairs.Max.X
				continue
			} else if f.foot.Overlaps(stairs) {
				f.foot.Max.X = stairs.Min.X
			}
		}
		foot.Min.X = f.foot.Max.X
		if !south {
			s.spaceTorches(&f)
		}
		s.faces = append(s.faces, f)
	}
}

// torchGap is about how many tiles lie between two torches.
const torchGap = 7

// spaceTorches spreads torches evenly along a face. A short one gets a torch
// only if no other is near.
func (s *site) spaceTorches(f *face) {
	length, first := f.foot.Dx(), len(s.torches)
	middle := sconce{X: f.foot.Min.X + f.foot.Max.X, Y: f.foot.Min.Y}
	n := max((length+torchGap/2)/torchGap, 1)
	switch {
	case n > 1:
	case f.room != outside && (length >= torchGap && !s.setting.wild || length > 2 && !s.canHang(middle, 1)):
		n = 2 // a pair leaves the middle for something grander
	case s.isLitAlready(f, middle):
		return
	}
	for i := range n {
		if at := (sconce{X: middle.X + (2*i+1-n)*length/n, Y: middle.Y}); s.canHang(at, 1) {
			s.torches = append(s.torches, at)
		}
	}
	f.torches = s.torches[first:]
}

// isLitAlready reports whether a place on a face has a torch near it. A room
// heeds only its own, and none in the same row, which keeps it symmetric.
func (s *site) isLitAlready(f *face, at sconce) bool {
	near := torchGap - 2
	if f.foot.Dx() == 1 || s.setting.wild {
		near = torchGap - 1
	}
	isNear := func(torch sconce) bool {
		dx, dy := (at.X-torch.X)/2, at.Y-torch.Y
		return dx*dx+dy*dy < near*near
	}
	if f.room != outside && s.Rooms[f.room].Role == objects.Exit { // its stairs have their own
		if stairs := porchOf(&s.Rooms[f.room]); isNear(sconce{X: stairs.Min.X + stairs.Max.X, Y: stairs.Min.Y + s.overhang}) {
			return true
		}
	}
	for i := len(s.faces) - 1; i >= 0 && s.faces[i].foot.Min.Y >= at.Y-near; i-- {
		other := &s.faces[i]
		if (f.room == outside || other.room == f.room && other.foot.Min.Y != at.Y) && slices.ContainsFunc(other.torches, isNear) {
			return true
		}
	}
	return false
}

// A nook is a tile in the corner of two walls, and the diagonal step out of it.
type nook struct{ tile, inward layout.Point }

// nooks appends those at the ends of a face to a list.
func (s *site) nooks(list []nook, f *face) []nook {
	inward := layout.Pt(1, 1)
	if f.south {
		inward.Y = -1
	}
	for _, end := range [...]layout.Point{f.foot.Min, f.foot.Max.Sub(layout.Pt(1, 1))} {
		if !s.has(end.Sub(layout.Pt(inward.X, 0)), stand) {
			list = append(list, nook{end, inward})
		}
		inward.X = -1
	}
	return list
}

// canHang reports whether the wall is free for something so many tiles wide.
func (s *site) canHang(at sconce, width int) bool {
	for x := (at.X - width) >> 1; 2*x < at.X+width; x++ {
		if s.has(s.wallAbove(layout.Pt(x, at.Y)), bare) {
			return false
		}
	}
	return true
}

// hang puts a prop on the wall, if it is free there.
func (s *site) hang(p *Prop, at sconce) {
	if p != nil && s.canHang(at, p.Footprint.Dx()) {
		left := at.X - p.Footprint.Dx()
		p.Shifted(float32(left&1)/2, 0).Place(s.Floor, s.wallAbove(layout.Pt(left>>1-p.Footprint.Min.X, at.Y)))
	}
}
