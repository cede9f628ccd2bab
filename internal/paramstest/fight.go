package paramstest

import (
	"slices"

	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/boss"
	"github.com/hwgen/hwgen/objects"
)

var (
	chasers   = []boss.ID{boss.Worm, boss.Anubis, boss.Knight, boss.Krilith, boss.Lich}
	patterns  = rapid.SampledFrom([]boss.Pattern{"random", "ring", "gaussian", "symmetric"})
	schedules = rapid.SampledFrom([]boss.Schedule{"never", "50", "75-50-25", "75-50-25-dead"})
	figures   = rapid.SampledFrom([]boss.FloorPattern{
		"random", "checker", "bandsH", "bandsV", "bandsDiag", "rings", "diamond", "cross", "triangle",
	})
)

// Fight returns a generator of valid boss fights and survival rounds.
func Fight() *rapid.Generator[boss.Config] {
	return rapid.Custom(func(t *rapid.T) boss.Config {
		c := boss.DefaultConfig()
		c.Theme, c.Music, c.FloorPattern = theme(t), track(t), figures.Draw(t, "floorPattern")
		c.Cover = boss.Cover{
			Pattern: patterns.Draw(t, "cover"), Density: fraction(t, "density", 0, 0.25),
			RingSpacing: between(t, "ringSpacing", 1, 6), Clusters: between(t, "clusters", 1, 5),
		}
		c.MonsterMultiplier, c.FoodMultiplier = fraction(t, "monsters", 0, 2), fraction(t, "food", 0, 3)
		c.BodyguardVariants = flag(t, "bodyguards")
		if rarely(t, "survival") {
			c.Mode, c.Survival = boss.SurvivalRound, round(t)
		} else {
			c.Encounter = bossEncounter(t, true)
			c.Spawn.Spacing, c.Spawn.BatchSize = between(t, "spacing", 1, 3), between(t, "batchSize", 1, 12)
		}
		// Several bosses need room to stand side by side.
		const roomy = 32
		width, height := 14, 18 // the least
		if c.Count > 1 || len(c.Lineup) > 1 {
			width, height = roomy, roomy
		}
		c.Width, c.Height = sizes(t, "width", width), sizes(t, "height", height)
		return c
	})
}

func sizes(t *rapid.T, label string, least int) boss.Range {
	least += between(t, label, 0, 16)
	return boss.Range{Min: least, Max: least + between(t, label, 0, 8)}
}

func floorBoss(t *rapid.T, timed bool) boss.FloorConfig {
	c := boss.FloorConfig{Enabled: true, MonsterMultiplier: fraction(t, "monsters", 0, 2), Encounter: bossEncounter(t, false)}
	if timed {
		c.Invuln = boss.Invuln{}
	}
	return c
}

func bossEncounter(t *rapid.T, inArena bool) boss.Encounter {
	e := boss.Encounter{
		Selection: "random", Count: 1,
		Pool:            rapid.SliceOfN(rapid.SampledFrom(chasers), 1, 3).Draw(t, "pool"),
		InvulnCountdown: flag(t, "countdown"),
		Checkpoints:     boss.Checkpoints{Respawn: schedules.Draw(t, "respawn"), Save: schedules.Draw(t, "save")},
	}
	for _, unique := range []boss.ID{boss.Dragon, boss.Queen} {
		if inArena && flag(t, string(unique)) {
			e.Pool = append(e.Pool, unique)
		}
	}
	if rarely(t, "several") {
		e.Count = between(t, "count", 2, 5)
	} else if rarely(t, "lineup") {
		e.Selection = "lineup"
		for _, id := range e.Pool {
			e.Lineup = append(e.Lineup, boss.Entrant{Boss: id, Count: 1})
		}
	}
	if flag(t, "invulnerable") {
		for i := range e.Invuln {
			e.Invuln[i] = between(t, "window", 0, 30)
		}
	}
	for i := range e.Tiers {
		tier := &e.Tiers[i]
		if tier.Wave = wave(t, inArena); flag(t, "extras") {
			tier.Buffs, tier.Drops, tier.Traps = some(t, "buffs", 2, aura), some(t, "drops", 2, pickup), some(t, "traps", 2, trap)
		}
	}
	return e
}

func wave(t *rapid.T, patterned bool) boss.Wave {
	w := boss.Wave{Interval: interval(t, "interval")}
	for range between(t, "squads", 0, 3) {
		s := boss.Squad{Monster: waveMonster(t), Count: between(t, "count", boss.Endless, 30), Mode: "anchors"}
		tier, _ := objects.StockBestiary().Tier(s.Monster)
		if patterned && s.Count != boss.Endless && !tier.SolidWreck && flag(t, "patterned") {
			s.Mode = patterns.Draw(t, "mode")
		} else if rarely(t, "ownInterval") {
			s.Interval = interval(t, "interval")
		}
		if !slices.ContainsFunc(w.Squads, func(other boss.Squad) bool { return other.Monster == s.Monster }) {
			w.Squads = append(w.Squads, s)
		}
	}
	return w
}

func round(t *rapid.T) boss.Survival {
	length := between(t, "seconds", 1, 150)
	window := func(t *rapid.T) boss.Window {
		start := between(t, "start", 0, length-1)
		return boss.Window{Start: start, End: between(t, "end", start+1, length)}
	}
	styles := rapid.SampledFrom([]boss.Countdown{"off", "seconds", "milestones"})
	return boss.Survival{
		Clock: boss.Clock{Seconds: length, Countdown: styles.Draw(t, "style")},
		Waves: some(t, "waves", 3, func(t *rapid.T, label string) boss.TimedWave {
			w := boss.TimedWave{Monster: waveMonster(t), Count: boss.Endless, At: between(t, "at", 0, length), Interval: interval(t, "interval")}
			if flag(t, "finite") {
				w.Count = between(t, label, 1, 40)
			}
			return w
		}),
		Buffs: some(t, "buffs", 2, func(t *rapid.T, label string) boss.TimedAura {
			return boss.TimedAura{Aura: aura(t, label), Window: window(t)}
		}),
		Drops: some(t, "drops", 2, func(t *rapid.T, label string) boss.TimedDrop {
			return boss.TimedDrop{Drop: pickup(t, label), At: between(t, "at", 0, length)}
		}),
		Traps: some(t, "traps", 2, func(t *rapid.T, label string) boss.TimedTrap {
			return boss.TimedTrap{Trap: trap(t, label), Window: window(t)}
		}),
	}
}
