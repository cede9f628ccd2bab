// Package catalog has the ids that settings can name: the lists that no plugin
// adds to, and the names of those that one may.
package catalog

import "github.com/hwgen/hwgen/params/key"

// The catalogs that plugins add to.
const (
	Themes       key.CatalogName = "themes"
	Layouts      key.CatalogName = "layouts"
	LobbyPresets key.CatalogName = "lobby-presets"
	// Monsters are the ids of a floor's pool: species, pinned tiers and families.
	Monsters key.CatalogName = "monsters"
	// WaveMonsters are the ids that name exactly one actor, each spelled one
	// way: a species stands for tier 1, or for its only tier.
	WaveMonsters key.CatalogName = "wave-monsters"
	// Bosses can all be fought in arenas.
	Bosses key.CatalogName = "bosses"
	// FloorBosses are those that can move.
	FloorBosses key.CatalogName = "floor-bosses"
)
