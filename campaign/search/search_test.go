package search_test

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/campaign/search"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params"
)

func ExampleSeeds() {
	where, err := search.ParseCondition("vaults >= 4 and boss = dragon")
	if err != nil {
		panic(err)
	}
	found, err := search.Seeds(context.Background(), params.Default(), search.Query{From: 1, Count: 1000, Where: where, Limit: 2})
	if err != nil {
		panic(err)
	}
	for _, match := range found.Matches {
		fmt.Println(match.Seed, match.Values)
	}
	// Output:
	// 34 [{vaults 5}]
	// 38 [{vaults 4}]
}

func condition(tb testing.TB, text string) search.Condition {
	c, err := search.ParseCondition(text)
	require.NoError(tb, err)
	return c
}

func build(tb testing.TB, seed int64) *campaign.Campaign {
	c, err := campaign.Build(tb.Context(), params.Default(), seed)
	require.NoError(tb, err)
	return c
}

func TestMatchesAreTheFirstSeedsThatQualify(t *testing.T) {
	var want []int64
	for seed := int64(-5); len(want) < 3; seed++ {
		c := build(t, seed)
		vault := false
		for _, room := range c.Slots[2].Rooms {
			vault = vault || room.Role == objects.Vault
		}
		if vault && !strings.Contains(string(c.Slots[9].Level.Actors[0].Type), "queen") {
			want = append(want, seed)
		}
	}
	q := search.Query{From: -5, Count: 500, Limit: 3, Where: condition(t, "Floor2.Vaults=1, arena1.boss != queen")}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, procs := range []int{1, 3} {
		runtime.GOMAXPROCS(procs)
		got, err := search.Seeds(t.Context(), params.Default(), q)
		require.NoError(t, err)
		require.Len(t, got.Matches, 3)
		assert.Equal(t, want, []int64{got.Matches[0].Seed, got.Matches[1].Seed, got.Matches[2].Seed})
		assert.Equal(t, want[2]+6, got.Tried)
	}
}

func TestRankKeepsTheExtremes(t *testing.T) {
	const seeds = 20
	var gold []int
	for seed := range int64(seeds) {
		gold = append(gold, build(t, seed).Slots[1].Report.Gold)
	}
	rank, err := search.ParseMeasure("floor1.gold")
	require.NoError(t, err)
	for _, lowest := range []bool{false, true} {
		got, err := search.Seeds(t.Context(), params.Default(), search.Query{Count: seeds, Rank: &rank, Lowest: lowest, Limit: 2})
		require.NoError(t, err)
		require.Len(t, got.Matches, 2)
		for place, match := range got.Matches {
			better := 0
			for _, g := range gold {
				if g != gold[match.Seed] && (g < gold[match.Seed]) == lowest {
					better++
				}
			}
			assert.Equal(t, place, better)
			assert.Equal(t, []search.Value{{Measure: "floor1.gold", Value: gold[match.Seed]}}, match.Values)
		}
	}
}

func TestConditions(t *testing.T) {
	c := build(t, 1)
	for text, want := range map[string]bool{
		"": true, "lobby1.gold = 10000": true, "lobby1.gold != 10000": false, "lobby1.gold < 10000": false,
		"lobby1.gold <= 10000": true, "lobby2.gold > 10000": true, "min.rooms >= 12 && max.rooms <= 15": true,
		"rooms >= 96": true, "loops > 0": false, "loops > 0 or gold > 0": true, "gold > 0 and loops > 0 or shops < 0": false,
		"floor1.boss = lich": false, "boss = anubis": false,
	} {
		assert.Equal(t, want, condition(t, text).Holds(c), text)
	}
}

func TestBadQueriesSayWhy(t *testing.T) {
	for text, want := range map[string]string{
		"glod > 1": "did you mean gold?", "gold > lots": "not a whole number", "gold": "expected a comparison",
		"gold > 1,000": `in "000"`, "floor0.gold > 1": "no scope", "boss > 1": "boss = dragon", "boss = dargon": "boss_dragon",
		strings.Repeat("gold>1,", 1000): "longer than",
	} {
		_, err := search.ParseCondition(text)
		assert.ErrorContains(t, err, want)
	}
	_, err := search.Seeds(t.Context(), params.Default(), search.Query{Count: 1, Limit: 1, Where: condition(t, "floor9.gold > 1")})
	assert.ErrorContains(t, err, "has no floor9")
}

func TestCancellingKeepsWhatWasFound(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	got, err := search.Seeds(ctx, params.Default(), search.Query{Count: 1 << 40, Limit: 100_000, Progress: func(int64) { cancel() }})
	require.ErrorIs(t, err, context.Canceled)
	assert.Positive(t, got.Tried)
	assert.Len(t, got.Matches, int(got.Tried))
}

func FuzzParseCondition(f *testing.F) {
	f.Add("vaults >= 4 and min.route > 100 or arena1.boss != boss_queen, floor12.gold==-3")
	c := build(f, 1)
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := search.ParseCondition(text)
		if err != nil || strings.TrimSpace(text) == "" || 2*len(text)+4 > 4096 {
			return
		}
		require.Equal(t, parsed.Holds(c), condition(t, text+" or "+text).Holds(c))
	})
}

func BenchmarkSeeds(b *testing.B) {
	const seeds = 200
	for name, text := range map[string]string{"whole": "gold < 0", "early": "boss = dragon and vaults >= 9"} {
		b.Run(name, func(b *testing.B) {
			where := condition(b, text)
			for from := int64(0); b.Loop(); from += seeds {
				_, err := search.Seeds(b.Context(), params.Default(), search.Query{From: from, Count: seeds, Where: where, Limit: seeds})
				require.NoError(b, err)
			}
			b.ReportMetric(float64(b.N*seeds)/b.Elapsed().Seconds(), "campaigns/s")
		})
	}
}
