package objects

import (
	"cmp"
	"slices"

	"github.com/hwgen/hwgen/xmlhw"
)

// The estimates that stand in for numbers that the game's files do not give.
const (
	usualHealth, usualHit = 300, 20
	// broodSize is how many monsters a spawner makes before it falls.
	broodSize = 4
)

// maxStat bounds a tier's numbers, so that a threat fits 32 bits.
const maxStat = 1_000_000

func (t Tier) outOfRange() bool {
	return min(t.Health, t.Damage, t.Shot, t.Threat) < 0 || max(t.Health, t.Damage, t.Shot, t.Threat) > maxStat || !(t.Speed >= 0 && t.Speed <= maxStat)
}

// Rate returns what is known of any actor, with its Threat filled in:
//
//	threat = health × (1 + hit × pace / 50) + hit / 2
//
// Health is how long it lasts, and the rest what it does meanwhile and with its
// first blow. Hit is the greater of Damage and Shot. Pace is ½ plus Speed, or 1¼
// for one that walks and shoots. A spawner has its health plus the threat of four
// of its brood. An unknown health counts as 300, and an unknown hit as 20.
func (b *Bestiary) Rate(actor xmlhw.Path) Tier {
	if known, ok := cmp.Or(b, StockBestiary()).rated[actor]; ok {
		return known
	}
	t := arenaTwins[actor]
	t.Actor = actor
	return rated(t, nil)
}

// arenaTwins are the look-alikes that arenas spawn, which no roster lists.
var arenaTwins = map[xmlhw.Path]Tier{
	"actors/boss_knight/archer_1.xml":              {Health: 20, Speed: 0.5, Shot: 5},
	"actors/boss_knight/skeleton_1.xml":            {Health: 40, Damage: 20, Speed: 0.4},
	"actors/boss_knight/skeleton_1_small.xml":      {Health: 10, Damage: 15, Speed: 0.55},
	"actors/boss_lich/lich_guard_skeleton.xml":     {Health: 25, Damage: 8, Speed: 0.65},
	"actors/boss_anubis/mummy_ranged_2_noloot.xml": {Health: 60, Speed: 0.5, Shot: 15},
}

// rated returns t with its threat. Its brood may be nil, or a spawner itself.
func rated(t Tier, brood *Tier) Tier {
	health, hit := float64(cmp.Or(t.Health, usualHealth)), float64(cmp.Or(max(t.Damage, t.Shot), usualHit))
	pace := 0.5 + float64(t.Speed)
	if t.Shot > 0 && t.Speed > 0 {
		pace = 1.25
	}
	switch {
	case t.Harmless:
		t.Threat = 0
	case t.Threat > 0:
	case t.Spawner && brood != nil && !brood.Spawner:
		t.Threat = int(health) + broodSize*rated(*brood, nil).Threat
	default:
		t.Threat = int(min(health+health*hit*pace/50+float64(hit/2)+0.5, maxStat))
	}
	return t
}

// Monster is one actor that a floor's pool offers.
type Monster struct {
	// Tier has its Threat filled in.
	Tier
	Body    Body
	Species MonsterID
	// Cap is the most of its species that one room may hold.
	Cap int
}

// Monsters returns every tier of each entry of the pool, apart from those whose
// cap is 0. An entry that is repeated is so here too.
func (b *Brief) Monsters() []Monster {
	const likely = 3 // tiers of an entry
	monsters := make([]Monster, 0, likely*len(b.Pool))
	for _, id := range b.Pool {
		h, ok := b.Bestiary.hordes[id]
		if !ok || b.Config.Cap(*h.Species) == 0 {
			continue
		}
		for _, s := range h.species() {
			for i := range s.Tiers {
				if actor := s.Tiers[i].Actor; h.Pin == rolled || h.Pin == i {
					monsters = append(monsters, Monster{b.Bestiary.Rate(actor), b.Bestiary.Body(actor), h.ID, b.Config.Cap(*h.Species)})
				}
			}
		}
	}
	return monsters
}

// guardiansWithin returns the pool's toughest walkers within a limit of threat,
// or else its weakest.
func (b *Brief) guardiansWithin(limit int) []Monster {
	walkers := slices.DeleteFunc(b.Monsters(), func(m Monster) bool { return m.Body.Rooted || m.Body.Wreck })
	if len(walkers) == 0 {
		return walkers
	}
	slices.SortStableFunc(walkers, func(a, b Monster) int { return a.Threat - b.Threat })
	toughest := walkers[0].Threat
	for _, m := range walkers {
		if m.Threat <= limit {
			toughest = m.Threat
		}
	}
	return slices.DeleteFunc(walkers, func(m Monster) bool { return m.Threat > toughest || 3*m.Threat < 2*toughest })
}
