package objects

import (
	"errors"
	"fmt"

	"github.com/hwgen/hwgen/rng"
)

// Horde is what one entry of a pool stands for: a species, one tier of it, or
// a family.
type Horde struct {
	*Species
	// Pin is the tier of all its members, or -1 if each rolls its own.
	Pin     int
	members []*Species
}

// rolled is the pin of a horde whose members each roll their tier.
const rolled = -1

// PickHorde draws an entry of the floor's pool.
func (b *Brief) PickHorde(r *rng.Rand) (Horde, error) {
	if len(b.Pool) == 0 {
		return Horde{}, errors.New("the floor's monster pool is empty")
	}
	id := rng.Pick(r, b.Pool)
	h, ok := b.Bestiary.hordes[id]
	if !ok {
		return Horde{}, fmt.Errorf("the roster has no monster %q", id)
	}
	return h, nil
}

// Pick returns the horde's species, or a random member of its family.
func (h Horde) Pick(r *rng.Rand) *Species {
	if len(h.members) > 0 {
		return rng.Pick(r, h.members)
	}
	return h.Species
}

// Member returns a random monster of the horde.
func (h Horde) Member(r *rng.Rand) *Tier {
	if h.Pin != rolled {
		return &h.Tiers[h.Pin]
	}
	s := h.Pick(r)
	return s.Climb(s.Upgrade, r)
}

// Climb returns the tier that a monster reaches, with a chance for each step
// after tier 1.
func (s *Species) Climb(chance float32, r *rng.Rand) *Tier {
	tier, top := 1, len(s.Tiers)-1
	for r.Chance(chance) && tier < top {
		tier++
	}
	return &s.Tiers[min(tier, top)]
}

// species returns the horde's species, or the members of its family.
func (h Horde) species() []*Species {
	if len(h.members) > 0 {
		return h.members
	}
	return []*Species{h.Species}
}
