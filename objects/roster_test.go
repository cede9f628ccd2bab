package objects_test

import (
	"cmp"
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/internal/catalog"
	"github.com/hwgen/hwgen/internal/reference"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/xmlhw"
)

func TestStockRosterMatchesTheGame(t *testing.T) {
	var game struct {
		Types, Families []struct {
			ID                 objects.MonsterID
			CapKey             string
			Cap, StockCap      int
			UpgradeChance      float32
			DefaultTier        int
			BlockingWreckTiers []int
			Tiers              []xmlhw.Path
			Members            []objects.MonsterID
		}
	}
	require.NoError(t, json.Unmarshal(reference.Read(t, "game/monsters.json"), &game))
	b := objects.StockBestiary()
	require.Len(t, b.Species(), len(game.Types)+len(game.Families))
	for _, want := range append(game.Types, game.Families...) {
		got, ok := b.Lookup(want.ID)
		require.True(t, ok, want.ID)
		assert.Equal(t, want.CapKey, got.CapKey)
		assert.Equal(t, cmp.Or(want.StockCap, want.Cap), got.Cap, want.ID)
		assert.Equal(t, want.Members, got.Members)
		require.Len(t, got.Tiers, len(want.Tiers))
		for i, tier := range got.Tiers {
			assert.Equal(t, want.Tiers[i], tier.Actor)
			assert.Equal(t, slices.Contains(want.BlockingWreckTiers, i), tier.SolidWreck, tier.Actor)
		}
		if len(want.Tiers) > 2 {
			assert.Equal(t, want.UpgradeChance, got.Upgrade, want.ID)
		}
		if usual, ok := b.Tier(want.ID); assert.Equal(t, want.Tiers != nil, ok) && ok {
			assert.Equal(t, want.Tiers[want.DefaultTier], usual.Actor)
		}
	}
}

func TestCatalogsSpellEachWaveActorOneWay(t *testing.T) {
	ids := objects.StockBestiary().Catalogs()
	for id, want := range map[string][2]bool{
		"lich": {true, true}, "lich#3": {true, true}, "lich#1": {true, false}, "lich#4": {false, false},
		"spider#0": {true, false}, "tower_nova": {true, false}, "tower_nova#0": {false, false},
	} {
		_, inPool := ids[catalog.Monsters].Find(id)
		_, inWaves := ids[catalog.WaveMonsters].Find(id)
		assert.Equal(t, want, [2]bool{inPool, inWaves}, id)
	}
}

func TestNewBestiaryRefusesBadRosters(t *testing.T) {
	bat := []objects.Tier{{Actor: "actors/bat_1.xml"}}
	for want, roster := range map[string]objects.SpeciesList{
		"repeated":           {{ID: "bat", Tiers: bat}, {ID: "bat", Tiers: bat}},
		"one of #":           {{ID: "bat#1", Tiers: bat}},
		"tiers or members":   {{ID: "bat"}},
		"has cap -1":         {{ID: "bat", Tiers: bat, Cap: -1}},
		"not a monster with": {{ID: "flock", Members: []objects.MonsterID{"flock"}}},
	} {
		_, err := objects.NewBestiary(roster)
		assert.ErrorContains(t, err, want)
	}
}

func TestCapKeysLeaveTheOldConfigAlone(t *testing.T) {
	bats, ok := objects.StockBestiary().CapKeys().Lookup("MAXBATS1")
	require.True(t, ok)
	first := objects.DefaultConfig()
	require.NoError(t, bats.Parse("7", &first, nil))
	second := first
	require.NoError(t, bats.Parse("200", &second, nil))
	assert.Equal(t, "7", bats.Format(&first))
	assert.Equal(t, objects.DefaultConfig(), second)
}
