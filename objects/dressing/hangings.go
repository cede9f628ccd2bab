package dressing

import (
	"fmt"
	"strconv"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/internal/decor"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// dressWalls dresses the room's walls, and the ground at their foot.
func (r *room) dressWalls() {
	hung := len(r.scheme.motif) > 0 && (r.amount >= 1 || r.rand.Chance(r.amount))
	for _, f := range r.walls {
		if f.south {
			r.edge(f.foot, 0.125)
			continue
		}
		// A round wall is many short steps, and every other one will do.
		if hung && (f.foot.Dx() > 1 || f.foot.Min.Y%2 == 0) {
			left := 2 * f.foot.Min.X
			for _, torch := range f.torches {
				r.hangMotif(f, left, torch.X-1)
				left = torch.X + 1
			}
			r.hangMotif(f, left, 2*f.foot.Max.X)
		}
		r.overgrow(f)
		r.edge(f.foot, -0.125)
	}
}

// hangMotif fills a bay between two torches, given in half tiles, from its
// middle out. Short walls, and the bays at the ends of long ones, lack
// the motif's centrepiece.
func (r *room) hangMotif(f *face, left, right int) {
	motif := r.scheme.motif
	if atEnd := left == 2*f.foot.Min.X != (right == 2*f.foot.Max.X); (atEnd || f.foot.Dx() <= 2) && len(motif) > 1 {
		motif = motif[1:]
	}
	middle, half := (left+right)>>1, (right-left)/2
	if middle < f.foot.Min.X+f.foot.Max.X { // round the same way from both ends
		middle = (left + right + 1) >> 1
	}
	at := func(dx int) sconce { return sconce{X: middle + dx, Y: f.foot.Min.Y} }
	first := r.hanging(motif[0], 0)
	if first == nil {
		return
	}
	if width := first.Footprint.Dx(); motif[0] == decor.Bookshelf && len(motif) == 1 {
		n := half / width
		for i := range n {
			r.hang(r.some(decor.Bookshelf), at((2*i+1-n)*width))
		}
		return
	}
	used := first.Footprint.Dx()
	if used > half {
		return
	}
	r.hang(first, at(0))
	for i := 1; used < half; i++ {
		purpose := motif[i%len(motif)]
		west, east := r.hanging(purpose, 0), r.hanging(purpose, 1)
		if west == nil {
			return
		}
		width := max(west.Footprint.Dx(), east.Footprint.Dx())
		gap := 1             // half a tile
		if i >= len(motif) { // it begins again, more sparsely
			gap = 3
		}
		if used += gap; used+2*width > half {
			return
		}
		r.hang(west, at(-used-width))
		r.hang(east, at(used+width))
		used += 2 * width
	}
}

// hanging returns what the room hangs for a purpose on the west (0) or east (1)
// of a motif, or nil.
func (r *room) hanging(purpose Purpose, side int) *Prop {
	switch c := r.choose(purpose); {
	case purpose == decor.Weapon && len(c.props) == 2: // they lean apart
		return &c.props[side]
	case purpose == decor.Painting || purpose == decor.Bookshelf || purpose == decor.Chains:
		return r.next(purpose)
	}
	return r.same(purpose)
}

// overgrow hangs patches of the scheme's growth, clear of the torches.
func (r *room) overgrow(f *face) {
	if len(r.scheme.growth) == 0 {
		return
	}
	tilesToAPatch := float32(4)
	if r.setting.wild {
		tilesToAPatch = 2
	}
	for range r.scaled(float32(f.foot.Dx()) / tilesToAPatch) {
		purpose := r.scheme.growth[r.rand.IntN(len(r.scheme.growth))]
		at := sconce{X: r.rand.Below(2*f.foot.Min.X, 2*f.foot.Max.X), Y: f.foot.Min.Y}
		for range r.rand.Through(1, 3) {
			p := r.some(purpose)
			if p == nil {
				break
			}
			width := p.Footprint.Dx()
			at.X = max(at.X, 2*f.foot.Min.X+width)
			if at.X+width > 2*f.foot.Max.X || f.isLit(at, width) || !r.canHang(at, width) {
				break
			}
			r.hang(p, at)
			r.spareWall(layout.Pt(at.X>>1, at.Y))
			at.X += 2 + r.rand.IntN(2)
		}
	}
}

// isLit reports whether something would hang over one of the face's torches.
func (f *face) isLit(at sconce, width int) bool {
	for _, torch := range f.torches {
		if max(torch.X-at.X, at.X-torch.X) <= width {
			return true
		}
	}
	return false
}

// archOpenings spans the ways through the room's north wall.
func (r *room) archOpenings() {
	arch := r.same(decor.Arch)
	if arch == nil {
		return
	}
	for _, o := range r.openings {
		wall := o.tiles.Sub(layout.Pt(0, r.overhang))
		west, east := layout.Pt(wall.Min.X-1, wall.Min.Y), layout.Pt(wall.Max.X, wall.Min.Y)
		foot := layout.Pt(0, 1+r.overhang)
		if o.side != layout.North || wall.Dx() < 2 || r.Plan.Grid.Passable(west) || r.Plan.Grid.Passable(east) ||
			!r.clear(wall.Union(o.tiles).Union(wall.Sub(layout.Pt(0, 1))), solid|busy|bare) ||
			r.nearTorch(west.Add(foot)) || r.nearTorch(east.Add(foot)) {
			continue
		}
		// Over an odd width, the arches rest half a tile on each wall.
		width := arch.Footprint.Dx()
		n := (wall.Dx() + width - 1) / width
		for i := range n {
			arch.Shifted(float32(wall.Dx()-n*width)/2, 0).Place(r.Floor, wall.Min.Add(layout.Pt(i*width, 0)))
		}
	}
}

// signStairs hangs the floor's number by the entrance, and the next one's by
// the way down. The game has such signs for the first twelve floors of a castle.
func (r *room) signStairs() {
	const castles = "abcd"
	if r.kit.family < 'a' || r.kit.family > 'd' {
		return
	}
	text := strconv.Itoa(r.Index + 1)
	if r.plan.Role == objects.Exit {
		text = strconv.Itoa(r.Index+2) + "_dn"
	}
	for _, theme := range string(r.kit.family) + castles {
		if path := xmlhw.Path(fmt.Sprintf("doodads/theme_%c/%[1]c_floorsign_%s.xml", theme, text)); assets.Stock().Lookup(path) != nil {
			r.Level.AddDoodad(path, xmlhw.At(r.plan.Site.X, r.plan.Site.Y).Plus(0.5, 2))
			return
		}
	}
}
