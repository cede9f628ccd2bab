package encounter

import (
	"slices"

	"github.com/hwgen/hwgen/params/key"
)

// Difficulty scales the threat of every floor: "easy", "normal", "hard" or "brutal".
type Difficulty string

// The difficulties have 70, 100, 130 and 170 percent of the threat.
const (
	easy   Difficulty = "easy"
	normal Difficulty = "normal"
	hard   Difficulty = "hard"
	brutal Difficulty = "brutal"
)

var difficultyPercent = map[Difficulty]int{easy: 70, normal: 100, hard: 130, brutal: 170}

// partnerPercent is the threat that each further player adds. It is modest,
// since the game's own balance gives monsters more health for each.
const partnerPercent = 25

// Config is the pacing of a campaign.
type Config struct {
	// Enabled has a [Populator] fill the floors, in place of hordes.
	Enabled    bool
	Difficulty Difficulty
	// Party is the number of players.
	Party int
	// FirstThreat and LastThreat are the budgets of the first and last floors.
	FirstThreat, LastThreat int
	// Bend shapes the curve between them: 0 is straight, 1 starts flat and ends
	// steep, and -1 does the opposite.
	Bend float32
	// Wealth is the share of one class's upgrades that all the gold can buy.
	Wealth float32
	// SideGold is the share of a floor's gold that lies off the shortest route.
	SideGold float32
}

// DefaultConfig returns a curve that suits about nine floors, switched off.
func DefaultConfig() Config {
	return Config{Difficulty: normal, Party: 1, FirstThreat: 4000, LastThreat: 22_000, Bend: 0.2, Wealth: 0.66, SideGold: 0.8}
}

// Keys declares the settings of a [Config].
func (*Config) Keys() key.Set[Config] { return slices.Clone(configKeys) }

const leastThreat, mostThreat = 100, 200_000

var configKeys = append(key.Set[Config]{
	key.New("pacing", "Pacing", "Fills floors with staged encounters and treasure on a budget, in place of hordes and heaps.",
		key.Flag(), func(c *Config) *bool { return &c.Enabled }),
}, key.Set[Config]{
	key.New("pacing.difficulty", "Difficulty", "Scales the threat of every floor.",
		key.OneOf[Difficulty](
			key.Choice{ID: string(easy), Help: "70% of the threat"},
			key.Choice{ID: string(normal), Help: "The threat as it is set"},
			key.Choice{ID: string(hard), Help: "130% of the threat"},
			key.Choice{ID: string(brutal), Help: "170% of the threat"},
		), func(c *Config) *Difficulty { return &c.Difficulty }),
	key.New("pacing.party", "Players", "Each player after the first adds 25% to the threat.",
		key.Int(1, 4), func(c *Config) *int { return &c.Party }),
	key.New("pacing.firstThreat", "First floor's threat", "The budget of the first floor. A bat has a threat of 7, and a skeleton 64.",
		key.Int(leastThreat, mostThreat), func(c *Config) *int { return &c.FirstThreat }),
	key.New("pacing.lastThreat", "Last floor's threat", "The budget of the last floor, if there are several.",
		key.Int(leastThreat, mostThreat), func(c *Config) *int { return &c.LastThreat }),
	key.New("pacing.bend", "Bend of the curve", "At 0 the threat rises evenly. At 1 it starts flat and ends steep, and at -1 the opposite.",
		key.Float(-1, 1), func(c *Config) *float32 { return &c.Bend }),
	key.New("pacing.wealth", "Wealth", "The share of one class's upgrades that all the campaign's gold can buy, that of lobbies included.",
		key.Float(0, 2), func(c *Config) *float32 { return &c.Wealth }),
	key.New("pacing.sideGold", "Gold off the route", "The share of a floor's gold that lies in side rooms, trials and secrets.",
		key.Float(0, 1), func(c *Config) *float32 { return &c.SideGold }),
}.Needs(key.Need[Config]{
	Met:  func(c *Config) bool { return c.Enabled },
	Lack: "pacing is off", Remedy: "set pacing=1",
})...)

// Validate returns what is wrong with c. The zero Config is valid, and off.
func (c *Config) Validate() key.Problems {
	if *c == (Config{}) {
		return nil
	}
	return configKeys.Check(c, nil)
}
