package encounter

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
)

// spendThreat shares the floor's threat among its sites, and stages their fights.
func (d *director) spendThreat(ctx context.Context) error {
	sites := d.weigh()
	if len(sites) == 0 || len(d.troupe[anyonePart]) == 0 {
		return ctx.Err()
	}
	// A floor's boss may outweigh its budget, and should not have it to itself.
	goal := max(d.Budget.Threat, d.has.Threat+d.Budget.Threat/4)
	limit := d.roomCap(sites)
	weight, standing := 0, 0
	for _, s := range sites {
		weight, standing = weight+s.weight, standing+min(s.has.Threat, limit)
	}
	// The climax comes first, as the measure of the rest. Then the small sites pass
	// on what they cannot hold to the large ones.
	slices.SortStableFunc(sites, func(a, b *site) int { return cmp.Or(when(b.Climax, 1)-when(a.Climax, 1), a.field-b.field) })
	usual := limit
	for _, s := range sites {
		if err := ctx.Err(); err != nil {
			return err
		}
		due := min(scaled(goal-d.has.Threat+standing, s.weight, weight), usual)
		weight, standing = weight-s.weight, standing-min(s.has.Threat, limit)
		if s.Climax {
			due = max(due, d.championsDue(s, limit))
			usual = due * 9 / 10
		}
		d.stage(s, min(due-s.has.Threat, goal-d.has.Threat))
	}
	slices.Reverse(sites[1:])
	d.topUp(ctx, sites, goal, limit)
	return ctx.Err()
}

// topUp spends what is left of a goal on the sites that have space, a little at a
// time. The room of rest is given up only if the floor would fall well short.
func (d *director) topUp(ctx context.Context, sites []*site, goal, limit int) {
	const closeEnough, wellShort = 25, 10 // as fractions of the goal
	helping := max(limit/3, d.troupe[anyonePart][0].Threat)
	for _, s := range slices.Repeat(sites, 3) {
		if short := goal - d.has.Threat; short > goal/closeEnough && ctx.Err() == nil && (!s.Passage || short > goal/wellShort) {
			d.reinforce(s, min(short, limit-s.has.Threat, helping))
		}
	}
	for i := range d.rooms {
		if s, short := &d.rooms[i], goal-d.has.Threat; s.rest && short > goal/wellShort {
			s.rest = false
			d.stage(s, min(short, limit))
		}
	}
}

// roomCap returns the most threat of one room: a quarter of the budget, unless the
// floor has very few rooms or the pool only stronger monsters.
func (d *director) roomCap(sites []*site) int {
	rooms := 0
	for _, s := range sites {
		rooms += when(!s.Passage, 1)
	}
	return max(d.Budget.Threat/4, 2*d.Budget.Threat/max(rooms, 1), d.troupe[anyonePart][0].Threat)
}

// championsDue returns the threat that the pool's weakest champion needs with its
// court, if that is within a limit.
func (d *director) championsDue(s *site, limit int) int {
	if champions := d.troupe[championPart]; len(champions) > 0 {
		due := s.has.Threat + champions[0].Threat*3/2
		return when(due <= limit, due)
	}
	return 0
}

// weigh returns the sites that get a fight, each with its weight.
func (d *director) weigh() (sites []*site) {
	for i := range d.rooms {
		if s := &d.rooms[i]; s.hostile() {
			sites = append(sites, s)
		}
	}
	slices.SortStableFunc(sites, func(a, b *site) int {
		return cmp.Or(a.room.Stage-b.room.Stage, cmp.Compare(a.room.Difficulty, b.room.Difficulty), cmp.Compare(a.cost, b.cost))
	})
	heaviest := 0
	for rank, s := range sites {
		s.weight = s.claim(cmp.Or(int(100*min(s.room.Difficulty, 1)), 100*(rank+1)/len(sites)))
		heaviest = max(heaviest, s.weight)
	}
	if climax := climaxOf(sites); climax != nil {
		climax.Climax, climax.weight = true, heaviest*5/4
		// A short floor cannot spare a room.
		const fewestForRest = 6
		if before := climax.by.from; len(sites) >= fewestForRest && before != nil && before.weight > 0 && before.has.Threat == 0 {
			before.rest, before.weight = true, 0
		}
	}
	sites = slices.DeleteFunc(sites, func(s *site) bool { return s.rest })
	// A floor with few rooms to fight in makes up for them with patrols.
	const roomsToAPatrol = 5
	for _, s := range passages(d.f, d.rooms, max(len(sites)/roomsToAPatrol, roomsToAPatrol-len(sites))) {
		s.weight, sites = max(heaviest/4, 1), append(sites, s)
	}
	return sites
}

// hostile reports whether a room may have a fight. An ambush has its own, and
// must look empty.
func (s *site) hostile() bool {
	const fewestTiles = 16
	return s.room.Hostile() && s.filled() && s.room.Role != objects.Goal && !s.is(layout.Secret) && !s.by.shuttered() && s.field >= fewestTiles
}

// claim returns the weight of a room that lies so many percent along the way.
func (s *site) claim(along int) int {
	weight := (50 + max(along, 0)) * int(math.Sqrt(float64(s.field)))
	if s.is(layout.Danger) || s.Stakes {
		weight = weight * 7 / 5
	}
	if s.is(layout.Safe) {
		weight /= 2
	}
	return weight
}

// climaxOf returns the last site on the route that is large enough for the hardest
// fight, or else the largest on it. The sites are in the party's order.
func climaxOf(sites []*site) (largest *site) {
	tiles := 0
	for _, s := range sites {
		tiles += s.field
	}
	for _, s := range slices.Backward(sites) {
		switch {
		case !s.onRoute:
		case 2*s.field*len(sites) >= tiles:
			return s
		case largest == nil || s.field > largest.field:
			largest = s
		}
	}
	return largest
}
