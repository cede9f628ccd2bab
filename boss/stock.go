package boss

import (
	"github.com/hwgen/hwgen/buffs"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/script"
)

// DefaultConfig returns the stock campaign's fight, which is tuned for four players.
func DefaultConfig() Config {
	return Config{
		Mode: BossFight, Theme: "g_mixed", Music: "boss_final", FloorPattern: anyFloorPattern,
		Width: Range{42, 64}, Height: Range{42, 64},
		Cover:             Cover{Pattern: inQuarters, Density: 0.08, RingSpacing: 4, Clusters: 3},
		MonsterMultiplier: 1, FoodMultiplier: 1.2, BodyguardVariants: true,
		Encounter: Encounter{
			Selection: fromPool, Pool: []ID{Knight, Lich, Dragon, Queen}, Count: 1,
			Invuln: Invuln{30, 30, 30}, InvulnCountdown: true,
			Checkpoints: Checkpoints{Respawn: atQuartersAndKill, Save: atHalf},
			Tiers:       stockTiers(),
		},
		Spawn:    Spawn{Spacing: 2, RingSpacing: 4, Clusters: 3, BatchSize: 8, BatchInterval: 1500},
		Survival: Survival{Clock: Clock{Seconds: 180, Countdown: milestones}},
	}
}

func stockTiers() [5]Tier {
	of := func(monster objects.MonsterID, count int) Squad {
		return Squad{Monster: monster, Count: count, Mode: atRandom}
	}
	wave := func(interval xmlhw.Millis, squads ...Squad) Wave { return Wave{Interval: interval, Squads: squads} }
	relief := func(n int) objects.Drops {
		return objects.Drops{{Item: "powerup_health", Count: n}, {Item: "mana_2", Count: 2 * n}}
	}
	arrows := func() (traps objects.Traps) {
		for aim, count := range [...]int{script.Up: 4, script.Down: 4, script.Left: 6, script.Right: 6} {
			traps = append(traps, objects.Trap{Projectile: "shooter_arrow", Aim: script.Aim(aim), Every: xmlhw.Second, Count: count})
		}
		return traps
	}
	return [...]Tier{{
		Wave: wave(4000, of("bat1", 42), of("bat2", 24), of("maggot", 20), of("maggot#2", 12), of("maggot#3", 6),
			of("tick1", 24), of("tick1#2", 16), of("tick1#0", 2), of("tower_flower1_small", 6)),
	}, {
		Wave: wave(3000, of("archer1", 14), of("archer2", 7), of("skeleton1", 24), of("skeleton1#2", 28), of("slime", 44),
			of("tower_archer1", 6), of("mb_tick", 3), of("mb_maggot", 1), of("skeleton1#0", 2), of("archer1#0", 2),
			of("slime#0", 6), of("knight_guard", 4)),
	}, {
		Wave: wave(2000, of("eye", 44), of("eye#2", 30), of("wisp1", 12), of("wisp1#2", 4), of("wisp2", 8), of("lich#3", 8),
			of("tower_flower1", 3), of("tower_flower2", 2), of("tower_flower3", 1), of("mb_skeleton", 4), of("mb_eye", 1),
			of("lich_guard_lich", 4)),
		Drops: relief(1),
	}, {
		Wave: wave(1000, of("lich", 4), of("lich#0", 4), of("lich#2", 6), of("mb_eye", 2), of("mb_lich", 1),
			of("tower_archer3", 5), of("eye#0", 5), of("archer2#0", 4), of("skeleton2#0", 4), of("lich_guard_lich", 2),
			of("lich_mirror", 2), Squad{Monster: "tower_nova1", Count: 3, Mode: atAnchors}),
		Drops: objects.Drops{{Item: "potion_2", Count: 1}},
		Traps: arrows(),
	}, {
		Wave: wave(1000, of("lich#2", 6), of("lich", 2), of("lich#0", 2), of("mb_lich", 1), of("mb_doomspawn", 2),
			of("lich_guard_lich", 1), Squad{Monster: "tower_nova2", Count: 2, Mode: atAnchors}),
		Buffs: buffs.Auras{{Buff: "bloodlust", Target: script.Enemies}},
		Drops: relief(2),
		Traps: arrows(),
	}}
}

// DefaultFloorConfig returns a floor boss that is switched off. Switched on,
// it is one of the bosses that chase, with nothing else.
func DefaultFloorConfig() FloorConfig {
	c := FloorConfig{MonsterMultiplier: 1, Encounter: Encounter{
		Selection: fromPool, Pool: []ID{Anubis, Knight, Krilith, Lich, Worm}, Count: 1,
		InvulnCountdown: true, Checkpoints: Checkpoints{Respawn: never, Save: never},
	}}
	for i := range c.Tiers {
		c.Tiers[i].Wave.Interval = usualInterval
	}
	return c
}
