package playtest

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hwgen/hwgen/campaign/playtest/internal/terrain"
	"github.com/hwgen/hwgen/internal/lanes"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// minRoom is the area in tiles below which cut-off floor is a nook.
const minRoom = 4

// space is where the party can be.
type space struct {
	terrain terrain.Terrain
	ground  terrain.Ground
	// arrivals has the spot of each LevelStart that is not blocked, and
	// arrivalIDs its start id.
	arrivals   []terrain.Spot
	arrivalIDs []int
	// reach marks the zones that the party can get to with every gate open.
	reach   []bool
	patches []terrain.Patch
	// order lists the zones of the last flood, and via the zone before each.
	order, via []int32
	scratch    []terrain.Spot
}

// survey works out the level's zones, gates and floor.
func (x *exam) survey() error {
	x.terrain.Reset()
	x.pieces = x.pieces[:0]
	for t, k := range x.kinds {
		if k != nil && k.stamp != nil {
			x.addObstacle(thing(t), k)
		}
	}
	for _, start := range x.startNodes {
		x.terrain.Include(terrain.PixelAt(start.Pos))
	}
	if err := x.terrain.Build(x.ctx); err != nil {
		x.refuse(flaw{Error, TooLarge, "move stray objects onto the map, or split the level"}, fmt.Errorf("the level is %w", err))
		return cmp.Or(x.ctx.Err(), x.unfit)
	}
	x.layGround()
	x.arrivals, x.arrivalIDs = x.arrivals[:0], x.arrivalIDs[:0]
	for i, start := range x.startNodes {
		if spot, ok := x.standing(start.Pos); ok {
			x.arrivals, x.arrivalIDs = append(x.arrivals, spot), append(x.arrivalIDs, x.report.Starts[i])
		} else {
			x.noteAt(flaw{Error, StartBlocked, "move it onto open floor"}, start.Pos, "the party arrives inside a wall")
		}
	}
	x.reach = x.flood(x.reach, x.arrivals, func(*piece) bool { return true })
	x.patches = x.ground.Patches(x.patches, x.reach)
	return nil
}

func (x *exam) addObstacle(t thing, k *kind) {
	id, pos := x.place(t)
	door, spawned := k.asset.Role == assets.Door, t >= x.firstNode
	switch {
	case door && spawned:
	case door || spawned || x.marks[t]&removable != 0:
		x.terrain.AddPiece(int32(len(x.pieces)), k.stamp, terrain.PixelAt(pos))
		x.pieces = append(x.pieces, piece{thing: t, id: id, door: door, spawned: spawned})
	default:
		x.terrain.AddSolid(k.stamp, terrain.PixelAt(pos))
	}
}

func (x *exam) layGround() {
	x.ground.Reset(&x.terrain)
	for b := range x.level.Blocks {
		block := &x.level.Blocks[b]
		var laid xmlhw.Channel
		for i := range block.Layers {
			if layer := &block.Layers[i]; !x.kindOf(layer.Tileset, xmlhw.Vec{}).asset.Backdrop {
				overlay(&laid, &layer.Tiles)
			}
		}
		left, top := block.Origin()
		x.ground.AddTiles(left, top, &laid)
	}
	for t, k := range x.kinds[:x.firstActor] {
		if !k.asset.Ground.Empty() {
			x.ground.AddArt(terrain.PixelAt(x.level.Doodads[t].Pos), k.asset.Ground)
		}
	}
}

// overlay marks in laid, with any value but 0, the tiles that more has.
func overlay(laid, more *xmlhw.Channel) {
	for i := 0; i <= len(laid)-lanes.Width; i += lanes.Width {
		lanes.Store(laid[:], i, lanes.Load(laid[:], i)|lanes.Load(more[:], i))
	}
}

// footing returns where something put at pos may end up. The game pushes a
// body out of a wall that its centre is not in.
func footing(pos xmlhw.Vec) terrain.Target {
	// The nearest sample to the inside corner of a room is 4 pixels off each way.
	return terrain.Target{Centre: terrain.PixelAt(pos), Radius: 5.7}
}

// standing returns the spot of a player who is put at pos.
func (x *exam) standing(pos xmlhw.Vec) (terrain.Spot, bool) {
	target := footing(pos)
	x.scratch = slices.DeleteFunc(x.terrain.AppendSpots(x.scratch[:0], target), func(s terrain.Spot) bool {
		return !x.passable(s.Zone, func(p *piece) bool { return p.spawned })
	})
	return nearest(x.scratch, target.Centre, nil)
}

// nearest returns the spot nearest to p. If zones is not nil, it must be in one.
func nearest(spots []terrain.Spot, p terrain.Pixel, zones []bool) (best terrain.Spot, ok bool) {
	for _, s := range spots {
		if (zones == nil || zones[s.Zone]) && (!ok || s.Distance(p) < best.Distance(p)) {
			best, ok = s, true
		}
	}
	return best, ok
}

func (x *exam) passable(zone int32, open func(*piece) bool) bool {
	for _, p := range x.terrain.Zones[zone].Pieces {
		if !open(&x.pieces[p]) {
			return false
		}
	}
	return true
}

// flood marks the zones that can be walked to from the spots. It reuses the
// memory of zones.
func (x *exam) flood(zones []bool, from []terrain.Spot, open func(*piece) bool) []bool {
	zones = terrain.Zeroed(zones, len(x.terrain.Zones))
	x.order, x.via = x.order[:0], x.via[:0]
	for _, s := range from {
		zones[s.Zone], x.order, x.via = true, append(x.order, s.Zone), append(x.via, s.Zone)
	}
	for i := 0; i < len(x.order); i++ {
		for _, next := range x.terrain.Zones[x.order[i]].Next {
			if !zones[next] && x.passable(next, open) {
				zones[next], x.order, x.via = true, append(x.order, next), append(x.via, x.order[i])
			}
		}
	}
	return zones
}

// touches reports whether the party can get to a target with every gate open.
func (x *exam) touches(target terrain.Target) bool {
	if zone, ok := x.terrain.ZoneAt(target.Centre); ok && x.reach[zone] {
		return true
	}
	if x.ctx.Err() != nil {
		return false
	}
	x.scratch = x.terrain.AppendSpots(x.scratch[:0], target)
	_, ok := nearest(x.scratch, target.Centre, x.reach)
	return ok
}

// area returns the places where a player's centre is in the shape with this id.
func (x *exam) area(shape xmlhw.ID) (terrain.Target, bool) {
	const half = assets.TilePixels / 2
	if t, ok := x.find(shape); ok {
		switch a := x.action(t).(type) {
		case *script.RectangleShape:
			area := terrain.Target{Centre: terrain.PixelAt(x.node(t).Pos), HalfW: a.W * half, HalfH: a.H * half}
			return area, a.Types&script.Players != 0 && a.W >= 0 && a.H >= 0
		case *script.CircleShape:
			area := terrain.Target{Centre: terrain.PixelAt(x.node(t).Pos), Radius: a.Diameter * half}
			return area, a.Types&script.Players != 0 && a.Diameter >= 0
		}
	}
	return terrain.Target{}, false
}

// shapesOf returns the shapes in which an action waits for players.
func shapesOf(action xmlhw.Action) []xmlhw.ID {
	switch a := action.(type) {
	case *script.AreaTrigger:
		if a.Types&script.Players != 0 {
			return a.Shape.Static
		}
	case *script.AllPlayersAreaTrigger:
		return a.Shape.Static
	case *script.LevelExitArea:
		return a.Shape.Static
	case *script.ShopArea:
		return a.Shape.Static
	}
	return nil
}

// cutOff reports whether a zone is a room that nothing leads to.
func (x *exam) cutOff(zone int32) bool {
	return x.patches[zone].Tiles >= minRoom && len(x.terrain.Zones[zone].Pieces) == 0
}
