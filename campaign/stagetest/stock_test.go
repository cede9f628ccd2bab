package stagetest_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/boss"
	"github.com/hwgen/hwgen/buffs"
	"github.com/hwgen/hwgen/campaign/stagetest"
	"github.com/hwgen/hwgen/lobby"
	"github.com/hwgen/hwgen/mystery"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/timer"
	"github.com/hwgen/hwgen/walls"
	"github.com/hwgen/hwgen/xmlhw/script"
)

func TestStockPlannersPass(t *testing.T) {
	p := params.Default()
	for _, id := range []params.LayoutID{params.RoomsLayout, params.CaveLayout, params.PrefabLayout, params.ScatterLayout} {
		planner, ok := p.Planner(id)
		require.True(t, ok)
		assert.NoError(t, stagetest.Planner(t.Context(), planner), id)
	}
}

func TestStockThemesPass(t *testing.T) {
	for _, choice := range walls.Catalog().Choices() {
		t.Run(choice.ID, func(t *testing.T) {
			t.Parallel()
			theme, _ := walls.Stock(walls.ThemeID(choice.ID))
			var settings []string
			if strings.Contains(choice.ID, "_") {
				// It differs from its family's plain theme in the ground alone.
				settings = []string{"levels=1", "boss=0", "monsterMultiplier=0", "goldMultiplier=0"}
			}
			assert.NoError(t, stagetest.Theme(t.Context(), theme, settings...))
		})
	}
}

func TestStockLobbyPresetsPass(t *testing.T) {
	for _, choice := range lobby.Catalog().Choices() {
		preset, _ := lobby.Stock(lobby.PresetID(choice.ID))
		assert.NoError(t, stagetest.LobbyPreset(t.Context(), preset), choice.ID)
	}
}

func TestStockRosterPasses(t *testing.T) {
	assert.NoError(t, stagetest.Roster(t.Context(), objects.StockRoster()))
}

func TestStockPopulatorPasses(t *testing.T) {
	assert.NoError(t, stagetest.Populator(t.Context(), objects.Hordes{}))
}

func TestStockDecoratorsPass(t *testing.T) {
	clock := timer.DefaultConfig()
	clock.Enabled, clock.Seconds = true, 600 // Longer than any fight.
	button := mystery.Button{
		Text:     "Run!",
		Loot:     objects.Drops{{Item: "mana_2", Count: 2}},
		Monsters: []mystery.Squad{{Monster: "skeleton1", Count: 3}},
		Traps:    objects.Traps{objects.DefaultTrap()},
	}
	for name, decorator := range map[string]objects.Decorator{
		"buffs":   buffs.Auras{{Buff: "bloodlust", Target: script.Players}},
		"timer":   clock,
		"music":   objects.Track("act1"),
		"traps":   objects.Traps{objects.DefaultTrap()},
		"mystery": &mystery.Plates{Pool: []mystery.Button{button}, Config: mystery.Config{Plates: mystery.Picks{Count: 4, Buttons: []int{0}}}},
	} {
		assert.NoError(t, stagetest.Decorator(t.Context(), decorator), name)
	}
}

func TestStockArenaBuilderPasses(t *testing.T) {
	assert.NoError(t, stagetest.ArenaBuilder(t.Context(), boss.Arenas{}))
}
