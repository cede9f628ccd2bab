package objects

import (
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
)

// Kind is the sort of level that a [Floor] is.
type Kind string

// The kinds of level.
const (
	Dungeon Kind = "floor"
	Lobby   Kind = "lobby"
	Arena   Kind = "arena"
)

// Brief is what is known of a level before it is built.
type Brief struct {
	Kind Kind
	// Index counts the levels of this kind from 0.
	Index int
	ID    xmlhw.LevelID
	Theme walls.Theme
	Out   WayOut
	// Bestiary holds the campaign's monsters.
	Bestiary *Bestiary
	// Loot is what treasure, food and prizes are drawn from.
	Loot LootTables
	// Settings holds the values of the keys that plugins declare.
	Settings key.Values
	// SoldOut is the shop columns in which the player settings leave nothing to buy.
	SoldOut []string

	// The rest concerns dungeon floors alone.

	Config Config
	// Pool is the floor's monsters. Each lair picks one entry, so repeating an
	// id gives it weight.
	Pool []MonsterID
	Lock Lock
	// Guarded seals the way out even without a lock, for a boss to open.
	Guarded bool
	// GuardianThreat is the most threat that one [Guardian] should have. Zero
	// sets no limit.
	GuardianThreat int
}

func (b *Brief) sealed() bool { return b.Guarded || b.Lock.Buttons > 0 }
