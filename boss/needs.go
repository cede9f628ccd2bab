package boss

import (
	"slices"
	"strings"

	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/walls"
)

// What the keys of a fight need in order to have an effect.
var (
	bossMode = key.Need[Config]{
		Met:  func(c *Config) bool { return c.Mode == BossFight },
		Lack: "the arena is a survival round", Remedy: "set the mode to boss, or use the survival keys",
	}
	survivalMode = key.Need[Config]{
		Met:  func(c *Config) bool { return c.Mode == SurvivalRound },
		Lack: "the arena is a boss fight", Remedy: "set the mode to survival",
	}
	drawnBosses = key.Need[Config]{
		Met:  func(c *Config) bool { return c.Selection == fromPool },
		Lack: "the bosses are those of the lineup", Remedy: "set the selection to random",
	}
	mixedTheme = key.Need[Config]{
		Met: func(c *Config) bool {
			_, stock := walls.Catalog().Find(string(c.Theme))
			return !stock || strings.HasSuffix(string(c.Theme), "_mixed")
		},
		Lack: "the arena's theme has one kind of floor", Remedy: "use a theme that ends in _mixed",
	}
	someMonsters = key.Need[Config]{
		Met:  func(c *Config) bool { return c.spawns(func(objects.MonsterID) bool { return true }) },
		Lack: "the arena has no waves", Remedy: "list some",
	}
	someTwins = key.Need[Config]{
		Met: func(c *Config) bool {
			return c.spawns(func(id objects.MonsterID) bool {
				tier, stock := objects.StockBestiary().Tier(id)
				return !stock || twins[tier.Actor] != ""
			})
		},
		Lack: "no monster of the waves has a twin", Remedy: "list one, such as archer1",
	}
	patternedMonsters = key.Need[Config]{
		Met:  func(c *Config) bool { return c.brings(func(s Squad) bool { return s.Mode != atAnchors }) },
		Lack: "every wave comes from the anchors", Remedy: "give a wave's monsters a mode other than anchors",
	}

	floorBossOn = key.Need[FloorConfig]{
		Met:  func(c *FloorConfig) bool { return c.Enabled },
		Lack: "the floor has no boss", Remedy: "switch its boss on",
	}

	listedBosses = key.Need[Encounter]{
		Met:  func(e *Encounter) bool { return e.Selection == fromLineup },
		Lack: "the bosses are drawn from the pool", Remedy: "set the selection to lineup",
	}
	loneBoss = key.Need[Encounter]{
		Met:  func(e *Encounter) bool { return e.headcount() == 1 },
		Lack: "the game cannot follow the health of several bosses", Remedy: "use one boss, or only tiers 1 and 5",
	}
	invulnerableBoss = key.Need[Encounter]{
		Met:  (*Encounter).Invulnerable,
		Lack: "the boss can always be hurt", Remedy: "give it some seconds of invulnerability",
	}
)

// brings reports whether a tier that runs has such a squad.
func (e *Encounter) brings(such func(Squad) bool) bool {
	for i := range e.Tiers {
		if e.runs(i) && slices.ContainsFunc(e.Tiers[i].Wave.Squads, func(s Squad) bool { return s.Count != 0 && such(s) }) {
			return true
		}
	}
	return false
}

// spawns reports whether the fight or the round has such a monster.
func (c *Config) spawns(such func(objects.MonsterID) bool) bool {
	if c.Mode == SurvivalRound {
		return slices.ContainsFunc(c.Survival.Waves, func(w TimedWave) bool { return such(w.Monster) })
	}
	return c.brings(func(s Squad) bool { return such(s.Monster) })
}
