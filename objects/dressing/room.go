package dressing

import (
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/rng"
)

// A room is one being dressed, or else all the passages. It keeps to one look
// for each purpose.
type room struct {
	*site
	// plan is nil for the passages.
	plan   *objects.Room
	scheme *scheme
	rand   *rng.Rand
	amount float32
	// inner is the part of its bounds that is clear of the overhang.
	inner    layout.Rect
	openings []opening
	walls    []*face
	corners  []nook
	palette  []choice
}

// A choice is the props of one look that a room has picked for a purpose.
type choice struct {
	purpose   Purpose
	props     []Prop
	favourite int
}

// An opening is the tiles just outside a room through which a way leaves it.
type opening struct {
	tiles layout.Rect
	side  layout.Direction
}

// reach returns the ground before an opening, from so many tiles inside the
// room to so many. Those outside count from 0 down.
func (o opening) reach(from, to int) layout.Rect {
	in := o.side.Opposite().Step()
	return o.tiles.Add(in.Mul(from)).Union(o.tiles.Add(in.Mul(to)))
}

// widestDoorway is the widest opening that is not just more of a cave.
const widestDoorway = 6

func (r *room) findOpenings() {
	for _, side := range [...]layout.Direction{layout.North, layout.South, layout.West, layout.East} {
		out, along := side.Step(), layout.Pt(1, 0)
		if side.Horizontal() {
			along = layout.Pt(0, 1)
		}
		edge, width := side.Edge(r.inner), 0
		for p := edge.Min; p.In(edge) || width > 0; p = p.Add(along) {
			if p.In(edge) && r.has(p.Add(out), stand) && r.has(p, stand) {
				width++
				continue
			}
			if width > 0 && width <= widestDoorway {
				tiles := tileAt(p.Sub(along)).Union(tileAt(p.Sub(along.Mul(width))))
				r.openings = append(r.openings, opening{tiles.Add(out), side})
			}
			width = 0
		}
	}
}

// straightFrom returns how far the way out of an opening runs straight, and
// whether it ends in a room.
func (s *site) straightFrom(o opening) (length int, joins bool) {
	step, farthest := o.side.Step(), max(s.area.Dx(), s.area.Dy())
	ahead, toRoom := o.reach(0, -farthest), farthest
	for i := range s.Rooms {
		if bounds := s.Rooms[i].Bounds; bounds.Overlaps(ahead) {
			way := o.side.Opposite().Edge(bounds.Intersect(ahead)).Min.Sub(o.tiles.Min)
			toRoom = min(toRoom, way.X*step.X+way.Y*step.Y)
		}
	}
	for across := o.tiles; s.clear(across, 0); across = across.Add(step) {
		if length == toRoom {
			return length, true
		}
		length++
	}
	return length, false
}

func (r *room) choose(purpose Purpose) *choice {
	for i := range r.palette {
		if r.palette[i].purpose == purpose {
			return &r.palette[i]
		}
	}
	c := choice{purpose: purpose}
	if looks := r.kit.looks[purpose]; looks != nil {
		c.props = rng.Pick(r.rand, looks)
		c.favourite = r.rand.IntN(len(c.props))
	}
	r.palette = append(r.palette, c)
	return &r.palette[len(r.palette)-1]
}

// same returns the one prop that the room repeats for a purpose, or nil.
func (r *room) same(purpose Purpose) *Prop {
	if c := r.choose(purpose); c.props != nil {
		return &c.props[c.favourite]
	}
	return nil
}

// some returns any prop of the room's look for a purpose, or nil.
func (r *room) some(purpose Purpose) *Prop {
	if c := r.choose(purpose); c.props != nil {
		return &c.props[r.rand.IntN(len(c.props))]
	}
	return nil
}

// next returns the props of the room's look for a purpose in turn, or nil.
func (r *room) next(purpose Purpose) *Prop {
	if c := r.choose(purpose); c.props != nil {
		c.favourite = (c.favourite + 1) % len(c.props)
	}
	return r.same(purpose)
}

// scaled returns n times the amount of dressing, rounded up or down by chance.
func (r *room) scaled(n float32) int { return int(float32(n*r.amount) + r.rand.Float32()) }

// jitter returns up to so many eighths of a tile, either way.
func (r *room) jitter(eighths int) float32 { return float32(r.rand.Through(-eighths, eighths)) / 8 }

// mirrored returns the area that faces one across the middle of another.
func mirrored(area, about layout.Rect) layout.Rect {
	return area.Add(layout.Pt(about.Min.X+about.Max.X-area.Min.X-area.Max.X, 0))
}

// flipped is [mirrored] from north to south.
func flipped(area, about layout.Rect) layout.Rect {
	return area.Add(layout.Pt(0, about.Min.Y+about.Max.Y-area.Min.Y-area.Max.Y))
}

// spread returns how many things of a size fit in a length at a pitch, and
// where the first begins if the row is centred.
func spread(length, size, pitch int) (n, first int) {
	if length < size {
		return 0, 0
	}
	n = (length-size)/pitch + 1
	return n, (length - size - (n-1)*pitch) / 2
}
