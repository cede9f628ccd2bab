package boss

import (
	"slices"

	"github.com/hwgen/hwgen/buffs"
	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/params/key"
)

// FloorConfig is the bosses that roam one dungeon floor and guard its way out.
// They must be bosses that chase, and their waves use "anchors" alone.
type FloorConfig struct {
	Enabled bool
	// MonsterMultiplier scales the counts of waves, rounding down.
	MonsterMultiplier float32
	Encounter
}

// Clone returns a copy of c that shares no memory with it.
func (c *FloorConfig) Clone() FloorConfig {
	clone := *c
	clone.Encounter = c.clone()
	return clone
}

// Keys declares the settings of a [FloorConfig]. The first has no name of its
// own.
func (*FloorConfig) Keys() key.Set[FloorConfig] { return slices.Clone(floorKeys) }

var floorKeys = slices.Concat(
	key.Set[FloorConfig]{
		key.New("", "Floor boss", "Seals the floor's way out until its bosses are dead.", key.Record("|",
			key.New("enabled", "Enabled", "", key.Flag(), func(c *FloorConfig) *bool { return &c.Enabled }),
			key.New("bossIds", "Bosses", "The bosses that the seed draws from.",
				poolCodec(catalog.FloorBosses), func(c *FloorConfig) *[]ID { return &c.Pool }),
			key.New("monsterMultiplier", "Monsters", "Scales the counts of waves, rounding down.",
				key.Float(0, limit.Multiplier), func(c *FloorConfig) *float32 { return &c.MonsterMultiplier }),
			key.New("count", "Boss count", "How many bosses are drawn.",
				key.Int(1, maxBosses), func(c *FloorConfig) *int { return &c.Count }),
		), func(c *FloorConfig) *FloorConfig { return c }),
	},
	key.Within("", "", encounterKeys(catalog.FloorBosses, waveCodec(false), limit.FloorSpewers), func(c *FloorConfig) *Encounter { return &c.Encounter }).Needs(floorBossOn),
)

// Validate reports what is wrong with c. ids must hold a bestiary's catalogs.
// It warns only if there is no error, and finds nothing unless c is enabled.
func (c *FloorConfig) Validate(ids key.Catalogs) (problems key.Problems) {
	if !c.Enabled {
		return nil
	}
	if problems = c.faults(ids); problems != nil {
		return problems
	}
	problems = c.doubts("")
	if !slices.ContainsFunc(c.Tiers[:], func(t Tier) bool { return !t.Wave.empty() }) {
		problems.Warnf("Wave1", "list some unless you mean that", "the boss brings no monsters in any tier")
	}
	return problems
}

func (c *FloorConfig) faults(ids key.Catalogs) key.Problems {
	return slices.Concat(floorKeys.Check(c, ids), c.Encounter.faults(""), c.judgeBuffs(buffs.Auras.Stuns))
}
