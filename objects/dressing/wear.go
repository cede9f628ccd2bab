package dressing

import (
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects/internal/decor"
	"github.com/hwgen/hwgen/rng"
)

// anywhere returns a random tile of an area that is not empty.
func (r *room) anywhere(area layout.Rect) layout.Point {
	return area.Min.Add(layout.Pt(r.rand.IntN(area.Dx()), r.rand.IntN(area.Dy())))
}

// fillCorners heaps the scheme's stores in some of the room's corners.
func (r *room) fillCorners() {
	if len(r.scheme.stores) == 0 {
		return
	}
	rng.Shuffle(r.rand, r.corners)
	left := r.scaled(2 + float32(len(r.corners))/6)
	for _, c := range r.corners {
		if left > 0 && !r.touches(tileAt(c.tile).Inset(-gangway), solid) && r.heap(c) {
			left--
		}
	}
}

// heapShape is the order in which a heap grows out of its corner.
var heapShape = [...]layout.Point{{}, {X: 1}, {Y: 1}, {X: 2}, {X: 1, Y: 1}, {Y: 2}}

// heap piles one kind of the scheme's stores in a corner, if it is free.
func (r *room) heap(c nook) bool {
	purpose, way := rng.Pick(r.rand, r.scheme.stores), gangway
	if !c.tile.In(r.inner) { // it may be a bend in a passage
		way++
	}
	size := r.rand.Through(3, 6)
	if purpose == decor.Vase || purpose == decor.Mineral {
		size /= 2
	}
	for i, d := range heapShape[:size] {
		if !r.stow(purpose, c.tile.Add(layout.Pt(d.X*c.inward.X, d.Y*c.inward.Y)), way) && i == 0 {
			return false
		}
	}
	return true
}

// stow fills a tile with a solid thing, or two if they are small.
func (r *room) stow(purpose Purpose, tile layout.Point, way int) bool {
	p := r.some(purpose)
	if p == nil || !r.fits(p.Area(tile), way, p.Item) {
		return false
	}
	if small := purpose == decor.Barrel || purpose == decor.Vase || purpose == decor.Crate; small && r.rand.Chance(0.6) {
		r.put(&placing{p.Shifted(-0.25, r.jitter(1)-0.125), tile})
		r.put(&placing{r.some(purpose).Shifted(0.25, r.jitter(1)+0.125), tile})
	} else {
		r.put(&placing{p.Shifted(r.jitter(1), r.jitter(1)), tile})
	}
	return true
}

// stacks piles things in a few islands, clear of the walls.
func stacks(purposes ...Purpose) arrangement {
	return func(r *room) {
		const tilesToATry = 12
		area := r.inner.Inset(1)
		if area.Empty() {
			return
		}
		for range r.scaled(float32(area.Dx()*area.Dy()) / tilesToATry) {
			tile, purpose := r.anywhere(area), rng.Pick(r.rand, purposes)
			if place := layout.Box(tile.X, tile.Y, 2, 2); r.clear(place, lane|busy) && !r.touches(place.Inset(-3), solid) {
				for _, d := range heapShape[:r.rand.Through(3, 5)] {
					r.stow(purpose, tile.Add(d), gangway)
				}
			}
		}
	}
}

// outcrops stands a few things alone, with the scheme's small litter round each.
func outcrops(purpose Purpose) arrangement {
	return func(r *room) {
		const tilesToOne, tries = 50, 6
		for range r.scaled(float32(r.inner.Dx()*r.inner.Dy()) / tilesToOne) {
			for range tries {
				if p, tile := r.some(purpose), r.anywhere(r.inner); p != nil && !r.touches(p.Area(tile).Inset(-gangway), solid) && r.try(placing{*p, tile}) {
					r.strew(r.scheme.foot, tile, r.rand.Through(3, 6))
					break
				}
			}
		}
	}
}

// strewLitter leaves a few patches, each one large thing with small ones about it.
func (r *room) strewLitter(area layout.Rect) {
	const tilesToAPatch, most, tries = 45, 9, 4
	litter := r.scheme.litter
	if len(litter) == 0 {
		return
	}
	margin := 1
	if litter[0] == decor.Rubble { // by a wall, it is the sign of a secret
		margin = 2
	}
	for range r.scaled(min(float32(area.Dx()*area.Dy())/tilesToAPatch, most)) {
		for range tries {
			tile, p := r.anywhere(area), r.some(litter[0])
			if p != nil && r.clear(p.Area(tile).Inset(-margin), 0) && r.clear(p.Area(tile), busy) && r.drop(p, tile, 0) {
				r.strew(litter[1:], layout.Centre(p.Area(tile)), r.rand.Through(4, 8))
				break
			}
		}
	}
}

// strew drops small things round a tile, most of them close to it.
func (r *room) strew(purposes []Purpose, centre layout.Point, n int) {
	if len(purposes) == 0 {
		return
	}
	for range n {
		off := layout.Pt(r.rand.IntN(3)+r.rand.Through(-2, 0), r.rand.IntN(3)+r.rand.Through(-2, 0))
		r.drop(r.some(rng.Pick(r.rand, purposes)), centre.Add(off), r.jitter(2))
	}
}

// edge drops clumps of the scheme's foot along a row of tiles by a wall, which
// they lean to by dy.
func (r *room) edge(row layout.Rect, dy float32) {
	foot, tilesToAClump := r.scheme.foot, float32(7)
	if foot == nil {
		foot = r.setting.passage.foot
	}
	if len(foot) == 0 {
		return
	}
	if foot[0] == decor.Tuft {
		tilesToAClump = 3
	}
	for range r.scaled(float32(row.Dx()) / tilesToAClump) {
		tile := r.anywhere(row)
		for i := range r.rand.Through(2, 4) {
			r.drop(r.some(foot[i%len(foot)]), tile.Add(layout.Pt(i%3, i/3*int(-8*dy))), dy+r.jitter(1))
		}
	}
}

// drop lays a flat thing off the grid, where it hides nothing.
func (r *room) drop(p *Prop, tile layout.Point, dy float32) bool {
	if p == nil || p.Solid || !r.takesFlat(p.Area(tile)) || r.touches(p.Area(tile), lane) || !r.allUnreserved(p.Area(tile)) {
		return false
	}
	r.put(&placing{p.Shifted(r.jitter(2), dy), tile})
	return true
}
