package objects

import (
	"maps"
	"slices"

	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/params/key"
)

// Config is the amounts and chances that all floors share.
type Config struct {
	MonsterMultiplier, GoldMultiplier, FoodMultiplier float32
	ShopChance, VaultChance, LockChance, KeyChance    float32
	// RouteLocks is the number of barriers that [CastLocks] puts on the way out,
	// and Secrets the number of secret walls that [CastSecrets] brings a floor to.
	RouteLocks, Secrets int
	// Caps replaces the roster's caps, by species or family.
	Caps map[MonsterID]int
}

// DefaultConfig returns the stock campaign's amounts and chances.
func DefaultConfig() Config {
	return Config{
		MonsterMultiplier: 1, GoldMultiplier: 1.1, FoodMultiplier: 1.2,
		ShopChance: 1, VaultChance: 0.3, LockChance: 0.8, KeyChance: 1,
	}
}

// Keys declares the settings of a [Config], apart from [Bestiary.CapKeys].
func (*Config) Keys() key.Set[Config] { return slices.Clone(configKeys) }

var configKeys = key.Set[Config]{
	key.New("monsterMultiplier", "Monsters", "Scales the size of hordes.",
		key.Float(0, limit.Multiplier), func(c *Config) *float32 { return &c.MonsterMultiplier }),
	key.New("goldMultiplier", "Gold", "Scales the amount of treasure and breakables.",
		key.Float(0, limit.Multiplier), func(c *Config) *float32 { return &c.GoldMultiplier }),
	key.New("foodMultiplier", "Food", "Scales the amount of health and mana.",
		key.Float(0, limit.Multiplier), func(c *Config) *float32 { return &c.FoodMultiplier }),
	key.New("shopChance", "Shop chance", "A floor's chance of a shop, if it has a room to spare.",
		key.Float(0, 1), func(c *Config) *float32 { return &c.ShopChance }),
	key.New("vaultChance", "Vault chance", "A floor's chance of a locked room full of treasure, if it has a dead end to spare.",
		key.Float(0, 1), func(c *Config) *float32 { return &c.VaultChance }),
	key.New("lockChance", "Locked room chance", "A floor's chance of a locked lair with a prize, if it has a dead end to spare.",
		key.Float(0, 1), func(c *Config) *float32 { return &c.LockChance }),
	key.New("keyChance", "Key chance", "The chance that the key of a vault or a locked lair lies on the same floor. Other doors always have theirs.",
		key.Float(0, 1), func(c *Config) *float32 { return &c.KeyChance }),
	key.New("routeLocks", "Locks on the way", "How many doors and seals must be opened in turn to leave a floor. A mission has its own instead.",
		key.Int(0, 4), func(c *Config) *int { return &c.RouteLocks }),
	key.New("secrets", "Secrets", "How many secret rooms are dug into each floor, as far as there is rock. A mission's own count towards it.",
		key.Int(0, 8), func(c *Config) *int { return &c.Secrets }),
}

var capCodec = key.Int(0, limit.Horde)

// CapKeys declares the cap of each species that has a key for it. Setting
// one to the roster's own value leaves no entry in [Config.Caps].
func (b *Bestiary) CapKeys() key.Set[Config] {
	keys := make(key.Set[Config], 0, len(b.species))
	for i := range b.species {
		s := &b.species[i]
		if s.CapKey == "" {
			continue
		}
		codec := key.Codec[map[MonsterID]int]{
			Syntax: capCodec.Syntax,
			Parse: func(text string, caps *map[MonsterID]int, _ key.Catalogs) error {
				var n int
				if err := capCodec.Parse(text, &n, nil); err != nil {
					return err
				}
				*caps = withCap(*caps, s, n)
				return nil
			},
			Format: func(caps map[MonsterID]int) string { return capCodec.Format(capOf(caps, s)) },
			Check: func(caps *map[MonsterID]int, _ key.Catalogs) error {
				n := capOf(*caps, s)
				return capCodec.Check(&n, nil)
			},
		}
		keys = append(keys, key.New(s.CapKey, string(s.ID), "Size of the largest horde of "+string(s.ID)+"; 0 for none.",
			codec, func(c *Config) *map[MonsterID]int { return &c.Caps }))
	}
	return keys
}

func capOf(caps map[MonsterID]int, s *Species) int {
	if n, ok := caps[s.ID]; ok {
		return n
	}
	return s.Cap
}

// withCap returns caps with one changed. It leaves the map it was given alone.
func withCap(caps map[MonsterID]int, s *Species, n int) map[MonsterID]int {
	if capOf(caps, s) == n {
		return caps
	}
	changed := map[MonsterID]int{}
	maps.Copy(changed, caps)
	if changed[s.ID] = n; n == s.Cap {
		delete(changed, s.ID)
	}
	if len(changed) == 0 {
		return nil
	}
	return changed
}

// Cap returns the size of the largest horde of a species.
func (c *Config) Cap(s Species) int { return capOf(c.Caps, &s) }

// Validate reports what is wrong with c for the monsters of b.
func (c *Config) Validate(b *Bestiary) key.Problems {
	problems := configKeys.Check(c, nil)
	for _, id := range slices.Sorted(maps.Keys(c.Caps)) {
		n := c.Caps[id]
		if h, ok := b.hordes[id]; !ok || h.Pin != rolled {
			problems.Errorf("caps", "name a species or family of the roster", "%q has no cap", id)
		} else if err := capCodec.Check(&n, nil); err != nil {
			problems = append(problems, key.Blame(h.CapKey, err))
		}
	}
	return problems
}

// Lock seals a floor's way out until the party has found and pressed buttons.
type Lock struct {
	// Buttons is their number, up to 20. Zero means no lock.
	Buttons int
	// Disguised makes them look like mystery plates.
	Disguised bool
}
