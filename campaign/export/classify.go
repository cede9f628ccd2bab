package export

import (
	"cmp"
	"path"
	"strings"

	"github.com/hwgen/hwgen/campaign/internal/thing"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// classOf says what an asset is on a map. Chests, buttons and traps have no
// behaviour of their own in the game's files, so their names tell.
func classOf(a *assets.Asset) class {
	s := class{name: nameOf(a.Path), asset: a.Path}
	switch {
	case a.Role == assets.Door:
		// A door's pieces are several files, and must fall in one group to be joined.
		return class{kind: thing.Door, name: string(a.Metal) + " door", metal: a.Metal}
	case a.Role == assets.Key:
		s.kind, s.name, s.metal = thing.Key, string(a.Metal)+" key", a.Metal
	case a.Role == assets.Boss:
		s.kind = thing.Boss
	case a.Role == assets.Spawner:
		s.kind = thing.Spawner
	case a.Kind == assets.Actor:
		s.kind = thing.Monster
	case a.Kind == assets.Item && strings.Contains(s.name, "chest"):
		s.kind = thing.Chest
	case a.Role == assets.Breakable:
		s.kind = thing.Breakable
	case a.Gold > 0:
		s.kind, s.gold = thing.Money, a.Gold
	case a.Kind == assets.Item:
		s.kind = thing.Pickup
	case strings.Contains(s.name, "button") && !strings.HasPrefix(s.name, "marker"):
		s.kind, s.name = thing.Button, "button"
	case strings.HasPrefix(s.name, "trap "):
		s.kind = thing.Trap
	}
	return s
}

// isFixture reports whether a doodad's name is that of a shop's or a goal's
// art, which is no obstacle apart from them.
func isFixture(name string) bool {
	return strings.HasPrefix(name, "vendor") || strings.HasPrefix(name, "exit teleport")
}

// guessKind returns the kind of asset that a file's folder usually holds.
func guessKind(file xmlhw.Path) assets.Kind {
	switch folder, _, _ := strings.Cut(string(file), "/"); folder {
	case "actors":
		return assets.Actor
	case "items":
		return assets.Item
	}
	return assets.Doodad
}

// nameOf turns "actors/bat_1.xml" into "bat 1". It drops vgt, the game's mark on vegetation.
func nameOf(file xmlhw.Path) string {
	name := strings.TrimSuffix(path.Base(string(file)), ".xml")
	return strings.ReplaceAll(strings.ReplaceAll(name, "vgt_", ""), "_", " ")
}

var aims = map[script.Aim]string{script.Up: "up", script.Down: "down", script.Left: "left", script.Right: "right"}

func trapClass(projectile xmlhw.Path, aim script.Aim) class {
	return class{kind: thing.Trap, name: nameOf(projectile), asset: projectile, aim: aims[aim]}
}

var shopNames = map[string]string{"off": "offense", "def": "defense", "misc": "miscellaneous"}

// shopName names a shop after its first column, such as "off1".
func shopName(columns string) string {
	first, _, _ := strings.Cut(strings.TrimSpace(columns), " ")
	first = strings.TrimRight(first, "0123456789")
	return strings.TrimSpace(cmp.Or(shopNames[first], first) + " shop")
}

// footprint returns the box round an object's colliders, or its tile if they are unknown.
func footprint(a *assets.Asset, at xmlhw.Vec) Box {
	if a == nil || len(a.Shapes) == 0 {
		return boxOf(at, at.Plus(1, 1))
	}
	lo, hi := a.Shapes[0].Bounds()
	for _, s := range a.Shapes[1:] {
		l, h := s.Bounds()
		lo, hi = assets.Point{X: min(lo.X, l.X), Y: min(lo.Y, l.Y)}, assets.Point{X: max(hi.X, h.X), Y: max(hi.Y, h.Y)}
	}
	const tile = assets.TilePixels
	return boxOf(at.Plus(lo.X/tile, lo.Y/tile), at.Plus(hi.X/tile, hi.Y/tile))
}

// middleOfArt returns the centre of a doodad that lies on the floor, whose
// position is often a corner of its art.
func middleOfArt(a *assets.Asset, at xmlhw.Vec) xmlhw.Vec {
	if a == nil {
		return at
	}
	twice := a.Ground.Min.Add(a.Ground.Max)
	return at.Plus(float32(twice.X)/(2*assets.TilePixels), float32(twice.Y)/(2*assets.TilePixels))
}
