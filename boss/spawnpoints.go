package boss

import (
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/rng"
)

// A demand is the spawn points that one squad needs.
type demand struct {
	pattern Pattern
	count   int
}

// A pointPicker finds spawn points for the squads that appear in a pattern,
// one tier at a time. Tiers do not keep out of one another's way, or the later
// ones would find no floor left.
type pointPicker struct {
	Spawn
	sower sower
	// sites has the corners on which a monster is clear of walls, pillars,
	// bosses and the arriving party. Of those, vacant has the ones still on offer.
	sites, vacant *layout.Grid
	// anchors serve if there are no sites.
	anchors []layout.Point
}

func newPointPicker(s *positions, ground *layout.Grid, spawn Spawn) *pointPicker {
	area := s.spawnable()
	sites := layout.NewGrid(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row, above, below := sites.Row(y), ground.Row(y-1), ground.Row(y)
		for i := range row {
			x := area.Min.X + i
			row[i] = above[x-1] && above[x] && below[x-1] && below[x]
		}
	}
	sites.Fill(near(s.start(), elbowRoom), layout.Wall)
	return &pointPicker{
		Spawn: spawn,
		sower: sower{size: s.size, track: area.Intersect(s.interior().Inset(ringInset)), ringSpacing: spawn.RingSpacing, clusters: spawn.Clusters},
		sites: sites, vacant: layout.NewGrid(area), anchors: s.anchors[:],
	}
}

// pick returns exactly the points that each squad of a tier demands. Where the
// floor is too full it gives up the pattern, then as little of the spacing as
// it can, and last of all it shares points.
func (p *pointPicker) pick(demands []demand, r *rng.Rand) [][]layout.Point {
	p.sower.r = r
	copy(p.vacant.Cells, p.sites.Cells)
	points, met := p.try(demands, p.Spacing)
	if met {
		return points
	}
	total := 0
	for _, d := range demands {
		total += d.count
	}
	// Points at random leave gaps that fit no other. Rows hold the most.
	packed := p.pack(p.Spacing)
	for spacing := p.Spacing - 1; spacing > 0 && len(packed) < total; spacing-- {
		packed = p.pack(spacing)
	}
	for _, site := range packed {
		p.vacant.Set(site, layout.Floor)
	}
	points, _ = p.try(demands, 1)
	if len(packed) == 0 {
		packed = p.anchors
	}
	shared := 0
	for i, d := range demands {
		for ; len(points[i]) < d.count; shared++ {
			points[i] = append(points[i], packed[shared%len(packed)])
		}
	}
	return points
}

// try takes vacant sites for each demand, and reports whether it met them all.
func (p *pointPicker) try(demands []demand, spacing int) (points [][]layout.Point, met bool) {
	points, met = make([][]layout.Point, len(demands)), true
	for i, d := range demands {
		points[i] = p.take(d, spacing)
		met = met && len(points[i]) == d.count
	}
	return points, met
}

// take returns sites in the demand's pattern, and then any that are left.
func (p *pointPicker) take(d demand, spacing int) []layout.Point {
	points := make([]layout.Point, 0, d.count)
	offer := func(group []layout.Point) bool {
		before := len(points)
		for _, site := range group {
			if len(points) < d.count && p.vacant.Passable(site) {
				points = append(points, site)
				p.vacant.Fill(near(site, spacing-1), layout.Wall)
			}
		}
		return len(points) > before || before == d.count
	}
	count := d.count
	if d.pattern == inQuarters {
		count += 3 // the last group of four may be partial
	}
	if d.count > 0 {
		p.sower.sow(d.pattern, count, offer)
	}
	if len(points) < d.count {
		rest := slices.DeleteFunc(slices.Collect(layout.Points(p.vacant.Rect)), func(site layout.Point) bool { return !p.vacant.Passable(site) })
		rng.Shuffle(p.sower.r, rest)
		offer(rest)
	}
	return points
}

// pack returns sites at a spacing, row by row. It leaves none vacant.
func (p *pointPicker) pack(spacing int) (packed []layout.Point) {
	copy(p.vacant.Cells, p.sites.Cells)
	for site := range layout.Points(p.vacant.Rect) {
		if p.vacant.Passable(site) {
			packed = append(packed, site)
			p.vacant.Fill(near(site, spacing-1), layout.Wall)
		}
	}
	return packed
}
