// Package mystery hides plates on a floor that all look alike and each fire
// once: loot, monsters, traps, a message, or nothing at all.
//
// A campaign defines a pool of [Button] values. Each floor's [Config] says
// how many plates it has and which buttons they may be, and [Plates] adds them.
package mystery

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/codecs"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/internal/rows"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
)

// Limits on a floor's plates and the count of a [Squad].
const (
	maxPlates = 200
	maxSquad  = 100
)

// maxSpawns is the most items and monsters that one [Button] may spawn. Each
// costs a script node on every plate.
const maxSpawns = 1000

// Button is what a press does. The zero Button is a dud that only clicks.
type Button struct {
	// Name is a label for the author. It never reaches the game.
	Name string
	// Text appears over the plate.
	Text     string
	Loot     objects.Drops
	Monsters []Squad
	// Traps start firing from the walls of the plate's room, and stop after
	// TrapSeconds unless that is 0.
	Traps       objects.Traps
	TrapSeconds int
}

// Squad is some monsters of the catalog "wave-monsters". No multiplier or
// cap applies to it.
type Squad struct {
	Monster objects.MonsterID
	Count   int
}

var squadsCodec = rows.Table[[]Squad](Squad{"bat1", 1},
	key.New("monster", "Monster", "", key.From[objects.MonsterID](catalog.WaveMonsters), func(s *Squad) *objects.MonsterID { return &s.Monster }),
	key.New("count", "Count", "", key.Int(1, maxSquad), func(s *Squad) *int { return &s.Count }),
)

// Keys declares the settings of a [Button].
func (*Button) Keys() key.Set[Button] { return slices.Clone(buttonKeys) }

var buttonKeys = key.Set[Button]{
	key.New("Name", "Name", "A label for you. It never reaches the game.",
		key.Text(40), func(b *Button) *string { return &b.Name }),
	key.New("Text", "Message", "Appears over the plate when it is pressed.",
		key.Text(120), func(b *Button) *string { return &b.Text }),
	key.New("Loot", "Loot", "Items that appear round the plate.",
		codecs.Loot(), func(b *Button) *objects.Drops { return &b.Loot }),
	key.New("Monsters", "Monsters", "Monsters that appear round the plate. No multiplier applies.",
		squadsCodec, func(b *Button) *[]Squad { return &b.Monsters }),
	key.New("Traps", "Traps", "Spewers that start firing from the walls of the plate's room.",
		codecs.Traps(limit.RoomSpewers), func(b *Button) *objects.Traps { return &b.Traps }),
	key.New("TrapSeconds", "Trap time", "Seconds until the traps stop; 0 for never.",
		key.Int(0, 3600), func(b *Button) *int { return &b.TrapSeconds }).Needs(someTraps),
}

var someTraps = key.Need[Button]{
	Met:  func(b *Button) bool { return len(b.Traps) > 0 },
	Lack: "the button has no traps to stop", Remedy: "add some",
}

// Validate reports what is wrong with b. It needs the catalog "wave-monsters" in ids.
func (b *Button) Validate(ids key.Catalogs) key.Problems {
	problems := buttonKeys.Check(b, ids)
	if problems != nil {
		return problems
	}
	if n := b.spawns(); n > maxSpawns {
		problems.Errorf("Monsters", fmt.Sprintf("keep loot and monsters to %d in all", maxSpawns), "the button spawns %d things", n)
	}
	if strings.ContainsFunc(b.Text, func(r rune) bool { return r < ' ' || r > '~' }) {
		problems.Warnf("Text", "keep to plain ASCII", "the game's font may lack a character of the text")
	}
	problems.Add("Traps", b.Traps.TooFast())
	return problems
}

func (b *Button) spawns() (n int) {
	for _, drop := range b.Loot {
		n += drop.Count
	}
	for _, squad := range b.Monsters {
		n += squad.Count
	}
	return n
}
