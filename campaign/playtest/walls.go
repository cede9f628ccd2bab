package playtest

import (
	"slices"

	"github.com/hwgen/hwgen/campaign/playtest/internal/terrain"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// checkWalls checks that the party arrives on a closed map, and reports
// whether the level can be played.
func (x *space) checkWalls() bool {
	if !slices.Contains(x.report.Starts, x.opts.StartID) {
		x.note(flaw{key.Error, missingStart, "add one where the party should arrive"}, culprit{}, "the level has no LevelStart with id %d", x.opts.StartID)
	}
	if !slices.Contains(x.arrivalIDs, x.opts.StartID) {
		return false
	}
	astray, leaks := x.ground.Astray(x.reach)
	x.builtByScript = false
	if leaks && slices.ContainsFunc(x.pieces, func(p piece) bool { return p.spawned }) {
		built := x.flood(nil, func(p *piece) bool { return !p.spawned })
		_, leaksAnyway := x.ground.Astray(built)
		x.builtByScript = !leaksAnyway
		x.reach = x.flood(x.reach, func(*piece) bool { return true })
	}
	x.report.Walked = true
	if leaks && !x.builtByScript {
		x.noteLeak(astray)
	}
	return x.report.Walked
}

// noteLeak reports a way off the map, unless a wall that is unknown may close it.
func (x *space) noteLeak(astray terrain.Spot) {
	if x.unmeasured.asset == "" {
		x.note(flaw{key.Error, Leak, "close the gap with a wall piece"}, at(x.breach(astray)), "the party can walk off the map")
		return
	}
	who := x.unmeasured
	who.pos = new(x.breach(astray))
	x.note(flaw{key.Warning, NotWalked, "supply the files of its doodads"}, who,
		"the level was not walked: its known walls do not close it, and the colliders of %q are unknown", who.asset)
	x.report.Walked, x.report.Winnable = false, false
}

// breach returns where the way from an arrival to a spot leaves the floor.
func (x *space) breach(astray terrain.Spot) xmlhw.Vec {
	// The flood has just run, and leads back to an arrival.
	zone := astray.Zone
	for i, reached := range slices.Backward(x.order) {
		if reached == zone {
			zone = x.via[i]
		}
	}
	from := x.arrivals[slices.IndexFunc(x.arrivals, func(s terrain.Spot) bool { return s.Zone == zone })]
	path := x.terrain.AppendPath([]terrain.Pixel{from.Pixel}, from, astray, x.reach)
	last := from.Pixel
	for i := 1; i < len(path); i++ {
		a, b := path[i-1], path[i]
		steps := int64(a.Distance(b))/4 + 1
		for step := range steps {
			p := terrain.Pixel{X: a.X + int32(int64(b.X-a.X)*step/steps), Y: a.Y + int32(int64(b.Y-a.Y)*step/steps)}
			if x.ground.Has(p) {
				last = p
			} else if p.Distance(last) > 2*assets.TilePixels {
				return last.Vec()
			}
		}
	}
	return last.Vec()
}

// checkReach finds what the party cannot get to even with every barrier open.
func (x *space) checkReach() {
	for zone, patch := range x.patches {
		if x.cutOff(int32(zone)) {
			x.note(flaw{key.Warning, unreachableArea, "open a passage to it"}, at(patch.Middle.Vec()), "about %.0f tiles of floor are cut off", patch.Tiles)
		}
	}
	for hole := range x.ground.Holes() {
		if zone, ok := x.terrain.ZoneAt(hole); ok && x.reach[zone] {
			x.note(flaw{key.Warning, groundHole, "lay floor there, or stand a wall piece on it"}, at(hole.Vec()), "a tile has neither floor nor wall")
		}
	}
	for i := 0; i < len(x.actions) && !x.cancelled(i); i++ {
		x.checkNodeReach(x.firstNode + thing(i))
	}
	x.checkCast()
}

func (x *space) checkNodeReach(t thing) {
	action := x.action(t)
	switch action.(type) {
	case *script.RespawnPlayers, *script.Checkpoint:
		x.checkRespawn(t)
		return
	}
	var missed *terrain.Pixel
	for _, shape := range shapesOf(action) {
		if target, ok := x.area(shape); ok {
			if x.touches(target) {
				return
			}
			missed = new(target.Centre)
		}
	}
	if missed != nil {
		f := flaw{key.Warning, unreachableTrigger, "move its shape onto floor that the party can reach"}
		if _, shop := action.(*script.ShopArea); shop {
			f.code = unreachableShop
		}
		x.note(f, culprit{pos: new(missed.Vec()), id: new(x.node(t).ID)}, "no player can enter the shape of %s", x.name(t))
	}
}

// respawnSlack is how far from the party's ground a respawn point may lie, in
// tiles. The first generator puts it 3 west and 3 south of the arrival,
// whatever is there, and its levels play.
const respawnSlack = 4.5

func (x *space) checkRespawn(t thing) {
	pos := x.node(t).Pos
	if x.touches(footing(pos)) {
		return
	}
	f := flaw{key.Warning, badRespawn, "put it on the LevelStart"}
	if !x.touches(terrain.Target{Centre: terrain.PixelAt(pos), Radius: respawnSlack * assets.TilePixels}) {
		f.severity = key.Error
	}
	x.note(f, x.culprit(t), "%s puts players where they cannot walk", x.name(t))
}

// tally counts things that are out of reach, and remembers the first.
type tally struct {
	count int
	first thing
}

// checkCast counts the monsters and gold within reach, placed or spawned, and
// reports the monsters and loot that are not.
func (x *space) checkCast() {
	var monsters, loot tally
	for t := x.firstActor; t < x.firstLight && !x.cancelled(int(t)); t++ {
		k, copies := x.kinds[t], 1
		if k == nil || k.absent || k.asset.Blocks() {
			continue
		}
		if t >= x.firstNode && x.node(t).Times != xmlhw.Unlimited {
			copies = max(x.node(t).Times, 0)
		}
		var missed *tally
		switch _, pos := x.place(t); {
		case t < x.firstItem || k.asset.Kind == assets.Actor:
			if missed = &monsters; x.touches(footing(pos)) || x.touchesTowerAt(t, pos) {
				x.report.Monsters += copies
				continue
			}
		case t < x.firstNode || k.asset.Kind == assets.Item:
			if missed = &loot; x.touches(k.bodyAt(pos)) {
				x.report.Gold += copies * k.asset.Gold
				continue
			}
		default:
			continue
		}
		if missed.count++; missed.count == 1 {
			missed.first = t
		}
	}
	x.noteTally(flaw{key.Warning, unreachableMonster, "place monsters on open floor"}, monsters)
	x.noteTally(flaw{key.Warning, unreachableLoot, "place items on open floor"}, loot)
}

// touchesTowerAt reports whether a monster is, or stands in, a solid one that the party can get to.
func (x *space) touchesTowerAt(monster thing, pos xmlhw.Vec) bool {
	touches := func(tower thing) bool {
		_, place := x.place(tower)
		body := x.kinds[tower].bounds.Moved(terrain.PixelAt(place))
		body.Radius += footing(pos).Radius
		return (tower == monster || body.Holds(terrain.PixelAt(pos))) && x.touches(body)
	}
	return x.kinds[monster].stamp != nil && touches(monster) || x.ctx.Err() == nil && slices.ContainsFunc(x.towers, touches)
}

func (x *space) noteTally(f flaw, missed tally) {
	if missed.count > 0 {
		x.note(f, x.culprit(missed.first), "%q is inside a wall or out of reach (%d in all)", x.kinds[missed.first].path, missed.count)
	}
}
