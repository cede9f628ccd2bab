// Package boss builds fights: arenas with bosses, survival rounds, and bosses
// that roam a dungeon floor.
//
// A [Config] describes one arena, which a [Builder] makes into a level. A
// [FloorConfig] posts bosses on a furnished floor. Either way the party leaves
// through a wall that falls when the fight is won.
package boss

import (
	"slices"

	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/xmlhw"
)

// ID names one of the catalog "bosses": the game's, or a plugin's.
type ID string

// The dragon and the queen never move, and a fight has one of each at most.
// The others chase the party.
const (
	Anubis  ID = "boss_anubis"
	Dragon  ID = "boss_dragon"
	Knight  ID = "boss_knight"
	Krilith ID = "boss_krilith"
	Lich    ID = "boss_lich"
	Queen   ID = "boss_queen"
	Worm    ID = "boss_worm"
)

// Actor returns the asset of one of the game's bosses. For a plugin's, ask
// [objects.Bestiary.Boss].
func (id ID) Actor() xmlhw.Path { return xmlhw.Path("actors/" + id + "/" + id + ".xml") }

// A foe is a boss as a bestiary describes it.
type foe struct {
	objects.Boss
	id     ID
	hitbox hitbox
}

func foeOf(b *objects.Bestiary, id ID) foe {
	boss, _ := b.Boss(objects.MonsterID(id))
	return foe{boss, id, hitboxOf(boss.Body, xmlhw.Vec{})}
}

// distinctFoes returns the bosses that some ids name, each once.
func distinctFoes(b *objects.Bestiary, ids []ID) (foes []foe) {
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		foes = append(foes, foeOf(b, id))
	}
	return foes
}

func isDragon(f foe) bool { return f.id == Dragon }
