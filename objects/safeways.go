package objects

import (
	"iter"
	"math"
	"slices"

	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/reach"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

const (
	// frailestHealth is what the weakest class starts with.
	frailestHealth = 30
	// crossingTime is about how long a walk across one lane takes.
	crossingTime xmlhw.Millis = 400
	// leastPause lets a player slip between two shots, though another spewer
	// faces theirs.
	leastPause = xmlhw.Second
	// stoneBall is the one shot wider than a tile. Its lanes leave nowhere
	// between them to wait.
	stoneBall ProjectileID = "shooter_stone_ball"
)

// impassable reports whether a spewer kills whoever crosses its lane, and
// leaves no pause in which to do it.
func impassable(s *script.ProjectileSpewer) bool {
	if s.Spread == 0 && s.Every >= leastPause && s.Projectile != stoneBall.Path() {
		return false
	}
	hits := 1 + int(crossingTime/max(s.Every, 1))
	return hits*catalog.Damage(s.Projectile) >= frailestHealth
}

// lane yields the tiles of g on which a spewer's shots can hit, some of them
// more than once. Spread has no known unit, so it is taken as radians to
// either side: a fan no narrower than any seen.
func lane(g *layout.Grid, from layout.Point, s *script.ProjectileSpewer) iter.Seq[layout.Point] {
	const raysToARadian = 40
	rays, width := int(math.Ceil(float64(s.Spread)*raysToARadian)), 0
	if rays > 0 || s.Projectile == stoneBall.Path() {
		width = 1
	}
	ahead := s.Aim.Step()
	return func(yield func(layout.Point) bool) {
		for ray := -rays; ray <= rays; ray++ {
			sin, cos := math.Sincos(float64(ray) / raysToARadian)
			forward, aside := float32(cos/2), float32(sin/2) // half a tile at a time
			dx := float32(forward*float32(ahead.X)) + float32(aside*float32(ahead.Y))
			dy := float32(forward*float32(ahead.Y)) + float32(aside*float32(ahead.X))
			for at := Middle(from); g.Passable(TileOf(at)); at = at.Plus(dx, dy) {
				for tile := range layout.Points(between(TileOf(at), TileOf(at)).Inset(-width)) {
					if !yield(tile) {
						return
					}
				}
			}
		}
	}
}

// safeWays returns a grid whose floor is the ways, three tiles wide, from the
// start into each room and to all that the party may have to reach. They lead
// round the obstacles, solid wrecks, doors and impassable lanes where they can.
// They are reserved, so that no wreck comes to stand on them.
func (f *Floor) safeWays(obstacles []layout.Rect) *layout.Grid {
	// Each ground has all the barriers of the one before it, and more.
	grounds := []*layout.Grid{walls.Standable(f.Plan.Grid)}
	doors, stops := f.doorsAndStops()
	for _, barriers := range [][]layout.Rect{obstacles, f.impassableTiles(), f.wreckTiles(), doors} {
		ground := grounds[len(grounds)-1].Copy(f.Plan.Grid.Rect)
		for _, barrier := range barriers {
			ground.Fill(barrier, layout.Wall)
		}
		grounds = append(grounds, ground)
	}
	ways := layout.NewGrid(f.Plan.Grid.Rect)
	for _, ground := range slices.Backward(grounds) {
		walk := reach.Distances(ground, f.arrivals()...)
		stops = slices.DeleteFunc(stops, func(stop layout.Rect) bool {
			path := pathInto(walk, stop)
			for _, tile := range path {
				ways.Fill(between(tile, tile).Inset(-1), layout.Floor)
				f.Reserve(between(tile, tile).Inset(-1))
			}
			return path != nil
		})
	}
	return ways
}

// pathInto returns the shortest path of a walk to any tile of an area, or nil.
func pathInto(walk *reach.Field, area layout.Rect) []layout.Point {
	nearest, steps := area.Min, math.MaxInt
	for tile := range layout.Points(area) {
		if d := walk.At(tile); d != reach.Unreached && d < steps {
			nearest, steps = tile, d
		}
	}
	return walk.PathTo(nearest)
}

// doorsAndStops returns the tiles of doors, and the areas that the party may
// have to enter: rooms, and the ground at doors, keys, triggers and bosses.
func (f *Floor) doorsAndStops() (doors, stops []layout.Rect) {
	const touch, widestTrigger = 0.5, 3
	stops = append(stops, TilesNear(f.Goal, touch))
	for i := range f.Rooms {
		stops = append(stops, f.Rooms[i].Bounds)
	}
	for _, n := range f.Level.Nodes {
		if box, ok := n.Action.(*script.RectangleShape); ok && box.W <= widestTrigger && n.Pos != f.Goal {
			stops = append(stops, TilesNear(n.Pos, 0))
		}
	}
	for _, b := range f.Barriers {
		for _, o := range b.Openers {
			stops = append(stops, TilesNear(Middle(o.Tile), 0))
		}
		doors, stops = append(doors, b.Span), append(stops, f.doorstep(b.Doorway))
	}
	for _, actor := range f.Level.Actors {
		if _, boss := f.Bestiary.BossOf(actor.Type); boss {
			stops = append(stops, TilesNear(actor.Pos, f.Bestiary.Body(actor.Type).Radius+1))
		}
	}
	return doors, stops
}

func (f *Floor) wreckTiles() (tiles []layout.Rect) {
	for _, actor := range f.Level.Actors {
		if b := f.Bestiary.Body(actor.Type); b.Wreck {
			tiles = append(tiles, TilesNear(actor.Pos, b.Radius))
		}
	}
	return tiles
}

// impassableTiles returns those in the impassable lanes that the level has.
func (f *Floor) impassableTiles() (tiles []layout.Rect) {
	seen := layout.NewGrid(f.Plan.Grid.Rect.Inset(-1))
	for _, n := range f.Level.Nodes {
		if s, ok := n.Action.(*script.ProjectileSpewer); ok && impassable(s) {
			for tile := range lane(f.Plan.Grid, TileOf(n.Pos), s) {
				if !seen.Passable(tile) {
					seen.Set(tile, layout.Floor)
					tiles = append(tiles, between(tile, tile))
				}
			}
		}
	}
	return tiles
}
