package catalog

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
)

// ProjectilePath returns the asset of one of [Projectiles].
func ProjectilePath(id string) xmlhw.Path { return xmlhw.Path("projectiles/" + id + ".xml") }

// Damage returns that of the asset of one of [Projectiles], and 0 for any other.
func Damage(path xmlhw.Path) int {
	id := strings.TrimSuffix(strings.TrimPrefix(string(path), "projectiles/"), ".xml")
	if i := slices.IndexFunc(projectiles, func(p projectile) bool { return p.id == id }); i >= 0 && ProjectilePath(id) == path {
		return projectiles[i].damage
	}
	return 0
}

// Projectiles lists what a trap can fire. It leaves out the players' own
// shots, which do no damage from a spewer or crash the game.
func Projectiles() []key.Choice { return slices.Clone(projectileChoices()) }

var projectileChoices = sync.OnceValue(func() []key.Choice {
	choices := make([]key.Choice, len(projectiles))
	for i, p := range projectiles {
		help := fmt.Sprintf("%d damage, speed %g%s", p.damage, p.speed, p.habit)
		choices[i] = key.Choice{ID: p.id, Group: p.group, Help: help}
	}
	return choices
})

type projectile struct {
	id     string
	group  string
	damage int
	speed  float32
	habit  string
}

const (
	fromTraps    = "Traps"
	fromMonsters = "Monsters"
	fromTowers   = "Towers"
	fromCasters  = "Liches and mummies"
	fromBosses   = "Bosses"

	pierces  = ", passes through whom it hits"
	explodes = ", explodes"
	sprays   = ", a spray"
	seeks    = ", a seeker that traps fire straight"
)

var projectiles = []projectile{
	{"shooter_arrow", fromTraps, 13, 1.75, ""},
	{"shooter_spike", fromTraps, 75, 4, ""},
	{"shooter_fireball", fromTraps, 25, 1.1, ""},
	{"shooter_fireball_2", fromTraps, 50, 1.8, pierces},
	{"shooter_stone_ball", fromTraps, 1000, 1.5, pierces},
	{"enemy_axe", fromMonsters, 25, 1.75, ""},
	{"enemy_arrow_1", fromMonsters, 5, 1.5, ""},
	{"enemy_arrow_2", fromMonsters, 10, 2.25, ""},
	{"enemy_arrow_3", fromMonsters, 12, 1.75, ""},
	{"enemy_magicball_purple", fromMonsters, 10, 0.5, ""},
	{"enemy_magicball_death", fromMonsters, 50, 1.75, ""},
	{"enemy_spider_1", fromMonsters, 5, 0.85, seeks},
	{"enemy_maggot_1", fromMonsters, 5, 0.75, ""},
	{"enemy_maggot_1_small", fromMonsters, 5, 0.65, ""},
	{"enemy_maggot_1_mb", fromMonsters, 20, 1, ""},
	{"enemy_wisp_1", fromMonsters, 30, 0.75, ""},
	{"enemy_wisp_1_small", fromMonsters, 25, 0.65, ""},
	{"enemy_wisp_2", fromMonsters, 40, 0.85, ""},
	{"enemy_tower_firebeam", fromTowers, 4, 1.75, pierces},
	{"enemy_tower_firebeam_overload", fromTowers, 4, 1.75, ""},
	{"enemy_tower_icebeam", fromTowers, 2, 2, pierces},
	{"enemy_tower_icebeam_overload", fromTowers, 2, 2, ""},
	{"enemy_tower_drainbeam", fromTowers, 3, 2.5, pierces},
	{"enemy_tower_drainbeam_overload", fromTowers, 3, 2.5, ""},
	{"enemy_tower_iceball", fromTowers, 25, 1, ""},
	{"enemy_tower_iceball_large", fromTowers, 35, 1, ""},
	{"enemy_lich_1", fromCasters, 30, 0.75, ""},
	{"enemy_lich_1_elite", fromCasters, 20, 0.8, pierces},
	{"enemy_lich_1_mb", fromCasters, 50, 2, pierces},
	{"enemy_lich_desert_1", fromCasters, 25, 1, ""},
	{"enemy_lich_desert_2", fromCasters, 20, 0.95, ""},
	{"enemy_lich_frostspray", fromCasters, 12, 2, sprays},
	{"enemy_mummy_ranged_1", fromCasters, 10, 1, ""},
	{"enemy_mummy_ranged_2", fromCasters, 15, 1.2, ""},
	{"enemy_mummy_1_mb", fromCasters, 5, 0.8, seeks},
	{"enemy_boss_anubis_fireball", fromBosses, 50, 2, seeks},
	{"enemy_boss_anubis_fireball_small", fromBosses, 25, 2, ""},
	{"enemy_boss_dragon_fireball", fromBosses, 30, 1.45, explodes},
	{"enemy_boss_krilith_frostball", fromBosses, 30, 0.6, seeks},
	{"enemy_boss_krilith_wave", fromBosses, 10, 2.5, pierces},
	{"enemy_boss_krilith_confusion", fromBosses, 20, 0.35, seeks},
	{"enemy_boss_lich", fromBosses, 75, 0.75, pierces},
	{"boss_enemy_arrow_3", fromBosses, 10, 1.75, ""},
	{"boss_knight_shard", fromBosses, 12, 1.75, ""},
	{"boss_maggot_nova", fromBosses, 15, 1, ""},
}
