package objects

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/assets"
)

// A Roster lists the monsters that settings can name.
type Roster interface {
	Species() []Species
}

// SpeciesList is a [Roster] given as plain data.
type SpeciesList []Species

// Species returns s.
func (s SpeciesList) Species() []Species { return s }

// MonsterID names a [Species], such as "lich", or one tier of it, "lich#2".
type MonsterID string

// Species is a kind of monster with its tiers, or a family with its members.
type Species struct {
	ID MonsterID
	// Group is a heading for lists.
	Group string
	// CapKey is the setting that replaces Cap. It may be empty.
	CapKey string
	// Cap is the size of the largest horde.
	Cap int
	// Tiers are its actors. Tier 0 is what a lair places as a spawner.
	Tiers []Tier
	// Upgrade is the chance that a horde member climbs each tier after tier 1.
	Upgrade float32
	// Members are the species that a family's hordes mix. A family has no Tiers.
	Members []MonsterID
}

// Tier is one actor of a [Species]. Numbers that are unknown are zero.
type Tier struct {
	Actor          xmlhw.Path
	Health, Damage int
	Speed          float32
	// Shot is the damage of what it shoots, if it fights from afar.
	Shot int
	// Threat is the danger that it poses. If it is zero, a [Bestiary] works it
	// out from the other numbers; see [Bestiary.Rate].
	Threat int
	// Harmless is set if it never attacks. It then has no threat.
	Harmless bool
	// Radius is how far its collider reaches from its position, in pixels.
	// The game's own actors need none.
	Radius float32
	// Spawner is set if the actor keeps making monsters.
	Spawner bool
	// SolidWreck is set if what it leaves behind blocks the way for good.
	SolidWreck bool
}

// rooted reports whether the actor is known to stay where it is put.
func (t *Tier) rooted() bool { return t.Spawner || t.SolidWreck || t.Speed == 0 && t.Health > 0 }

// String describes the tier by its numbers.
func (t Tier) String() string {
	facts := []string{strings.TrimSuffix(strings.TrimPrefix(string(t.Actor), "actors/"), ".xml")}
	if t.Health > 0 {
		facts = append(facts, strconv.Itoa(t.Health)+" health")
	}
	if t.Damage > 0 {
		facts = append(facts, strconv.Itoa(t.Damage)+" damage")
	}
	if t.Speed > 0 {
		facts = append(facts, "speed "+strconv.FormatFloat(float64(t.Speed), 'f', -1, 32))
	}
	if t.Spawner {
		facts = append(facts, "spawns monsters")
	}
	if t.SolidWreck {
		facts = append(facts, "leaves a solid wreck")
	}
	return strings.Join(facts, ", ")
}

// Bestiary is a [Roster] made ready for look-ups, with the bosses. It is immutable.
type Bestiary struct {
	species     []Species
	hordes      map[MonsterID]Horde
	bodies      map[xmlhw.Path]Body
	rated       map[xmlhw.Path]Tier
	pool, waves *key.Catalog

	bosses                 map[MonsterID]Boss
	allBosses, floorBosses *key.Catalog
}

// StockBestiary returns the bestiary of [StockRoster].
func StockBestiary() *Bestiary { return stockBestiary() }

var stockBestiary = sync.OnceValue(func() *Bestiary { return indexed(StockRoster().Species()) })

// NewBestiary checks a roster and indexes it.
func NewBestiary(roster Roster) (*Bestiary, error) {
	species := roster.Species()
	tiers := make(map[MonsterID]int, len(species))
	for _, s := range species {
		if _, taken := tiers[s.ID]; taken || s.ID == "" || strings.ContainsAny(string(s.ID), "#,:|= \t") {
			return nil, fmt.Errorf("monster id %q is empty, repeated, or holds a space or one of #,:|=", s.ID)
		}
		if (len(s.Tiers) == 0) == (len(s.Members) == 0) {
			return nil, fmt.Errorf("monster %s needs either tiers or members", s.ID)
		}
		if s.Cap < 0 || s.Cap > limit.Horde {
			return nil, fmt.Errorf("monster %s has cap %d; use 0 to %d", s.ID, s.Cap, limit.Horde)
		}
		if slices.ContainsFunc(s.Tiers, func(t Tier) bool { return !(t.Radius >= 0 && t.Radius <= limit.ColliderReach) }) {
			return nil, fmt.Errorf("monster %s has a radius outside 0 to %d", s.ID, limit.ColliderReach)
		}
		if slices.ContainsFunc(s.Tiers, Tier.outOfRange) {
			return nil, fmt.Errorf("monster %s has a health, damage, shot, speed or threat outside 0 to %d", s.ID, maxStat)
		}
		tiers[s.ID] = len(s.Tiers)
	}
	for _, s := range species {
		for _, member := range s.Members {
			if tiers[member] == 0 {
				return nil, fmt.Errorf("family %s names %q, which is not a monster with tiers", s.ID, member)
			}
		}
	}
	return indexed(species), nil
}

func indexed(species []Species) *Bestiary {
	b := &Bestiary{species: species, hordes: make(map[MonsterID]Horde, 3*len(species)), bodies: map[xmlhw.Path]Body{}}
	b.rated = make(map[xmlhw.Path]Tier, 2*len(species))
	var pool, waves []key.Choice
	for i := range species {
		s := &species[i]
		b.hordes[s.ID] = Horde{Species: s, Pin: rolled}
		pool = append(pool, key.Choice{ID: string(s.ID), Group: s.Group, Help: s.describe()})
		for t, tier := range s.Tiers {
			b.bodies[tier.Actor], b.rated[tier.Actor] = bodyOf(&tier), rated(tier, &s.Tiers[s.usual()])
			pinned := key.Choice{ID: string(s.ID) + "#" + strconv.Itoa(t), Group: s.Group, Help: tier.String()}
			b.hordes[MonsterID(pinned.ID)] = Horde{Species: s, Pin: t}
			pool = append(pool, pinned)
			if t == s.usual() {
				pinned.ID = string(s.ID)
			}
			waves = append(waves, pinned)
		}
	}
	for _, s := range species {
		family := b.hordes[s.ID]
		for _, member := range s.Members {
			family.members = append(family.members, b.hordes[member].Species)
		}
		b.hordes[s.ID] = family
	}
	b.pool, b.waves = key.NewCatalog(pool...), key.NewCatalog(waves...)
	b.bosses, b.allBosses, b.floorBosses = map[MonsterID]Boss{}, key.NewCatalog(), key.NewCatalog()
	b.addStockBosses()
	return b
}

// usual returns the tier that the bare id means in a wave.
func (s *Species) usual() int { return min(1, len(s.Tiers)-1) }

func (s *Species) describe() string {
	hordes := "hordes of up to " + strconv.Itoa(s.Cap)
	if len(s.Members) > 0 {
		return fmt.Sprintf("%s that mix %v", hordes, s.Members)
	}
	if len(s.Tiers) > 2 {
		hordes += ", some stronger"
	}
	return hordes + ": " + s.Tiers[s.usual()].String()
}

// Species returns the roster's list, which callers must not change.
func (b *Bestiary) Species() []Species { return b.species }

// Catalogs returns a new map of the catalogs of monsters and bosses.
func (b *Bestiary) Catalogs() key.Catalogs {
	return key.Catalogs{catalog.Monsters: b.pool, catalog.WaveMonsters: b.waves, catalog.Bosses: b.allBosses, catalog.FloorBosses: b.floorBosses}
}

// Lookup returns the species or family that an id names, pinned or not.
func (b *Bestiary) Lookup(id MonsterID) (Species, bool) {
	h, ok := b.hordes[id]
	if !ok {
		return Species{}, false
	}
	return *h.Species, true
}

// Tier returns the one actor that an id of the catalog "wave-monsters" names, with its
// Radius filled in.
func (b *Bestiary) Tier(id MonsterID) (Tier, bool) {
	h, ok := b.hordes[id]
	switch {
	case !ok || len(h.Tiers) == 0:
		return Tier{}, false
	case h.Pin == rolled:
		h.Pin = h.usual()
	}
	tier := h.Tiers[h.Pin]
	tier.Radius = b.bodies[tier.Actor].Radius * assets.TilePixels
	return tier, true
}
