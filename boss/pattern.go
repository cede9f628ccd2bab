package boss

import (
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/rng"
)

// Pattern is a way to spread pillars or monsters over an arena: "random",
// "ring", "gaussian" or "symmetric". Monsters may also come from the nine fixed "anchors".
type Pattern string

const (
	atAnchors  Pattern = "anchors"
	atRandom   Pattern = "random"
	inRing     Pattern = "ring"
	inClusters Pattern = "gaussian"
	inQuarters Pattern = "symmetric"
)

func patterns() []key.Choice {
	return []key.Choice{
		{ID: string(atRandom), Help: "anywhere"},
		{ID: string(inRing), Help: "evenly round the walls, then in rings farther in"},
		{ID: string(inClusters), Help: "in clusters"},
		{ID: string(inQuarters), Help: "in mirrored fours"},
	}
}

// tries is how many places are offered for one thing before it is given up.
const tries = 40

// ringInset is the floor between the outer ring and the walls.
const ringInset = 3

// A sower offers points of an arena's interior in some [Pattern].
type sower struct {
	size layout.Point
	// track is the rectangle whose edge a ring follows.
	track                 layout.Rect
	ringSpacing, clusters int
	r                     *rng.Rand
}

// sow offers places for count things. A "symmetric" pattern offers four mirror
// images at a time and the others one. plant reports whether it took the
// offer, which may lie outside the interior.
func (s sower) sow(pattern Pattern, count int, plant func(group []layout.Point) bool) {
	offers, next := count, func(int, int) layout.Point { return within(s.r, layout.Rect{Max: s.size}) }
	switch pattern {
	case inRing:
		offers, next = s.ring(count)
	case inClusters:
		next = s.gaussian()
	case inQuarters:
		offers, next = count/4, func(int, int) layout.Point { return within(s.r, layout.Rect{Max: s.size.Div(2)}) }
	}
	group := make([]layout.Point, 0, 4)
	for i := range offers {
		for try := range tries {
			p := next(i, try)
			if group = append(group[:0], p); pattern == inQuarters {
				far := s.size.Sub(p).Sub(layout.Pt(1, 1))
				group = append(group, far, layout.Pt(far.X, p.Y), layout.Pt(p.X, far.Y))
			}
			if plant(group) {
				break
			}
		}
	}
	// What one ring cannot hold goes on the next, with an aisle between.
	s.track = s.track.Inset(max(s.ringSpacing, ringInset))
	if pattern == inRing && offers < count && min(s.track.Dx(), s.track.Dy()) > 1 {
		s.sow(inRing, count-offers, plant)
	}
}

// within returns a random tile of an area.
func within(r *rng.Rand, area layout.Rect) layout.Point {
	return layout.Pt(r.Below(area.Min.X, area.Max.X), r.Below(area.Min.Y, area.Max.Y))
}

// ring returns how many of count things fit round the walls, and where the
// i-th goes. Later tries slide it along the ring.
func (s sower) ring(count int) (int, func(i, try int) layout.Point) {
	w, h := s.track.Dx()-1, s.track.Dy()-1
	length := 2 * (w + h)
	count = min(count, length/s.ringSpacing)
	start := s.r.IntN(length)
	return count, func(i, try int) layout.Point {
		along := start + i*length/count
		if try > 0 {
			along += length + s.r.Through(-s.ringSpacing, s.ringSpacing)
		}
		if along %= length; along < w+h { // east, then south
			return s.track.Min.Add(layout.Pt(min(along, w), max(along-w, 0)))
		}
		return s.track.Min.Add(layout.Pt(max(2*w+h-along, 0), min(length-along, h)))
	}
}

// gaussian picks the clusters and returns where the i-th thing goes.
func (s sower) gaussian() func(i, try int) layout.Point {
	centres := make([]layout.Point, s.clusters)
	for i := range centres {
		centres[i] = within(s.r, layout.Rect{Max: s.size}.Inset(2))
	}
	// The sum of three uniform numbers in [-1, 1] is near enough to normal,
	// has deviation 1, and needs no floating point.
	const fractionBits = 8
	const unit = 1 << fractionBits
	sigma := max(unit, min(s.size.X, s.size.Y)*unit/8)
	offset := func() int {
		return (s.r.Through(-sigma, sigma) + s.r.Through(-sigma, sigma) + s.r.Through(-sigma, sigma) + unit/2) >> fractionBits
	}
	return func(i, _ int) layout.Point { return centres[i%len(centres)].Add(layout.Pt(offset(), offset())) }
}
