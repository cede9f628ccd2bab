package objects_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/codecs"
	"github.com/hwgen/hwgen/internal/floortest"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/xmlhw"
)

func TestLootMatchesTheGame(t *testing.T) {
	type item struct {
		ID           objects.ItemID
		Path         xmlhw.Path
		Gold, Amount float64
	}
	game := floortest.Table[struct {
		Chests, Money, Pickups []item
		MysteryLoot            []string
	}](t, "items.json")
	loot := catalog.Loot()
	require.Len(t, loot, len(game.MysteryLoot))
	assert.Equal(t, loot[len(loot)-len(game.Pickups):], catalog.Pickups())

	for i, it := range slices.Concat(game.Chests, game.Money, game.Pickups) {
		assert.Equal(t, game.MysteryLoot[i], loot[i].ID)
		assert.Equal(t, it.Path, objects.ItemID(loot[i].ID).Path())
		if worth := it.Gold + it.Amount; worth >= 1 {
			assert.Contains(t, loot[i].Help, fmt.Sprintf(" %g ", worth))
		}
	}
}

func TestDropsCodecs(t *testing.T) {
	var drops objects.Drops
	require.NoError(t, codecs.Loot().Parse("chest_red|mana_2:64|chest_red:2", &drops, nil))
	assert.Equal(t, objects.Drops{{"chest_red", 1}, {"mana_2", 64}, {"chest_red", 2}}, drops)
	assert.Equal(t, []string{"warning"}, floortest.Summary(t, drops.Repeats()))
	assert.NoError(t, codecs.Loot().Check(&drops, nil))
	assert.ErrorContains(t, codecs.Pickups().Check(&drops, nil), "chest_red")
	assert.ErrorContains(t, codecs.Pickups().Check(&objects.Drops{{"mana_2", 65}}, nil), "1 to 64")
}

func FuzzLootCodec(f *testing.F) {
	f.Add("chest_red|mana_2:64")
	codec := codecs.Loot()
	f.Fuzz(func(t *testing.T, text string) { floortest.RequireRoundTrip(t, codec, text, nil) })
}
