package playtest

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/hwgen/hwgen/campaign/playtest/internal/terrain"
	"github.com/hwgen/hwgen/params/key"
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
	// body is where a player touches an object at the origin, and bounds holds its stamp.
	body, bounds terrain.Target
	// absent is true if objects of this kind are taken not to be there.
	absent bool
	// problem is what to report, once a level, as flaw. It is "" for most kinds.
	problem string
	flaw    flaw
}

// catalog holds the kinds of one asset table, from level to level.
type catalog struct {
	view   view
	byPath map[xmlhw.Path]*kind
	// recent spares most objects the hashing of their whole path.
	recent [1024]*kind

	// kinds holds the kind of each of this level's objects, and of what each
	// node spawns.
	kinds    []*kind
	reported map[*kind]bool
	// doubt is an unknown asset, unmeasured an unknown doodad and unknownPrefab
	// an unknown prefab, if the level has any.
	doubt, unmeasured, unknownPrefab culprit
}

// view is how paths are turned into kinds.
type view struct {
	table               *assets.Table
	worst, withoutOlder bool
}

func (c *catalog) resetCatalog(v view, things int) {
	const maxKinds = 4096
	if c.view != v || len(c.byPath) > maxKinds {
		*c = catalog{view: v, byPath: map[xmlhw.Path]*kind{}, kinds: c.kinds, reported: map[*kind]bool{}}
	}
	clear(c.reported)
	c.kinds = terrain.Zeroed(c.kinds, things)
	c.doubt, c.unmeasured, c.unknownPrefab = culprit{}, culprit{}, culprit{}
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
func (x *contents) kindOf(path xmlhw.Path, user func() culprit) *kind {
	slot := &x.recent[slotOf(path)]
	if *slot == nil || (*slot).path != path {
		if *slot = x.byPath[path]; *slot == nil {
			*slot = x.view.newKind(path)
			x.byPath[path] = *slot
		}
	}
	k := *slot
	if k.problem != "" && !x.reported[k] {
		x.reported[k] = true
		who := user()
		who.asset = path
		if x.note(k.flaw, who, "%q %s", path, k.problem); k.flaw.code == unknownAsset {
			x.suspect(k, who)
		}
	}
	return k
}

// suspect remembers an unknown asset that could matter.
func (x *contents) suspect(k *kind, who culprit) {
	switch folder, _, _ := strings.Cut(string(k.path), "/"); {
	case k.asset.Kind == assets.Prefab || folder == "prefabs":
		x.unknownPrefab, x.unmeasured = who, who
	case folder == "doodads":
		x.unmeasured = who
	case folder == "tilemaps" || folder == "buffs" || folder == "projectiles":
		return
	}
	if x.doubt.asset == "" {
		x.doubt = who
	}
}

// unknownSolid is the most that an unknown doodad is taken to block: a wall
// piece and half a tile round it.
var unknownSolid = []assets.Shape{assets.Box(-8, -32, 24, 24)}

func (v view) newKind(path xmlhw.Path) *kind {
	a := v.table.Lookup(path)
	k := &kind{path: path, flaw: flaw{key.Warning, unknownAsset, "check the path, or supply the asset's file"}}
	unknown := &assets.Asset{Path: path, Kind: assets.Other, Unmeasured: true}
	folder, _, _ := strings.Cut(string(path), "/")
	switch {
	case a != nil && a.Missing && (folder == "actors" || folder == "items"):
		k.problem, k.flaw.severity, k.flaw.code, k.absent = "does not exist", key.Error, missingFile, true
	case a == nil || a.Missing:
		k.problem, a = "is not a known asset", unknown
	case v.withoutOlder && (a.Older || a.Unconfirmed):
		a, k.absent = &assets.Asset{Path: path, Kind: a.Kind}, true
	case slices.ContainsFunc(slices.Concat(a.Shapes, a.Wreck), func(s assets.Shape) bool { return !s.Valid() }):
		unknown.Kind = a.Kind
		k.problem, a = "has a collider that is empty or too large", unknown
	case a.Unmeasured && (a.Kind == assets.Doodad || a.Kind == assets.Prefab || a.Role == assets.Door):
		k.problem = "has colliders that are unknown"
	case a.Crashes:
		k.problem, k.flaw = "crashes the game", flaw{key.Error, crashingAsset, "use another"}
	case a.MissingTexture != "":
		k.problem, k.flaw = fmt.Sprintf("needs the texture %q, which the campaign lacks", a.MissingTexture), flaw{key.Error, missingFile, "add the picture"}
	}
	k.asset, k.body = a, bodyOf(a.Shapes[:min(len(a.Shapes), 1)])
	solid := a.Wreck
	switch doubtful := v.worst && k.problem != "" && k.flaw.code == unknownAsset; {
	case doubtful && (folder == "actors" || folder == "items"):
		k.absent = true
	case doubtful:
		solid = unknownSolid
	case a.Blocks():
		solid = a.Shapes
	}
	if len(solid) > 0 {
		k.stamp, k.bounds = terrain.NewStamp(solid), bodyOf(solid)
	}
	return k
}

// bodyOf returns the places from which a player touches some colliders. A
// polygon counts as its box, and several colliders as the box round them.
func bodyOf(shapes []assets.Shape) terrain.Target {
	body := terrain.Target{Radius: assets.TilePixels / 2}
	for i, shape := range shapes {
		lo, hi := shape.Bounds()
		part := terrain.Target{
			Centre: terrain.Pixel{X: int32((lo.X + hi.X) / 2), Y: int32((lo.Y + hi.Y) / 2)},
			HalfW:  (hi.X-lo.X)/2 - shape.Radius, HalfH: (hi.Y-lo.Y)/2 - shape.Radius,
			Radius: shape.Radius + assets.PlayerRadius,
		}
		if i == 0 {
			body = part
		} else {
			body = body.Union(part)
		}
	}
	return body
}

// bodyAt returns the places from which a player touches an object at pos.
func (k *kind) bodyAt(pos xmlhw.Vec) terrain.Target { return k.body.Moved(terrain.PixelAt(pos)) }
