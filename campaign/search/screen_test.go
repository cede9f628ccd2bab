package search_test

import (
	"cmp"
	"flag"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/campaign/search"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/timer"
)

var screenSeeds = flag.Int64("screen.seeds", 30, "seeds on which to compare a search with whole campaigns")

func TestDecidingEarlyFindsWhatWholeCampaignsShow(t *testing.T) {
	guarded := params.Default()
	guarded.Floors[1].Boss.Enabled = true
	for _, p := range []params.Params{params.Default(), guarded} {
		var whole []*campaign.Campaign
		for seed := range *screenSeeds {
			c, err := campaign.Build(t.Context(), p, seed)
			require.NoError(t, err)
			whole = append(whole, c)
		}
		for _, text := range []string{
			"vaults >= 3 and boss = dragon", "boss != lich", "floor3.route > 100", "min.rooms >= 12, doors > 6 or floor1.shops = 0, gold > 0",
		} {
			where := condition(t, text)
			var want, got []int64
			for _, c := range whole {
				if where.Holds(c) {
					want = append(want, c.Seed)
				}
			}
			found, err := search.Seeds(t.Context(), p, search.Query{Count: *screenSeeds, Where: where, Limit: 100_000})
			require.NoError(t, err)
			for _, m := range found.Matches {
				got = append(got, m.Seed)
			}
			assert.NotEmpty(t, want, text)
			assert.Less(t, len(want), len(whole), text)
			assert.Equal(t, want, got, text)
		}
	}
}

func TestRankingEarlyKeepsWhatWholeCampaignsShow(t *testing.T) {
	const kept = 3
	seeds, where := 3**screenSeeds, condition(t, "boss != lich")
	var whole []*campaign.Campaign
	for seed := range seeds {
		if c := build(t, seed); where.Holds(c) {
			whole = append(whole, c)
		}
	}
	// One core has the smallest batches, so most seeds meet a full list.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for name, lowest := range map[string]bool{"floor3.vaults": false, "floor4.doors": true, "floor2.route": false, "floor1.gold": true} {
		rank, err := search.ParseMeasure(name)
		require.NoError(t, err)
		var want []search.Match
		for _, c := range whole {
			want = append(want, search.Match{Seed: c.Seed, Values: []search.Value{{Measure: name, Value: rank.Of(c)}}})
		}
		slices.SortStableFunc(want, func(a, b search.Match) int {
			if lowest {
				a, b = b, a
			}
			return cmp.Compare(b.Values[0].Value, a.Values[0].Value)
		})
		found, err := search.Seeds(t.Context(), params.Default(), search.Query{Count: seeds, Where: where, Rank: &rank, Lowest: lowest, Limit: kept})
		require.NoError(t, err)
		assert.Equal(t, search.Result{Matches: want[:kept], Tried: seeds}, found, name)
	}
}

func TestRankingEarlyEndsAlikeOnAnyNumberOfCores(t *testing.T) {
	// This timer is too short for the second floor of seed 51, which ranks low.
	p, err := params.ReadPreset("long")
	require.NoError(t, err)
	p.Floors[1].Timer = timer.Config{Enabled: true, Seconds: 20, Damage: 200, Every: 1000, Countdown: true}
	_, err = campaign.Build(t.Context(), p, 51)
	require.ErrorContains(t, err, "short-timer")
	rank, err := search.ParseMeasure("floor1.gold")
	require.NoError(t, err)

	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 2} {
		runtime.GOMAXPROCS(cores)
		found, err := search.Seeds(t.Context(), p, search.Query{From: 1, Count: 60, Rank: &rank, Limit: 1})
		require.NoError(t, err)
		assert.EqualValues(t, 60, found.Tried)
		// Where the seed has no rival, its error ends the search.
		found, err = search.Seeds(t.Context(), p, search.Query{From: 50, Count: 5, Rank: &rank, Limit: 5})
		require.ErrorContains(t, err, "short-timer")
		assert.EqualValues(t, 1, found.Tried)
	}
}
