package params

import (
	"slices"
	"strings"

	"github.com/hwgen/hwgen/boss"
	"github.com/hwgen/hwgen/params/key"
)

// A complete file describes a whole campaign, in which whatever it leaves out
// is off. Any other changes only what it names.

// basicKeys are what every default file and export of every dialect gives.
var basicKeys = strings.Fields(`themes levels mapWidth mapHeight
	minRoomSize maxRoomSize minRoomCount maxRoomCount minPassageWidth maxPassageWidth edgePadding roomPadding
	monsterMultiplier goldMultiplier foodMultiplier shopChance vaultChance lockChance keyChance`)

// intents is the keys that a source sets or tries to, in lower case. What a
// key's presence decides is decided by these, so that a mistyped line is
// skipped and changes nothing else.
type intents map[string]bool

func (in intents) has(name string) bool { return in[strings.ToLower(name)] }

// lacking returns the basic keys that are not there. A complete file lacks none.
func (in intents) lacking() []string { return slices.DeleteFunc(slices.Clone(basicKeys), in.has) }

func (d *draft) intentsOf(statements []*statement) intents {
	in, guesses := make(intents, len(statements)), 0
	for _, s := range statements {
		if setting, index := d.schema().find(s.id); setting != nil {
			in[strings.ToLower(nameAt(setting.Name, index))] = true
		} else if !isForeign(s.id) && guesses < maxProblems {
			in[d.guess(s)] = true
			guesses++
		}
	}
	return in
}

// guess returns the key that an unknown line is a slip for, or "" for prose.
func (d *draft) guess(s *statement) string {
	typed, assigns := s.id, true
	if s.stray {
		if before, _, found := strings.Cut(strings.ToLower(s.text), "="); found {
			typed = before
		} else {
			assigns = false
		}
	}
	// A line that has lost its "=" still begins with its key.
	if nearest := strings.ToLower(d.schema().nearest(typed)); assigns || strings.HasPrefix(typed, nearest) {
		return nearest
	}
	return ""
}

// switchOffUnstated prepares for a complete file, whose fights have only the
// extras that it states, as those of the dialects before the extras had none.
func (d *draft) switchOffUnstated(in intents) {
	for i := range d.Fights {
		fight := &d.Fights[i]
		switchOffExtras(fight)
		// The tier at the kill came later than the other four.
		if in.has(nameAt("boss"+Index+"Wave1", i)) {
			fight.Tiers[len(fight.Tiers)-1].Wave.Squads = nil
		}
	}
	for i := range d.Floors {
		if name := nameAt(monstersKey.Name, i); !in.has(name) {
			d.report(d.hereOrWhole(floorSeries.countKey), problemf(key.Warning, "add "+name, "floor %d has no pool, so it and any others without one take the stock monsters", i))
			break
		}
	}
}

func switchOffExtras(fight *boss.Config) {
	fight.Music, fight.Invuln = "", boss.Invuln{}
	fight.Checkpoints = boss.Checkpoints{Respawn: "never", Save: "never"}
	for t, tier := range fight.Tiers {
		fight.Tiers[t] = boss.Tier{Wave: tier.Wave}
	}
}
