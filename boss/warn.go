package boss

import (
	"fmt"
	"slices"

	"github.com/hwgen/hwgen/buffs"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// The sizes above which a fight slows the game.
const (
	manyBosses    = 12
	manyTicks     = 200
	manyPatterned = 2000
)

// doubts returns the warnings about a config that has no fault.
func (c *Config) doubts() (problems key.Problems) {
	if c.Theme == "h" {
		problems.Warnf("Theme", "use another theme if that bothers you", "the corner pieces of theme h overlap and may flicker")
	}
	if c.Mode == SurvivalRound {
		return append(problems, c.Survival.doubts(c.leastSize())...)
	}
	problems = append(problems, c.Encounter.doubts("Count")...)
	var traps objects.Traps
	patterned, lastArmed := 0, 0
	for i := range c.Tiers {
		if !c.runs(i) {
			continue
		}
		tier, points := &c.Tiers[i], 0
		if i != lastTier && tier.Wave.empty() {
			problems.Warnf(tierKey("", i), "list some unless you mean that", "the tier has no monsters")
		}
		for s := range tier.Wave.patterned() {
			n := scaled(s.Count, c.MonsterMultiplier)
			patterned, points = patterned+n, points+min(n, c.Spawn.BatchSize)
			if s.Interval != 0 {
				problems.Warnf(tierKey("", i), "remove it or use the mode anchors", "%s appears in a pattern, so its interval is ignored", s.Monster)
			}
		}
		if fit := spareArea(c.leastSize()) / (c.Spawn.Spacing * c.Spawn.Spacing); points > fit {
			problems.Warnf(tierKey("", i), "lower the spacing or the batch size, or enlarge the arena", "the tier needs %d spawn points, but only about %d fit", points, fit)
		}
		if len(tier.Traps) > 0 {
			traps, lastArmed = append(traps, tier.Traps...), i
		}
	}
	if patterned >= manyPatterned {
		problems.Warnf("MonsterMultiplier", "lower it or the counts", "the fight has %d monsters in patterns, which may slow the game", patterned)
	}
	problems.Add(tierKey("Trap", lastArmed), traps.TooMany(1, c.leastSize()))
	return problems
}

// doubts returns the warnings that arenas and floors share.
func (e *Encounter) doubts(countKey string) (problems key.Problems) {
	if e.Selection == fromLineup {
		countKey = "Lineup"
	}
	if n := e.headcount(); n > manyBosses {
		problems.Warnf(countKey, fmt.Sprintf("use %d or fewer", manyBosses), "%d bosses crowd the fight and slow the game", n)
	}
	ticks := 0
	for _, seconds := range e.Invuln {
		ticks += seconds + min(seconds, 1)
	}
	if e.Invulnerable() && e.InvulnCountdown && ticks > manyTicks {
		problems.Warnf("Invuln", "shorten the windows or hide the countdown", "the countdowns take %d script nodes", ticks)
	}
	for i := range e.Tiers {
		if tier := &e.Tiers[i]; e.runs(i) {
			problems.Add(tierKey("Buff", i), tier.Buffs.Repeats())
			problems.Add(tierKey("Pickup", i), tier.Drops.Repeats())
			problems.Add(tierKey("Trap", i), tier.Traps.TooFast())
		}
	}
	last := &e.Tiers[lastTier]
	if last.Wave.empty() && slices.ContainsFunc(last.Buffs, func(a buffs.Aura) bool { return a.Target == script.Enemies }) {
		problems.Warnf(tierKey("Buff", lastTier), "give the tier monsters or remove the buff", "the tier buffs monsters but brings none")
	}
	return problems
}

func (s *Survival) doubts(size layout.Point) (problems key.Problems) {
	if len(s.Waves) == 0 {
		problems.Warnf("SurvivalWaves", "list some unless you mean that", "the round has no monsters")
	}
	if s.Clock.Countdown == everySecond && s.Clock.Seconds >= manyTicks {
		problems.Warnf("Survival", "use the style milestones", "the countdown takes %d script nodes", s.Clock.Seconds+1)
	}
	traps := make(objects.Traps, len(s.Traps))
	for i, t := range s.Traps {
		traps[i] = t.Trap
	}
	problems.Add("SurvivalTraps", append(traps.TooFast(), traps.TooMany(1, size)...))
	return problems
}
