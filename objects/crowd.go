package objects

import (
	"cmp"
	"math"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// The radii, in pixels, that actors of unknown size are taken to have.
const walkerRadius, towerRadius = 8, 24

// Body is the room that a monster takes up.
type Body struct {
	// Radius is that of the circle round its colliders, in tiles.
	Radius float32
	// Rooted is set if it never moves, and Wreck if it stays solid when dead.
	Rooted, Wreck bool
}

func bodyOf(t *Tier) Body {
	b := Body{Rooted: t.rooted(), Wreck: t.SolidWreck}
	measured, guess := float32(0), float32(walkerRadius)
	if asset := assets.Stock().Lookup(t.Actor); asset != nil {
		measured, b.Wreck = radiusOf(asset.Shapes), b.Wreck || len(asset.Wreck) > 0
	}
	if t.Speed == 0 {
		guess = towerRadius
	}
	b.Radius = cmp.Or(t.Radius, measured, guess) / assets.TilePixels
	return b
}

func radiusOf(shapes []assets.Shape) (radius float32) {
	for _, shape := range shapes {
		for _, c := range shape.Corners {
			radius = max(radius, sqrt(xmlhw.Vec(c).SquaredDistance(xmlhw.Vec{}))+shape.Radius)
		}
	}
	return radius
}

// Body returns that of any actor, in the roster or not.
func (b *Bestiary) Body(actor xmlhw.Path) Body {
	if known, ok := cmp.Or(b, StockBestiary()).bodies[actor]; ok {
		return known
	}
	return bodyOf(&Tier{Actor: actor})
}

// largest returns a body that covers one tier of a horde's species, or
// every tier that can be rolled.
func (b *Bestiary) largest(h Horde, pin int) (most Body) {
	for _, s := range h.species() {
		tiers := s.Tiers[s.usual():]
		if pin != rolled {
			tiers = s.Tiers[pin : pin+1]
		}
		for i := range tiers {
			one := b.bodies[tiers[i].Actor]
			most = Body{max(most.Radius, one.Radius), most.Rooted || one.Rooted, most.Wreck || one.Wreck}
		}
	}
	return most
}

// crowd knows which tiles a level's actors touch.
type crowd struct {
	// touched has those tiles as its floor, for the first counted actors.
	touched *layout.Grid
	counted int
	// tiles is scratch for a [standingRoom].
	tiles []layout.Point
}

// crowded returns a grid whose floor is the tiles that actors touch.
func (f *Floor) crowded() *layout.Grid {
	c, actors := &f.crowd, f.Level.Actors
	if c.touched == nil || c.counted > len(actors) {
		c.touched, c.counted = layout.NewGrid(f.Plan.Grid.Rect), 0
	}
	var radius float32
	for i, actor := range actors[c.counted:] {
		if i == 0 || actor.Type != actors[c.counted+i-1].Type {
			radius = f.Bestiary.Body(actor.Type).Radius
		}
		c.touched.Fill(TilesNear(actor.Pos, radius), layout.Floor)
	}
	c.counted = len(actors)
	return c.touched
}

func sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }
