package playtest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hwgen/hwgen/campaign/playtest/internal/play"
	"github.com/hwgen/hwgen/campaign/playtest/internal/terrain"
	"github.com/hwgen/hwgen/internal/bytewise"
	"github.com/hwgen/hwgen/internal/disjoint"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// minRoom is the area in tiles below which cut-off floor is a nook.
const minRoom = 4

// piece is something on the ground that is not always in the way.
type piece struct {
	// thing is the object or the node that spawns it, or the field or shape.
	thing thing
	// copies are further nodes that spawn the same thing on the same spot.
	copies  []thing
	sort    play.Sort
	spawned bool
	// ignored is true if it is in nobody's way.
	ignored bool
	bounds  terrain.Target
	// barrier is an index into barrierList, or None if the party never gets near.
	barrier int
}

// space is where the party can be.
type space struct {
	wiring
	terrain    terrain.Terrain
	ground     terrain.Ground
	pieces     []piece
	countdowns []countdown
	// towers lists the placed actors that are solid for good.
	towers []thing
	// loops lists the nodes that may run each other without delay.
	loops []thing
	// arrivals has the spot of each LevelStart that is not blocked, and
	// arrivalIDs its start id.
	arrivals   []terrain.Spot
	arrivalIDs []int
	// reach marks the zones that the party can get to with every barrier open.
	reach []bool
	// builtByScript is true if only spawned doodads can close the level.
	builtByScript bool
	// rooms joins the zones that no placed door or seal parts, and roomTiles has
	// the area of each.
	rooms     disjoint.Sets
	roomTiles []float32
	patches   []terrain.Patch
	// order lists the zones of the last flood, and via the zone before each.
	order, via []int32
	scratch    []terrain.Spot
}

// survey works out the level's zones and floor.
func (x *space) survey() error {
	x.terrain.Reset()
	x.pieces, x.towers, x.loops = x.pieces[:0], x.towers[:0], x.appendLoops(x.loops[:0])
	for t, k := range x.kinds {
		switch {
		case k == nil || k.stamp == nil:
		case thing(t) < x.firstActor && x.marks[t] == 0 && !x.suspects && k.asset.Kind == assets.Doodad:
			// Most are plain walls.
			x.terrain.AddSolid(k.stamp, terrain.PixelAt(x.level.Doodads[t].Pos))
		case !x.bare || k.asset.Kind != assets.Actor:
			x.addObstacle(thing(t), k)
		}
	}
	x.listFields()
	x.markDecisive(x.roots())
	x.listAreas()
	for _, start := range x.startNodes {
		x.terrain.Include(terrain.PixelAt(start.Pos))
	}
	if err := x.terrain.Build(x.ctx); err != nil {
		x.refuse(flaw{key.Error, tooLarge, "move stray objects onto the map, or split the level"}, culprit{}, fmt.Errorf("the level is %w", err))
		return cmp.Or(x.ctx.Err(), x.unfit)
	}
	x.layGround()
	x.findRooms()
	x.arrivals, x.arrivalIDs = x.arrivals[:0], x.arrivalIDs[:0]
	for i, start := range x.startNodes {
		if spot, ok := x.standing(start.Pos); ok {
			x.arrivals, x.arrivalIDs = append(x.arrivals, spot), append(x.arrivalIDs, x.report.Starts[i])
		} else {
			x.note(flaw{key.Error, startBlocked, "move it onto open floor"}, culprit{pos: new(start.Pos), id: new(start.ID)}, "the party arrives inside a wall")
		}
	}
	x.reach = x.flood(x.reach, func(*piece) bool { return true })
	x.patches = x.ground.Patches(x.patches, x.reach)
	return nil
}

func (x *space) addObstacle(t thing, k *kind) {
	id, pos := x.place(t)
	p := piece{thing: t, sort: play.Solid, spawned: t >= x.firstNode}
	if k.asset.Kind == assets.Actor && !p.spawned {
		x.towers = append(x.towers, t)
	}
	suspect := x.suspects && (k.asset.Kind == assets.Actor || len(x.expansion.sources) > 0 && id >= x.expansion.firstID)
	if k.asset.Role == assets.Door {
		p.sort = play.Door
	} else if (!p.spawned || x.wrecked && k.asset.Kind == assets.Actor) && x.marks[t]&removable == 0 && !suspect {
		x.terrain.AddSolid(k.stamp, terrain.PixelAt(pos))
		return
	}
	// Waves spawn the same tower on one spot again and again.
	const lookBack = 256
	for n := len(x.pieces) - 1; p.spawned && n >= max(len(x.pieces)-lookBack, 0); n-- {
		if old := &x.pieces[n]; old.spawned && x.kinds[old.thing] == k && x.node(old.thing).Pos == pos {
			old.copies = append(old.copies, t)
			return
		}
	}
	x.terrain.AddPiece(int32(len(x.pieces)), k.stamp, terrain.PixelAt(pos))
	p.bounds, p.barrier = k.bounds.Moved(terrain.PixelAt(pos)), play.None
	x.pieces = append(x.pieces, p)
}

// addPiece adds a field or an area.
func (x *space) addPiece(p piece) {
	x.terrain.AddArea(int32(len(x.pieces)), p.bounds)
	p.barrier = play.None
	x.pieces = append(x.pieces, p)
}

// roots returns the things that decide whether the level is won.
func (x *space) roots() []thing {
	roots := slices.Concat(x.exitNodes, x.loops)
	keysMatter := x.carried != nil
	for _, p := range x.pieces {
		if !p.ignored && p.sort != play.Area {
			roots, keysMatter = append(append(roots, p.thing), p.copies...), keysMatter || p.sort == play.Door
		}
	}
	for t := x.firstItem; t < x.firstLight && keysMatter; t++ {
		if k := x.kinds[t]; k != nil && k.asset.Role == assets.Key {
			roots = append(roots, t)
		}
	}
	for name, t := range x.names {
		if name.flag && x.carried[name.name] {
			roots = append(roots, t)
		}
	}
	return roots
}

// listAreas makes a piece of each shape in which a decisive trigger waits for
// players, and of each key that is underfoot.
func (x *space) listAreas() {
	for t := x.firstItem; t < x.firstNode && x.underfoot; t++ {
		if k := x.kinds[t]; k.asset.Role == assets.Key && x.marks[t]&(decisive|watched|removable) == decisive {
			x.addPiece(piece{thing: t, sort: play.Area, bounds: k.bodyAt(x.object(t).Pos)})
		}
	}
	for t := x.firstNode; t < x.firstLight; t++ {
		if x.marks[t]&decisive == 0 {
			continue
		}
		for _, id := range shapesOf(x.action(t)) {
			area, ok := x.area(id)
			if !ok {
				continue
			}
			shape, _ := x.find(id)
			if x.marks[shape]&entered == 0 {
				x.addPiece(piece{thing: shape, sort: play.Area, bounds: area})
			}
			x.marks[shape] |= entered
			if a, ok := x.action(t).(*script.AreaTrigger); ok && a.Event != script.Enter {
				x.marks[shape] |= left
			}
		}
	}
}

// barred reports whether a placed door or seal covers a zone.
func (x *space) barred(zone int32) bool { return !x.passable(zone, (*piece).absentAtFirst) }

// absentAtFirst reports whether a piece is anything but a placed door or seal.
func (p *piece) absentAtFirst() bool { return p.spawned || p.sort == play.Area || p.sort == play.Field }

func (x *space) findRooms() {
	zones := x.terrain.Zones
	x.rooms, x.roomTiles = disjoint.New(len(zones)), terrain.Zeroed(x.roomTiles, len(zones))
	for zone := range int32(len(zones)) {
		for _, next := range zones[zone].Next {
			if !x.barred(zone) && !x.barred(next) {
				x.rooms.Join(int(zone), int(next))
			}
		}
	}
	for zone := range zones {
		x.roomTiles[x.rooms.Root(zone)] += zones[zone].Tiles()
	}
}

func (x *space) layGround() {
	x.ground.Reset(&x.terrain)
	for b := range x.level.Blocks {
		x.layBlock(&x.level.Blocks[b], xmlhw.Vec{})
	}
	for i := range x.expansion.floors {
		x.layBlock(&x.expansion.floors[i].Block, x.expansion.floors[i].offset)
	}
	for t, k := range x.kinds[:x.firstActor] {
		// A ledge's art is the cliff of a pit, where nobody is meant to stand.
		if !k.asset.Ground.Empty() && !strings.Contains(string(k.asset.Path), "_ledge_") {
			x.ground.AddArt(terrain.PixelAt(x.level.Doodads[t].Pos), k.asset.Ground)
		}
	}
}

func (x *space) layBlock(block *xmlhw.Block, offset xmlhw.Vec) {
	var laid xmlhw.Channel
	for i := range block.Layers {
		if layer := &block.Layers[i]; !x.kindOf(layer.Tileset, func() culprit { return at(offset) }).asset.Backdrop {
			overlay(&laid, &layer.Tiles)
		}
	}
	left, top := block.Origin()
	x.ground.AddTiles(left+int(offset.X), top+int(offset.Y), &laid)
}

// overlay marks in laid, with any value but 0, the tiles that more has.
func overlay(laid, more *xmlhw.Channel) {
	for i := 0; i <= len(laid)-bytewise.Width; i += bytewise.Width {
		bytewise.Store(laid[:], i, bytewise.Load(laid[:], i)|bytewise.Load(more[:], i))
	}
}

// footing returns where something put at pos may end up. The game pushes a
// body out of a wall that its centre is not in.
func footing(pos xmlhw.Vec) terrain.Target {
	// The nearest sample to the inside corner of a room is 4 pixels off each way.
	return terrain.Target{Centre: terrain.PixelAt(pos), Radius: 5.7}
}

// standing returns the spot of a player who is put at pos.
func (x *space) standing(pos xmlhw.Vec) (terrain.Spot, bool) {
	target := footing(pos)
	x.scratch = slices.DeleteFunc(x.terrain.AppendSpots(x.scratch[:0], target), func(s terrain.Spot) bool { return x.barred(s.Zone) })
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

func (x *space) passable(zone int32, open func(*piece) bool) bool {
	for _, p := range x.terrain.Zones[zone].Pieces {
		if !open(&x.pieces[p]) {
			return false
		}
	}
	return true
}

// flood marks the zones that can be walked to from the arrivals. It reuses the
// memory of zones.
func (x *space) flood(zones []bool, open func(*piece) bool) []bool {
	zones = terrain.Zeroed(zones, len(x.terrain.Zones))
	x.order, x.via = x.order[:0], x.via[:0]
	for _, s := range x.arrivals {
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

// touches reports whether the party can get to a target with every barrier open.
func (x *space) touches(target terrain.Target) bool {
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
func (x *wiring) area(shape xmlhw.ID) (terrain.Target, bool) {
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
func (x *space) cutOff(zone int32) bool {
	return x.patches[zone].Tiles >= minRoom && !x.barred(zone)
}
