package boss

import (
	"slices"

	"github.com/hwgen/hwgen/internal/geom"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/xmlhw"
)

// plots keeps the towers and spawners of all a fight's tiers apart. Other
// monsters walk off their spawn points, and these never do.
type plots struct {
	// spare has the tiles to which one may be moved, and planted those under one.
	spare, planted *layout.Grid
}

func newPlots(spare *layout.Grid) *plots {
	return &plots{spare: spare, planted: layout.NewGrid(spare.Rect)}
}

// claim returns a place for a body at or near each point. Where it finds none
// it keeps the point, and reports that not all of them fit.
func (p *plots) claim(points []layout.Point, body objects.Body) (places []layout.Point, fit bool) {
	places, fit = slices.Clone(points), true
	for i, point := range points {
		if !p.planted.All(p.under(point, body), layout.Wall) {
			var found bool
			places[i], found = p.nearest(point, body)
			fit = fit && found
		}
		p.planted.Fill(p.under(places[i], body), layout.Floor)
		p.spare.Fill(p.under(places[i], body), layout.Wall)
	}
	return places, fit
}

func (p *plots) under(at layout.Point, body objects.Body) layout.Rect {
	return objects.TilesNear(corner(at), body.Radius).Intersect(p.planted.Rect)
}

// nearest returns a spare place close to a point, or else the point.
func (p *plots) nearest(to layout.Point, body objects.Body) (layout.Point, bool) {
	const farthest = 8
	margin := 0
	if body.Wreck {
		margin = 1 // the party must be able to walk round it
	}
	plot := objects.TilesNear(xmlhw.Vec{}, body.Radius).Inset(-margin)
	for distance := 1; distance <= farthest; distance++ {
		for at := range geom.Outline(near(to, distance)) {
			if p.spare.Passable(at) && p.spare.All(plot.Add(at), layout.Floor) {
				return at, true
			}
		}
	}
	return to, false
}
