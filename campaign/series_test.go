package campaign_test

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/hwgen/hwgen/campaign"
	"github.com/hwgen/hwgen/internal/paramstest"
	"github.com/hwgen/hwgen/internal/property"
	"github.com/hwgen/hwgen/objects"
	"github.com/hwgen/hwgen/params"
	"github.com/hwgen/hwgen/rng"
)

func TestASeriesBuildsWhatBuildDoes(t *testing.T) {
	coins := campaign.WithDecorator("coins", objects.DecoratorFunc(func(_ context.Context, f *objects.Floor, r *rng.Rand) error {
		f.Level.AddItem("items/valuable_1.xml", f.Start.Plus(r.Between(0, 0.5), 0))
		return nil
	}))
	for _, opts := range [][]campaign.Option{nil, {coins}} {
		series, err := campaign.NewSeries(params.Default(), opts...)
		require.NoError(t, err)
		for seed := range int64(3) {
			c, err := series.Build(t.Context(), seed)
			require.NoError(t, err)
			require.Equal(t, digest(t, build(t, params.Default(), seed, opts...)), digest(t, c))
		}
	}
}

func TestAVisitSeesWhatBuildGives(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		p, first := paramstest.Furnished().Draw(t, "settings"), int64(rapid.Int32().Draw(t, "seed"))
		series, err := campaign.NewSeries(p)
		require.NoError(t, err)
		// The second visit is built in the memory of the first.
		_ = series.Visit(context.Background(), first, func(*campaign.Campaign) error { return nil })
		want, enough := drawn(t, p, first+1), errors.New("enough")
		require.ErrorIs(t, series.Visit(context.Background(), first+1, func(c *campaign.Campaign) error {
			require.Equal(t, digest(t, want), digest(t, c))
			require.Equal(t, want.Report, c.Report)
			return enough
		}), enough)
	})
}

func TestConcurrentVisitsSpoilNoBuiltCampaign(t *testing.T) {
	series, err := campaign.NewSeries(params.Default())
	require.NoError(t, err)
	kept, err := series.Build(t.Context(), 3)
	require.NoError(t, err)
	want := digest(t, kept)
	var visits sync.WaitGroup
	for range 3 {
		visits.Go(func() {
			assert.NoError(t, series.Visit(t.Context(), 4, func(*campaign.Campaign) error { return nil }))
			assert.NoError(t, series.Visit(t.Context(), 3, func(c *campaign.Campaign) error {
				assert.Equal(t, want, digest(t, c))
				return nil
			}))
		})
	}
	visits.Wait()
	require.Equal(t, want, digest(t, kept))
}

func TestConcurrentBuildsAgree(t *testing.T) {
	series, err := campaign.NewSeries(params.Default())
	require.NoError(t, err)
	var digests [6]string
	var builds sync.WaitGroup
	for i := range digests {
		builds.Go(func() {
			if c, err := series.Build(t.Context(), 3); assert.NoError(t, err) {
				digests[i] = digest(t, c)
			}
		})
	}
	builds.Wait()
	require.Len(t, slices.Compact(digests[:]), 1)
}
