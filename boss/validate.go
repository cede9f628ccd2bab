package boss

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/hwgen/hwgen/buffs"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
)

// Validate reports what is wrong with c. ids must hold "themes" and the
// catalogs of b. It warns only if there is no error.
func (c *Config) Validate(ids key.Catalogs, b *objects.Bestiary) key.Problems {
	if problems := c.faults(ids, b); problems != nil {
		return problems
	}
	return c.doubts()
}

// faults returns the errors in c.
func (c *Config) faults(ids key.Catalogs, b *objects.Bestiary) key.Problems {
	problems := configKeys.Check(c, ids)
	inRange := problems == nil
	ordered := func(name string, r Range) {
		if r.Min > r.Max {
			problems.Errorf(name, "write min,max", "the least size, %d, is above the greatest, %d", r.Min, r.Max)
		}
	}
	ordered("Width", c.Width)
	ordered("Height", c.Height)
	if c.Mode == SurvivalRound {
		return append(problems, c.Survival.faults()...)
	}
	if roster := append(c.Encounter.faults("Pool"), c.repeatsFixed(b)...); roster != nil {
		problems = append(problems, roster...)
	} else if inRange {
		problems = append(problems, c.tooSmall(b)...)
	}
	return slices.Concat(problems, c.patternFaults(b), c.judgeBuffs(buffs.Auras.Stuns))
}

// patternFaults refuses the squads that cannot appear in a pattern.
func (c *Config) patternFaults(b *objects.Bestiary) (problems key.Problems) {
	points := 0
	for i := range c.Tiers {
		for s := range c.Tiers[i].Wave.patterned() {
			if tier, _ := b.Tier(s.Monster); tier.SolidWreck {
				problems.Errorf(tierKey("", i), "give it the mode anchors", "%s leaves solid wrecks, which could wall the arena off in a pattern", s.Monster)
			}
			if s.Count == Endless {
				problems.Errorf(tierKey("", i), "give it a count or the mode anchors", "%s cannot be both endless and in a pattern", s.Monster)
			}
			if c.runs(i) {
				points += min(scaled(s.Count, c.MonsterMultiplier), c.Spawn.BatchSize)
			}
		}
	}
	if points > maxSpawnPoints {
		problems.Errorf("Spawn", "lower the batch size", "the waves need %d spawn points, and the limit is %d", points, maxSpawnPoints)
	}
	return problems
}

func tierKey(part string, tier int) string { return "Wave" + part + strconv.Itoa(tier+1) }

func (c *Config) leastSize() layout.Point { return layout.Pt(c.Width.Min, c.Height.Min) }

// tooSmall refuses a size at which some draw of the bosses would not fit.
func (c *Config) tooSmall(b *objects.Bestiary) (problems key.Problems) {
	need := c.leastSize()
	for _, bosses := range c.widestDraws(b) {
		need = roomFor(bosses, need)
	}
	if need.X > c.Width.Min {
		problems.Errorf("Width", fmt.Sprintf("make it at least %d", need.X), "%d tiles are too few for the bosses to stand side by side", c.Width.Min)
	}
	if need.Y > c.Height.Min {
		problems.Errorf("Height", fmt.Sprintf("make it at least %d", need.Y), "%d tiles are too few for the bosses to stand in line", c.Height.Min)
	}
	return problems
}

// widestDraws returns sets of bosses such that every draw fits where all of
// these do: each possible primary flanked by each other boss, with and without
// the dragon.
func (e *Encounter) widestDraws(b *objects.Bestiary) (draws [][]foe) {
	if e.Selection == fromLineup {
		return [][]foe{e.draw(b, nil)}
	}
	pool := distinctFoes(b, e.Pool)
	if e.Count == 1 {
		return slices.Collect(slices.Chunk(pool, 1))
	}
	dragon := slices.IndexFunc(pool, isDragon)
	for _, primary := range pool {
		for _, flank := range pool {
			count := e.Count
			if flank.id == primary.id && flank.Fixed {
				count = 1
			} else if flank.Fixed && !primary.Fixed || isDragon(primary) || isDragon(flank) {
				continue
			}
			bosses := []foe{primary, flank, flank, flank}
			draws = append(draws, bosses[:min(count, len(bosses))])
			if dragon >= 0 && !isDragon(primary) {
				draws = append(draws, append([]foe{pool[dragon]}, bosses[:min(count, e.Count-1, len(bosses))]...))
			}
		}
	}
	return draws
}

// faults refuses a choice of no bosses, or of too many. It takes the name of
// the key that holds the pool.
func (e *Encounter) faults(poolKey string) (problems key.Problems) {
	switch n := e.headcount(); {
	case e.Selection == fromLineup && (n < 1 || n > maxBosses):
		problems.Errorf("Lineup", fmt.Sprintf("list 1 to %d, or set the selection to random", maxBosses), "the lineup has %d bosses", n)
	case e.Selection != fromLineup && len(e.Pool) == 0:
		problems.Errorf(poolKey, "name at least one", "there are no bosses to draw from")
	}
	return problems
}

// repeatsFixed refuses a choice that needs a boss that never moves twice.
func (e *Encounter) repeatsFixed(b *objects.Bestiary) (problems key.Problems) {
	if e.Selection != fromLineup {
		pool := distinctFoes(b, e.Pool)
		if len(pool) > 0 && e.Count > len(pool) && !slices.ContainsFunc(pool, func(f foe) bool { return !f.Fixed }) {
			problems.Errorf("Count", "lower it or add a boss that chases to the pool", "bosses that never move come once each, so %d bosses cannot be drawn", e.Count)
		}
		return problems
	}
	counts := map[ID]int{}
	for _, entrant := range e.Lineup {
		counts[entrant.Boss] += entrant.Count
	}
	for _, boss := range distinctFoes(b, slices.Collect(maps.Keys(counts))) {
		if n := counts[boss.id]; boss.Fixed && n > 1 {
			problems.Errorf("Lineup", "list it once", "a fight has room for one %s, not %d", boss.id, n)
		}
	}
	return problems
}

func (s *Survival) faults() (problems key.Problems) {
	length := s.Clock.Seconds
	within := func(name string, second int) {
		if second > length {
			problems.Errorf(name, "use an earlier time or a longer round", "second %d is after the round's end at %d", second, length)
		}
	}
	window := func(name string, w Window) {
		w = s.Clock.resolve(w)
		if within(name, w.End); w.End <= w.Start {
			problems.Errorf(name, "start it earlier", "a window starts at second %d and ends at %d", w.Start, w.End)
		}
	}
	for _, w := range s.Waves {
		if within("SurvivalWaves", w.At); w.Count == 0 {
			problems.Errorf("SurvivalWaves", "use 1 or more, or -1 for no end", "%s has a count of 0", w.Monster)
		}
	}
	for _, a := range s.Buffs {
		window("SurvivalBuffs", a.Window)
	}
	for _, d := range s.Drops {
		within("SurvivalPickups", d.At)
	}
	for _, t := range s.Traps {
		window("SurvivalTraps", t.Window)
	}
	return append(problems, s.stuns()...)
}
