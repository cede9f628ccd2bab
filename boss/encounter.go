package boss

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hwgen/hwgen/buffs"
	"github.com/hwgen/hwgen/internal/codecs"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/rng"
)

// maxBosses is the most bosses in one fight.
const maxBosses = 100

const maxInvulnSeconds = 300

// Encounter is the bosses of an arena or a floor, and what happens as they
// are hurt.
//
// The game does not say which boss a health event concerns. So with several
// bosses only the first and last tiers run, without Invuln or Checkpoints.
// The same holds for a boss that is not [objects.Boss.Staged].
type Encounter struct {
	Selection Selection
	// Pool and Count apply to "random", and Lineup to "lineup".
	Pool   []ID
	Count  int
	Lineup []Entrant

	Invuln Invuln
	// InvulnCountdown shows the time left of each window.
	InvulnCountdown bool
	Checkpoints     Checkpoints
	// Tiers start on arrival, at 75%, 50% and 25% of the boss's health, and
	// at the last kill.
	Tiers [5]Tier
}

// Selection is how an encounter's bosses are chosen: at "random" from its pool,
// or as its "lineup" lists them.
type Selection string

const (
	fromPool   Selection = "random"
	fromLineup Selection = "lineup"
)

// Entrant is one row of a lineup.
type Entrant struct {
	Boss  ID
	Count int
}

// Invuln is the seconds for which a boss cannot be hurt at 75%, 50% and 25%
// of its health. Without them a strong party sets off all tiers together.
type Invuln [3]int

// Checkpoints says when the dead come back and when the game is saved.
type Checkpoints struct{ Respawn, Save Schedule }

// Schedule is a set of moments in a fight, named by the boss's health in percent:
// "never", "50", "75-50-25" or "75-50-25-dead".
type Schedule string

const (
	never             Schedule = "never"
	atHalf            Schedule = "50"
	atQuarters        Schedule = "75-50-25"
	atQuartersAndKill Schedule = "75-50-25-dead"
)

// has reports whether the schedule includes the start of a tier.
func (s Schedule) has(tier int) bool {
	switch tier {
	case 1, 3:
		return s == atQuarters || s == atQuartersAndKill
	case 2:
		return s != never
	case lastTier:
		return s == atQuartersAndKill
	}
	return false
}

// lastTier is the index of the tier that starts at the kill.
const lastTier = len(Encounter{}.Tiers) - 1

// Tier is what one phase of a fight brings. Its monsters and drops add to
// those before. Its buffs and traps, if it has any, replace them.
type Tier struct {
	Wave  Wave
	Buffs buffs.Auras
	Drops objects.Drops
	Traps objects.Traps
}

// headcount returns the number of bosses.
func (e *Encounter) headcount() int {
	if e.Selection != fromLineup {
		return e.Count
	}
	n := 0
	for _, entrant := range e.Lineup {
		n += entrant.Count
	}
	return n
}

// Invulnerable reports whether the fight has a window in which its boss
// cannot be hurt.
func (e *Encounter) Invulnerable() bool { return e.headcount() == 1 && e.Invuln != Invuln{} }

// runs reports whether a tier is part of the fight.
func (e *Encounter) runs(tier int) bool { return tier == 0 || tier == lastTier || e.headcount() == 1 }

// draw returns the bosses of one fight.
func (e *Encounter) draw(b *objects.Bestiary, r *rng.Rand) (bosses []foe) {
	if e.Selection == fromLineup {
		for _, entrant := range e.Lineup {
			bosses = append(bosses, slices.Repeat([]foe{foeOf(b, entrant.Boss)}, entrant.Count)...)
		}
		return bosses
	}
	pool := slices.Clone(e.Pool)
	for range e.Count {
		boss := foeOf(b, rng.Pick(r, pool))
		if boss.Fixed {
			pool = slices.DeleteFunc(pool, func(id ID) bool { return id == boss.id })
		}
		bosses = append(bosses, boss)
	}
	return bosses
}

func (e *Encounter) clone() Encounter {
	clone := *e
	clone.Pool, clone.Lineup = slices.Clone(e.Pool), slices.Clone(e.Lineup)
	for i := range clone.Tiers {
		t := &clone.Tiers[i]
		t.Wave.Squads, t.Buffs = slices.Clone(t.Wave.Squads), slices.Clone(t.Buffs)
		t.Drops, t.Traps = slices.Clone(t.Drops), slices.Clone(t.Traps)
	}
	return clone
}

// encounterKeys declares the settings that arenas and floors share.
func encounterKeys(bosses key.CatalogName, wave key.Codec[Wave], maxSpewers int) key.Set[Encounter] {
	keys := key.Set[Encounter]{
		key.New("Selection", "Selection", "How the bosses are chosen.",
			key.OneOf[Selection](
				key.Choice{ID: string(fromPool), Help: "draw from the pool"},
				key.Choice{ID: string(fromLineup), Help: "exactly the lineup"},
			), func(e *Encounter) *Selection { return &e.Selection }),
		key.New("Lineup", "Lineup", "The exact bosses, when the selection is lineup.",
			lineupCodec(bosses), func(e *Encounter) *[]Entrant { return &e.Lineup }).Needs(listedBosses),
		key.New("Invuln", "Invulnerability", "Seconds for which a lone boss cannot be hurt at 75, 50 and 25% health. One number sets all three, and off none.",
			invulnCodec(), func(e *Encounter) *Invuln { return &e.Invuln }).Needs(loneBoss),
		key.New("InvulnCountdown", "Invulnerability countdown", "Shows the time left while the boss cannot be hurt.",
			key.Flag(), func(e *Encounter) *bool { return &e.InvulnCountdown }).Needs(loneBoss, invulnerableBoss),
		key.New("Checkpoints", "Checkpoints", "At which marks of a lone boss's health the dead come back and the game is saved.",
			checkpointsCodec(), func(e *Encounter) *Checkpoints { return &e.Checkpoints }).Needs(loneBoss),
	}
	auras, drops, traps := codecs.Auras(), codecs.Pickups(), codecs.Traps(maxSpewers)
	for i, when := range [...]string{"on arrival", "at 75% health", "at 50% health", "at 25% health", "at the kill"} {
		tier := key.Within("Wave", strconv.Itoa(i+1), key.Set[Tier]{
			key.New("", "Monsters "+when, "Monsters that start to come "+when+", in addition to earlier ones.",
				wave, func(t *Tier) *Wave { return &t.Wave }),
			key.New("Buff", "Buffs "+when, "Auras that start "+when+" and replace earlier ones.",
				auras, func(t *Tier) *buffs.Auras { return &t.Buffs }),
			key.New("Pickup", "Drops "+when, "Items that appear "+when+".",
				drops, func(t *Tier) *objects.Drops { return &t.Drops }),
			key.New("Trap", "Traps "+when, "Wall spewers that start "+when+" and replace earlier ones.",
				traps, func(t *Tier) *objects.Traps { return &t.Traps }),
		}, func(e *Encounter) *Tier { return &e.Tiers[i] })
		if i != 0 && i != lastTier {
			tier = tier.Needs(loneBoss)
		}
		keys = append(keys, tier...)
	}
	return keys
}

func poolCodec(bosses key.CatalogName) key.Codec[[]ID] {
	return key.List(",", maxBosses, key.From[ID](bosses))
}

func lineupCodec(bosses key.CatalogName) key.Codec[[]Entrant] {
	return key.List(",", maxBosses, key.Row(":", Entrant{Boss: Knight, Count: 1},
		key.New("boss", "Boss", "", key.From[ID](bosses), func(e *Entrant) *ID { return &e.Boss }),
		key.New("count", "Count", "", key.Int(0, maxBosses), func(e *Entrant) *int { return &e.Count }),
	))
}

// invulnCodec is a record of three numbers, with two shorthands.
func invulnCodec() key.Codec[Invuln] {
	const off = "off"
	var fields key.Set[Invuln]
	for i, mark := range [...]string{"75", "50", "25"} {
		fields = append(fields, key.New("at"+mark, "At "+mark+"%", "",
			key.Int(0, maxInvulnSeconds), func(v *Invuln) *int { return &v[i] }))
	}
	record := key.Record(",", fields...)
	codec := record
	codec.Parse = func(text string, v *Invuln, ids key.Catalogs) error {
		if strings.EqualFold(text, off) {
			text = "0"
		}
		if one := strings.TrimSuffix(text, ","); !strings.Contains(one, ",") {
			text = one + "," + one + "," + one
		}
		return record.Parse(text, v, ids)
	}
	codec.Format = func(v Invuln) string {
		if v == (Invuln{}) {
			return off
		}
		return record.Format(v)
	}
	return codec
}

func checkpointsCodec() key.Codec[Checkpoints] {
	schedule := key.OneOf[Schedule](
		key.Choice{ID: string(never)},
		key.Choice{ID: string(atHalf), Help: "at half health"},
		key.Choice{ID: string(atQuarters), Help: "at each quarter"},
		key.Choice{ID: string(atQuartersAndKill), Help: "at each quarter and at the kill"},
	)
	return key.Record(",",
		key.New("respawn", "Respawn", "When dead players come back.", schedule, func(c *Checkpoints) *Schedule { return &c.Respawn }),
		key.New("save", "Save", "When the game is saved.", schedule, func(c *Checkpoints) *Schedule { return &c.Save }),
	)
}
