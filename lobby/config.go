package lobby

import (
	"slices"
	"strings"

	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/codecs"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params/key"
)

// These limits catch typing slips.
const (
	maxGold     = 5_000_000
	maxUpgrades = 10_000
)

// Config is one lobby.
type Config struct {
	Preset PresetID
	// Gold is paid in full to every player. It is a multiple of 500.
	Gold int
	// Shops are the columns on sale, in any order. A stall with none is left out.
	Shops    []Column
	Upgrades Upgrades
	// Music replaces the preset's own track, unless it is empty.
	Music objects.Track
	// Signs are left to the caller of [Build], as a decorator.
	Signs objects.Signs
}

// Upgrades counts the free pickups: damage, defense, health and mana, then
// the same four at twice the strength.
type Upgrades [len(upgradeItems)]int

var upgradeItems = [...]objects.ItemID{
	"upgrade_damage", "upgrade_defense", "upgrade_health", "upgrade_mana",
	"upgrade_damage_2", "upgrade_defense_2", "upgrade_health_2", "upgrade_mana_2",
}

// DefaultConfig returns the house, with every column and 10,000 gold.
func DefaultConfig() Config { return Config{Preset: houseID, Gold: 10_000, Shops: allColumns()} }

// Keys declares the settings of a [Config].
func (*Config) Keys() key.Set[Config] { return slices.Clone(configKeys) }

var configKeys = key.Set[Config]{
	key.New("Preset", "Room", "The place that the lobby is.",
		key.From[PresetID](catalog.LobbyPresets), func(c *Config) *PresetID { return &c.Preset }),
	key.New("Gold", "Gold", "Gold for every player, in steps of 500.",
		key.Int(0, maxGold), func(c *Config) *int { return &c.Gold }),
	key.New("Shops", "Shop columns", "What the stalls sell, separated by spaces.",
		key.List(" ", 64, key.OneOf[Column](ColumnChoices()...)), func(c *Config) *[]Column { return &c.Shops }),
	key.New("Upgrades", "Free upgrades", "Eight counts: damage, defense, health and mana, then the same at twice the strength.",
		upgradesCodec(), func(c *Config) *Upgrades { return &c.Upgrades }),
	key.New("Music", "Music", "The track that plays. The default is the room's own.",
		codecs.Track(), func(c *Config) *objects.Track { return &c.Music }),
	key.New("Signs", "Signs", "The texts of up to 8 signposts by the arrival, with | between them.",
		codecs.Signs(), func(c *Config) *objects.Signs { return &c.Signs }),
}

// upgradesCodec takes any white space between counts, and missing ones as 0.
func upgradesCodec() key.Codec[Upgrades] {
	var fields []key.Key[Upgrades]
	for i, item := range upgradeItems {
		name := strings.TrimPrefix(string(item), "upgrade_")
		label := strings.ToUpper(name[:1]) + strings.Replace(name[1:], "_2", " II", 1)
		fields = append(fields, key.New(name, label, "", key.Int(0, maxUpgrades), func(u *Upgrades) *int { return &u[i] }))
	}
	codec := key.Record(" ", fields...)
	parse := codec.Parse
	codec.Parse = func(text string, u *Upgrades, ids key.Catalogs) error {
		var counts Upgrades
		if err := parse(strings.Join(strings.Fields(text), " "), &counts, ids); err != nil {
			return err
		}
		*u = counts
		return nil
	}
	return codec
}

// Validate reports what is wrong with c. It needs the catalog "lobby-presets" in ids.
func (c *Config) Validate(ids key.Catalogs) key.Problems {
	problems := configKeys.Check(c, ids)
	if c.Gold%limit.DiamondValue != 0 {
		problems.Errorf("Gold", "use a multiple of 500", "%d cannot be paid in diamonds of %d", c.Gold, limit.DiamondValue)
	}
	if len(c.Shops) == 0 {
		problems.Warnf("Shops", "list some columns, such as power", "the lobby has nothing to buy")
	}
	return problems
}

// SoldOut warns if the columns that player tweaks have emptied are all that c sells.
func (c *Config) SoldOut(emptied []string) (problems key.Problems) {
	if len(c.Shops) > 0 && len(c.onSale(emptied)) == 0 {
		problems.Warnf("Shops", "add other columns or keep one of their upgrades", "the player settings leave the lobby nothing to sell")
	}
	return problems
}

func (c *Config) onSale(emptied []string) []Column {
	return slices.DeleteFunc(slices.Clone(c.Shops), func(column Column) bool { return slices.Contains(emptied, string(column)) })
}
