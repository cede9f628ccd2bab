package playtest

import (
	"encoding/binary"
	"slices"

	"github.com/hwgen/hwgen/campaign/playtest/internal/terrain"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// kind is what the playtest needs to know of an asset.
type kind struct {
	path xmlhw.Path
	// asset is never nil: an unknown file gets an unmeasured one.
	asset *assets.Asset
	// stamp is nil unless the asset blocks.
	stamp *terrain.Stamp
	// body is where a player touches an object at the origin.
	body terrain.Target
	// problem is what to report, once a level, as flaw. It is "" for most kinds.
	problem string
	flaw    flaw
}

// catalog holds the kinds of one asset table, from level to level.
type catalog struct {
	table  *assets.Table
	byPath map[xmlhw.Path]*kind
	// recent spares most objects the hashing of their whole path.
	recent [1024]*kind

	// kinds holds the kind of each of this level's objects, and of what each
	// node spawns.
	kinds    []*kind
	reported map[*kind]bool
	// unmeasured is a doodad whose colliders are unknown, if there is one.
	unmeasured xmlhw.Path
}

func (c *catalog) resetCatalog(table *assets.Table, things int) {
	const maxKinds = 4096
	if c.table != table || len(c.byPath) > maxKinds {
		*c = catalog{table: table, byPath: map[xmlhw.Path]*kind{}, kinds: c.kinds, reported: map[*kind]bool{}}
	}
	clear(c.reported)
	c.kinds, c.unmeasured = terrain.Zeroed(c.kinds, things), ""
}

// slotOf returns where in recent a path's kind is kept.
func slotOf(path xmlhw.Path) uint64 {
	// Paths differ most just before their ".xml".
	hash := uint64(len(path))
	if n := len(path); n >= 12 {
		hash += binary.LittleEndian.Uint64([]byte(path[n-12 : n-4]))
	}
	return hash * 0x9e3779b97f4a7c15 >> 54
}

// kindOf returns the kind at path. It reports a bad one where it is first used.
func (x *exam) kindOf(path xmlhw.Path, pos xmlhw.Vec) *kind {
	slot := &x.recent[slotOf(path)]
	if *slot == nil || (*slot).path != path {
		if *slot = x.byPath[path]; *slot == nil {
			*slot = newKind(path, x.table.Lookup(path))
			x.byPath[path] = *slot
		}
	}
	k := *slot
	if k.problem != "" && !x.reported[k] {
		x.reported[k] = true
		x.noteAt(k.flaw, pos, "%q %s", path, k.problem)
	}
	return k
}

func newKind(path xmlhw.Path, a *assets.Asset) *kind {
	k := &kind{path: path, flaw: flaw{Warning, UnknownAsset, "check the path, or supply the asset's file"}}
	switch {
	case a == nil:
		k.problem, a = "is not a known asset", &assets.Asset{Path: path, Kind: assets.Other, Unmeasured: true}
	case slices.ContainsFunc(a.Shapes, func(s assets.Shape) bool { return !s.Valid() }):
		k.problem, a = "has a collider that is empty or too large", &assets.Asset{Path: path, Kind: a.Kind, Unmeasured: true}
	case a.Unmeasured && (a.Kind == assets.Doodad || a.Role == assets.Door):
		k.problem = "has colliders that are unknown"
	case a.Crashes:
		k.problem, k.flaw = "crashes the game", flaw{Error, CrashingAsset, "use another"}
	}
	if k.asset, k.body = a, bodyOf(a); a.Blocks() {
		k.stamp = terrain.NewStamp(a.Shapes)
	}
	return k
}

// bodyOf returns the places from which a player touches the asset's first
// collider. A polygon counts as its box.
func bodyOf(a *assets.Asset) terrain.Target {
	if len(a.Shapes) == 0 {
		return terrain.Target{Radius: assets.TilePixels / 2}
	}
	shape := a.Shapes[0]
	lo, hi := shape.Bounds()
	return terrain.Target{
		Centre: terrain.Pixel{X: int32((lo.X + hi.X) / 2), Y: int32((lo.Y + hi.Y) / 2)},
		HalfW:  (hi.X-lo.X)/2 - shape.Radius, HalfH: (hi.Y-lo.Y)/2 - shape.Radius,
		Radius: shape.Radius + assets.PlayerRadius,
	}
}

// bodyAt returns the places from which a player touches an object at pos.
func (k *kind) bodyAt(pos xmlhw.Vec) terrain.Target {
	body, p := k.body, terrain.PixelAt(pos)
	body.Centre.X += p.X
	body.Centre.Y += p.Y
	return body
}
