package objects

import (
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects/internal/heap"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// spewerClearance is the wall that a spewer needs on either side, which keeps
// it from corners and doorways.
const spewerClearance = 2

// WallPool hands out places for spewers, no two of them side by side.
type WallPool struct {
	f     *Floor
	byAim [script.Right + 1]TilePool // they share one record of what is taken
	// obstacles are solid, though the plan has floor there.
	obstacles []layout.Rect
	// ways is made for the first impassable trap, which must keep off it.
	ways *layout.Grid
}

// Arm adds the spewers of valid traps to l and returns them, all firing from
// load. Those that find no tile are left out. A spewer that kills and cannot
// be dodged gets no tile from which it would close a way that the party needs.
func (p *WallPool) Arm(l *xmlhw.Level, traps Traps, r *rng.Rand) (spewers []*xmlhw.Node) {
	for _, t := range traps {
		pool := &p.byAim[t.Aim]
		if s := t.spewer(); impassable(s) {
			pool = &TilePool{tiles: p.offTheWays(pool.tiles, s), taken: pool.taken}
		}
		for range t.Count {
			tile, ok := pool.Take(r)
			if !ok {
				break
			}
			// Shots from a tile's corner would die in the wall.
			spewers = append(spewers, l.AddNode(Middle(tile), t.spewer()))
		}
	}
	return spewers
}

// ArmLater is [WallPool.Arm] for traps that start during play and may never
// stop, and returns the nodes to switch on. Spewers that cannot be dodged fire
// in bursts, as their lanes would otherwise shut in whoever is behind them.
func (p *WallPool) ArmLater(l *xmlhw.Level, traps Traps, r *rng.Rand) (switches []*xmlhw.Node) {
	const burst, pause = 4 * xmlhw.Second, 6 * xmlhw.Second
	var lethal []*xmlhw.Node
	for _, n := range p.Arm(l, traps, r) {
		if impassable(n.Action.(*script.ProjectileSpewer)) {
			lethal = append(lethal, n.Off())
		} else {
			switches = append(switches, n)
		}
	}
	if lethal == nil {
		return switches
	}
	timer := l.AddNode(lethal[0].Pos, &script.TimerTrigger{Period: burst + pause})
	timer.Then(script.Toggles(l, script.On, lethal...)...)
	timer.After(burst, script.Toggles(l, script.Off, lethal...)...)
	return append(switches, timer)
}

// offTheWays returns the tiles from which a spewer's shots cross no safe way.
func (p *WallPool) offTheWays(tiles []layout.Point, s *script.ProjectileSpewer) []layout.Point {
	if p.ways == nil {
		p.ways = p.f.safeWays(p.obstacles)
	}
	return slices.DeleteFunc(slices.Clone(tiles), func(from layout.Point) bool {
		for tile := range lane(p.f.Plan.Grid, from, s) {
			if p.ways.Passable(tile) {
				return true
			}
		}
		return false
	})
}

// Around tells p of solid things that the plan does not show, such as
// pillars, and returns it. Call it before [WallPool.Arm].
func (p *WallPool) Around(obstacles ...layout.Rect) *WallPool {
	p.obstacles = append(p.obstacles, obstacles...)
	covered := layout.NewGrid(p.f.Plan.Grid.Rect)
	for _, obstacle := range obstacles {
		covered.Fill(obstacle, layout.Floor)
	}
	for aim := range p.byAim {
		p.byAim[aim].tiles = slices.DeleteFunc(p.byAim[aim].tiles, covered.Passable)
	}
	return p
}

// HostileRooms returns the rooms that are [Room.Hostile].
func (f *Floor) HostileRooms() []*Room {
	rooms := make([]*Room, 0, len(f.Rooms))
	for i := range f.Rooms {
		if f.Rooms[i].Hostile() {
			rooms = append(rooms, &f.Rooms[i])
		}
	}
	return rooms
}

// WallPool returns the places for spewers along the walls of some rooms, of
// any shape. It leaves out the places that earlier pools have used, so every
// feature of a floor draws on the same walls.
func (f *Floor) WallPool(rooms ...*Room) *WallPool {
	p, taken := &WallPool{f: f}, map[layout.Point]bool{}
	for _, n := range f.Level.Nodes {
		if _, ok := n.Action.(*script.ProjectileSpewer); ok {
			taken[TileOf(n.Pos)] = true
		}
	}
	for aim := range p.byAim {
		p.byAim[aim].taken = taken
	}
	fixtures := f.fixtures()
	for _, room := range rooms {
		w := roomWalls{Floor: f, avoid: fixtures, bounds: room.Bounds, straight: f.Plan.Grid.All(room.Bounds, layout.Floor)}
		for aim := script.Up; aim <= script.Right; aim++ {
			ahead := aim.Step()
			for edge := range layout.Points(w.backedByWall(ahead)) {
				if tile, ok := w.spewerTile(edge, ahead); ok {
					p.byAim[aim].tiles = append(p.byAim[aim].tiles, tile)
				}
			}
		}
	}
	return p
}

// roomWalls is the walls of one room.
type roomWalls struct {
	*Floor
	avoid  []layout.Rect
	bounds layout.Rect
	// straight is set if the room is a plain rectangle.
	straight bool
}

// backedByWall returns the part of the room whose tiles may have a wall
// behind them: in a rectangle, one side less its corners.
func (w roomWalls) backedByWall(ahead layout.Point) layout.Rect {
	if !w.straight {
		return w.bounds
	}
	size := w.bounds.Size().Sub(layout.Pt(1, 1))
	side := w.bounds.Intersect(w.bounds.Sub(layout.Pt(ahead.X*size.X, ahead.Y*size.Y)))
	corner := layout.Pt(ahead.Y, ahead.X).Mul(spewerClearance)
	return side.Intersect(side.Add(corner)).Intersect(side.Sub(corner))
}

// spewerTile returns where a spewer stands to fire ahead from the wall behind
// the tile edge, if it can.
func (w roomWalls) spewerTile(edge, ahead layout.Point) (layout.Point, bool) {
	g, behind := w.Plan.Grid, edge.Sub(ahead)
	if g.Passable(behind) || !g.Passable(edge) {
		return edge, false
	}
	tile, overhang := edge, w.Theme.Style().Overhang()
	if ahead == script.Down.Step() {
		tile.Y += overhang
	}
	along := layout.Pt(ahead.Y, ahead.X)
	for i := -spewerClearance; i <= spewerClearance; i++ {
		// A curved wall may fall back a tile. A doorway goes deeper.
		wall := behind.Add(along.Mul(i))
		if g.Passable(wall) && (w.straight || g.Passable(wall.Sub(ahead))) {
			return tile, false
		}
	}
	side, start := along.Mul(spewerClearance), TileOf(w.Start)
	stretch, arrival := between(edge.Sub(side), tile.Add(side)), layout.Box(start.X-1, start.Y-1, 3, 2)
	if stretch.Overlaps(arrival) || slices.ContainsFunc(w.avoid, stretch.Overlaps) {
		return tile, false
	}
	// A shot that starts in a wall's overhang dies at once.
	muzzle := between(tile, tile.Add(ahead.Mul(spewerClearance)))
	muzzle.Min.Y -= overhang
	return tile, g.All(muzzle, layout.Floor) && !w.coversStart(tile, ahead)
}

// coversStart reports whether a shot from tile would fly on, through any
// doorways, to where the party arrives.
func (f *Floor) coversStart(tile, ahead layout.Point) bool {
	start := TileOf(f.Start)
	d := start.Sub(tile)
	length, aside := d.X*ahead.X+d.Y*ahead.Y, d.X*ahead.Y+d.Y*ahead.X
	return length >= 0 && aside*aside <= 1 && f.Plan.Grid.All(between(tile, tile.Add(ahead.Mul(length))), layout.Floor)
}

// between returns the smallest rectangle that holds two tiles.
func between(a, b layout.Point) layout.Rect {
	return layout.Box(a.X, a.Y, 1, 1).Union(layout.Box(b.X, b.Y, 1, 1))
}

// Blanket adds a shape over the whole map that admits who, for a
// [script.DangerArea].
func (f *Floor) Blanket(who script.Who) *xmlhw.Node {
	area := f.Plan.Grid.Rect
	return f.Level.AddNode(heap.Middle(area), &script.RectangleShape{W: float32(area.Dx() + 2), H: float32(area.Dy() + 2), Types: who})
}
