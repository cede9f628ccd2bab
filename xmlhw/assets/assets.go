// Package assets knows the game's asset files: what each is, how it behaves
// and what it collides with.
//
// [Stock] describes the game's own files. A theme or a campaign that brings
// files of its own adds them with [Table.With] or [Table.WithFiles].
package assets

import (
	"image"
	"iter"
	"maps"
	"slices"

	"github.com/hwgen/hwgen/xmlhw"
)

// Kind is the sort of file that an asset is.
type Kind uint8

// The kinds of asset. Other covers buffs, projectiles, sounds and the like.
const (
	Doodad Kind = iota
	Item
	Actor
	Tileset
	Other
	Prefab
)

// Role is what an item or actor does.
type Role uint8

// The roles. A Plain item is a pickup, and a Plain actor a monster.
const (
	Plain Role = iota
	// Door blocks until a key of its metal is spent on it.
	Door
	Key
	Money
	Breakable
	// Spawner makes monsters for as long as it lives.
	Spawner
	// Boss raises the level's boss events as it is hurt.
	Boss
)

// Asset is what is known of one file. Given only a Path, it is a doodad that
// blocks nothing.
type Asset struct {
	Path xmlhw.Path
	Kind Kind
	Role Role
	// Metal is that of a door or key.
	Metal Metal
	// Gold is what money pays.
	Gold int
	// Shapes are the colliders.
	Shapes []Shape
	// Wreck has the colliders of an actor's remains, which stay for good.
	Wreck []Shape
	// States names the sprites that a script can give a doodad, the default
	// first. It is empty if there is no choice, or none is known.
	States []string
	// Stun is how long a buff keeps its target from moving.
	Stun xmlhw.Millis
	// Ground is the art of a doodad that is drawn under the players' feet,
	// such as a bridge, in pixels from its position.
	Ground image.Rectangle
	// Content is what a prefab places. It is nil of the game's own, unless they
	// were read from an install.
	Content *xmlhw.Level
	// MissingTexture is a picture that a campaign's own asset needs and lacks.
	MissingTexture xmlhw.Path
	// Variants is the highest tile value of a tileset, or 0 if unknown.
	Variants int
	// Level orders tilesets: higher ones are drawn on top.
	Level int
	// Backdrop marks a tileset that is not floor, such as water.
	Backdrop bool
	// Missing means that an install of the game has no such file.
	Missing bool
	// Unmeasured means that the file exists but its colliders are unknown.
	Unmeasured bool
	// Unconfirmed means that the file is known only from an older release of
	// the game. Do not place it.
	Unconfirmed bool
	// Older is Unconfirmed for a piece of dressing or of a mechanism that may be
	// placed all the same, in a level that is closed and can be won without it.
	Older bool
	// Crashes marks an actor or projectile that crashes the game.
	Crashes bool
}

// Blocks reports whether the asset stands in the players' way. Monsters and
// loot do not: the party removes them.
func (a *Asset) Blocks() bool {
	return len(a.Shapes) > 0 && (a.Kind == Doodad || a.Role == Door)
}

// Table is a set of assets. It never changes, so it is safe for concurrent
// use. The zero Table is empty.
type Table struct {
	own  map[xmlhw.Path]*Asset
	base *Table
}

// Lookup returns the asset at path, or nil. The caller must not change it.
func (t *Table) Lookup(path xmlhw.Path) *Asset {
	for ; t != nil; t = t.base {
		if a := t.own[path]; a != nil {
			return a
		}
	}
	return nil
}

// With returns a table in which the assets are added to those of t, replacing
// any with the same path.
func (t *Table) With(assets ...Asset) *Table {
	if len(assets) == 0 {
		return t
	}
	return t.adopt(slices.Clone(assets))
}

func (t *Table) adopt(assets []Asset) *Table {
	own := make(map[xmlhw.Path]*Asset, len(assets))
	for i := range assets {
		own[assets[i].Path] = &assets[i]
	}
	return &Table{own: own, base: t}
}

// All yields every asset in order of path.
func (t *Table) All() iter.Seq[*Asset] {
	return func(yield func(*Asset) bool) {
		var paths []xmlhw.Path
		for layer := t; layer != nil; layer = layer.base {
			paths = slices.AppendSeq(paths, maps.Keys(layer.own))
		}
		slices.Sort(paths)
		for _, path := range slices.Compact(paths) {
			if !yield(t.Lookup(path)) {
				return
			}
		}
	}
}
