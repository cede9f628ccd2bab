package encounter

import (
	"cmp"
	"slices"

	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/rng"
)

// championHealth tells a miniboss from the strongest of the rank and file.
const championHealth = 400

// troupe is a floor's monsters by the parts that they can play, the weakest first.
type troupe map[Part][]*objects.Monster

func troupeOf(monsters []objects.Monster) troupe {
	sorted := make([]*objects.Monster, 0, len(monsters))
	for i := range monsters {
		if monsters[i].Threat > 0 {
			sorted = append(sorted, &monsters[i])
		}
	}
	slices.SortStableFunc(sorted, func(a, b *objects.Monster) int { return a.Threat - b.Threat })
	t := troupe{anyonePart: sorted}
	for _, m := range sorted {
		part := partOf(m)
		if t[part] = append(t[part], m); part == meleePart || part == rangedPart {
			t[walkerPart] = append(t[walkerPart], m)
		}
	}
	walkers := t[walkerPart]
	t[kinPart], t[swarmPart], t[elitePart] = walkers, walkers[:(len(walkers)+1)/2], walkers[len(walkers)*2/3:]
	return t
}

func partOf(m *objects.Monster) Part {
	switch {
	case m.Spawner:
		return spawnerPart
	case m.Body.Rooted || m.Speed == 0 && m.Shot > 0:
		return towerPart
	case m.Health >= championHealth:
		return championPart
	case m.Shot > 0:
		return rangedPart
	}
	return meleePart
}

// allowance is what a squad or an encounter may take.
type allowance struct{ threat, heads int }

// shareOf returns the allowance of the first of some squads.
func (a allowance) shareOf(squads []Squad) allowance {
	whole := 0
	for _, s := range squads {
		whole += when(s.Part != coverPart, s.Share)
	}
	s := &squads[0]
	heads := min(max(scaled(a.heads, s.Share, whole), s.Least, 1), a.heads, cmp.Or(s.Most, a.heads))
	return allowance{scaled(a.threat, s.Share, whole), heads}
}

// affordable returns the monsters of which an allowance buys a squad's least.
func (t troupe) affordable(s *Squad, a allowance) []*objects.Monster {
	least, able := max(s.Least, 1), t[s.Part]
	for len(able) > 0 && (able[len(able)-1].Threat > a.threat/least || a.heads < least) {
		able = able[:len(able)-1]
	}
	return able
}

// fills reports whether an allowance buys every squad of a kind.
func (t troupe) fills(k *Kind, a allowance) bool {
	for i := range k.Squads {
		if s := &k.Squads[i]; s.Part != coverPart {
			share := a.shareOf(k.Squads[i:])
			able := t.affordable(s, share)
			if len(able) == 0 {
				return false
			}
			threat := able[len(able)-1].Threat
			n := min(share.threat/threat, share.heads)
			a = allowance{a.threat - n*threat, a.heads - n}
		}
	}
	return true
}

// pick casts a squad. It prefers monsters that can spend the allowance, and among
// those a species that is new to the room, or for "kin" that of the leaders.
func (t troupe) pick(s *Squad, a allowance, present []presence, r *rng.Rand) (best *objects.Monster) {
	bestScore, ties := 0, 0
	for _, m := range t.affordable(s, a) {
		at := slices.IndexFunc(present, func(p presence) bool { return p.species == m.Species })
		heads := min(a.heads, m.Cap-headsOf(present, m.Species))
		if heads <= 0 {
			continue
		}
		// A monster that spends four fifths of it is as good as any.
		score := 1 + min(scaled(100, heads*m.Threat, a.threat), 80)
		if score > 50 && (s.Part == kinPart && at == 0 || s.Part != kinPart && at < 0) {
			score += 35
		}
		if score > bestScore {
			bestScore, ties = score, 0
		}
		if score == bestScore {
			if ties++; r.IntN(ties) == 0 {
				best = m
			}
		}
	}
	return best
}

// presence is how many of a species a room has.
type presence struct {
	species objects.MonsterID
	heads   int
}

func headsOf(present []presence, species objects.MonsterID) (n int) {
	for _, p := range present {
		n += when(p.species == species, p.heads)
	}
	return n
}
