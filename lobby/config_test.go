package lobby_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/floortest"
	"github.com/hwgen/hwgen/lobby"
	"github.com/hwgen/hwgen/params/key"
)

var ids = key.Catalogs{catalog.LobbyPresets: lobby.Catalog()}

func set(c *lobby.Config, line string) error {
	name, value, _ := strings.Cut(line, "=")
	k, _ := new(lobby.Config).Keys().Lookup(name)
	return k.Parse(value, c, ids)
}

func TestValidate(t *testing.T) {
	for line, want := range map[string][]string{
		"Preset=Sky-Shop":    nil,
		"Gold=0":             nil,
		"Gold=5000000":       nil,
		"Shops=power  off1":  nil,
		"Shops=":             {"warning Shops"},
		"Gold=750":           {"error Gold"},
		"Gold=-500":          {"error Gold"},
		"Gold=5000500":       {"error Gold"},
		"Upgrades=0 0 10001": {"error Upgrades"},
		"Upgrades=-1":        {"error Upgrades"},
	} {
		c := lobby.DefaultConfig()
		require.NoError(t, set(&c, line))
		assert.Equal(t, want, floortest.Summary(t, c.Validate(ids)), line)
	}
}

func TestUpgradesThatAreLeftOutAreZero(t *testing.T) {
	c := lobby.Config{Upgrades: lobby.Upgrades{9, 9, 9, 9, 9, 9, 9, 9}}
	require.NoError(t, set(&c, "Upgrades=1  2\t3"))
	assert.Equal(t, lobby.Upgrades{1, 2, 3}, c.Upgrades)
	assert.ErrorContains(t, set(&c, "Upgrades=1 1 1 1 1 1 1 1 1"), "too many")
	assert.ErrorContains(t, set(&c, "Upgrades=1 1.5"), "defense")
}

func TestSoldOutWarnsOnlyIfNothingIsLeft(t *testing.T) {
	c := lobby.Config{Shops: []lobby.Column{"combo1", "power"}}
	assert.Empty(t, c.SoldOut([]string{"off5"}))
	assert.Empty(t, c.SoldOut([]string{"combo1"}))
	assert.ErrorContains(t, c.SoldOut([]string{"combo1", "power"}), "nothing to sell")
}

func FuzzKeys(f *testing.F) {
	f.Add("1 2  3")
	f.Add("power off1")
	f.Fuzz(func(t *testing.T, text string) {
		for _, k := range new(lobby.Config).Keys() {
			var first, second lobby.Config
			if k.Parse(text, &first, ids) == nil {
				require.NoError(t, k.Parse(k.Format(&first), &second, ids))
				require.Equal(t, first, second)
			}
		}
	})
}
