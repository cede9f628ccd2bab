// Package heap works out positions on tiles: their middle, a honeycomb, and the
// drifting clouds in which both generators strew loot.
package heap

import (
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/rng"
	"github.com/hwgen/hwgen/xmlhw"
)

// Loot is what heaps are made of.
type Loot interface {
	DrawTreasure(depth int, r *rng.Rand) xmlhw.Path
	DrawVault(depth int, r *rng.Rand) xmlhw.Path
	DrawBreakable(r *rng.Rand) xmlhw.Path
	DrawFood(r *rng.Rand) xmlhw.Path
}

// Heaps lays the treasure, breakables and food of one room.
type Heaps struct {
	Level *xmlhw.Level
	Room  layout.Rect
	Loot  Loot
	// Depth is the floor's index.
	Depth int
	// Gold and Scale both multiply the treasure and breakables, and Food the food.
	Gold, Scale, Food float32
	Toward            Compass
	// Fits reports whether an item may lie at a position.
	Fits func(xmlhw.Vec) bool
	Rand *rng.Rand
}

// Lair lays what monsters guard.
func (h *Heaps) Lair() {
	h.treasure(h.Rand.Below(1, 4), 20, 6, h.Loot.DrawTreasure)
	h.food(h.Rand.Below(0, 2))
}

// Entrance lays what greets the party.
func (h *Heaps) Entrance() {
	h.breakables(h.Rand.Below(0, 4), 20, 6)
	h.food(h.Rand.Below(1, 3))
}

// Shop lays a vendor's stores.
func (h *Heaps) Shop() { h.breakables(h.Rand.Below(0, 3), 20, 8) }

// Vault lays a hoard.
func (h *Heaps) Vault() {
	h.breakables(h.Rand.Below(0, 3), 20, 8)
	h.treasure(h.Rand.Below(6, 8), 12, 8, h.Loot.DrawVault)
}

// size returns that of a heap with one thing to between sparse and dense
// tiles of the room.
func (h *Heaps) size(sparse, dense float32) int {
	tiles := float32((h.Room.Dx() - 1) * (h.Room.Dy() - 1))
	return int(h.Rand.Between(tiles/sparse, tiles/dense) * h.Gold * h.Scale)
}

func (h *Heaps) treasure(n int, sparse, dense float32, draw func(depth int, r *rng.Rand) xmlhw.Path) {
	coin := func(r *rng.Rand) xmlhw.Path { return draw(h.Depth, r) }
	for range n {
		h.lay(treasureCloud, h.size(sparse, dense), coin)
	}
}

func (h *Heaps) breakables(n int, sparse, dense float32) {
	for range n {
		h.lay(clutterCloud, h.size(sparse, dense), h.Loot.DrawBreakable)
	}
}

func (h *Heaps) food(n int) {
	for range n {
		h.lay(clutterCloud, int(h.Rand.Between(2, 6)*h.Food), h.Loot.DrawFood)
	}
}

func (h *Heaps) lay(shape Cloud, count int, item func(*rng.Rand) xmlhw.Path) {
	shape.Throw(h.Room, count, h.Toward, h.Rand, func(at xmlhw.Vec) {
		if path := item(h.Rand); h.Fits(at) {
			h.Level.AddItem(path, at)
		}
	})
}

// Middle returns the position of the centre of some tiles.
func Middle(tiles layout.Rect) xmlhw.Vec {
	return xmlhw.Vec{X: float32(tiles.Min.X+tiles.Max.X) / 2, Y: float32(tiles.Min.Y+tiles.Max.Y) / 2}
}
