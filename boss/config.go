package boss

import (
	"slices"
	"strconv"

	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/codecs"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw"
)

// The sizes of an arena's interior, in tiles.
const (
	minWidth  = 14
	minHeight = 18
	maxSide   = 256
)

const (
	maxDensity  = 0.25 // twice this cannot be crossed
	maxSpacing  = 64
	maxClusters = 64
	maxBatch    = 500
	// maxSpawnPoints bounds a whole fight, since each point is a script node.
	maxSpawnPoints = 10_000
)

// Config is one arena.
type Config struct {
	Mode          Mode
	Theme         walls.ThemeID
	Music         objects.Track
	FloorPattern  FloorPattern
	Width, Height Range
	Cover         Cover
	// MonsterMultiplier scales the counts of waves, rounding down.
	MonsterMultiplier, FoodMultiplier float32
	// BodyguardVariants swaps five monsters for the twins that guard the
	// game's own bosses, which drop no loot.
	BodyguardVariants bool

	// Encounter and Spawn apply to a [BossFight].
	Encounter
	Spawn Spawn
	// Survival applies to a [SurvivalRound].
	Survival Survival
}

// Mode is what wins an arena.
type Mode string

// A fight is won by killing its bosses, and a round by outlasting its clock.
const (
	BossFight     Mode = "boss"
	SurvivalRound Mode = "survival"
)

// Range is the whole numbers from Min through Max.
type Range struct{ Min, Max int }

// Cover is an arena's pillars, which stop movement and shots.
type Cover struct {
	Pattern Pattern
	// Density is the share of the floor that they aim to take.
	Density float32
	// RingSpacing is the least stride of a "ring", in tiles.
	RingSpacing int
	// Clusters is the number of "gaussian" clusters.
	Clusters int
}

// Spawn is how a fight places the monsters that do not come from "anchors".
type Spawn struct {
	// Spacing is the distance that a tier's spawn points try to keep.
	Spacing int
	// RingSpacing and Clusters are as in [Cover].
	RingSpacing, Clusters int
	// BatchSize is the most monsters of one [Squad] that appear at once.
	BatchSize     int
	BatchInterval xmlhw.Millis
}

// Clone returns a copy of c that shares no memory with it.
func (c *Config) Clone() Config {
	clone := *c
	clone.Encounter = c.clone()
	s := &clone.Survival
	s.Waves, s.Buffs = slices.Clone(s.Waves), slices.Clone(s.Buffs)
	s.Drops, s.Traps = slices.Clone(s.Drops), slices.Clone(s.Traps)
	return clone
}

// Keys declares the settings of a [Config].
func (*Config) Keys() key.Set[Config] { return slices.Clone(configKeys) }

var configKeys = slices.Concat(
	key.Set[Config]{
		key.New("Mode", "Mode", "What opens the way out.",
			key.OneOf[Mode](
				key.Choice{ID: string(BossFight), Help: "kill the bosses"},
				key.Choice{ID: string(SurvivalRound), Help: "outlast a clock"},
			), func(c *Config) *Mode { return &c.Mode }),
		key.New("Theme", "Theme", "The art of the walls and the floor.",
			key.From[walls.ThemeID](catalog.Themes), func(c *Config) *walls.ThemeID { return &c.Theme }),
		key.New("Music", "Music", "The track that plays from arrival.",
			codecs.Track(), func(c *Config) *objects.Track { return &c.Music }),
		key.New("FloorPattern", "Floor pattern", "The figure that a mixed theme's tiles make.",
			floorPatternCodec(), func(c *Config) *FloorPattern { return &c.FloorPattern }).Needs(mixedTheme),
		key.New("Width", "Width", "The range of the arena's width in tiles.",
			rangeCodec(minWidth), func(c *Config) *Range { return &c.Width }),
		key.New("Height", "Height", "The range of the arena's height in tiles.",
			rangeCodec(minHeight), func(c *Config) *Range { return &c.Height }),
		key.New("Cover", "Cover", "Pillars that stop movement and shots.",
			coverCodec(), func(c *Config) *Cover { return &c.Cover }),
		key.New("MonsterMultiplier", "Monsters", "Scales the counts of waves, rounding down.",
			key.Float(0, limit.Multiplier), func(c *Config) *float32 { return &c.MonsterMultiplier }).Needs(someMonsters),
		key.New("FoodMultiplier", "Food", "Scales the health and mana that lie in the arena.",
			key.Float(0, limit.Multiplier), func(c *Config) *float32 { return &c.FoodMultiplier }),
		key.New("BodyguardVariants", "Bodyguard twins", "Swaps five wave monsters for the bosses' own guards, which drop no loot.",
			wordFlag(), func(c *Config) *bool { return &c.BodyguardVariants }).Needs(someTwins),
		key.New("Pool", "Bosses", "The bosses that the seed draws from. Repeat one to give it weight.",
			poolCodec(catalog.Bosses), func(c *Config) *[]ID { return &c.Pool }).Needs(bossMode, drawnBosses),
		key.New("Count", "Boss count", "How many bosses are drawn.",
			key.Int(1, maxBosses), func(c *Config) *int { return &c.Count }).Needs(bossMode, drawnBosses),
		key.New("Spawn", "Spawn points", "How monsters that do not come from the anchors are spread out and batched.",
			spawnCodec(), func(c *Config) *Spawn { return &c.Spawn }).Needs(bossMode, patternedMonsters),
	},
	key.Within("", "", encounterKeys(catalog.Bosses, waveCodec(true), limit.RoomSpewers), func(c *Config) *Encounter { return &c.Encounter }).Needs(bossMode),
	key.Within("Survival", "", survivalKeys(), func(c *Config) *Survival { return &c.Survival }).Needs(survivalMode),
)

func rangeCodec(least int) key.Codec[Range] {
	return key.Record(",",
		key.New("min", "Least", "", key.Int(least, maxSide), func(r *Range) *int { return &r.Min }),
		key.New("max", "Most", "", key.Int(least, maxSide), func(r *Range) *int { return &r.Max }),
	)
}

func coverCodec() key.Codec[Cover] {
	return key.Record(",",
		key.New("pattern", "Pattern", "", key.OneOf[Pattern](patterns()...), func(c *Cover) *Pattern { return &c.Pattern }),
		key.New("density", "Density", "The share of the floor under pillars.",
			key.Float(0, maxDensity), func(c *Cover) *float32 { return &c.Density }),
		key.New("ringSpacing", "Ring spacing", "The least tiles between the pillars of a ring.",
			key.Int(1, maxSpacing), func(c *Cover) *int { return &c.RingSpacing }),
		key.New("clusters", "Clusters", "The number of gaussian clusters.",
			key.Int(1, maxClusters), func(c *Cover) *int { return &c.Clusters }),
	)
}

func spawnCodec() key.Codec[Spawn] {
	return key.Record(",",
		key.New("spacing", "Spacing", "The tiles between a tier's spawn points.",
			key.Int(1, maxSpacing), func(s *Spawn) *int { return &s.Spacing }),
		key.New("ringSpacing", "Ring spacing", "The least tiles between the points of a ring.",
			key.Int(1, maxSpacing), func(s *Spawn) *int { return &s.RingSpacing }),
		key.New("clusters", "Clusters", "The number of gaussian clusters.",
			key.Int(1, maxClusters), func(s *Spawn) *int { return &s.Clusters }),
		key.New("batchSize", "Batch size", "The most monsters of one kind that appear at once.",
			key.Int(1, maxBatch), func(s *Spawn) *int { return &s.BatchSize }),
		key.New("batchIntervalMs", "Batch interval", "Milliseconds between batches.",
			intervalCodec(), func(s *Spawn) *xmlhw.Millis { return &s.BatchInterval }),
	)
}

// wordFlag is a flag written as true or false, which is all that the older
// tools read for its key.
func wordFlag() key.Codec[bool] {
	codec := key.Flag()
	codec.Format = strconv.FormatBool
	return codec
}
