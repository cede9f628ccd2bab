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
	"github.com/hwgen/hwgen/campaign/search"
	"github.com/hwgen/hwgen/layout"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params"
)

var (
	adventureSeeds = flag.Int64("adventure.seeds", 12, "how many seeds of the adventure to measure")
	adventureFrom  = flag.Int64("adventure.from", 1, "the first of them")
)

func TestAdventureFloorsHaveSomethingToWorkOut(t *testing.T) {
	p, err := params.ReadPreset("adventure")
	require.NoError(t, err)
	series, err := campaign.NewSeries(p)
	require.NoError(t, err)
	var steps, retraced []int
	var floors, threeSteps, inTurn, keyDoor, rooms, rectangles int
	graphs := map[string]int{}
	for seed := range *adventureSeeds {
		c, err := series.Build(t.Context(), *adventureFrom+seed)
		require.NoError(t, err)
		require.Empty(t, c.Report.Findings, "seed %d", c.Seed)
		for _, s := range c.Slots {
			if s.Kind != objects.Dungeon {
				continue
			}
			measure := func(name string) int {
				m, err := search.ParseMeasure(name)
				require.NoError(t, err)
				return m.Of(&campaign.Campaign{Slots: []*campaign.Slot{s}})
			}
			assert.Positive(t, measure("loops"))
			assert.Positive(t, measure("secrets"))
			floors++
			steps, retraced = append(steps, measure("steps")), append(retraced, 100*measure("backtrack")/measure("route"))
			threeSteps += one(measure("steps") >= 3)
			keyDoor += one(slices.ContainsFunc(s.Report.Route.Steps, func(step playtest.Step) bool { return step.Deed == "open-door" }))
			inTurn += one(slices.ContainsFunc(s.Barriers, func(b *objects.Barrier) bool { return secondOnRoute(s, b) }))
			for _, room := range s.Rooms {
				rooms, rectangles = rooms+1, rectangles+one(s.Plan.Grid.All(room.Bounds, layout.Floor))
			}
			graphs[graphShape(s)]++
		}
	}
	commonest := 0
	for _, n := range graphs {
		commonest = max(commonest, n)
	}
	t.Logf("%d floors: %d with three steps or more, median %d; %d with barriers in turn; %d with a key door; median %d%% retraced; %d of %d rooms rectangles; commonest graph %d times",
		floors, threeSteps, median(steps), inTurn, keyDoor, median(retraced), rectangles, rooms, commonest)
	assert.GreaterOrEqual(t, 100*threeSteps/floors, 90)
	assert.GreaterOrEqual(t, median(steps), 5)
	assert.GreaterOrEqual(t, 100*inTurn/floors, 80)
	assert.GreaterOrEqual(t, 100*keyDoor/floors, 50)
	assert.Less(t, median(retraced), 25)
	assert.LessOrEqual(t, 3*rectangles, rooms)
	assert.LessOrEqual(t, 50*commonest, floors)
}

func one(counts bool) int {
	if counts {
		return 1
	}
	return 0
}

func median(values []int) int { return slices.Sorted(slices.Values(values))[len(values)/2] }

// secondOnRoute reports whether the route opens a barrier whose opener lies behind another.
func secondOnRoute(s *campaign.Slot, b *objects.Barrier) bool {
	behind := slices.ContainsFunc(b.Openers, func(o objects.Opener) bool { return s.Rooms[o.Room].Stage > 0 })
	return behind && b.Holds && slices.ContainsFunc(s.Report.Route.Steps, func(step playtest.Step) bool {
		for _, at := range append(step.Opens, step.Pos) {
			if objects.TileOf(at).In(b.Span.Inset(-2)) {
				return true
			}
		}
		return false
	})
}

// graphShape returns text that is the same for floors with the same graph, however their rooms are numbered.
func graphShape(s *campaign.Slot) string {
	links := make([]string, len(s.Rooms))
	for _, p := range s.Plan.Passages {
		links[p.From] += "/"
		links[p.To] += "/"
	}
	for i := range links {
		links[i] += fmt.Sprint(s.Rooms[i].Stage)
	}
	slices.Sort(links)
	return fmt.Sprint(links)
}
