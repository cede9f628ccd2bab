package campaign_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/campaign/playtest"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/xmlhw"
)

var barrierSeeds = flag.Int64("barriers.seeds", 1, "how many seeds to try of each layout and wall style")

// Each floor has another of the features that barriers must get along with.
var crowdedFloors = []string{
	"levels=4", "lobbies=0", "boss=0", "routeLocks=3", "secrets=2", "lockFloors=1:3", "bossFloor2=1", "timer3=1|600",
	"trap0=shooter_stone_ball:left:0:100:4", "mysteryButton0Loot=chest_red", "mysteryButton0Monsters=bat1:4", "mysteryFloor0=3:0",
	"monsters3=tower_static_frost,skeleton1",
}

func TestBarriersHoldInEveryLayoutAndStyle(t *testing.T) {
	for _, layout := range []string{"mission", "rooms", "cave", "prefab", "scatter"} {
		for _, theme := range []string{"a", "bonus1", "h"} {
			t.Run(layout+" "+theme, func(t *testing.T) {
				t.Parallel()
				p := settings(t, append(slices.Clone(crowdedFloors), "layouts="+layout, fmt.Sprintf("themes=%[1]s,%[1]s,%[1]s,%[1]s", theme))...)
				attempts := 0
				for seed := range *barrierSeeds {
					c, err := campaign.Build(t.Context(), p, 500+seed)
					require.NoError(t, err)
					assert.Empty(t, c.Report.Findings, "seed %d", c.Seed)
					for _, floor := range c.Slots {
						checkBarriers(t, floor, layout == "mission")
						attempts += floor.Attempts
					}
				}
				t.Logf("%.2f attempts a floor", float64(attempts)/float64(4**barrierSeeds))
			})
		}
	}
}

func TestAnAnnexIsNoPartOfTheCaveRoundIt(t *testing.T) {
	p := settings(t, "levels=8", "lobbies=0", "boss=0", "layouts=cave", "secrets=8")
	overlaps := 0
	for _, floor := range build(t, p, 3).Slots {
		for _, barrier := range floor.Barriers {
			for i := 0; i < len(floor.Rooms) && barrier.Kind == objects.SecretWall; i++ {
				if i == barrier.To || !floor.Rooms[i].Bounds.Overlaps(floor.Rooms[barrier.To].Bounds) {
					continue
				}
				overlaps++
				for tile := range floor.Plan.Cells(barrier.To) {
					require.False(t, floor.Rooms[i].Holds(tile), "%s: room %d holds %v of a secret", floor.File, i, tile)
				}
			}
		}
	}
	require.Positive(t, overlaps)
}

func checkBarriers(t *testing.T, floor *campaign.Slot, mission bool) {
	count := func(is func(*objects.Barrier) bool) int {
		return len(slices.DeleteFunc(slices.Clone(floor.Barriers), func(b *objects.Barrier) bool { return !is(b) }))
	}
	assert.GreaterOrEqual(t, count(func(b *objects.Barrier) bool { return b.Kind == objects.SecretWall }), 2)
	if !mission {
		assert.Equal(t, 3, count(func(b *objects.Barrier) bool { return !b.Optional && !b.Final }))
		wayOut := floor.Rooms[slices.IndexFunc(floor.Rooms, func(r objects.Room) bool { return r.Role == objects.Exit || r.Role == objects.Goal })]
		assert.GreaterOrEqual(t, wayOut.Stage, 3, "the locks open in turn")
	}
	older, err := playtest.Level(t.Context(), floor.Level, playtest.Options{ID: floor.ID, WithoutOlder: true, MustHold: func(xmlhw.ID) bool { return false }})
	require.NoError(t, err)
	assert.True(t, older.Winnable, "%v", older.Findings)
	assert.Empty(t, older.Findings.Errors())
}
