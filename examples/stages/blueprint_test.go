package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/campaign/stagetest"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/xmlhw"
)

func floorsWith(t *testing.T, settings string, plugins ...campaign.Option) (floors []*campaign.Slot) {
	ext, err := campaign.Extension(plugins...)
	require.NoError(t, err)
	p, _, err := params.Read(strings.NewReader("levels=5\nlobbies=0\nboss=0\n"+settings), ext)
	require.NoError(t, err)
	for seed := range int64(6) {
		c, err := campaign.Build(t.Context(), p, seed, plugins...)
		require.NoError(t, err)
		require.Empty(t, c.Report.Findings)
		floors = append(floors, c.Slots...)
	}
	return floors
}

func TestKeyChainIsOnEveryWinningRoute(t *testing.T) {
	require.NoError(t, stagetest.Caster(t.Context(), keyChain{}, "layouts=rooms"))
	for _, floor := range floorsWith(t, "vaultChance=0\nlockChance=0", campaign.WithCaster("chain", keyChain{})) {
		var deeds []playtest.Deed
		for _, step := range floor.Report.Route.Steps {
			if step.Deed == "take-key" || step.Deed == "open-door" {
				deeds = append(deeds, step.Deed)
			}
		}
		require.Equal(t, []playtest.Deed{"take-key", "open-door", "take-key", "open-door"}, deeds)
	}
}

func TestThroneRoomHoldsItsCourtAlone(t *testing.T) {
	for _, floor := range floorsWith(t, "layouts=throne", campaign.WithPlanner("throne", throneRoom{}), campaign.WithDecorator("court", throneRoom{})) {
		hall := floor.Rooms[slices.IndexFunc(floor.Rooms, func(room objects.Room) bool { return room.Kept })]
		require.Equal(t, objects.Kept, hall.Role)
		var inside []xmlhw.Path
		for _, o := range slices.Concat(floor.Level.Actors, floor.Level.Items) {
			if objects.TileOf(o.Pos).In(hall.Bounds) {
				inside = append(inside, o.Type)
			}
		}
		require.Equal(t, []xmlhw.Path{"actors/skeleton_1_mb.xml", "actors/skeleton_1_elite.xml", "actors/skeleton_1_elite.xml"}, inside)
	}
}

func TestEachFloorHasAnOffering(t *testing.T) {
	for _, floor := range floorsWith(t, "", campaign.WithDecorator("offering", offering{})) {
		require.Contains(t, string(floor.Level.AppendXML(nil)), "The offering is taken")
	}
}
