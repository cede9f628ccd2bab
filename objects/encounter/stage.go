package encounter

import (
	"cmp"
	"iter"

	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/objects/internal/heap"
	"github.com/hwgen/hwgen/xmlhw"
)

// Distances in tiles.
const (
	// elbowRoom lies between the colliders of a squad, for their art.
	elbowRoom = 0.7
	// wayRound lies between those that never move.
	wayRound = 2
	// cratePitch is the width of a breakable, with a little to spare.
	cratePitch = 0.8
)

// mostPlaces bounds what is asked of a formation, which need not end.
const mostPlaces = 400

// stage spends so much threat on a site, as a kind that suits it.
func (d *director) stage(s *site, threat int) {
	goal := s.has.Threat + threat
	// Where the space is too small for the rank and file to spend it, champions do.
	if walkers := d.troupe[walkerPart]; len(walkers) > 0 && !s.Passage {
		d.perform(s, &champions, threat-d.allow(s, threat).heads*walkers[len(walkers)-1].Threat*2/3)
	}
	if kind := d.choose(s, d.allow(s, goal-s.has.Threat)); kind != nil {
		d.perform(s, kind, goal-s.has.Threat)
	}
	if left := goal - s.has.Threat; left > threat/4 && !s.Passage {
		d.reinforce(s, left)
	}
}

// reinforce spends so much threat on a site, in whatever way the pool allows.
func (d *director) reinforce(s *site, threat int) {
	s.crowded = true
	kind := &stragglers
	if d.troupe.fills(&warband, d.allow(s, threat)) {
		kind = &warband
	}
	d.perform(s, kind, threat)
}

// allow adds to some threat the number of monsters that a site has space for.
func (d *director) allow(s *site, threat int) allowance {
	tilesToAMonster := 4 - when(s.crowded, 2)
	heads := min(s.field/tilesToAMonster, maxRoomMonsters) - s.has.Monsters
	return allowance{threat, min(heads, maxFloorMonsters-d.has.Monsters)}
}

// choose draws a kind, or nil if none suits. It favours those that the floor has not seen.
func (d *director) choose(s *site, a allowance) *Kind {
	chosen, total := -1, 0
	for i := range d.Kinds {
		k := &d.Kinds[i]
		if weight := k.weight(&s.Scene); weight > 0 && d.troupe.fills(k, a) {
			weight = max(20*weight/(1+4*d.uses[i]), 1)
			if total += weight; d.r.IntN(total) < weight {
				chosen = i
			}
		}
	}
	if chosen < 0 {
		return nil
	}
	d.uses[chosen]++
	return &d.Kinds[chosen]
}

// perform places the squads of a kind. Each takes its share of what the earlier ones left.
func (d *director) perform(s *site, kind *Kind, threat int) {
	if threat <= 0 {
		return
	}
	placer := d.f.NewPlacer()
	s.Leaders = nil
	for i := range kind.Squads {
		squad := &kind.Squads[i]
		if squad.Part == coverPart {
			d.cover(s, squad, placer)
			continue
		}
		share := d.allow(s, threat).shareOf(kind.Squads[i:])
		m := d.troupe.pick(squad, share, s.present, d.r)
		if m == nil {
			continue
		}
		n := min(share.threat/m.Threat, share.heads, m.Cap-headsOf(s.present, m.Species))
		places := s.form(squad.Formation, m, n, placer)
		if n = len(places); i == 0 {
			s.Leaders = places
		}
		placed := Census{Monsters: n, Health: n * m.Health, Threat: n * m.Threat}
		s.has.add(placed)
		d.has.add(placed)
		s.present, threat = append(s.present, presence{m.Species, n}), threat-placed.Threat
	}
}

// form stands up to n monsters in a formation, and returns their places.
func (s *site) form(formation Formation, m *objects.Monster, n int, placer *objects.Placer) []xmlhw.Vec {
	pitch := float32(2*m.Body.Radius) + elbowRoom
	if m.Body.Rooted {
		pitch += wayRound
	}
	places, first := make([]xmlhw.Vec, 0, n), s.Focus
	for i, at := range bounded(formation(&s.Scene, n, pitch)) {
		if i == 0 && s.holds(at) {
			first = at
		}
		if s.holds(at) && placer.Stand(m, at) {
			if places = append(places, at); len(places) == n {
				return places
			}
		}
	}
	const rings = 6
	for at := range heap.Honeycomb(first, min(pitch, 1.5), rings) {
		if len(places) == n {
			break
		}
		if s.holds(at) && placer.Stand(m, at) {
			places = append(places, at)
		}
	}
	return places
}

// cover lays a squad of one breakable, twelve unless it says otherwise.
func (d *director) cover(s *site, squad *Squad, placer *objects.Placer) {
	left, crate := cmp.Or(squad.Most, 12), d.f.Loot.DrawBreakable(d.r)
	for _, at := range bounded(squad.Formation(&s.Scene, left, cratePitch)) {
		if s.holds(at) && placer.Fits(at, itemRadius) {
			placer.Lay(crate, at, itemRadius)
			if left--; left == 0 {
				return
			}
		}
	}
}

// bounded numbers the first [mostPlaces] of some places.
func bounded(places iter.Seq[xmlhw.Vec]) iter.Seq2[int, xmlhw.Vec] {
	return func(yield func(int, xmlhw.Vec) bool) {
		i := 0
		for at := range places {
			if i == mostPlaces || !yield(i, at) {
				return
			}
			i++
		}
	}
}
