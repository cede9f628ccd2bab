package dressing

import (
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// markOccupants marks the monsters and items, and where scripts bring more.
func (s *site) markOccupants() {
	var kind xmlhw.Path
	var body objects.Body
	for i := range s.Level.Actors {
		actor := &s.Level.Actors[i]
		if actor.Type != kind {
			kind, body = actor.Type, s.Bestiary.Body(actor.Type)
		}
		if body.Rooted || body.Wreck {
			s.mark(objects.TilesNear(actor.Pos, body.Radius+1), lane)
		}
		s.mark(objects.TilesNear(actor.Pos, body.Radius), busy)
	}
	for i := range s.Level.Items {
		s.mark(objects.TilesNear(s.Level.Items[i].Pos, 0.2), busy)
	}
	for _, n := range s.Level.Nodes {
		switch action := n.Action.(type) {
		case *script.SpawnObject:
			s.mark(objects.TilesNear(n.Pos, 1), busy)
		case *script.LevelStart, *script.LevelExit:
			s.mark(objects.TilesNear(n.Pos, 2), lane)
		case *script.ProjectileSpewer:
			if action.Aim.Valid() {
				for p := objects.TileOf(n.Pos); s.has(p, stand); p = p.Add(action.Aim.Step()) {
					s.marks[s.index(p)] |= lane
				}
			}
		}
	}
}

// unreserved is [objects.Blueprint.Open], but under low walls it also takes in
// the rows that tall ones would hide.
func (s *site) unreserved(p layout.Point) bool {
	for range walls.Overhang - s.overhang {
		if !s.has(p.Sub(layout.Pt(0, walls.Overhang)), stand) || !s.has(p.Sub(layout.Pt(0, 1)), stand) {
			p.Y++
		}
	}
	return s.Open(p)
}

func (s *site) allUnreserved(area layout.Rect) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if !s.unreserved(layout.Pt(x, y)) {
				return false
			}
		}
	}
	return true
}

// gangway is the least width of the way that solid things leave.
const gangway = 2

// fits reports whether something solid can stand on an area, and leave a way
// of some width round it.
func (s *site) fits(area layout.Rect, width int, breakable bool) bool {
	return s.clear(area, solid|lane|busy|bare) && s.leavesWay(area, width, breakable)
}

// leavesWay reports whether an area is unreserved, and blocking it would part
// nothing from anything. That is so if the free tiles of each ring round it lie in one stretch.
func (s *site) leavesWay(area layout.Rect, width int, breakable bool) bool {
	for d := 1; d <= width; d++ {
		if !s.hasOneArc(area.Inset(-d)) {
			return false
		}
	}
	ring := area.Inset(-1)
	for y := ring.Min.Y; y < ring.Max.Y; y++ {
		for x, m := range s.row(ring, y) {
			// What is frail must stay within reach, and what others reserved may be solid.
			if m&frail != 0 && !breakable || m&(stand|solid|porch) == stand && !s.unreserved(layout.Pt(ring.Min.X+x, y)) {
				return false
			}
		}
	}
	return true
}

// hasOneArc reports whether the free tiles on the rim of an area are at least
// two, and all in one stretch.
func (s *site) hasOneArc(ring layout.Rect) bool {
	i, free, arcs := s.index(ring.Min), 0, 0
	was := s.marks[i+s.stride]&(stand|solid) == stand
	wide, high := ring.Dx()-1, ring.Dy()-1
	for _, side := range [...]struct{ step, length int }{{1, wide}, {s.stride, high}, {-1, wide}, {-s.stride, high}} {
		for range side.length {
			is := s.marks[i]&(stand|solid) == stand
			if is {
				free++
				if !was {
					arcs++
				}
			}
			i, was = i+side.step, is
		}
	}
	return arcs <= 1 && free >= 2
}

// A placing is a prop on a tile.
type placing struct {
	Prop
	tile layout.Point
}

// within returns a prop in the middle of an area. If that puts it between
// tiles, its footprint takes in both.
func within(p *Prop, area layout.Rect) placing {
	slack := area.Size().Sub(p.Footprint.Size())
	odd := layout.Pt(slack.X&1, slack.Y&1)
	at := placing{p.Shifted(float32(odd.X)/2, float32(odd.Y)/2), area.Min.Add(slack.Sub(odd).Div(2)).Sub(p.Footprint.Min)}
	at.Footprint.Max = at.Footprint.Max.Add(odd)
	return at
}

// cornered returns a prop whose footprint begins at a tile.
func cornered(p *Prop, corner layout.Point) placing { return placing{*p, corner.Sub(p.Footprint.Min)} }

func (p *placing) area() layout.Rect { return p.Area(p.tile) }

// admits reports whether a prop can go where it is to.
func (s *site) admits(p *placing) bool {
	if p.Solid {
		return s.fits(p.area(), gangway, p.Item)
	}
	return s.takesFlat(p.area())
}

// takesFlat reports whether something flat can lie on an area. A fence's tile
// has no floor, so art that spilled onto it would hang over the void.
func (s *site) takesFlat(area layout.Rect) bool {
	return s.clear(area, solid|strewn|bare) && (!s.fenced || s.clear(area.Inset(-1), 0))
}

// put places a prop without asking, and marks its ground.
func (s *site) put(p *placing) {
	p.Place(s.Floor, p.tile)
	switch {
	case p.Solid && p.Item:
		s.mark(p.area(), solid|frail)
	case p.Solid:
		s.mark(p.area(), solid)
	default:
		s.mark(p.area(), strewn)
	}
}

// try places a prop if it can go there.
func (s *site) try(p placing) bool {
	ok := s.admits(&p)
	if ok {
		s.put(&p)
	}
	return ok
}

// tryPair places both props or neither. They must lie a gangway apart.
func (s *site) tryPair(a, b placing) bool {
	ok := !a.area().Inset(-gangway).Overlaps(b.area()) && s.admits(&a) && s.admits(&b)
	if ok {
		s.put(&a)
		s.put(&b)
	}
	return ok
}
